package detectors

import (
	"fmt"
	"iter"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r3"
	"gonum.org/v1/gonum/stat"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// A following is a second in which the crosshair starts on an enemy who then moves
// across the view. It is a chance if they are hidden. That takes many rays to
// tell, so it is worked out only when asked.
type following struct {
	pass   *Pass
	target int
	start  float64
	// shift is the degrees over which the enemy's own movement took their
	// bearing, and net those from where it began to where it ended.
	shift, net float64
	// worst is the furthest that the crosshair was from them, and slip how far
	// it slid along them, in degrees. scatter is the deviation of the latter.
	worst, slip, scatter float64
	// fit is how many times better the enemy explains the view than any innocent
	// account. It is set by fits.
	fit                          float64
	isHidden, isUnknown, doesFit match.Flag
}

// A path is a player's poses at each step of a following.
type path [followSteps + 1]sight.Pose

func stepTime(start float64, step int) float64 { return start + float64(step)*followStep }

// followings yields the player's, in order of time. The worst of each is measured
// only until it is past some degrees.
func (p *Pass) followings(worstOfInterest float64) iter.Seq[*following] {
	return func(yield func(*following) bool) {
		t, near := p.Track(), wedgeOf(p.Threshold(followStart))
		var eyes path
		for step := 0.0; t.Time[0]+step*followStep < t.Time[t.Len()-1] && !p.Stopped(); step++ {
			time := t.Time[0] + step*followStep
			own, alive := p.Scene.Pose(p.Player, time)
			if !alive { // go on from the next sample
				step = max(step, math.Floor((t.Time[t.Index(time)+1]-t.Time[0])/followStep)-1)
				continue
			}
			traced := false
			for target := range p.ahead(&own, time, near) {
				if !p.startsOn(&own, target, time) {
					continue
				}
				if !traced && !p.traceOwn(&eyes, time) {
					break
				}
				traced = true
				if f := p.follow(&eyes, target, time, worstOfInterest); f != nil && !yield(f) {
					return
				}
			}
		}
	}
}

// startsOn reports whether the target is an enemy, whose bearing is near enough the crosshair's.
func (p *Pass) startsOn(own *sight.Pose, target int, time float64) bool {
	if !p.Scene.Enemies(p.Player, target, time) {
		return false
	}
	enemy, drawn := p.Scene.Drawn(p.Player, target, time)
	near := p.Threshold(followStart)
	if !drawn || math.Abs(match.WrapAngle(yawTo(own, enemy.Feet)-own.View.Yaw)) > near {
		return false
	}
	a := p.aim(own, &enemy)
	return a.Off() <= near && !p.tooClose(&a)
}

// traceOwn fills in the player's path, and reports whether they steered all along it.
func (p *Pass) traceOwn(eyes *path, start float64) (ok bool) {
	for i := range eyes {
		if eyes[i], ok = p.Scene.Pose(p.Player, stepTime(start, i)); !ok {
			return false
		}
	}
	return p.steeredBetween(eyes[0].Sample, eyes[followSteps].Sample)
}

// follow returns nil unless the target stays on record, and moves far enough.
func (p *Pass) follow(eyes *path, target int, start, worstOfInterest float64) *following {
	var (
		enemy               path
		fromEnemy, ownShift [len(enemy)]float64
		drawn               bool
	)
	for i := range enemy {
		if enemy[i], drawn = p.Scene.Drawn(p.Player, target, stepTime(start, i)); !drawn {
			return nil
		}
		yaw := radian * math.Atan2(enemy[i].Feet.Y-eyes[i].Feet.Y, enemy[i].Feet.X-eyes[i].Feet.X)
		fromEnemy[i], ownShift[i] = match.WrapAngle(eyes[i].View.Yaw-yaw), match.WrapAngle(yaw-yawTo(&eyes[i], enemy[0].Feet))
	}
	shift := floats.Max(ownShift[:]) - floats.Min(ownShift[:])
	if shift < p.Threshold(followShift) {
		return nil
	}
	f := &following{
		pass: p, target: target, start: start, shift: shift, net: math.Abs(ownShift[followSteps]),
		slip: floats.Max(fromEnemy[:]) - floats.Min(fromEnemy[:]), scatter: stat.StdDev(fromEnemy[:], nil),
	}
	for i := followSteps; i >= 0 && f.worst <= worstOfInterest; i-- {
		a := p.aim(&eyes[i], &enemy[i])
		f.worst = max(f.worst, a.Off())
	}
	return f
}

// hidden reports whether the enemy was out of the player's sight throughout.
func (f *following) hidden() bool {
	if p := f.pass; f.isHidden == 0 {
		f.isHidden = match.Yes
		for i := 0; i <= followSteps && f.isHidden == match.Yes; i++ {
			f.isHidden = match.FlagOf(p.Scene.OutOfSight(p.Player, f.target, stepTime(f.start, i)))
		}
	}
	return f.isHidden == match.Yes
}

// unknown reports whether the player had no clue to them either.
func (f *following) unknown() bool {
	if p := f.pass; f.isUnknown == 0 {
		f.isUnknown = match.FlagOf(p.Scene.Unaware(p.Player, f.target, f.start, f.start+followLength))
	}
	return f.isUnknown == match.Yes
}

// fits reports whether the enemy explains the view enough better than any innocent account.
func (f *following) fits() bool {
	if p := f.pass; f.doesFit == 0 {
		var eyes path
		p.traceOwn(&eyes, f.start)
		enemy, _ := p.Scene.Drawn(p.Player, f.target, f.start)
		innocent := p.innocentScatter(eyes[:], enemy.Feet)
		f.fit, f.doesFit = innocent/(f.scatter+0.1), match.FlagOf(f.scatter < followFit*innocent)
	}
	return f.doesFit == match.Yes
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

func (f *following) moment() *Moment {
	m := &Moment{
		Start: f.start - leadIn, At: f.start, End: f.start + followLength + leadIn, Target: f.target, Strength: f.fit,
		Summary: fmt.Sprintf("A hidden enemy moved %.1f° in a second, and the crosshair stayed within %.1f° of them. ", f.shift, f.worst),
		Figures: map[string]float64{"shift_degrees": f.shift, "error_degrees": f.worst},
	}
	m.Plot = func() *Plot { return bearingPlot(f.pass.AimAt(f.target, m.Start, m.End)) }
	if f.unknown() {
		m.Summary += "No sound or sighting had given them away."
	} else {
		m.Summary += "The player may have heard them, or had them from a teammate."
		m.Strength = -1 / f.fit // after all that nothing explains
	}
	return m
}
