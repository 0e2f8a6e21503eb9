package detectors_test

import (
	"math"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

func TestConvergingLikeAMachine(t *testing.T) {
	t.Parallel()
	smoothAim.isCaughtUnless(t, "aim-lock", causes{
		"a flick": plays(turning(20, 0, 2, 0.25)),
		"a flick that overshoots": plays(func(t float64) state {
			return state{Yaw: turning(20, -3, 1.9, 0.15)(t).Yaw + turning(0, 3, 2.1, 0.15)(t).Yaw}
		}),
		// The hand stops short, and the game's smoothing makes a geometric tail of it.
		"mouse smoothing": plays(func(t float64) state {
			hand, yaw := turning(20, 0, 1.9, 0.1), 20.0
			for at := 1.9; at <= t; at += 1.0 / 64 {
				yaw += 0.3 * (hand(at).Yaw - yaw)
			}
			return state{Yaw: yaw}
		}),
		// Its tail closes a steady share too, but it does not set off at full speed.
		"a hand that eases in": plays(func(t float64) state {
			x := 25 * 0.3 * matchtest.Unsteady(max(0, t-1.9)/0.3)
			return state{Yaw: 20 * (1 + x + x*x/2) * math.Exp(-x)}
		}),
	})
}

func TestTrackingMoreSteadilyThanAHand(t *testing.T) {
	t.Parallel()
	lockedOn.isCaughtUnless(t, "aim-lock", causes{
		"a hand that corrects":      plays(aimingAt(lockedOn.enemy, 0.05, correcting)),
		"an enemy who hardly moves": func(s *scenario) { s.enemy, s.suspect = pacing(40), aimingAt(pacing(40), 0.05, tremor(0.02)) },
	})
}
