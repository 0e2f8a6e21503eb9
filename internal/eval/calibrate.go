package eval

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/hindsight-anticheat/hindsight/detectors"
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

// rescored returns a copy of a player's report, as another suite would have it.
func rescored(suite *detectors.Suite, p detectors.PlayerReport) detectors.PlayerReport {
	p.Findings = slices.Clone(p.Findings)
	for i := range p.Findings {
		p.Findings[i].Measures = slices.Clone(p.Findings[i].Measures)
	}
	suite.Rescore(&p)
	return p
}
