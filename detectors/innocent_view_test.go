package detectors_test

import (
	"math"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

func TestTheGameMovedTheView(t *testing.T) {
	t.Parallel()
	snap.isCaughtUnless(t, "aim-snap", causes{
		"a spawn":                              happens(match.Event{Time: 2, Kind: match.Spawn, Player: suspect, Target: match.Nobody}),
		"a teleporter":                         happens(match.Event{Time: 2, Kind: match.Teleport, Player: suspect, Target: match.Nobody}),
		"a round reset":                        happens(match.Event{Time: 2, Kind: match.RoundStart, Player: match.Nobody, Target: match.Nobody}),
		"a teleporter that no event announces": plays(switching(0, 2, snap.suspect, matchtest.Still(state{X: -500, Yaw: 25}))),
		"a team switch": recorded(func(m *match.Match) {
			fill(func(t *match.Track) *match.Labels { return &t.Team }, func(t float64) match.Label {
				return m.Label(map[bool]string{true: "C", false: "A"}[t < 2])
			})(m)
		}),
		"a vehicle or a mounted gun": forced(2, roundLength),
		"a knock-back":               plays(altered(snap.suspect, func(t float64, s *state) { s.X = -900 * max(0, min(t-1.97, 0.2)) })),
	})
}

func TestRecoilThatSettlesIsNoSnap(t *testing.T) {
	t.Parallel()
	// Each shot kicks the view up, and at 20 samples a second it is back in one step.
	spray := scenario{rate: 20, misses: []float64{2, 2.1, 2.3}, hits: []float64{2.2}, punctual: true, suspect: func(t float64) state {
		if between(t, 2, 2.4) && math.Mod(t+0.01, 0.1) > 0.05 {
			return state{Pitch: -3}
		}
		return state{}
	}}
	spray.isCaughtUnless(t, "aim-snap", causes{"recoil": func(s *scenario) { s.recoil = true }})
}
