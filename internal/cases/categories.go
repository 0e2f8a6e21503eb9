package cases

import (
	"slices"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

var categories = []string{"aimbot", "wallhack", "triggerbot", "other"}

// The cheat that a detector points to, or failing that one of its signals. What
// is in neither, such as fast reactions and odd outcomes, fits several cheats.
var (
	detectorCategories = map[string]string{
		"aim-snap": "aimbot", "aim-lock": "aimbot", "mouse-grid": "aimbot", "wall-tracking": "wallhack",
	}
	signalCategories = map[string]string{
		"trigger-delay": "triggerbot", "unexplained-turns": "aimbot",
		"impossible-pitch": "other", "fast-fire": "other", "overspeed": "other",
	}
)

// reasons returns the flagged findings of the sum, and of the matches whose
// evidence has been read.
func (c Case) reasons() (flagged []detectors.Finding) {
	add := func(findings []detectors.Finding) {
		for _, f := range findings {
			if f.Flagged {
				flagged = append(flagged, f)
			}
		}
	}
	if c.Sum != nil {
		add(c.Sum.Findings)
	}
	for _, m := range c.Matches {
		if m.MatchEvidence != nil {
			add(m.Findings)
		}
	}
	return flagged
}

// grounds returns the reasons that a ruling rests on. One that leaves as an
// event does not rest on detectors in shadow.
func (d *docket) grounds() []detectors.Finding {
	return slices.DeleteFunc(d.reasons(), func(f detectors.Finding) bool { return !d.Shadow && d.settings.shadowed(f.Detector) })
}

// categoriesOf returns the cheats that findings point to.
func categoriesOf(findings []detectors.Finding) (names []string) {
	for _, f := range findings {
		if name, ok := detectorCategories[f.Detector]; ok {
			names = append(names, name)
			continue
		}
		for _, signal := range tellingSignals(f) {
			if name, ok := signalCategories[signal]; ok {
				names = append(names, name)
			}
		}
	}
	if len(names) == 0 {
		return []string{"other"}
	}
	return distinct(names)
}

// caseScore opens a case at the default budget of false alarms.
const caseScore = 0.9

// tellingSignals returns the signals that a flagged finding rests on: its
// strongest, and any other that would flag the player by itself.
func tellingSignals(f detectors.Finding) (signals []string) {
	var (
		strongest string
		best      float64
	)
	for _, m := range f.Measures {
		alone := m.Score()
		if alone >= caseScore {
			signals = append(signals, m.Signal)
		}
		if alone > best {
			strongest, best = m.Signal, alone
		}
	}
	return append(signals, strongest)
}
