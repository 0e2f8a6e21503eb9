package frames

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// The measures of a window, in seconds.
const (
	// windowSeconds makes the usual moment two or three windows.
	windowSeconds = 4
	// margin is more than any step between two samples that are joined.
	margin = 0.3
	// lookBack is the longest view delay, and how long an event stays on the screen.
	lookBack = 1
)

// ErrNoWindow is the cause when a match has no window of the index asked for.
var ErrNoWindow = errors.New("no such window")

// A Window is all that is needed to draw a few seconds of a match.
type Window struct {
	Index int `json:"index"`
	span
	Tracks    []Track  `json:"tracks"`
	Events    []Event  `json:"events"`
	Effects   []Effect `json:"effects"`
	Knowledge []Spell  `json:"knowledge"`
}

// A Spell is a time for which what a viewer could know of an enemy stays the same.
type Spell struct {
	Viewer int `json:"viewer"`
	Target int `json:"target"`
	span
	Level string `json:"level"`
}

var levels = [...]string{
	sight.Unknown: "unknown", sight.Recent: "recent", sight.Shared: "shared",
	sight.Heard: "heard", sight.Glimpsed: "glimpsed", sight.Seen: "seen",
}

// A Reel cuts a match into windows.
type Reel struct {
	stage *Stage
	// play returns at least the part of the match between two times.
	play func(from, to float64) (*match.Match, *sight.Scene, error)
	// knowledge may be nil.
	knowledge *sight.KnowledgeFile
}

// MatchReel returns the reel of a match in memory. Like the scene, it is for one
// goroutine. The knowledge may be nil.
func (s *Stage) MatchReel(m *match.Match, scene *sight.Scene, knowledge *sight.KnowledgeFile) *Reel {
	return &Reel{s, func(_, _ float64) (*match.Match, *sight.Scene, error) { return m, scene, nil }, knowledge}
}

// StoredReel returns the reel of a state replay. It gives the same windows as
// [Stage.MatchReel], and reads only the chunks that touch each.
func (s *Stage) StoredReel(states *replay.File, knowledge *sight.KnowledgeFile) *Reel {
	return &Reel{s, func(from, to float64) (*match.Match, *sight.Scene, error) {
		m, err := states.Window(from, to)
		if err != nil {
			return nil, nil, err
		}
		if len(m.Players) != len(s.Dead) {
			return nil, nil, fmt.Errorf("the state replay has %d players, and its stage %d", len(m.Players), len(s.Dead))
		}
		for seat, dead := range s.Dead {
			markDead(&m.Players[seat].Track, dead)
		}
		return m, sight.NewScene(m, s.Profile, nil), nil
	}, knowledge}
}

func markDead(t *match.Track, dead []span) {
	t.Alive = make(match.Flags, t.Len())
	for i, time := range t.Time {
		next, _ := slices.BinarySearchFunc(dead, time, func(d span, time float64) int { return cmp.Compare(d.End, time) })
		t.Alive[i] = match.FlagOf(next == len(dead) || dead[next].Start > time)
	}
}

// HasWindow returns nil, or an [ErrNoWindow] that says which windows there are.
func (s *Stage) HasWindow(index int) error {
	switch windows := s.Anonymous.Windows; {
	case windows == 0:
		return fmt.Errorf("%w: the match has only events, and no record of where the players were", ErrNoWindow)
	case index < 0 || index >= windows:
		return fmt.Errorf("%w: the match has windows 0 to %d", ErrNoWindow, windows-1)
	}
	return nil
}

// Window returns one window, counting from 0.
func (r *Reel) Window(index int) (*Window, error) {
	if err := r.stage.HasWindow(index); err != nil {
		return nil, err
	}
	edge := func(i int) float64 { return r.stage.Anonymous.Start + float64(i)*r.stage.Anonymous.WindowSeconds }
	w := &Window{Index: index, span: span{edge(index), edge(index + 1)}, Tracks: []Track{}, Events: []Event{}, Effects: []Effect{}, Knowledge: []Spell{}}
	// The second margin holds the samples to which the first of the window are joined.
	m, scene, err := r.play(w.Start-lookBack-2*margin, w.End+margin)
	if err != nil {
		return nil, err
	}
	from := w.Start - w.longestDelay(m, scene) - margin
	for seat := range m.Players {
		w.Tracks = append(w.Tracks, r.stage.trackOf(m, scene, seat, stretchOf(&m.Players[seat].Track, from, w.End+margin)))
	}
	w.addEvents(m.Events, r.stage.Profile)
	for _, e := range r.stage.Effects {
		if e.Start < w.End && e.End >= w.Start {
			w.Effects = append(w.Effects, e)
		}
	}
	if r.knowledge != nil {
		err = w.addKnowledge(r.knowledge)
	}
	return w, err
}

func (w *Window) longestDelay(m *match.Match, scene *sight.Scene) (longest float64) {
	for seat := range m.Players {
		t := &m.Players[seat].Track
		part := stretchOf(t, w.Start-margin, w.End)
		for _, time := range t.Time[part.first:part.end] {
			longest = max(longest, scene.ViewDelay(seat, time))
		}
	}
	return min(longest, lookBack)
}

func (w *Window) addEvents(events []match.Event, profile *match.Profile) {
	first, _ := slices.BinarySearchFunc(events, w.Start-lookBack, func(e match.Event, time float64) int { return cmp.Compare(e.Time, time) })
	for i := first; i < len(events) && events[i].Time < w.End; i++ {
		if slices.Contains(momentary, events[i].Kind) {
			w.Events = append(w.Events, eventOf(&events[i], profile))
		}
	}
}

func (w *Window) addKnowledge(file *sight.KnowledgeFile) error {
	for viewer := range w.Tracks {
		spells, err := file.Window(viewer, w.Start, w.End)
		if err != nil {
			return err
		}
		for _, s := range spells {
			if cut := (span{max(s.Start, w.Start), min(s.End, w.End)}); cut.Start < cut.End {
				w.Knowledge = append(w.Knowledge, Spell{viewer, s.Target, cut, levels[s.Knowledge]})
			}
		}
	}
	return nil
}
