package detectors

import (
	"fmt"
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

var aimLock = &Detector{
	Name:    "aim-lock",
	Version: 1,
	Doc: "Looks for aim that a program has smoothed: it sets off at full speed and closes the same share of the gap each tick, " +
		"or it copies a moving enemy's every twitch. A hand starts slowly, lags and corrects. " +
		"A controller's built-in aim assist tracks like this too, so players on one are not judged.",
	Requires:   []Requirement{NeedsTrack, NeedsMouse, NeedsFights, NeedsSampling(snapWindow), NeedsUnbrokenView},
	Signals:    []*Signal{converges, eases, locksOn},
	Thresholds: []*Threshold{convergeContrast, convergeSteadiness, easeResidual, lockMovement, lockScatter},
	Run:        runAimLock,
}

var (
	converges = &Signal{
		Name: "converges", Did: "Closed on the enemy like a machine", Chances: "fights",
		Cautious: Norm{Rate: 0.01, Spread: 0.9},
	}
	eases = &Signal{
		Name: "eases", Did: "Slowed onto the enemy by an exact formula", Chances: "fights",
		Cautious: Norm{Rate: 0.02, Spread: 0.8},
	}
	locksOn = &Signal{
		Name: "locks-on", Did: "Tracked more steadily than a hand", Chances: "fights with a moving enemy",
		Cautious: Norm{Rate: 0.02, Spread: 0.8},
	}

	convergeContrast = &Threshold{
		Name: "start_contrast_ratio", Default: 5,
		Doc: "How many times faster the first tick of the turn is than the two before. At 5, professionals do it in 2 of 895 fights.",
	}
	convergeSteadiness = &Threshold{
		Name: "share_spread_ratio", Default: 0.2,
		Doc: "By how much the share of the gap that each tick closes may vary. Rounded angles need this much.",
	}
	easeResidual = &Threshold{
		Name: "max_residual_ratio", Default: 0.08,
		Doc: "How far the steps of a turn may stray from each being a fixed share of the last. Professionals never came this near in 895 fights.",
	}
	lockMovement = &Threshold{
		Name: "min_movement_degrees", Default: 3,
		Doc: "How far the enemy's bearing must move in the time. Anyone is steady on an enemy who is.",
	}
	lockScatter = &Threshold{
		Name: "max_scatter_ratio", Default: 0.15,
		Doc: "The scatter of the aim error, as a share of the enemy's own. Professionals get under it in about 1% of fights.",
	}
)

const (
	// convergeSteps is how many ticks must each close a steady share of the gap,
	// from leastShare to mostShare. More than that is a snap.
	convergeSteps         = 3
	leastShare, mostShare = 0.06, 0.8
	// convergeStart is the least degrees of the first of them.
	convergeStart = 0.8
	// easeSteps is how many steps must fade evenly, from easeStart degrees, each
	// between leastEase and mostEase times the one before.
	easeSteps, easeStart = 5, 0.3
	leastEase, mostEase  = 0.4, 0.92
	// lockLength is the seconds for which tracking must be steady, and within
	// which converging must arrive.
	lockLength = 0.3
)

func runAimLock(p *Pass) {
	for _, fight := range p.Engagements() {
		aims := within(fight.Aim, fight.First-snapLead, fight.Last+leadOut)
		if fight.Spacing > snapWindow || !p.hasRange(aims) {
			continue
		}
		// Sampled more coarsely, a flick too starts at full speed.
		if fight.Spacing <= tickWindow {
			p.Chance(converges, p.findConvergence(fight, aims))
			p.Chance(eases, p.findEasing(fight, aims))
		}
		if success, moved := p.findLock(fight, aims); moved {
			p.Chance(locksOn, success)
		}
	}
}

func (p *Pass) findConvergence(fight *Engagement, aims []Aim) *Moment {
	for i := 2; i+convergeSteps < len(aims) && aims[i].Time < fight.Last; i++ {
		step := func(j int) sight.Turn { return aims[j].View.To(aims[j+1].View) }
		first := step(i)
		size := first.Size()
		if size < convergeStart || step(i+1).Size() > 1.1*size {
			continue
		}
		before := max(math.Abs(step(i-1).Dot(first)), math.Abs(step(i-2).Dot(first))) / size
		gap := aims[i].Off()
		if before*p.Threshold(convergeContrast) > size || gap < max(2*convergeStart, aims[i].Radius) ||
			p.tooClose(&aims[i]) || !p.unbroken(fight, aims[i-2:i+convergeSteps+1]) {
			continue
		}
		var shares [convergeSteps]float64
		for j := range shares {
			shares[j] = 1 - aims[i+j+1].Off()/(aims[i+j].Off()+1e-9)
		}
		least, most := slices.Min(shares[:]), slices.Max(shares[:])
		arrives := slices.ContainsFunc(within(aims[i:], aims[i].Time, aims[i].Time+lockLength), func(a Aim) bool { return a.onTarget(1.5) })
		if least < leastShare || most > mostShare || most-least > p.Threshold(convergeSteadiness) || !arrives {
			continue
		}
		m := fight.moment(aims[i].Time)
		m.Strength = gap
		m.Summary = fmt.Sprintf("From %.1f° off, the view set off at full speed and closed %.0f–%.0f%% of the gap each tick.", gap, 100*least, 100*most)
		m.Figures = map[string]float64{"error_degrees": gap, "least_percent": 100 * least, "most_percent": 100 * most}
		return m
	}
	return nil
}

// findEasing returns the most exact run of steps towards the enemy in which each
// is the same share of the one before, in the same direction. The steps are
// measured against the enemy, so it does not matter where on them a cheat aims.
func (p *Pass) findEasing(fight *Engagement, aims []Aim) *Moment {
	steps := make([]sight.Turn, len(aims)-1)
	for i := range steps {
		steps[i] = aims[i].View.To(aims[i+1].View).Sub(aims[i].Head.To(aims[i+1].Head))
	}
	var best *Moment
	for i := 1; i+easeSteps < len(aims) && aims[i].Time < fight.Last; i++ {
		// The tail of a hand's turn can fade like this too, but does not start at once.
		if size := steps[i].Size(); size < easeStart || steps[i].Sub(steps[i-1]).Size() < size/2 || steps[i-1].Dot(steps[i]) > size*size {
			continue
		}
		ratio, residual := decay(steps[i : i+easeSteps])
		if ratio < leastEase || ratio > mostEase || residual > p.Threshold(easeResidual) || best != nil && -residual <= best.Strength {
			continue
		}
		// The steps add up to the whole gap, and the view itself makes them.
		run, whole := aims[i:i+easeSteps+1], steps[i].Size()/(1-ratio)
		miss := run[0].Miss(run[0].View)
		left := miss.Sub(sight.Turn{Left: steps[i].Left / (1 - ratio), Down: steps[i].Down / (1 - ratio)})
		if left.Size() > 2*run[0].Radius+whole/4 || travel(run[:2]) < steps[i].Size()/2 || p.tooClose(&run[0]) || !p.unbroken(fight, run) {
			continue
		}
		best = fight.moment(run[0].Time)
		best.Strength = -residual
		best.Summary = fmt.Sprintf("Over %d ticks, each step towards the enemy was %.0f%% of the one before, to within %.1f%%.", easeSteps, 100*ratio, 100*residual)
		best.Figures = map[string]float64{"ratio_percent": 100 * ratio, "residual_percent": 100 * residual, "error_degrees": whole}
	}
	return best
}

// decay returns the ratio that best takes each step to the next, and how much
// of the steps that leaves unexplained.
func decay(steps []sight.Turn) (ratio, residual float64) {
	var before, across, after float64
	for i := 1; i < len(steps); i++ {
		before, across, after = before+steps[i-1].Dot(steps[i-1]), across+steps[i-1].Dot(steps[i]), after+steps[i].Dot(steps[i])
	}
	ratio = across / before
	return ratio, math.Sqrt(max(0, 1-ratio*across/(after+1e-12)))
}

// findLock returns the steadiest tracking in a fight if it is too steady, and
// whether the enemy moved enough for there to be a chance.
func (p *Pass) findLock(fight *Engagement, aims []Aim) (best *Moment, moved bool) {
	length := fight.steps(lockLength) + 1
	for i := 0; i+length <= len(aims) && aims[i+length-1].Time <= fight.Last+fight.Spacing; i++ {
		run := aims[i : i+length]
		movement := run[0].Head.To(run[length-1].Head).Size()
		if movement < p.Threshold(lockMovement) || !run[0].onTarget(2) || !allSteered(run) || p.tooClose(&run[0]) || p.tooClose(&run[length-1]) {
			continue
		}
		moved = true
		enemy := scatter(run, func(a *Aim) sight.Angles { return offset(a.Head, run[0].Head) })
		miss := scatter(run, func(a *Aim) sight.Angles { return offset(a.View, a.Head) })
		if miss >= p.Threshold(lockScatter)*enemy || !run[length-1].onTarget(2) || best != nil && enemy/(miss+1e-3) <= best.Strength {
			continue
		}
		best = fight.moment(run[0].Time)
		best.Strength = enemy / (miss + 1e-3)
		best.Summary = fmt.Sprintf("The enemy's bearing moved %.1f° in %.0f ms, and the aim error wavered by only %.2f°.", movement, 1000*lockLength, miss)
		best.Figures = map[string]float64{"movement_degrees": movement, "scatter_degrees": miss}
	}
	return best, moved
}

func offset(a, from sight.Angles) sight.Angles {
	return sight.Angles{Yaw: match.WrapAngle(a.Yaw - from.Yaw), Pitch: a.Pitch - from.Pitch}
}

// scatter returns the standard distance of small angles from their mean.
func scatter(run []Aim, angles func(*Aim) sight.Angles) float64 {
	var yaw, pitch, squares float64
	for i := range run {
		a := angles(&run[i])
		yaw, pitch, squares = yaw+a.Yaw, pitch+a.Pitch, squares+a.Yaw*a.Yaw+a.Pitch*a.Pitch
	}
	n := float64(len(run))
	return math.Sqrt(max(0, squares/n-(yaw*yaw+pitch*pitch)/(n*n)))
}
