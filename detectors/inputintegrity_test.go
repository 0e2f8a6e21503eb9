package detectors_test

import (
	"math"
	"slices"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

var speedhack = scenario{suspect: func(t float64) state { return state{X: -600 * t} }}

func TestImpossiblePitch(t *testing.T) {
	t.Parallel()
	bent := scenario{recoil: true, suspect: switching(2, 2.2, matchtest.Still(state{Pitch: -89}), matchtest.Still(state{Pitch: -96}))}
	kicked := func(s *scenario) { s.misses, s.punctual = []float64{2}, true }
	bent.isCaughtUnless(t, "input-integrity", causes{
		"an aircraft that loops":        forced(0, roundLength),
		"the recoil of a shot overhead": kicked,
		"flinching":                     isHit(2),
	})
	bent.with(kicked).with(plays(matchtest.Still(state{Pitch: 179}))).isCaughtBy(t, "input-integrity")
}

func TestRateOfFire(t *testing.T) {
	t.Parallel()
	firing := func(times ...[]float64) func(*scenario) {
		return func(s *scenario) { s.misses = slices.Concat(times...) }
	}
	with := func(weapons ...string) func(*scenario) {
		return recorded(func(m *match.Match) {
			for i := range m.Events {
				m.Events[i].Weapon = weapons[i%len(weapons)]
			}
		})
	}
	scenario{misses: every(0.03, 1, 20)}.isCaughtUnless(t, "input-integrity", causes{
		"a spray whose first commands arrive late":       firing(every(1.0/64, 1.33, 5), every(0.1, 1.5, 10)),
		"a stall in the middle of a spray":               firing(every(0.1, 1, 5), every(1.0/64, 1.75, 4), every(0.1, 1.9, 5)),
		"a burst mode that the profile knows nothing of": firing(every(0.03, 1, 3), every(0.03, 1.35, 3), every(0.03, 1.7, 3)),
		"a gun without a known cycle":                    with("famas"),
		"two guns by turns":                              with("ak47", "deagle"),
	})
	scenario{misses: every(0.5, 1, 4)}.with(with("awp")).isCaughtUnless(t, "input-integrity", causes{
		"switching away and back, which readies the gun": recorded(func(m *match.Match) {
			fill(func(t *match.Track) *match.Labels { return &t.Weapon }, func(t float64) match.Label {
				return m.Label(map[bool]string{true: "knife", false: "awp"}[between(math.Mod(t, 0.5), 0.3, 0.4)])
			})(m)
		}),
		"pellets that are each logged with a time of their own": func(s *scenario) {
			s.misses = slices.Repeat([]float64{1}, 9)
			recorded(func(m *match.Match) {
				for i := range m.Events {
					m.Events[i].Time += float64(i%10) / 10_000
				}
			})(s)
		},
	})
}

func TestSpeed(t *testing.T) {
	t.Parallel()
	speedhack.isCaughtUnless(t, "input-integrity", causes{
		"a vehicle":    forced(0, roundLength),
		"a knock-back": plays(func(t float64) state { return state{X: -250*t - 800*max(0, min(t-1, 0.5))} }),
		"a jump pad":   plays(altered(speedhack.suspect, func(t float64, s *state) { s.Z = 100 * t * (roundLength - t) })),
		"a teleporter": plays(func(t float64) state { return state{X: -250*t - 900*math.Floor(t)} }),
		"catching up after lag": plays(func(t float64) state {
			return state{X: -320 * (t - max(0, min(t-1.2, 0.8, 2*(2.4-t))))}
		}),
	})
}

// loggingMouse is the cause that the record has the mouse which a script's turns
// would take, some seconds late.
func loggingMouse(hand script, late float64) func(*scenario) {
	return recorded(fill(func(t *match.Track) *match.Numbers { return &t.MouseX }, func(t float64) float32 {
		return float32(math.Round(match.WrapAngle(hand(t-late-1.0/64).Yaw-hand(t-late).Yaw) / mouseStep))
	}))
}

func TestTurnsThatTheMouseDidNotMake(t *testing.T) {
	t.Parallel()
	// The hand sweeps round, and then only shakes up and down while the view covers the rest.
	sweep := turning(170, 3, 0, 1)
	then := func(rest script) script {
		return altered(switching(0, 1.5, rest, sweep), func(t float64, s *state) { s.Pitch = 0.5 + float64(int(64*t)%2) })
	}
	moved := scenario{hits: []float64{2.1}, recoil: true, suspect: then(turning(3, 0, 2, 0))}
	moved.with(loggingMouse(sweep, 0)).isCaughtUnless(t, "input-integrity", causes{
		"the mouse did":              loggingMouse(moved.suspect, 0),
		"a log that is a tick early": loggingMouse(moved.suspect, -1.0/64),
		"recoil":                     func(s *scenario) { s.misses, s.punctual = []float64{1.9}, true },
		"flinching":                  isHit(1.9),
		"a controller":               onController,
		"a mouse that is not what the player turns with": loggingMouse(matchtest.Still(state{}), 0),
		"a key that turns at an even speed":              plays(then(func(t float64) state { return state{Yaw: 9.9 - 3.3*max(0, min(64*(t-2), 3))} })),
	})
}
