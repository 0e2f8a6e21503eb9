package bots_test

import (
	"testing"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
	"github.com/hindsight-anticheat/hindsight/sight"
)

const minute = 60 * arena.TickRate

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A played match is what the detectors would get of it, beside the truth.
type played struct {
	*match.Match
	profile *match.Profile
	// scene is nil for a match without a mesh.
	scene *sight.Scene
	// counted reports whether a player is one of those being measured.
	counted func(player int) bool
	truth   *bots.Match
}

func play(t testing.TB, o bots.Options, ticks int) *played {
	t.Helper()
	b := must(bots.New(o))
	h := b.Header()
	m := &match.Match{ID: h.MatchID, Game: h.Game, Map: h.Map, TickRate: h.TickRate, Scope: h.Scope}
	for _, p := range h.Players {
		m.Players = append(m.Players, match.Player{ID: p.ID, Team: p.Team})
	}
	var seen replay.Observation
	for tick := range ticks {
		seen.Reset()
		if err := b.Simulation().Step(b.Input()); err != nil {
			t.Fatal(err)
		}
		if err := b.Simulation().Observe(&seen); err != nil {
			t.Fatal(err)
		}
		time := float64(tick) / arena.TickRate
		for i := range seen.Samples {
			m.Append(seen.Samples[i].Slot, time, &seen.Samples[i].Sample)
		}
		for _, e := range seen.Events {
			e.Time = time
			m.Events = append(m.Events, e)
		}
	}
	if err := m.Validate(); err != nil {
		t.Fatal(err)
	}
	profile := must(match.BuiltinProfiles().Find(arena.Name))
	return &played{m, profile, sight.NewScene(m, profile, sight.NewMap(arena.Game().Mesh(h.Map))), func(int) bool { return true }, b}
}

// gunplay returns the events of a kind that the counted players caused with a gun.
func (p *played) gunplay(kind match.Kind) (events []match.Event) {
	for _, e := range p.Events {
		if e.Kind == kind && e.Player != match.Nobody && p.counted(e.Player) && (e.Weapon == "" || p.profile.Class(e.Weapon).Hitscan()) {
			events = append(events, e)
		}
	}
	return events
}

func view(t *match.Track, i int) sight.Angles {
	return sight.Angles{Yaw: float64(t.Yaw[i]), Pitch: float64(t.Pitch[i])}
}
