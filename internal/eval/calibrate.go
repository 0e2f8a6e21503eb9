package eval

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

// A Calibration is a baseline, and what it was fitted on.
type Calibration struct {
	Baseline *detectors.Baseline

	suite    detectors.Suite
	census   Census
	labelled bool
	ordinary []detectors.PlayerReport
}

// Calibrate fits a baseline on the players who are labelled honest or, when the
// labels are nil, on everyone.
func Calibrate(s *Sample, labels Labels) (*Calibration, error) {
	subjects, census, err := s.subjects(labels)
	if err != nil {
		return nil, err
	}
	c := &Calibration{suite: *s.suite, census: census, labelled: labels != nil}
	if c.Baseline, err = fit(s.suite, subjects); err != nil {
		return nil, err
	}
	if len(c.Baseline.Norms) == 0 {
		return nil, fmt.Errorf("no signal had enough players to be fitted on, among %s; give more matches", playerMatches(census.Honest))
	}
	c.suite.Baseline = c.Baseline
	c.ordinary, _ = split(subjects)
	return c, nil
}

func fit(suite *detectors.Suite, subjects []subject) (*detectors.Baseline, error) {
	honest, cheaters := split(subjects)
	if len(honest) == 0 {
		return nil, errors.New("there is no honest player to fit on: all who are labelled are cheaters")
	}
	return detectors.Fit(suite.Profile.Game, suite.Detectors, honest, cheaters)
}

func split(subjects []subject) (honest, cheaters []detectors.PlayerReport) {
	for i := range subjects {
		if s := &subjects[i]; s.Cheater {
			cheaters = append(cheaters, s.report)
		} else {
			honest = append(honest, s.report)
		}
	}
	return honest, cheaters
}

// WriteBaseline writes the baseline file.
func (c *Calibration) WriteBaseline(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(c.Baseline)
}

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
				continue
			}
			reason := c.whyNotFitted(d, players)
			if lacking[reason] == nil {
				reasons = append(reasons, reason)
			}
			lacking[reason] = append(lacking[reason], signal.Name)
		}
		for _, reason := range reasons {
			signals := strings.Join(lacking[reason], ", ")
			if len(lacking[reason]) == len(d.Signals) {
				signals = "every signal"
			}
			kept = append(kept, []string{d.Name, signals + ": " + reason})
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
		return fmt.Sprintf("only %s had a chance, which is too few", playerMatches(players))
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

// rescored returns a copy of a player's report, as another suite would have it.
func rescored(suite *detectors.Suite, p detectors.PlayerReport) detectors.PlayerReport {
	p.Findings = slices.Clone(p.Findings)
	for i := range p.Findings {
		p.Findings[i].Measures = slices.Clone(p.Findings[i].Measures)
	}
	suite.Rescore(&p)
	return p
}

// commonest returns the key with the highest count, or "" if there is none.
func commonest(counts map[string]int) string {
	if len(counts) == 0 {
		return ""
	}
	return slices.MinFunc(slices.Collect(maps.Keys(counts)), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}
