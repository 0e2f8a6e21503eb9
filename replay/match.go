package replay

import (
	"cmp"
	"errors"
	"io"
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// The seconds in each chunk of a finished match. Longer chunks pack better, and
// shorter ones make a window cheaper to read. Events alone are cheap anyway.
const trackedChunk, eventsChunk = 30.0, 600.0

// WriteMatch writes a finished match as a state replay, without loss.
func WriteMatch(out io.Writer, m *match.Match) error {
	if err := validate(m); err != nil {
		return err
	}
	h := Header{
		Mode: StateOnly, MatchID: m.ID, Game: m.Game, GameVersion: m.GameVersion, Map: m.Map,
		TickRate: m.TickRate, StartedAt: m.StartedAt.UTC(), Scope: m.Scope, Fragment: m.Fragment, Warnings: m.Warnings,
	}
	for i := range m.Players {
		p := &m.Players[i]
		h.Players = append(h.Players, Player{p.ID, p.Name, p.Team, p.Bot, p.Device})
	}
	length := eventsChunk
	if slices.ContainsFunc(m.Players, func(p match.Player) bool { return p.Track.Len() > 0 }) {
		length = trackedChunk
	}
	w := writer{w: out}
	w.header(&h)

	stretches, events := make([]stretch, len(m.Players)), m.Events
	for {
		start := math.Inf(1)
		for p, s := range stretches {
			if times := m.Players[p].Track.Time; s.end < len(times) {
				start = min(start, times[s.end])
			}
		}
		if len(events) > 0 {
			start = min(start, events[0].Time)
		}
		if math.IsInf(start, 1) {
			return w.finish()
		}

		// What is over a chunk's limit goes into the next, which then overlaps this one.
		end, room := start+length, maxRows
		for p, s := range stretches {
			n, _ := slices.BinarySearch(m.Players[p].Track.Time[s.end:], end)
			n = min(n, room)
			stretches[p], room = stretch{s.end, s.end + n}, room-n
		}
		n, _ := slices.BinarySearchFunc(events, end, func(e match.Event, t float64) int { return cmp.Compare(e.Time, t) })
		n = min(n, maxEventsWritten)
		first := int64(math.Floor(start * h.clock()))
		w.data(first, int64(math.Ceil(end*h.clock()))-first, stateSections(m, stretches, events[:n]))
		events = events[n:]
	}
}

// maxEventsWritten keeps the texts of a chunk's events under the limit on its size.
const maxEventsWritten = 1 << 16

// clock returns the ticks per second in which chunks are placed.
func (h *Header) clock() float64 { return cmp.Or(h.TickRate, 1) }

func stateSections(m *match.Match, stretches []stretch, events []match.Event) []section {
	var sections []section
	if slices.ContainsFunc(stretches, func(s stretch) bool { return s.end > s.start }) {
		sections = append(sections, section{tracksSection, encodeTracks(m, stretches)})
	}
	if len(events) > 0 {
		sections = append(sections, section{eventsSection, encodeEvents(events, m.TickRate)})
	}
	return sections
}

// HasStates reports whether [File.Match] can give the match with no simulation.
func (h *Header) HasStates() bool { return h.Mode == StateOnly || h.WithStates }

// Match returns the match of a replay that has states.
func (f *File) Match() (*match.Match, error) { return f.Window(math.Inf(-1), math.Inf(1)) }

// Window is [File.Match] for only the chunks that touch a span of seconds.
func (f *File) Window(from, to float64) (*match.Match, error) {
	if !f.Header.HasStates() {
		return nil, errors.New("the replay holds commands and no states, so it has to be resimulated")
	}
	a := f.Assemble()
	for i, at := range f.data {
		if float64(at.first)/f.Header.clock() > to || float64(at.first+at.ticks)/f.Header.clock() < from {
			continue
		}
		if err := f.readData(i, a.decodeStates); err != nil {
			return nil, err
		}
	}
	return a.Match()
}

func (a *Assembly) decodeStates(s section) error {
	switch s.tag {
	case tracksSection:
		return a.decodeTracks(s.body)
	case eventsSection:
		return a.decodeEvents(s.body)
	}
	return nil
}
