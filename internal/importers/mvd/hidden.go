package mvd

import "fmt"

// The types of hidden message. The rest of those up to the last known hold
// players' commands, antilag's positions, commentary, the server's statistics
// and the like, which add nothing to the frames.
const (
	hiddenDamage    = 7
	hiddenPause     = 10
	lastKnownHidden = 11
)

// hiddenMessages reads a block that is addressed to no one, in which servers
// keep what is meant for programs.
func (d *decoder) hiddenMessages(c *cursor) {
	// A stream's note of a pause lacks the size that comes before every other type.
	if len(c.rest) == 3 && c.rest[0] == hiddenPause {
		return
	}
	for len(c.rest) > 0 {
		size, kind := c.uint32(), c.uint16()
		body := cursor{rest: c.skip(int(min(size, maxBlock)))}
		switch {
		case c.bad:
			d.recorder.warn("a malformed hidden message was left out")
		case kind == hiddenDamage:
			d.damage(&body)
		case kind > lastKnownHidden:
			d.recorder.warn(fmt.Sprintf("hidden messages of the unknown type %d were left out", kind))
		}
	}
}

func (d *decoder) damage(c *cursor) {
	const splash = 1 << 15
	s := d.server
	b := blow{weapon: weaponOfCause(c.uint16() &^ splash), attacker: s.seatOf(c.uint16()), target: s.seatOf(c.uint16()), amount: c.uint16()}
	if !c.bad && b.target != nil {
		s.frame.blows, s.namesAttackers = append(s.frame.blows, b), true
	}
}
