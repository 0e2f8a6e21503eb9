package detectors

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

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
	Signals:    []*Signal{followsUnknown, followsHidden},
	Thresholds: []*Threshold{followStart, followShift, followWithin},
	Run:        runWallTracking,
}

var (
	followsUnknown = &Signal{
		Name: "follows-unknown", Did: "Kept up with a hidden, silent enemy", Chances: "chances",
		Cautious: Norm{Rate: 0.02, Spread: 0.6},
	}
	followsHidden = &Signal{
		Name: "follows-hidden", Did: "Kept up with a hidden enemy, silent or not,", Chances: "chances",
		Cautious: Norm{Rate: 0.02, Spread: 0.6},
	}

	followStart = &Threshold{
		Name: "start_within_degrees", Default: 5,
		Doc: "How near the hidden enemy the crosshair must start for there to be a chance.",
	}
	followShift = &Threshold{
		Name: "min_shift_degrees", Default: 3,
		Doc: "How far the enemy's own movement must shift their bearing. At half of this, honest players succeed twice as often.",
	}
	followWithin = &Threshold{
		Name: "stay_within_degrees", Default: 2,
		Doc: "How near the crosshair must stay. Professionals do it in 0.5% of chances, and no more often when they can hear the enemy.",
	}
)

const (
	// A chance lasts followSteps of followStep seconds.
	followStep   = 0.125
	followSteps  = 8
	followLength = followSteps * followStep
	// followFit is how much of the scatter around the best innocent account may
	// be left around the enemy.
	followFit = 0.6
)

func runWallTracking(p *Pass) {
	var hidden, unknown []*following
	t := p.Track()
	for step := 0.0; t.Time[0]+step*followStep < t.Time[t.Len()-1] && !p.Stopped(); step++ {
		time := t.Time[0] + step*followStep
		own, alive := p.Scene.Pose(p.Player, time)
		if !alive { // go on from the next sample
			step = max(step, math.Floor((t.Time[t.Index(time)+1]-t.Time[0])/followStep)-1)
			continue
		}
		for target := range p.Match.Players {
			if f := p.startFollowing(&own, target, time); f != nil {
				hidden = append(hidden, f)
				if f.unknown {
					unknown = append(unknown, f)
				}
			}
		}
	}
	unexplained := countFollowing(p, followsUnknown, unknown, 0)
	// Sound and radar give a rough place, from which a very good player might
	// follow. That proves nothing alone, so it counts no more often than
	// following did where there was nothing to go on.
	countFollowing(p, followsHidden, hidden, unexplained)
}

// countFollowing counts the chances that do not overlap, so that one sweep of
// the view is one chance however many enemies it passes, and returns the
// successes. At most allowance of those may have had a clue to go on.
func countFollowing(p *Pass, signal *Signal, all []*following, allowance int) (successes int) {
	kept := apart(slices.DeleteFunc(slices.Clone(all), func(f *following) bool { return !f.keptUp }))
	for range len(apart(all)) - len(kept) {
		p.Chance(signal, nil)
	}
	slices.SortStableFunc(kept, func(a, b *following) int { return cmp.Compare(b.fit, a.fit) })
	for _, f := range kept {
		if !f.unknown {
			if allowance--; allowance < 0 {
				continue
			}
		}
		p.Chance(signal, f.moment(p))
		successes++
	}
	return successes
}

// apart picks as many as it can that do not overlap, from a list in order of time.
func apart(all []*following) []*following {
	var picked []*following
	for _, f := range all {
		if len(picked) == 0 || f.start > picked[len(picked)-1].start+followLength {
			picked = append(picked, f)
		}
	}
	return picked
}

// A following is one chance to follow a hidden enemy.
type following struct {
	target int
	start  float64
	// unknown is set when the player had no clue to the enemy throughout.
	unknown bool
	// shift is how far the enemy's own movement took their bearing, and worst
	// the furthest that the crosshair was from them, in degrees.
	shift, worst float64
	// fit is how many times better the enemy explains the view than any innocent account.
	fit    float64
	keptUp bool
}

// startFollowing returns the chance to follow the target that starts at a time, or nil.
func (p *Pass) startFollowing(own *sight.Pose, target int, start float64) *following {
	if !p.Scene.Enemies(p.Player, target, start) {
		return nil
	}
	first, drawn := p.Scene.Drawn(p.Player, target, start)
	near := p.Threshold(followStart)
	if !drawn || math.Abs(match.WrapAngle(yawTo(own, &first)-own.View.Yaw)) > near {
		return nil
	}
	if origin := p.aim(own, &first); origin.Off() > near || p.tooClose(&origin) {
		return nil
	}
	// The view's yaw is set against three accounts of it: following the enemy,
	// holding still, and holding the spot where the enemy started, which is what
	// pre-aiming a corner on the move does.
	var fromEnemy, fromStill, fromSpot, ownShift [followSteps + 1]float64
	f, last := &following{target: target, start: start, unknown: true}, own.Sample
	for i := range fromEnemy {
		time := start + float64(i)*followStep
		eye, alive := p.Scene.Pose(p.Player, time)
		enemy, drawn := p.Scene.Drawn(p.Player, target, time)
		if !alive || !drawn || !p.steeredBetween(last, eye.Sample) {
			return nil
		}
		a, spot := p.aim(&eye, &enemy), yawTo(&eye, &first)
		fromEnemy[i], fromStill[i] = match.WrapAngle(eye.View.Yaw-a.Head.Yaw), match.WrapAngle(eye.View.Yaw-own.View.Yaw)
		fromSpot[i], ownShift[i] = match.WrapAngle(eye.View.Yaw-spot), match.WrapAngle(a.Head.Yaw-spot)
		f.worst, last = max(f.worst, a.Off()), eye.Sample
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
	scatter, innocent := stat.StdDev(fromEnemy[:], nil), min(stat.StdDev(fromStill[:], nil), stat.StdDev(fromSpot[:], nil))
	f.fit, f.keptUp = innocent/(scatter+0.1), scatter < followFit*innocent && f.worst < p.Threshold(followWithin)
	return f
}

func yawTo(from, to *sight.Pose) float64 {
	return math.Atan2(to.Feet.Y-from.Feet.Y, to.Feet.X-from.Feet.X) * 180 / math.Pi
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
