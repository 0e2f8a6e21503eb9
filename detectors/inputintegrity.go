package detectors

import (
	"fmt"
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

var inputIntegrity = &Detector{
	Name:    "input-integrity",
	Version: 1,
	Doc: "Looks for what the game should not allow: a view bent past straight up or down, a gun fired faster than it cycles, " +
		"running faster than the top speed, and turns onto an enemy that the recorded mouse did not make. " +
		"A mod, a vehicle or a wrong figure in the game's profile looks the same, and then shows for everyone.",
	Signals:    []*Signal{impossiblePitch, fastFire, overspeed, unexplainedTurns},
	Thresholds: []*Threshold{mostPitch, fireFactor, fireGain, speedFactor, unexplainedTurn},
	Certain:    true,
	Run:        runInputIntegrity,
}

var (
	impossiblePitch = &Signal{
		Name: "impossible-pitch", Did: "Looked past straight up or down", Chances: "stretches of ten seconds",
		Cautious: Norm{Rate: 0.005, Spread: 0.9},
	}
	fastFire = &Signal{
		Name: "fast-fire", Did: "Fired faster than the gun cycles", Chances: "bursts",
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
		Doc: "The share of a gun's cycle under which shots are too close. It leaves room for rounding to ticks, and for a cycle that is a little off.",
	}
	fireGain = &Threshold{
		Name: "min_gain_ms", Default: 400,
		Doc: "How far a burst must get ahead of the gun's cycle. Set it above the longest backlog of commands that the server will run at once.",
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
		pitch := math.Abs(float64(t.Pitch[i]))
		if pitch > limit && p.Scene.Steered(p.Player, i) && (pitch > limit+hardestJolt || !p.jolted(t.Time[i])) {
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
		if p.Scene.Steered(p.Player, i) && speed > limit && !p.flies(from, i) {
			m := solo(t.Time[from], t.Time[i])
			m.Strength, m.Figures = speed, map[string]float64{"speed_ratio": speed / top}
			m.Summary = fmt.Sprintf("The player moved at %.1f times the game's top speed for %.1f s.", speed/top, took)
			return m
		}
		from = i
	}
	return nil
}

// flies reports whether the player rises or falls further between two samples
// than a jump takes them, as when thrown by a blast or a jump pad, or gliding.
func (p *Pass) flies(from, to int) bool {
	const bodies = 2
	heights := p.Track().Z[from : to+1]
	return float64(slices.Max(heights)-slices.Min(heights)) > bodies*p.Profile.Body.Height
}

// checkMouse looks for turns towards an enemy in which the mouse had no part. It
// takes no view on sensitivity, which a player may change at any time.
func (p *Pass) checkMouse() {
	logged := slices.ContainsFunc(p.Track().MouseX, func(counts float32) bool { return !math.IsNaN(float64(counts)) })
	if !logged || NeedsMouse(p) != "" || !p.mouseLeads() {
		return
	}
	for _, fight := range p.Engagements() {
		var success *Moment
		aims := within(fight.Aim, fight.First-snapLead, fight.Last)
		for i := 1; i < len(aims) && success == nil; i++ {
			turn := p.yawTurn(aims[i].Sample)
			if aims[i].Steered && math.Abs(turn) > p.Threshold(unexplainedTurn) && p.lands(&aims[i-1], &aims[i]) && !p.turnHasCause(aims[i].Sample) {
				success = fight.moment(aims[i].Time)
				success.Strength, success.Figures = math.Abs(turn), map[string]float64{"turn_degrees": math.Abs(turn)}
				success.Summary = fmt.Sprintf("The view turned %.1f° onto the enemy, and the mouse did not move that way.", math.Abs(turn))
			}
		}
		p.Chance(unexplainedTurns, success)
	}
}

// turnHasCause reports whether anything innocent may have made a sample's change
// of yaw: a jolt, a key that turns at an even speed, or the mouse, whose counts
// smoothing or the log may have put a few samples off.
func (p *Pass) turnHasCause(sample int) bool {
	const slack, evenWithin = 2, 0.02
	t, turn := p.Track(), p.yawTurn(sample)
	if p.jolted(t.Time[sample-1]) || sample > 1 && math.Abs(turn-p.yawTurn(sample-1)) < evenWithin*math.Abs(turn) {
		return true
	}
	for i := max(sample-slack, 0); i <= sample+slack && i < t.Len(); i++ {
		if p.mouseExplains(i, turn) {
			return true
		}
	}
	return false
}

func (p *Pass) yawTurn(sample int) float64 {
	return match.WrapAngle(p.view(sample).Yaw - p.view(sample-1).Yaw)
}

// mouseExplains reports whether a sample's mouse may have made a change of yaw.
// Moving it to the right lowers the yaw.
func (p *Pass) mouseExplains(sample int, turn float64) bool {
	counts, known := p.Track().MouseX.At(sample)
	return !known || counts*turn < 0
}

// mouseLeads reports whether the recorded mouse accounts for nearly all of the
// player's turning. If not, they turn with something else, or the log is off by a tick.
func (p *Pass) mouseLeads() bool {
	const share = 0.9
	var turns, explained float64
	for _, turn := range p.mouseTurns() {
		if turn.yaw > p.Threshold(unexplainedTurn)/2 {
			if turns++; p.mouseExplains(turn.sample, p.yawTurn(turn.sample)) {
				explained++
			}
		}
	}
	return explained >= share*turns
}
