package eval

import (
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

func TestTextbookRules(t *testing.T) {
	type state = matchtest.State
	turn := func(from, to float64) func(float64) state {
		return func(t float64) state {
			if t < 1 {
				return state{Yaw: from}
			}
			return state{Yaw: to}
		}
	}
	// The enemy is behind the wall for a second, and then beside it.
	peek := func(t float64) state { return state{X: 800, Y: min(200*t-200, 200)} }
	covered, open := matchtest.Still(state{X: 800, Y: -200}), matchtest.Still(state{X: 800, Y: 200})
	for name, c := range map[string]struct {
		rule       func(*trial) ruling
		own, enemy func(float64) state
		hitAt      float64
		breaks     bool
	}{
		"a turn of 50°":          {rule: (*trial).snaps, own: turn(0, 50), enemy: open, breaks: true},
		"a turn of 40°":          {rule: (*trial).snaps, own: turn(0, 40), enemy: open},
		"yaw that wraps":         {rule: (*trial).snaps, own: turn(179, -179), enemy: open},
		"a hit on sight":         {rule: (*trial).reactions, own: turn(0, 0), enemy: peek, hitAt: 1.13, breaks: true},
		"a hit in a while":       {rule: (*trial).reactions, own: turn(0, 0), enemy: peek, hitAt: 1.6},
		"14° from one in cover":  {rule: (*trial).stares, own: turn(0, 0), enemy: covered, breaks: true},
		"24° from one in cover":  {rule: (*trial).stares, own: turn(10, 10), enemy: covered},
		"at one who is in sight": {rule: (*trial).stares, own: turn(14, 14), enemy: open},
	} {
		t.Run(name, func(t *testing.T) {
			s, profile := matchtest.NewStage("m", 64, "a", "b"), match.BuiltinProfiles()["cs2"]
			s.Play(0, 0, 3, c.own)
			s.Play(1, 0, 3, c.enemy)
			s.Hit(c.hitAt, 0, 1)
			scene := sight.NewScene(s.Match, profile, sight.NewMap(matchtest.Wall(700, -900, 700, 0)))
			if got := c.rule(&trial{s.Match, profile, scene, 0}).mark(""); got.flagged != c.breaks || got.abstained != "" {
				t.Errorf("got %+v", got)
			}
		})
	}
}
