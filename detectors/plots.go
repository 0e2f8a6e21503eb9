package detectors

import (
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
)

// moment starts the evidence for something at one time in a fight.
func (e *Engagement) moment(at float64) *Moment {
	start, end := at-leadIn, min(max(at, e.First)+leadIn/2, e.Last+leadOut)
	return &Moment{
		Start: start, At: at, End: max(end, at), Target: e.Target,
		Plot: func() *Plot { return aimPlot(within(e.Aim, start, end)) },
	}
}

// within returns the aims from one time to another, inclusive.
func within(aims []Aim, from, to float64) []Aim {
	for len(aims) > 0 && aims[0].Time < from {
		aims = aims[1:]
	}
	for len(aims) > 0 && aims[len(aims)-1].Time > to {
		aims = aims[:len(aims)-1]
	}
	return aims
}

// aimPlot shows how far off the enemy the view was, and how fast it turned.
func aimPlot(aims []Aim) *Plot {
	return plotOf(len(aims), func(i int) float64 { return aims[i].Time },
		curve{"aim error", "°", func(i int) float64 { return aims[i].Off() }},
		curve{"turn speed", "°/s", func(i int) float64 {
			if i == 0 || !aims[i].Steered {
				return 0
			}
			return travel(aims[i-1:i+1]) / (aims[i].Time - aims[i-1].Time)
		}},
	)
}

// bearingPlot shows where the view pointed beside where the enemy was, both
// measured from where the enemy started.
func bearingPlot(aims []Aim) *Plot {
	return plotOf(len(aims), func(i int) float64 { return aims[i].Time },
		curve{"view bearing", "°", func(i int) float64 { return match.WrapAngle(aims[i].View.Yaw - aims[0].Head.Yaw) }},
		curve{"enemy bearing", "°", func(i int) float64 { return match.WrapAngle(aims[i].Head.Yaw - aims[0].Head.Yaw) }},
	)
}

type curve struct {
	name, unit string
	at         func(i int) float64
}

func plotOf(points int, time func(i int) float64, curves ...curve) *Plot {
	plot := &Plot{Time: make([]float64, points)}
	for i := range points {
		plot.Time[i] = round(time(i), 4)
	}
	for _, c := range curves {
		values := make([]float64, points)
		for i := range values {
			values[i] = round(c.at(i), 2)
		}
		plot.Series = append(plot.Series, Series{c.name, c.unit, values})
	}
	return plot
}

// round keeps a number of decimals, so that reports carry no false precision.
func round(v float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(v*scale)/scale + 0 // the sum turns -0 into 0
}
