package detectors

import (
	"fmt"
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

var wallTracking = &Detector{
	Name:    "wall-tracking",
	Version: 1,
	Doc: "Looks for a crosshair that follows an enemy's own movement while nothing tells the player where they are: " +
		"no sight, no sound, no teammate, and none of those just before. Holding an angle or pre-aiming a corner does not count. " +
		"A sweep across a common spot can match an enemy by luck, and the record holds no voice chat.",
	Requires:   []Requirement{NeedsTrack, NeedsMap},
	Signals:    []*Signal{followsHidden},
	Thresholds: []*Threshold{followStart, followShift},
	Run:        runWallTracking,
}

var (
	followsHidden = &Signal{
		Name: "follows-hidden", Did: "Kept up with a hidden, silent enemy", Chances: "chances",
		Cautious: Norm{Rate: 0.04, Spread: 0.7},
	}

	followStart = &Threshold{
		Name: "start_within_degrees", Default: 5,
		Doc: "How near the hidden enemy the crosshair must start for there to be a chance.",
	}
	followShift = &Threshold{
		Name: "min_shift_degrees", Default: 3,
		Doc: "How far the enemy's own movement must shift their bearing. Less is within an honest hand's drift.",
	}
)

const (
	// followSteps of followStep seconds make one chance.
	followStep  = 0.125
	followSteps = 8
)

func runWallTracking(p *Pass) {
	t := p.Track()
	for time := t.Time[0]; time < t.Time[t.Len()-1]; time += followStep {
		own, alive := p.Scene.Pose(p.Player, time)
		if !alive {
			continue
		}
		// One sweep of the view is one chance, however many enemies it passes.
		var best *Moment
		chance := false
		for target := range p.Match.Players {
			if f, ok := p.startFollowing(&own, target, time); ok {
				chance = true
				if m := f.success(); m != nil && (best == nil || m.Strength > best.Strength) {
					best = m
				}
			}
		}
		if chance {
			p.Chance(followsHidden, best)
			time += (followSteps - 1) * followStep
		}
	}
}

// A following is one second of a view beside a hidden enemy, as yaws in degrees
// from where each started.
type following struct {
	pass   *Pass
	target int
	start  float64
	// view is where the player looked, and enemy where the enemy was.
	view, enemy [followSteps + 1]float64
	// spot is where the enemy would have been had they stood still. It moves as
	// the player does, and is what pre-aiming follows.
	spot [followSteps + 1]float64
	// off is how far the crosshair was from the enemy.
	off [followSteps + 1]float64
}

// startFollowing reports whether a chance to follow the target starts at a time.
func (p *Pass) startFollowing(own *sight.Pose, target int, start float64) (*following, bool) {
	if !p.Scene.Enemies(p.Player, target, start) {
		return nil, false
	}
	first, drawn := p.Scene.Drawn(p.Player, target, start)
	if !drawn || math.Abs(match.WrapAngle(sight.Bearing(own.Feet, first.Feet).Yaw-own.View.Yaw)) > p.Threshold(followStart) {
		return nil, false
	}
	origin := p.aim(own, &first)
	if origin.Off() > p.Threshold(followStart) || p.tooClose(&origin) {
		return nil, false
	}
	f := &following{pass: p, target: target, start: start}
	last := own.Sample
	for i := range f.view {
		time := start + float64(i)*followStep
		eye, alive := p.Scene.Pose(p.Player, time)
		enemy, drawn := p.Scene.Drawn(p.Player, target, time)
		if !alive || !drawn || !p.steeredBetween(last, eye.Sample) {
			return nil, false
		}
		last = eye.Sample
		a := p.aim(&eye, &enemy)
		f.view[i], f.enemy[i] = match.WrapAngle(eye.View.Yaw-own.View.Yaw), match.WrapAngle(a.Head.Yaw-origin.Head.Yaw)
		f.spot[i], f.off[i] = match.WrapAngle(sight.Bearing(eye.Feet, first.Feet).Yaw-origin.Head.Yaw), a.Off()
	}
	if math.Abs(f.shift()) < p.Threshold(followShift) {
		return nil, false
	}
	for i := range f.view {
		if p.Scene.Knowledge(p.Player, target, start+float64(i)*followStep) != sight.Unknown {
			return nil, false
		}
	}
	return f, true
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

// shift is how far the enemy's own movement took their bearing.
func (f *following) shift() float64 { return f.enemy[followSteps] - f.spot[followSteps] }

// success returns the moment if the enemy explains the view far better than
// either innocent account does: a view held still, or held on a spot.
func (f *following) success() *Moment {
	still := [followSteps + 1]float64{}
	onEnemy := scatter(f.view, f.enemy)
	innocent := min(scatter(f.view, f.spot), scatter(f.view, still), scatter(f.enemy, f.spot))
	worst := 0.0
	for _, off := range f.off {
		worst = max(worst, off)
	}
	if onEnemy > innocent/2 || worst > f.pass.Threshold(followStart) {
		return nil
	}
	shift, end := math.Abs(f.shift()), f.start+followSteps*followStep
	return &Moment{
		Start: f.start - leadIn/2, At: f.start, End: end + leadIn/2, Target: f.target, Strength: innocent / (onEnemy + 0.2),
		Summary: fmt.Sprintf("A hidden, silent enemy moved %.1f° across the screen in a second, and the crosshair stayed within %.1f° of them.", shift, worst),
		Figures: map[string]float64{"shift_degrees": shift, "error_degrees": worst},
		Plot:    func() *Plot { return bearingPlot(f.pass.AimAt(f.target, f.start-leadIn/2, end+leadIn/2)) },
	}
}

// scatter is the standard deviation of the difference of two curves: how
// unlike they move, wherever each lies.
func scatter(a, b [followSteps + 1]float64) float64 {
	var sum, squares float64
	for i := range a {
		d := a[i] - b[i]
		sum, squares = sum+d, squares+d*d
	}
	n := float64(len(a))
	return math.Sqrt(max(0, squares/n-sum*sum/n/n))
}
