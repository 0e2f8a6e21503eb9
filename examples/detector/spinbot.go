package main

import (
	"fmt"
	"math"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/match"
)

var spinBot = &detectors.Detector{
	Name:    "spin-bot",
	Version: 1,
	Doc: "Looks for a view that whirls round and still lands its hits. " +
		"A player showing off can do that once or twice: watch for it in fight after fight.",
	Requires:   []detectors.Requirement{detectors.NeedsTrack, detectors.NeedsFights},
	Signals:    []*detectors.Signal{spins},
	Thresholds: []*detectors.Threshold{leastSpin},
	Run:        runSpinBot,
}

var spins = &detectors.Signal{
	Name: "spins", Did: "Hit while spinning", Chances: "fights",
	// A guess that errs high, until a baseline has the signal.
	Cautious: detectors.Norm{Rate: 0.02, Spread: 1},
}

var leastSpin = &detectors.Threshold{
	Name: "least_spin_degrees", Default: 720,
	Doc: "How far the view turns one way in the lead-up to a fight's first hit. Two whole turns take more than a mouse mat.",
}

func runSpinBot(p *detectors.Pass) {
	for _, fight := range p.Engagements() {
		times, turned := turning(fight)
		if len(times) == 0 {
			continue
		}
		spin := math.Abs(turned[len(turned)-1])
		if spin < p.Threshold(leastSpin) {
			p.Chance(spins, nil)
			continue
		}
		p.Chance(spins, &detectors.Moment{
			Start: times[0], At: fight.First, End: fight.Last, Target: fight.Target, Strength: spin,
			Summary: fmt.Sprintf("Spun %.0f° in the %.1f s before hitting.", spin, fight.First-times[0]),
			Figures: map[string]float64{"spin_degrees": spin},
			Plot: func() *detectors.Plot {
				return &detectors.Plot{Time: times, Series: []detectors.Series{{Name: "turned", Unit: "°", Values: turned}}}
			},
		})
	}
}

// turning returns how many degrees the player has turned the view, at each
// sample up to the fight's first hit. Turns one way undo those the other way.
func turning(fight *detectors.Engagement) (times, turned []float64) {
	total := 0.0
	for i, aim := range fight.Aim {
		if aim.Time > fight.First {
			break
		}
		if i > 0 && aim.Steered {
			total += match.WrapAngle(aim.View.Yaw - fight.Aim[i-1].View.Yaw)
		}
		times, turned = append(times, aim.Time), append(turned, total)
	}
	return times, turned
}
