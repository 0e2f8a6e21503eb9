package replay

import (
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A batch is one chunk's ticks as the game handed them over. Its memory is set
// aside beforehand, off the game's goroutine, and used again for later chunks.
type batch struct {
	first        int64
	ticks, slots int
	keyed        bool
	keyframe     []byte
	hashes       []Hash

	// marks says where each tick's rows end in the slices below.
	marks    []mark
	joins    []Player
	leaves   []int
	commands []Command
	samples  []Sample
	events   []match.Event
}

type mark struct{ joins, leaves, commands, samples, events int }

const (
	// spareSlots is the room for players who join during a chunk. When more do,
	// the chunk ends early.
	spareSlots = 16
	// spareKeyframe is the room for the first keyframes, in bytes.
	spareKeyframe = 64 << 10
)

// reset empties the batch, with room for a whole chunk.
func (b *batch) reset(h *Header, ticks, slots int) {
	rows := min(ticks*(slots+spareSlots), maxRows)
	b.ticks, b.keyed = 0, false
	b.keyframe = slices.Grow(b.keyframe[:0], spareKeyframe)
	b.hashes, b.marks = slices.Grow(b.hashes[:0], ticks), slices.Grow(b.marks[:0], ticks)
	b.joins, b.leaves = slices.Grow(b.joins[:0], spareSlots), slices.Grow(b.leaves[:0], slots+spareSlots)
	if h.Mode != StateOnly {
		b.commands = slices.Grow(b.commands[:0], rows)
	}
	if h.HasStates() {
		b.samples, b.events = slices.Grow(b.samples[:0], rows), slices.Grow(b.events[:0], min(rows/8+spareSlots, maxEventsWritten))
	}
}

// fits reports whether there is room for one more tick.
func (b *batch) fits(slots int, o *Observation) bool {
	return (b.ticks+1)*slots <= min(max(cap(b.commands), cap(b.samples)), maxRows) &&
		len(b.samples)+len(o.Samples) <= min(cap(b.samples), maxRows) && len(b.events)+len(o.Events) <= cap(b.events)
}

func (b *batch) add(in *Input, o *Observation, slots int, keepCommands bool) {
	if keepCommands {
		b.commands = append(b.commands, in.Commands...)
	}
	b.joins, b.leaves = append(b.joins, in.Joins...), append(b.leaves, in.Leaves...)
	b.samples, b.events = append(b.samples, o.Samples...), append(b.events, o.Events...)
	b.marks = append(b.marks, mark{len(b.joins), len(b.leaves), len(b.commands), len(b.samples), len(b.events)})
	b.ticks, b.slots = b.ticks+1, slots
}
