package eval

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

// suspectSpread is how many times its cautious spread a fit reaches when a tenth
// of the players cheat.
const suspectSpread = 1.6

// PrintSummary says what was fitted, and what was not and why.
func (c *Calibration) PrintSummary(w io.Writer) error {
	var p cli.Page
	who := "labelled honest"
	if !c.labelled {
		who = "with no labels, allowing for a few cheaters"
	}
	p.Linef("Fitted %s on %s in %s, %s.", c.Baseline.Game, playerMatches(c.census.Honest), cli.Count(c.census.Matches, "match", "matches"), who)
	for _, note := range c.census.notes() {
		p.Linef("%s", note)
	}
	fitted, kept := [][]string{{"DETECTOR", "SIGNAL", "SAMPLE", "SUCCESSES", "CHANCES", "RATE", "SPREAD", "DEFAULT RATE"}}, [][]string{}
	var wide []string
	for _, d := range c.suite.Detectors {
		var reasons []string
		lacking := map[string][]string{}
		for _, signal := range d.Signals {
			players, total := c.total(signal.Name)
			if norm, ok := c.Baseline.Norms[signal.Name]; ok {
				fitted = append(fitted, []string{
					d.Name, signal.Name, strconv.Itoa(norm.Sample), strconv.Itoa(total.Successes), strconv.Itoa(total.Chances),
					percent(norm.Rate), fmt.Sprintf("%.2f", norm.Spread), percent(signal.Cautious.Rate),
				})
				if !d.Pooled && norm.Spread > suspectSpread*signal.Cautious.Spread {
					wide = append(wide, signal.Name)
				}
				continue
			}
			reason := c.whyNotFitted(d, players)
			if lacking[reason] == nil {
				reasons = append(reasons, reason)
			}
			name := signal.Name
			if players > 0 {
				name += fmt.Sprintf(" (%d)", players)
			}
			lacking[reason] = append(lacking[reason], name)
		}
		for _, reason := range reasons {
			signals := strings.Join(lacking[reason], ", ")
			if len(lacking[reason]) == len(d.Signals) && len(d.Signals) > 1 {
				signals = "every signal"
			}
			kept = append(kept, []string{d.Name, reason + ": " + signals})
		}
	}
	p.Linef("")
	p.Table(fitted)
	if len(kept) > 0 {
		p.Linef("")
		p.Linef("These keep their cautious default, so only blatant cheating shows in them:")
		p.Table(kept)
	}
	p.Linef("")
	if len(wide) > 0 {
		p.Linef("warning: players differ very widely in %s, which makes a case there hard to open.", strings.Join(wide, ", "))
		p.Linef("More than a few percent of them may cheat; label those, or leave their matches out.")
	}
	p.Linef("At a budget of %s, this baseline flags %d of the %s that it was fitted on.", oneIn(c.census.falseAlarms), c.flagged(), playerMatches(len(c.ordinary)))
	p.Linef("'hindsight eval --folds' measures a fit on other people.")
	return p.Print(w)
}

// total adds up one signal over the players who had a chance to show it.
func (c *Calibration) total(signal string) (players int, sum detectors.Measure) {
	for i := range c.ordinary {
		for _, f := range c.ordinary[i].Findings {
			if at := slices.IndexFunc(f.Measures, func(m detectors.Measure) bool { return m.Signal == signal }); at >= 0 {
				players, sum.Successes, sum.Chances = players+1, sum.Successes+f.Measures[at].Successes, sum.Chances+f.Measures[at].Chances
			}
		}
	}
	return players, sum
}

func (c *Calibration) whyNotFitted(d *detectors.Detector, players int) string {
	if players > 0 {
		return "too few players had a chance"
	}
	reasons := map[string]int{}
	for i := range c.ordinary {
		for _, f := range c.ordinary[i].Findings {
			if f.Detector == d.Name {
				reasons[f.Abstained]++
			}
		}
	}
	if reasons[""] > 0 {
		return "no player had a chance"
	}
	return commonest(reasons)
}

func (c *Calibration) flagged() (n int) {
	for i := range c.ordinary {
		if rescored(&c.suite, c.ordinary[i]).Flagged {
			n++
		}
	}
	return n
}

// commonest returns the key with the highest count, or "" if there is none.
func commonest(counts map[string]int) string {
	if len(counts) == 0 {
		return ""
	}
	return slices.MinFunc(slices.Collect(maps.Keys(counts)), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}
