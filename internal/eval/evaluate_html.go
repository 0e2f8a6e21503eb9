package eval

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
	"strings"
)

//go:embed evaluation.html
var pageSource string

var page = template.Must(template.New("evaluation").Parse(pageSource))

// The plots are squares of plotSize units, as the template draws them.
const (
	plotSize  = 200.0
	scoreBins = 20
)

// A card is one judge's plots.
type card struct {
	Name, Caption string
	// Curve and Chance are the points of ROC curves. Cases is where on it cases open.
	Curve, Chance string
	Cases         point
	Bars          []bar
}

type point struct{ X, Y float64 }

type bar struct {
	Class, Title        string
	X, Y, Width, Height float64
}

// WriteHTML writes the evaluation as a page that needs no other file.
func (e *Evaluation) WriteHTML(w io.Writer) error {
	var cards []card
	for _, f := range slices.Concat([]Figures{e.Overall}, e.Detectors) {
		if f.Recall == nil && f.FalseAlarms == nil {
			continue
		}
		c := card{Name: f.Name, Bars: append(bars(f.cheaters, "cheater", -1), bars(f.honest, "honest", 1)...)}
		if c.Caption = fmt.Sprintf("%d cheating, %d honest", len(f.cheaters), len(f.honest)); f.AUC != nil {
			c.Caption = fmt.Sprintf("AUC %.3f; %s", f.AUC.Value, c.Caption)
			c.Curve, c.Chance = curve(f.falseAlarms, f.recalls), curve([]float64{0, 1}, []float64{0, 1})
			c.Cases = place(f.FalseAlarms.Value, f.Recall.Value)
		}
		cards = append(cards, c)
	}
	tables := e.tables()
	return page.Execute(w, map[string]any{"Evaluation": e, "First": tables[0], "Cards": cards, "Rest": tables[1:]})
}

// place stretches the low rates of false alarms, which are the ones that matter.
func place(falseAlarms, recall float64) point {
	return point{tenths(plotSize * math.Sqrt(falseAlarms)), tenths(plotSize * (1 - recall))}
}

func tenths(v float64) float64 { return math.Round(10*v) / 10 }

func curve(falseAlarms, recalls []float64) string {
	var points []string
	for i := 1; i < len(recalls); i++ {
		across, up, steps := falseAlarms[i]-falseAlarms[i-1], recalls[i]-recalls[i-1], 1
		if across > 0 && up > 0 { // a tie is a slope, which the stretched axis bends
			steps = 24
		}
		for step := range steps + 1 {
			share := math.Pow(float64(step)/float64(steps), 2)
			p := place(falseAlarms[i-1]+share*across, recalls[i-1]+share*up)
			points = append(points, fmt.Sprintf("%.1f,%.1f", p.X, p.Y))
		}
	}
	return strings.Join(slices.Compact(points), " ")
}

// bars returns a group's histogram, which grows from the middle of the plot: up
// for a direction of -1, and down for 1. Heights are square roots of shares, so
// that one player in a thousand still shows.
func bars(marks []mark, class string, direction float64) (all []bar) {
	var players, flagged [scoreBins]int
	for _, m := range marks {
		bin := min(int(m.score*scoreBins), scoreBins-1)
		if players[bin]++; m.flagged {
			flagged[bin]++
		}
	}
	for bin, n := range players {
		if n == 0 {
			continue
		}
		const width = plotSize / scoreBins
		title := fmt.Sprintf("%s, scores %.2f to %.2f: %d, of whom %d flagged", class, float64(bin)/scoreBins, float64(bin+1)/scoreBins, n, flagged[bin])
		height := plotSize / 2 * math.Sqrt(float64(n)/float64(len(marks)))
		add := func(class string, height float64) {
			all = append(all, bar{class, title, float64(bin)*width + 0.5, tenths(plotSize/2 + min(0, direction*height)), width - 1, tenths(height)})
		}
		if add(class, height); flagged[bin] > 0 {
			add(class+" flagged", height*float64(flagged[bin])/float64(n))
		}
	}
	return all
}
