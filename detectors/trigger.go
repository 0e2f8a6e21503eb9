package detectors

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/sight"
)

var (
	triggerDelay = &Signal{
		Name: "trigger-delay", Did: "Fired after the very same delay", Chances: "shots just after the crosshair met an enemy",
		Cautious: Norm{Rate: 0.15, Spread: 0.45},
	}

	triggerTolerance = &Threshold{
		Name: "same_delay_within_ms", Default: 7.5,
		Doc: "How near two delays from crosshair to shot must be to count as the same: under half a tick at 64 a second.",
	}
)

// These are in seconds.
const (
	// settled is the pause after which recoil no longer takes the bullet far
	// from the recorded view.
	settled = 0.4
	// longestTrigger is the longest delay that is looked at. A person who waits
	// for an enemy to cross needs more, and is quite steady about it.
	longestTrigger = 0.15
	// freshTouch is how long the crosshair must have been off the enemy before.
	freshTouch = 0.1
)

// countTriggerDelays looks for a program that fires a set time after the
// crosshair meets an enemy. Each delay is held against the commonest of those
// before it, so that there is no picking the best fit afterwards.
func (p *Pass) countTriggerDelays() {
	var earlier []float64
	tolerance := p.Threshold(triggerTolerance) / 1000
	for shot := range p.openingShots(settled) {
		target, touched, ok := p.touchBefore(shot.Time)
		if !ok {
			continue
		}
		delay := shot.Time - touched
		if usual, repeats := mode(earlier, tolerance); repeats > 1 && math.Abs(delay-usual) > tolerance {
			p.Chance(triggerDelay, nil)
		} else if repeats > 1 {
			p.Chance(triggerDelay, p.triggerMoment(target, touched, delay, repeats))
		}
		// A cheat's settings can change, and the search must stay cheap.
		const remembered = 64
		earlier = append(earlier[max(0, len(earlier)-remembered):], delay)
	}
}

func (p *Pass) triggerMoment(target int, touched, delay float64, repeats int) *Moment {
	m := &Moment{
		Start: touched - leadIn, At: touched + delay, End: touched + leadIn/2, Target: target,
		Summary: fmt.Sprintf("Fired %.0f ms after the crosshair met the enemy, exactly as %d times before.", 1000*delay, repeats),
		Figures: map[string]float64{"delay_ms": 1000 * delay, "repeats_count": float64(repeats)}, Strength: float64(repeats),
	}
	m.Plot = func() *Plot { return aimPlot(p.AimAt(target, m.Start, m.End)) }
	return m
}

// mode returns the value that has most others within a tolerance of it,
// and how many those are, itself included.
func mode(values []float64, tolerance float64) (value float64, count int) {
	for _, v := range values {
		near := 0
		for _, other := range values {
			if math.Abs(other-v) <= tolerance {
				near++
			}
		}
		if near > count {
			value, count = v, near
		}
	}
	return value, count
}

// touchBefore returns the enemy whom the crosshair last came onto shortly
// before a shot, and when. It needs every tick of that time.
func (p *Pass) touchBefore(shot float64) (target int, touched float64, ok bool) {
	t := p.Track()
	first, last := t.Index(shot-longestTrigger-freshTouch), t.Index(shot)
	if first < 0 || last == first || !p.steeredBetween(first, last) {
		return 0, 0, false
	}
	for i := first; i < last; i++ {
		if t.Time[i+1]-t.Time[i] > tickWindow {
			return 0, 0, false
		}
	}
	for _, enemy := range p.passedOver(t.Time[first : last+1]) {
		if !p.Scene.Enemies(p.Player, enemy, shot) {
			continue
		}
		onSince := t.Time[first]
		for _, time := range t.Time[first : last+1] {
			if !p.touches(enemy, time) {
				continue
			}
			if time-onSince > freshTouch && (!ok || time > touched) {
				target, touched, ok = enemy, time, true
			}
			onSince = time
		}
	}
	return target, touched, ok
}

// passedOver returns, in order, the others whom the crosshair may be on at any of the times.
func (p *Pass) passedOver(times []float64) (others []int) {
	for _, time := range times {
		if own, alive := p.Scene.Pose(p.Player, time); alive {
			others = slices.AppendSeq(others, p.ahead(&own, time, wedgeOf(0)))
		}
	}
	slices.Sort(others)
	return slices.Compact(others)
}

// touches reports whether a bullet along the player's view would meet an enemy
// as drawn, beyond point-blank range and before any wall that is known.
func (p *Pass) touches(target int, time float64) bool {
	own, alive := p.Scene.Pose(p.Player, time)
	enemy, drawn := p.Scene.Drawn(p.Player, target, time)
	if !alive || !drawn {
		return false
	}
	point, inside := p.pierces(&own, &enemy)
	return inside && (p.facts.walls == nil || !p.facts.walls.Blocked(own.Eye(), point))
}

// pierces returns where a view reaches the front of an enemy, who is taken to
// be a narrow head on a wider trunk, and whether that is on them.
func (p *Pass) pierces(own, enemy *sight.Pose) (point r3.Vec, inside bool) {
	body, eye, forward := &p.Profile.Body, own.Eye(), own.View.Forward()
	to, flat := r3.Sub(enemy.Feet, eye), forward.X*forward.X+forward.Y*forward.Y
	along := (to.X*forward.X + to.Y*forward.Y) / (flat + 1e-9)
	if along < pointBlank*body.Width {
		return point, false
	}
	at := r3.Sub(r3.Scale(along, forward), to) // from the enemy's feet
	width := cmp.Or(body.TrunkWidth, body.Width*3/4)
	if crown := enemy.High.Height - enemy.High.Eye; at.Z > enemy.High.Eye-crown/2 {
		width = cmp.Or(body.HeadWidth, body.Width/3)
	}
	inside = at.Z >= 0 && at.Z <= enemy.High.Height && at.X*at.X+at.Y*at.Y <= width*width/4
	return r3.Add(eye, r3.Scale(along-width/2, forward)), inside
}
