package replay

import (
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A scribe turns batches into chunks, on the recorder's own goroutine. It first
// checks each as a reader will, so that a bad tick ends the recording instead of
// making all of it unreadable.
type scribe struct {
	writer
	head    *Header
	players roster
	// states holds the samples and events of one batch at a time.
	states Assembly
}

func newScribe(w writer, h *Header) *scribe {
	s := &scribe{writer: w, head: h, players: roster{slots: slices.Clone(h.Players)}, states: Assembly{match: h.match()}}
	s.states.seat(h.Players)
	s.header(h)
	return s
}

// batch writes a batch's changes of roster, and then its data chunk.
func (s *scribe) batch(b *batch) {
	if s.err != nil {
		return
	}
	written := len(s.players.changes)
	commands, err := s.take(b)
	if err != nil {
		s.fail(fmt.Errorf("replay: ticks %d to %d: %w", b.first, b.first+int64(b.ticks)-1, err))
		return
	}
	for _, change := range s.players.changes[written:] {
		s.roster(&change)
	}
	var sections []section
	if b.keyed {
		sections = append(sections, section{keyframeSection, (&encoder{bytes: b.keyframe}).packed()})
	}
	if len(b.hashes) > 0 {
		sections = append(sections, section{hashesSection, encodeHashes(b.hashes, b.first)})
	}
	if s.head.Mode != StateOnly {
		sections = append(sections, section{commandsSection, encodeCommands(commands, b.slots)})
	}
	s.data(b.first, int64(b.ticks), append(sections, s.stateSections(b)...))
	s.states.Forget(b.first)
}

// take adds a batch to the roster and the states, and returns each tick's commands.
func (s *scribe) take(b *batch) (commands [][]Command, _ error) {
	var from mark
	for i, to := range b.marks {
		tick := b.first + int64(i)
		if to.joins > from.joins || to.leaves > from.leaves {
			change := rosterChange{tick, b.joins[from.joins:to.joins], b.leaves[from.leaves:to.leaves]}
			if err := s.players.add(change); err != nil {
				return nil, err
			}
			s.states.seat(change.Joins)
		}
		o := Observation{b.samples[from.samples:to.samples], b.events[from.events:to.events]}
		for j := range o.Events {
			o.Events[j].Time = float64(tick) / s.head.TickRate
		}
		if err := s.states.Add(tick, &o); err != nil {
			return nil, err
		}
		commands, from = append(commands, b.commands[from.commands:to.commands]), to
	}
	if b.slots == 0 { // a match may start empty
		return commands, nil
	}
	return commands, validate(s.states.match)
}

// stateSections packs the batch that was just taken. The samples of someone who
// has had several slots go under the first.
func (s *scribe) stateSections(b *batch) []section {
	m := s.states.match
	bySlot := &match.Match{TickRate: m.TickRate, Labels: m.Labels, Players: make([]match.Player, b.slots)}
	whole := make([]stretch, b.slots)
	for p := range m.Players {
		slot := slices.Index(s.states.players, p)
		bySlot.Players[slot].Track, whole[slot].end = m.Players[p].Track, m.Players[p].Track.Len()
	}
	return stateSections(bySlot, whole, b.events)
}
