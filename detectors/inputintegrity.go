package detectors

import (
	"fmt"
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
)

var inputIntegrity = &Detector{
	Name:    "input-integrity",
	Version: 1,
	Doc: "Looks for what the game should not allow: a view bent past straight up or down, a gun fired faster than it cycles, " +
		"running faster than the top speed, and turns onto an enemy that the recorded mouse did not make. " +
		"A mod, a vehicle or a wrong figure in the game's profile looks the same, and then shows for everyone.",
	Signals:    []*Signal{impossiblePitch, fastFire, overspeed, unexplainedTurns},
	Thresholds: []*Threshold{mostPitch, fireFactor, speedFactor, unexplainedTurn},
	Certain:    true,
	Run:        runInputIntegrity,
}

var (
	impossiblePitch = &Signal{
		Name: "impossible-pitch", Did: "Looked past straight up or down", Chances: "stretches of ten seconds",
		Cautious: Norm{Rate: 0.005, Spread: 0.9},
	}
	fastFire = &Signal{
		Name: "fast-fire", Did: "Fired faster than the gun cycles", Chances: "runs of three shots",
		Cautious: Norm{Rate: 0.005, Spread: 0.9},
	}
	overspeed = &Signal{
		Name: "overspeed", Did: "Outran the top speed", Chances: "stretches of ten seconds",
		Cautious: Norm{Rate: 0.01, Spread: 0.9},
	}
	unexplainedTurns = &Signal{
		Name: "unexplained-turns", Did: "Turned onto the enemy without the mouse", Chances: "fights",
		Cautious: Norm{Rate: 0.01, Spread: 0.9},
	}

	mostPitch = &Threshold{
		Name: "max_pitch_degrees", Default: 92,
		Doc: "The furthest that a view can tilt. Games stop at 89 or 90, and rounding or recoil adds a little.",
	}
	fireFactor = &Threshold{
		Name: "min_cycle_ratio", Default: 0.6,
		Doc: "The share of a gun's cycle under which shots are too close. Commands that arrive together bring honest shots closer than the cycle.",
	}
	speedFactor = &Threshold{
		Name: "max_speed_ratio", Default: 1.5,
		Doc: "How many times the top speed is too fast. It must last two seconds, which a knock-back or a lag burst does not.",
	}
	unexplainedTurn = &Threshold{
		Name: "min_unexplained_degrees", Default: 1,
		Doc: "The smallest turn without the mouse that counts. Rounded angles stay under it.",
	}
)

// stretchLength is the seconds of play that make one chance, and speedLength
// those for which a speed must last.
const stretchLength, speedLength = 10.0, 2.0

func runInputIntegrity(p *Pass) {
	p.checkFireRate()
	p.checkMouse()
	t := p.Track()
	for start := 0; start < t.Len(); {
		end := t.Index(t.Time[start]+stretchLength) + 1
		if end-start > 1 {
			p.Chance(impossiblePitch, p.findImpossiblePitch(start, end))
			p.Chance(overspeed, p.findOverspeed(start, end))
		}
		start = end
	}
}

func solo(at, until float64) *Moment {
	return &Moment{Start: at - leadIn, At: at, End: until + leadIn, Target: match.Nobody}
}

func (p *Pass) findImpossiblePitch(start, end int) *Moment {
	t, limit := p.Track(), p.Threshold(mostPitch)
	for i := start; i < end; i++ {
		if pitch := math.Abs(float64(t.Pitch[i])); pitch > limit && p.Scene.Steered(p.Player, i) {
			m := solo(t.Time[i], t.Time[i])
			m.Strength, m.Figures = pitch, map[string]float64{"pitch_degrees": pitch}
			m.Summary = fmt.Sprintf("The view was tilted %.0f° from level, where the game stops at 90°.", pitch)
			return m
		}
	}
	return nil
}

func (p *Pass) findOverspeed(start, end int) *Moment {
	t, top := p.Track(), p.Profile.Body.TopSpeed
	limit := p.Threshold(speedFactor) * top
	for from, i := start, start+1; i < end; i++ {
		took := t.Time[i] - t.Time[from]
		if p.Scene.Steered(p.Player, i) && took < speedLength {
			continue
		}
		// A straight line, since jitter would add up along a path.
		speed := math.Hypot(float64(t.X[i]-t.X[from]), float64(t.Y[i]-t.Y[from])) / took
		if p.Scene.Steered(p.Player, i) && speed > limit {
			m := solo(t.Time[from], t.Time[i])
			m.Strength, m.Figures = speed, map[string]float64{"speed_units_per_s": speed}
			m.Summary = fmt.Sprintf("The player moved %.0f units a second for %.1f s, where the top speed is %.0f.", speed, took, top)
			return m
		}
		from = i
	}
	return nil
}

func (p *Pass) checkFireRate() {
	const shotsInRun = 3
	for shots := p.gunShots(); len(shots) >= shotsInRun; {
		first, last := shots[0], shots[shotsInRun-1]
		cycle, pace := p.Profile.Cycles[first.Weapon], (last.Time-first.Time)/(shotsInRun-1)
		if pace > 2*cycle || shots[1].Weapon != first.Weapon || last.Weapon != first.Weapon {
			shots = shots[1:]
			continue
		}
		var success *Moment
		if pace < p.Threshold(fireFactor)*cycle {
			success = solo(first.Time, last.Time)
			success.Strength, success.Figures = cycle/pace, map[string]float64{"interval_ms": 1000 * pace, "cycle_ms": 1000 * cycle}
			success.Summary = fmt.Sprintf("Three shots came %.0f ms apart from a gun that needs %.0f ms.", 1000*pace, 1000*cycle)
		}
		p.Chance(fastFire, success)
		shots = shots[shotsInRun:]
	}
}

// checkMouse looks for turns towards an enemy in which the mouse had no part. It
// takes no view on sensitivity, which a player may change at any time.
func (p *Pass) checkMouse() {
	t := p.Track()
	if len(t.MouseX) == 0 || NeedsMouse(p) != "" || !p.mouseLeads() {
		return
	}
	for _, fight := range p.Engagements() {
		var success *Moment
		aims := within(fight.Aim, fight.First-snapLead, fight.Last)
		for i := 1; i < len(aims) && success == nil; i++ {
			turn := match.WrapAngle(aims[i].View.Yaw - aims[i-1].View.Yaw)
			if aims[i].Steered && math.Abs(turn) > p.Threshold(unexplainedTurn) && p.lands(&aims[i-1], &aims[i]) && !p.mouseExplains(aims[i].Sample) {
				success = fight.moment(aims[i].Time)
				success.Strength, success.Figures = math.Abs(turn), map[string]float64{"turn_degrees": math.Abs(turn)}
				success.Summary = fmt.Sprintf("The view turned %.1f° onto the enemy, and the mouse did not move that way.", math.Abs(turn))
			}
		}
		p.Chance(unexplainedTurns, success)
	}
}

// mouseExplains reports whether the mouse may have made a sample's change of yaw.
// Moving it to the right lowers the yaw.
func (p *Pass) mouseExplains(sample int) bool {
	t := p.Track()
	counts, known := t.MouseX.At(sample)
	return !known || counts*match.WrapAngle(float64(t.Yaw[sample]-t.Yaw[sample-1])) < 0
}

// mouseLeads reports whether the recorded mouse accounts for nearly all of the
// player's turning. If not, they turn with something else, or the log is off by a tick.
func (p *Pass) mouseLeads() bool {
	const share = 0.9
	var turns, explained float64
	for _, turn := range p.mouseTurns() {
		if turn.yaw > p.Threshold(unexplainedTurn)/2 {
			if turns++; p.mouseExplains(turn.sample) {
				explained++
			}
		}
	}
	return explained >= share*turns
}
