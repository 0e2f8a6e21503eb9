package detectors

import (
	"fmt"
	"math"

	"github.com/hindsight-anticheat/hindsight/sight"
)

// A server that logs the last view it received repeats it whenever a packet is
// late. Every flick then stands still, jumps and stands still, as a snap does.
const (
	// turningSpeed is the degrees per second from which a view is on its way
	// somewhere, so that a hand cannot stop it within one sample.
	turningSpeed = 60
	// longestStall is the seconds after which a pause may be the hand's own.
	longestStall = 0.13
	// stallShare of the steps within turns may follow a repeat. Sound records of
	// honest players have up to 0.7%.
	stallShare = 0.02
	// spareStalls are forgiven, so that a cheat cannot buy its way out cheaply.
	spareStalls = 3
)

// NeedsUnbrokenView requires a record in which the view does not freeze in the
// middle of turns.
func NeedsUnbrokenView(p *Pass) string {
	reason, known := p.facts.stutter[p.Player]
	if !known {
		if stalls, steps := p.countStalls(); float64(stalls-spareStalls) > stallShare*float64(steps) {
			reason = fmt.Sprintf("the recorded view freezes in %s of the steps of a turn, as it does when packets are lost", percent(float64(stalls)/float64(steps)))
		}
		p.facts.stutter[p.Player] = reason
	}
	return reason
}

// countStalls counts the fast steps that carry on a turn, and those of them that
// come after the view was repeated.
func (p *Pass) countStalls() (stalls, steps int) {
	t := p.Track()
	var (
		last     sight.Turn
		lastStep int
	)
	for i := 1; i < t.Len(); i++ {
		if t.Yaw[i] == t.Yaw[i-1] && t.Pitch[i] == t.Pitch[i-1] {
			continue
		}
		turn := p.fastTurn(i)
		if turn.Dot(last) > 0 && t.Time[i]-t.Time[lastStep] < longestStall {
			if steps++; lastStep < i-1 {
				stalls++
			}
		}
		last, lastStep = turn, i
	}
	return stalls, steps
}

// fastTurn returns the player's own turn to a sample, or none if it is under turningSpeed.
func (p *Pass) fastTurn(sample int) sight.Turn {
	from, to, took := p.view(sample-1), p.view(sample), p.Track().Time[sample]-p.Track().Time[sample-1]
	atMost := math.Abs(to.Yaw-from.Yaw) + math.Abs(to.Pitch-from.Pitch) // which spares most turns a cosine
	if took <= snapWindow && atMost >= turningSpeed*took && p.Scene.Steered(p.Player, sample) {
		if turn := from.To(to); turn.Size() >= turningSpeed*took {
			return turn
		}
	}
	return sight.Turn{}
}

func (p *Pass) view(sample int) sight.Angles {
	t := p.Track()
	return sight.Angles{Yaw: float64(t.Yaw[sample]), Pitch: float64(t.Pitch[sample])}
}

// lurchFactor is how many times the top speed shows that a step holds several
// ticks' commands, which arrived together.
const lurchFactor = 2

// unbroken reports whether a run of a fight's aims is the player's own, with no
// sample dropped and no burst of late commands: a whole flick can hide in either.
func (p *Pass) unbroken(fight *Engagement, run []Aim) bool {
	t := p.Track()
	for i := 1; i < len(run); i++ {
		at, took := run[i].Sample, run[i].Time-run[i-1].Time
		if !run[i].Steered || took > 1.5*fight.Spacing {
			return false
		}
		dx, dy, reach := float64(t.X[at]-t.X[at-1]), float64(t.Y[at]-t.Y[at-1]), lurchFactor*p.Profile.Body.TopSpeed*took
		if dx*dx+dy*dy > reach*reach {
			return false
		}
	}
	return true
}
