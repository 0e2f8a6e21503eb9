package mvd

import "math/bits"

// skip passes over a message that tells nothing of the players.
func (d dialect) skip(kind int, c *cursor) error {
	baseline := 4 + 3*(d.coordinate+d.angle)
	switch kind {
	case 1, 27, 28, 33, 34, 35: // nothing, a monster's death, a secret, an advertisement, two kicks of the screen
	case 32, 44: // music, packets held back
		c.skip(1)
	case 16, 53: // the end of a sound, packet loss
		c.skip(2)
	case 14: // a score
		c.skip(3)
	case 49, 50: // top speed, gravity
		c.skip(4)
	case 37: // the time of joining
		c.skip(5)
	case 26, 31: // text in the middle of the screen
		c.text()
	case 12: // a flickering light
		c.skip(1)
		c.text()
	case 20: // scenery
		c.skip(baseline)
	case 22: // an entity's baseline
		c.skip(2 + baseline)
	case 29: // an ambient sound
		c.skip(3*d.coordinate + 3)
	case 41: // part of a download
		c.skip(max(c.int16(), 0) + 1)
	case 43: // nails
		c.skip(6 * c.uint8())
	case 54: // numbered nails
		c.skip(7 * c.uint8())
	case 60: // models past the first 255
		eachName(c, c.uint16(), func(int, []byte) {})
	case 84: // voice
		c.skip(3)
		c.skip(c.uint16())
	case 21, 66: // scenery and a baseline, delta-coded
		return d.skipEntity(c.uint16(), c)
	case 48: // entities, against an earlier frame
		c.skip(1)
		return d.skipEntities(c)
	case 47:
		return d.skipEntities(c)
	default:
		return stopf("has a message of the unknown type %d", kind)
	}
	return nil
}

func (d dialect) skipEntities(c *cursor) error {
	for head := c.uint16(); head != 0; head = c.uint16() {
		if err := d.skipEntity(head, c); err != nil {
			return err
		}
	}
	return nil
}

// The flags of an entity's update. The low nine bits of its head are the entity's
// number, and the flags there come in a byte of their own.
const (
	entityNumber      = 1<<9 - 1
	entityCoordinates = 1<<9 | 1<<10 | 1<<11
	entityAngles      = 1<<0 | 1<<1 | 1<<12
	entityModel       = 1 << 2
	entityBytes       = entityModel | 1<<3 | 1<<4 | 1<<5 | 1<<13 // and colours, skin, effects, frame
	entityExtended    = 1 << 7
	entityMore        = 1 << 15

	// These come in up to two further bytes.
	extendedBytes  = 1<<0 | 1<<1 | 1<<2 // scale, alpha, fatness
	extendedModel  = 1 << 3
	extendedNumber = 1<<5 | 1<<6
	extendedMore   = 1 << 7
	extendedColour = 1 << 10
	extendedKnown  = extendedBytes | extendedModel | extendedNumber | extendedMore | extendedColour
)

func (d dialect) skipEntity(head int, c *cursor) error {
	flags, extended := head&^entityNumber, 0
	if flags&entityMore != 0 {
		flags |= c.uint8()
	}
	if flags&entityExtended != 0 {
		extended = c.uint8()
	}
	if extended&extendedMore != 0 {
		extended |= c.uint8() << 8
	}
	if unknown := extended &^ extendedKnown; unknown != 0 {
		return stopf("has an entity with the unknown extended fields %#x", unknown)
	}
	if extended&extendedModel != 0 && flags&entityModel == 0 {
		c.skip(2) // a model whose number needs two bytes
	}
	c.skip(countOf(flags, entityBytes) + d.entityCoordinate*countOf(flags, entityCoordinates) + d.angle*countOf(flags, entityAngles) +
		countOf(extended, extendedBytes) + 3*countOf(extended, extendedColour))
	return nil
}

// countOf returns how many of some flags are set.
func countOf(flags, some int) int { return bits.OnesCount(uint(flags & some)) }
