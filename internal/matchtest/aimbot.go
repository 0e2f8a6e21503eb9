package matchtest

import (
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
)

// Flick is the share of a turn that a hand has made after a share of its time:
// the minimum-jerk curve, which speeds up and slows down.
func Flick(share float64) float64 {
	x := max(0, min(share, 1))
	return x * x * x * (10 - 15*x + 6*x*x)
}

// Unsteady is a steady progress, as a hand makes it: by turns a little faster
// and slower. It is unchanged at 0 and at 1.
func Unsteady(share float64) float64 {
	const ripple = 12 * math.Pi
	return share + 0.25*math.Sin(ripple*share)/ripple
}

// Aimbot returns a duel in which the first player snaps onto the second in
// every round, and the second turns by hand.
func Aimbot(matchID, cheater, honest string) Stage {
	const rounds, length = 30, 3.0
	s := NewStage(matchID, 64, cheater, honest)
	for round := range rounds {
		start, off := float64(round)*(length+1), 12+9*math.Sin(float64(round))
		s.Add(match.Event{Time: start, Kind: match.RoundStart, Player: match.Nobody, Target: match.Nobody})
		s.Play(0, start, length, func(t float64) State {
			if t < 1.9 {
				return State{Yaw: off}
			}
			return State{}
		})
		s.Play(1, start, length, func(t float64) State { return State{X: 800, Yaw: 180 + off*(1-Flick(Unsteady((t-1.2)/0.3)))} })
		// Both pull the trigger by hand, so never after quite the same delay.
		late := 0.2 * math.Mod(float64(round)*math.Phi, 1)
		s.Hit(start+1.7+late, 1, 0)
		s.Hit(start+2+late, 0, 1)
		s.Add(match.Event{Time: start + length, Kind: match.Kill, Player: 0, Target: 1, Weapon: "ak47"})
	}
	return s
}

// AimbotZip returns an [Aimbot] match as tables, between "cheater" and "honest".
func AimbotZip(matchID string) []byte { return Aimbot(matchID, "cheater", "honest").Zip() }
