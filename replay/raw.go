package replay

import (
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A RawEvent is one thing that a player's keyboard or mouse did.
type RawEvent struct {
	// Time is milliseconds since the first tick began.
	Time int64
	Kind RawKind
	// Code is the key, or the mouse button of a click.
	Code uint32
	// X and Y are the counts of a move, to the right and downwards.
	X, Y int32
}

// RawKind is what a [RawEvent] tells of.
type RawKind uint8

// The kinds of raw events.
const (
	KeyDown RawKind = iota
	KeyUp
	MouseMove
	// MouseClick holds a button down for one tick.
	MouseClick
)

// A Binding says which buttons each key and each click presses.
type Binding struct{ Keys, Clicks map[uint32]match.Buttons }

// DefaultBinding returns the usual keys of a shooter under their Windows
// virtual-key codes, which for letters and digits are those of ASCII. Click 0 or
// 1 fires, and 2 zooms.
func DefaultBinding() *Binding {
	const shift, control = 16, 17
	return &Binding{
		Keys: map[uint32]match.Buttons{
			'W': match.Forward, 'S': match.Back, 'A': match.Left, 'D': match.Right,
			' ': match.Jump, control: match.Crouch, shift: match.Walk,
			'R': match.Reload, 'E': match.Use, 'G': match.Throw,
			'1': match.Slot1, '2': match.Slot2, '3': match.Slot3, '4': match.Slot4,
		},
		Clicks: map[uint32]match.Buttons{0: match.Fire, 1: match.Fire, 2: match.Zoom},
	}
}

// A device is one slot's keyboard and mouse.
type device struct {
	// waiting is in order of time, and of arrival within a millisecond.
	waiting []RawEvent
	// held lists the bound keys that are down.
	held []uint32
}

// device returns nil for a slot that cannot exist.
func (r *Recorder) device(slot int) *device {
	if slot < 0 || slot >= match.MaxPlayers {
		return nil
	}
	for len(r.devices) <= slot {
		r.devices = append(r.devices, device{})
	}
	return &r.devices[slot]
}

// maxWaiting bounds the memory that a client can fill with events for the future.
const maxWaiting = 1 << 16

// Raw takes an event from the player in a slot, for [Recorder.Due]. Events may
// arrive in any order; one that comes after its tick counts in the next. Up to
// 65,536 may wait in a slot. An error drops the event, and the recording goes on.
func (r *Recorder) Raw(slot int, e RawEvent) error {
	d := r.device(slot)
	switch {
	case d == nil:
		return fmt.Errorf("replay: there is no slot %d", slot)
	case len(d.waiting) == maxWaiting:
		return fmt.Errorf("replay: at tick %d, slot %d is over the limit of %d waiting events", r.tick, slot, maxWaiting)
	}
	after := sort.Search(len(d.waiting), func(i int) bool { return d.waiting[i].Time > e.Time })
	d.waiting = slices.Insert(d.waiting, after, e)
	return nil
}

// Due uses up a slot's raw events that fall before the end of the next tick, and
// returns them as its command. A key that went down and up within the tick still
// presses its button.
func (r *Recorder) Due(slot int) Command {
	var (
		d, binding = r.device(slot), r.options.Binding
		c          Command
		x, y       int64
		used       int
	)
	if d == nil {
		return c
	}
	for _, e := range d.waiting {
		if float64(e.Time)*r.header.TickRate >= float64(r.tick+1)*1000 {
			break
		}
		switch used++; e.Kind {
		case KeyDown:
			if c.Buttons |= binding.Keys[e.Code]; binding.Keys[e.Code] != 0 && !slices.Contains(d.held, e.Code) {
				d.held = append(d.held, e.Code)
			}
		case KeyUp:
			d.held = slices.DeleteFunc(d.held, func(code uint32) bool { return code == e.Code })
		case MouseMove:
			x, y = x+int64(e.X), y+int64(e.Y)
		case MouseClick:
			c.Buttons |= binding.Clicks[e.Code]
		}
	}
	d.waiting = slices.Delete(d.waiting, 0, used)
	for _, code := range d.held {
		c.Buttons |= binding.Keys[code]
	}
	c.MouseX, c.MouseY = int32(max(math.MinInt32, min(x, math.MaxInt32))), int32(max(math.MinInt32, min(y, math.MaxInt32)))
	return c
}
