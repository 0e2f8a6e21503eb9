package detectors_test

import (
	"math"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

var (
	watchingMate = func(s *scenario) { s.mate = matchtest.Still(state{X: 1600, Yaw: 180}) }
	revealed     = happens(match.Event{Kind: match.Reveal, Player: mate, Target: enemy, Duration: roundLength})
)

func TestFollowingAnEnemyWhoIsKnown(t *testing.T) {
	t.Parallel()
	following := func(enemy script) func(*scenario) {
		return func(s *scenario) { s.enemy, s.suspect = enemy, aimingAt(enemy, 0.1, tremor(0.3)) }
	}
	wallhack.isCaughtUnless(t, "wall-tracking", causes{
		"footsteps":              following(pacing(160)),
		"a teammate's sighting":  watchingMate,
		"revealed by an ability": revealed,
		"just gone behind cover": following(func(t float64) state { return state{X: 800, Y: 375 - 110*(t-2), Yaw: 180} }),
		"an open door": func(s *scenario) {
			s.events = []match.Event{{Kind: match.Open, Part: "door"}, {Time: roundLength, Kind: match.Close, Part: "door"}}
		},
		"a broken wall": recorded(func(m *match.Match) { matchtest.Stage{Match: m}.Add(match.Event{Kind: match.Open, Part: "door"}) }),
		// Its kills show that the mesh is wrong.
		"a broken wall that no event announces": func(s *scenario) {
			s.suspect, s.hits, s.kills = aimingAt(s.enemy, 0.1, tremor(0.6)), []float64{3.7}, true
		},
	})
}

func TestPreAimingACornerWhileStrafing(t *testing.T) {
	t.Parallel()
	strafing := func(aimedAt script) script {
		return func(t float64) state {
			y, spot := 100*(math.Abs(t-2)-1), aimedAt(t-0.1)
			return state{Y: -y, Yaw: math.Atan2(spot.Y+y, spot.X)*180/math.Pi + tremor(0.3)(t)}
		}
	}
	wallhack.with(plays(strafing(wallhack.enemy))).isCaughtUnless(t, "wall-tracking", causes{
		"a spot that the enemy passes": plays(strafing(matchtest.Still(state{X: 800}))),
		// The view then swings just as it would to follow the enemy.
		"a nearer corner": plays(strafing(matchtest.Still(state{X: 400}))),
	})
}

func TestSprayingAtWhatCannotBeSeen(t *testing.T) {
	t.Parallel()
	// The spray wanders over a likely place, and one bullet finds the enemy.
	spraying := func(s *scenario) {
		s.suspect = func(t float64) state { return state{Yaw: 3 * math.Sin(5*t)} }
		s.misses, s.hits = every(0.1, 1, 18), []float64{2.8}
	}
	wallhack.isCaughtUnless(t, "wall-tracking", causes{"a thin wall": spraying})
	smoked := wallhack.with(func(s *scenario) { s.wall = false }).
		with(happens(match.Event{Time: -3, Kind: match.Smoke, At: match.Point{400, 0, 50}, Placed: true, Radius: 250, Duration: 12}))
	smoked.isCaughtUnless(t, "wall-tracking", causes{"a smoke": spraying})
}

func TestHittingAnEnemyWhoIsExpected(t *testing.T) {
	t.Parallel()
	// A person who expects the enemy times the shot roughly.
	ambush.with(func(s *scenario) { s.hits, s.punctual = []float64{2}, false }).isCaughtUnless(t, "reaction-time", causes{
		"pre-firing":             func(s *scenario) { s.misses = every(0.1, 1.5, 5) },
		"a noise":                happens(match.Event{Time: 1.5, Kind: match.Sound, Player: enemy, Target: match.Nobody}),
		"a teammate's sighting":  watchingMate,
		"revealed by an ability": revealed,
		"a person's reaction":    func(s *scenario) { s.hits = []float64{2.25} },
	})
	ambush.isCaughtBy(t, "reaction-time")
}
