package detectors

import (
	"fmt"
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

var aimSnap = &Detector{
	Name:    "aim-snap",
	Version: 1,
	Doc: "Looks for a view that jumps onto an enemy and stops dead, or that jumps there for the shot and straight back. " +
		"A hand speeds up, slows down and corrects, so the size of a turn alone means nothing. " +
		"One lucky flick looks the same, and so can a lag burst: watch for the pattern over several fights. " +
		"A turn of exactly 180°, recoil that settles and a controller's slower snaps are left out.",
	Requires:   []Requirement{NeedsTrack, NeedsFights, NeedsSampling(snapWindow), NeedsUnbrokenView},
	Signals:    []*Signal{instantSnaps, snaps, snapsBack},
	Thresholds: []*Threshold{snapSize, tickContrast, snapContrast},
	Run:        runAimSnap,
}

var (
	instantSnaps = &Signal{
		Name: "instant-snaps", Did: "Jumped onto the enemy within one tick", Chances: "fights",
		Cautious: Norm{Rate: 0.01, Spread: 0.9},
	}
	snaps = &Signal{
		Name: "snaps", Did: "Snapped onto the enemy and stopped dead", Chances: "fights",
		Cautious: Norm{Rate: 0.02, Spread: 0.8},
	}
	snapsBack = &Signal{
		Name: "snaps-back", Did: "Jumped onto the enemy for the shot and straight back", Chances: "fights",
		Cautious: Norm{Rate: 0.005, Spread: 0.9},
	}

	snapSize = &Threshold{
		Name: "min_turn_degrees", Default: 2,
		Doc: "The smallest turn that is a snap. Below it lie recoil and the rounding of recorded angles.",
	}
	tickContrast = &Threshold{
		Name: "tick_contrast_ratio", Default: 4,
		Doc: "How many times further the view moves in a one-tick snap than in the ticks either side. Professionals never reached 4 in 895 fights.",
	}
	snapContrast = &Threshold{
		Name: "contrast_ratio", Default: 8,
		Doc: "The same for a snap of 50 ms. Professionals' flicks reach 4 in 9% of fights, and 8 in under 1%.",
	}
)

// The lengths of a snap, in seconds. The longer one is the same at any sample
// rate from 20 a second up, and takes in a cheat that spreads its snap over a
// few ticks.
const (
	tickWindow = 0.02
	snapWindow = 0.052
)

// snapLead is the most seconds by which a snap comes before the first hit.
const snapLead = 0.75

func runAimSnap(p *Pass) {
	p.noteExemptFights()
	for _, fight := range p.Engagements() {
		aims := within(fight.Aim, fight.First-snapLead, fight.Last+leadOut)
		if fight.Spacing > snapWindow || !p.hasRange(aims) {
			continue
		}
		if fight.Spacing <= tickWindow {
			p.Chance(instantSnaps, p.findSnap(fight, aims, 1, p.Threshold(tickContrast)))
		}
		steps := fight.steps(snapWindow)
		// A game's own aim assist may snap too, but not in one tick, and never back.
		if NeedsMouse(p) == "" {
			p.Chance(snaps, p.findSnap(fight, aims, steps, p.Threshold(snapContrast)))
		}
		p.Chance(snapsBack, p.findSnapBack(fight, aims, steps))
	}
}

// hasRange reports whether any of the aims is beyond point-blank range.
func (p *Pass) hasRange(aims []Aim) bool {
	for i := range aims {
		if !p.tooClose(&aims[i]) {
			return true
		}
	}
	return false
}

// findSnap returns the largest turn over a number of steps that starts from
// rest, lands on the enemy and stops there.
func (p *Pass) findSnap(fight *Engagement, aims []Aim, steps int, contrast float64) *Moment {
	var best *Moment
	for i := steps; i+2*steps < len(aims) && aims[i].Time < fight.Last; i++ {
		from, to, end := &aims[i], &aims[i+steps], &aims[i+2*steps]
		size := from.View.To(to.View).Size()
		if !p.lands(from, to) || !allSteered(aims[i-steps:i+2*steps+1]) || !p.unbroken(fight, aims[i:i+steps+1]) || best != nil && size <= best.Strength {
			continue
		}
		// After the snap a cheat stays on the enemy, who may be moving.
		before, after := travel(aims[i-steps:i+1]), to.View.To(end.View)
		still := size / contrast
		if before > still || min(after.Size(), after.Sub(to.Head.To(end.Head)).Size()) > still {
			continue
		}
		took := to.Time - from.Time
		best = fight.moment(to.Time)
		best.Strength = size
		best.Summary = fmt.Sprintf("The view jumped %.1f° in %.0f ms and stopped %.1f° from the enemy.", size, 1000*took, to.Off())
		best.Figures = map[string]float64{"turn_degrees": size, "turn_ms": 1000 * took, "speed_degrees_per_s": size / took, "error_degrees": to.Off()}
	}
	return best
}

// findSnapBack returns the largest jump onto the enemy, at a hit, that is
// undone within a number of steps.
func (p *Pass) findSnapBack(fight *Engagement, aims []Aim, steps int) *Moment {
	var best *Moment
	for i := 1; i < len(aims); i++ {
		from, to := &aims[i-1], &aims[i]
		out := from.View.To(to.View)
		if !p.lands(from, to) || !fight.hitNear(to.Time, fight.Spacing) || best != nil && out.Size() <= best.Strength {
			continue
		}
		for j := i + 1; j <= i+steps && j < len(aims) && p.unbroken(fight, aims[i-1:j+1]); j++ {
			back := aims[j].View.To(aims[j-1].View)
			if out.Sub(back).Size() > out.Size()/2 {
				continue
			}
			best = fight.moment(to.Time)
			best.Strength = out.Size()
			best.Summary = fmt.Sprintf("The view jumped %.1f° onto the enemy for the shot, and %.1f° back %.0f ms later.", out.Size(), back.Size(), 1000*(aims[j].Time-to.Time))
			best.Figures = map[string]float64{"turn_degrees": out.Size(), "back_degrees": back.Size(), "error_degrees": to.Off()}
			break
		}
	}
	return best
}

// lands reports whether the turn between two aims starts off the enemy, removes
// two thirds of the miss, and ends about on them, with no cause in the game.
func (p *Pass) lands(from, to *Aim) bool {
	if from.View.To(to.View).Size() < p.Threshold(snapSize) || p.tooClose(to) {
		return false
	}
	was, is := to.Miss(from.View).Size(), to.Off()
	return was > to.Radius && is <= was/3 && is <= 2*to.Radius+1 && !aboutTurn(from, to) && !p.settles(from, to)
}

// aboutTurn reports whether a turn is the exact half circle that a key can be bound to.
func aboutTurn(from, to *Aim) bool {
	const slack = 1 // degrees, for what the hand adds meanwhile
	return math.Abs(match.WrapAngle(to.View.Yaw-from.View.Yaw)) > 180-slack && math.Abs(to.View.Pitch-from.View.Pitch) < slack
}

// hitNear reports whether a hit lies within some seconds of a time.
func (e *Engagement) hitNear(time, seconds float64) bool {
	i, _ := slices.BinarySearch(e.Hits, time-seconds)
	return i < len(e.Hits) && e.Hits[i] <= time+seconds
}
