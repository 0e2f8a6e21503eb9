package detectors

import (
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
)

// atPole reports whether a view is so near straight up or down that the rounding of
// a float32 quaternion may move its yaw by more than [gridTolerance].
func atPole(pitch float64) bool {
	const degrees = 0.9
	return math.Abs(math.Abs(pitch)-90) < degrees
}

// roundingUnit returns the degrees to which a log has rounded every yaw, or zero.
// A mouse with this very step would still start from an angle between two.
func roundingUnit(t *match.Track) float64 {
	for _, unit := range [...]float64{1, 360.0 / 256, 360.0 / 512, 0.5, 0.1, 0.05, 0.01, 360.0 / 65536, radian / 1e2, radian / 1e3, radian / 1e4} {
		rounded := true
		for i := 0; i < t.Len() && rounded; i++ {
			// A log may count from 0 to a whole turn, which is no round number of radians.
			yaw := math.Abs(float64(t.Yaw[i]))
			rounded = onGrid(yaw, unit) || onGrid(360-yaw, unit) || atPole(float64(t.Pitch[i]))
		}
		if rounded {
			return unit
		}
	}
	return 0
}

// blurredShare is the most of a player's turns that may miss the grid by rounding.
// At full precision 94 real players stayed under 0.4%; in radians to five decimals,
// nearly all were over 1%.
const blurredShare = 0.01

// blurred reports whether rounding is a little coarser than [gridTolerance], and so
// takes honest turns off the grid. Those miss it narrowly, where a program's land anywhere.
func (g *grid) blurred() bool {
	narrow := 0.0
	for i, t := range g.turns {
		if t.miss(g.steps[0]) < 2*gridTolerance {
			narrow += float64(g.strays(g.turns[i : i+1]))
		}
	}
	return narrow > blurredShare*float64(len(g.turns))
}
