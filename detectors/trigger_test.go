package detectors_test

import (
	"math"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// crossing is an enemy who runs through the suspect's held crosshair at about second 2.
func crossing(t float64) state { return state{X: 800, Y: 220 * (t - 2.07), Yaw: 180} }

func TestFiringAsAnEnemyCrossesTheCrosshair(t *testing.T) {
	t.Parallel()
	triggerBot := scenario{enemy: crossing, hits: []float64{2.15}, punctual: true}
	triggerBot.isCaughtUnless(t, "reaction-time", causes{
		"a person's timing":        func(s *scenario) { s.punctual = false },
		"a steady, human reaction": func(s *scenario) { s.hits = []float64{2.3} },
		"a spray already going":    func(s *scenario) { s.misses = every(0.1, 1.5, 6) },
		"too few samples to tell":  func(s *scenario) { s.rate = 20 },
		"point-blank range": func(s *scenario) {
			s.enemy = altered(crossing, func(_ float64, e *state) { e.X = 60 })
		},
	})
}

func TestTurningOntoAnEnemyAsTheyShow(t *testing.T) {
	t.Parallel()
	// The enemy first shows at a bearing of about 25°.
	reacting := func(after float64) func(*scenario) { return plays(turning(15, 26.5, 2+after, 0.1)) }
	ambush.with(func(s *scenario) { s.hits, s.punctual = []float64{2.4}, false }).with(reacting(0)).isCaughtUnless(t, "reaction-time", causes{
		"a person's reaction":    reacting(0.2),
		"a turn already started": plays(turning(-20, 26.5, 1.7, 0.4)),
	})
}

func TestOpeningFireOnAHiddenEnemy(t *testing.T) {
	t.Parallel()
	// The enemy stands somewhere else behind the wall in each round, and is found at once.
	elsewhere := recorded(func(m *match.Match) {
		for _, player := range []int{suspect, enemy} {
			track := &m.Players[player].Track
			for i, time := range track.Time {
				round := int(time / (2 * roundLength))
				if y := float64(round%4*190 - 285); player == enemy {
					track.Y[i] = float32(y)
				} else {
					track.X[i] = float32(-200 * (round / 4))
					track.Yaw[i] = float32(math.Atan2(y, 800-float64(track.X[i])) * 180 / math.Pi)
				}
			}
		}
	})
	scenario{wall: true, misses: []float64{2.5}}.with(elsewhere).isCaughtUnless(t, "wall-tracking", causes{
		"a noise":                    happens(match.Event{Time: 2, Kind: match.Sound, Radius: 3000, Player: enemy, Target: match.Nobody}),
		"the usual spot, every time": func(s *scenario) { *s = scenario{wall: true, misses: s.misses, enemy: matchtest.Still(state{X: 800})} },
	})
}
