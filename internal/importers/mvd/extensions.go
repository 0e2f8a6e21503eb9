package mvd

import (
	"fmt"
	"math/bits"
)

// The version of the protocol that every server with demos speaks, and the first there was.
const protocol, oldestProtocol = 28, 24

// A dialect is what the extensions change in the size of fields, in bytes.
type dialect struct{ coordinate, entityCoordinate, angle int }

var plainDialect = dialect{coordinate: 2, entityCoordinate: 2, angle: 1}

// An extension is one bit in the server's greeting. Most only allow further
// messages or fields, which announce themselves.
type extension struct {
	name string
	// apply is nil for one that leaves the others as they are.
	apply func(*dialect)
	// refused is set for one that sends players in a form of its own.
	refused bool
}

// families holds the extensions that we know, by the tag of their family and their bit.
var families = map[string]map[int]extension{
	"FTEX": {
		1:  {name: "scale"},
		3:  {name: "alpha"},
		6:  {name: "accurate timings"},
		8:  {name: "fatness"},
		9:  {name: "Half-Life maps"},
		12: {name: "doubled models"},
		13: {name: "doubled entities"},
		14: {name: "quadrupled entities"},
		15: {name: "float coordinates", apply: func(d *dialect) { *d = dialect{coordinate: 4, entityCoordinate: 4, angle: 2} }},
		19: {name: "colour"},
		22: {name: "delta-coded baselines"},
		24: {name: "256 entities a packet"},
		29: {name: "chunked downloads"},
	},
	"FTE2": {
		0: {name: "cursor"},
		1: {name: "voice chat"},
		3: {name: "replacement deltas", refused: true},
	},
	"MVD1": {
		0: {name: "float entity coordinates", apply: func(d *dialect) { d.entityCoordinate = 4 }},
		1: {name: "high-lag teleports"},
		2: {name: "server-side weapons"},
		3: {name: "weapon debugging"},
		4: {name: "antilag debugging"},
		5: {name: "hidden messages"},
		6: {name: "server-side weapons 2"},
	},
}

// greeting reads the first message of a map.
func (d *decoder) greeting(c *cursor) error {
	if d.greeted {
		return stopError("goes on to a second map")
	}
	d.greeted = true
	for len(c.rest) >= 8 && families[string(c.rest[:4])] != nil {
		if err := d.extend(string(c.skip(4)), c.uint32()); err != nil {
			return err
		}
	}
	if version := c.uint32(); version != protocol && !c.bad {
		return fmt.Errorf("the demo is in protocol %d, and only %d can be read", version, protocol)
	}
	const movementSettings = 10
	c.skip(4) // the count of maps played
	c.text()  // the mod's folder
	c.skip(4) // the server's clock
	c.text()  // the map's title
	c.skip(4 * movementSettings)
	return nil
}

func (d *decoder) extend(family string, set uint32) error {
	for ; set != 0; set &= set - 1 {
		bit := bits.TrailingZeros32(set)
		switch e, known := families[family][bit]; {
		case !known:
			d.recorder.warn(fmt.Sprintf("the demo declares the unknown protocol extension %s %#x, and is read only up to any message that needs it", family, uint32(1)<<bit))
		case e.refused:
			return fmt.Errorf("the demo uses the protocol extension %s %#x (%s), which cannot be read", family, uint32(1)<<bit, e.name)
		case e.apply != nil:
			e.apply(&d.dialect)
		}
	}
	return nil
}
