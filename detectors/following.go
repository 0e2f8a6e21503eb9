package detectors

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r3"
	"gonum.org/v1/gonum/stat"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// A following is one chance to follow a hidden enemy.
type following struct {
	target int
	start  float64
	// unknown is set when the player had no clue to the enemy throughout.
	unknown bool
	// shift is the degrees over which the enemy's own movement took their
	// bearing, and net those from where it began to where it ended.
	shift, net float64
	// worst is the furthest that the crosshair was from them, and slip how far
	// it slid along them, in degrees.
	worst, slip float64
	// fit is how many times better the enemy explains the view than any innocent
	// account, and fits whether that is enough.
	fit  float64
	fits bool
}

// startFollowing returns the chance to follow the target that starts at a time, or nil.
func (p *Pass) startFollowing(own *sight.Pose, target int, start float64) *following {
	if !p.Scene.Enemies(p.Player, target, start) {
		return nil
	}
	first, drawn := p.Scene.Drawn(p.Player, target, start)
	near := p.Threshold(followStart)
	if !drawn || math.Abs(match.WrapAngle(yawTo(own, first.Feet)-own.View.Yaw)) > near {
		return nil
	}
	if origin := p.aim(own, &first); origin.Off() > near || p.tooClose(&origin) {
		return nil
	}
	var (
		eyes                [followSteps + 1]sight.Pose
		fromEnemy, ownShift [followSteps + 1]float64
	)
	f, last := &following{target: target, start: start, unknown: true}, own.Sample
	for i := range fromEnemy {
		time := start + float64(i)*followStep
		eye, alive := p.Scene.Pose(p.Player, time)
		enemy, drawn := p.Scene.Drawn(p.Player, target, time)
		if !alive || !drawn || !p.steeredBetween(last, eye.Sample) {
			return nil
		}
		a := p.aim(&eye, &enemy)
		fromEnemy[i], ownShift[i] = match.WrapAngle(eye.View.Yaw-a.Head.Yaw), match.WrapAngle(a.Head.Yaw-yawTo(&eye, first.Feet))
		eyes[i], f.worst, last = eye, max(f.worst, a.Off()), eye.Sample
	}
	if f.shift = floats.Max(ownShift[:]) - floats.Min(ownShift[:]); f.shift < p.Threshold(followShift) {
		return nil
	}
	for i := range fromEnemy {
		time := start + float64(i)*followStep
		if !p.Scene.OutOfSight(p.Player, target, time) {
			return nil
		}
		f.unknown = f.unknown && p.Scene.Knowledge(p.Player, target, time) == sight.Unknown
	}
	scatter, innocent := stat.StdDev(fromEnemy[:], nil), p.innocentScatter(eyes[:], first.Feet)
	f.fit, f.fits = innocent/(scatter+0.1), scatter < followFit*innocent
	f.net, f.slip = math.Abs(ownShift[followSteps]), floats.Max(fromEnemy[:])-floats.Min(fromEnemy[:])
	return f
}

// innocentScatter returns the degrees by which a view strays from the best of
// three innocent accounts of it: holding still, holding the spot where the enemy
// started, and holding the point of the wall that the crosshair started on. The
// last two are what pre-aiming a corner on the move does.
func (p *Pass) innocentScatter(eyes []sight.Pose, enemy r3.Vec) float64 {
	const horizon = 1e3 // times the enemy's distance
	eye := eyes[0].Eye()
	ray := r3.Scale(r3.Norm(r3.Sub(enemy, eye)), eyes[0].View.Forward())
	least := math.Inf(1)
	for _, held := range []r3.Vec{r3.Add(eye, r3.Scale(horizon, ray)), enemy, p.firstWall(eye, ray)} {
		var off [followSteps + 1]float64
		for i := range eyes {
			off[i] = match.WrapAngle(eyes[i].View.Yaw - yawTo(&eyes[i], held))
		}
		least = min(least, stat.StdDev(off[:], nil))
	}
	return least
}

// firstWall returns about where a ray first meets the map, or else its end.
func (p *Pass) firstWall(from, ray r3.Vec) r3.Vec {
	const halvings = 7
	open, shut := 0.0, 1.0
	for range halvings {
		if middle := (open + shut) / 2; p.facts.walls.Blocked(from, r3.Add(from, r3.Scale(middle, ray))) {
			shut = middle
		} else {
			open = middle
		}
	}
	return r3.Add(from, r3.Scale(shut, ray))
}

func yawTo(from *sight.Pose, to r3.Vec) float64 {
	return math.Atan2(to.Y-from.Feet.Y, to.X-from.Feet.X) * 180 / math.Pi
}

// steeredBetween reports whether the player steered from one sample to another.
func (p *Pass) steeredBetween(from, to int) bool {
	for i := from + 1; i <= to; i++ {
		if !p.Scene.Steered(p.Player, i) {
			return false
		}
	}
	return true
}

func (f *following) moment(p *Pass) *Moment {
	m := &Moment{
		Start: f.start - leadIn, At: f.start, End: f.start + followLength + leadIn, Target: f.target, Strength: f.fit,
		Summary: fmt.Sprintf("A hidden enemy moved %.1f° in a second, and the crosshair stayed within %.1f° of them. ", f.shift, f.worst),
		Figures: map[string]float64{"shift_degrees": f.shift, "error_degrees": f.worst},
	}
	m.Plot = func() *Plot { return bearingPlot(p.AimAt(f.target, m.Start, m.End)) }
	if f.unknown {
		m.Summary += "No sound or sighting had given them away."
	} else {
		m.Summary += "The player may have heard them, or had them from a teammate."
		m.Strength = -1 / f.fit // after all that nothing explains
	}
	return m
}
