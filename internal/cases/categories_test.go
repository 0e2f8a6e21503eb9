package cases_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

// found returns a finding with so many successes in 20 chances, by signal.
func found(detector string, successes map[string]int) detectors.Finding {
	f := detectors.Finding{Detector: detector, Version: 1}
	for signal, n := range successes {
		f.Measures = append(f.Measures, detectors.Measure{Signal: signal, Chances: 20, Successes: n, Honest: desktest.Snaps})
	}
	return f
}

func TestDefaultCategoriesFollowTheReasonsForTheCase(t *testing.T) {
	t.Parallel()
	type counts = map[string]int
	d := desktest.New(t)
	for i, c := range []struct {
		findings []detectors.Finding
		want     string
	}{
		{[]detectors.Finding{found("aim-snap", counts{"snaps": 9})}, "aimbot"},
		{[]detectors.Finding{found("aim-lock", counts{"locks-on": 9})}, "aimbot"},
		{[]detectors.Finding{found("mouse-grid", counts{"leaves-grid": 9})}, "aimbot"},
		{[]detectors.Finding{found("wall-tracking", counts{"follows-unknown": 9}), found("outcomes", counts{"hits": 9})}, "wallhack"},
		{[]detectors.Finding{found("outcomes", counts{"hits": 9})}, "other"},
		{[]detectors.Finding{found("reaction-time", counts{"instant-hits": 1, "trigger-delay": 9})}, "triggerbot"},
		{[]detectors.Finding{found("reaction-time", counts{"instant-hits": 15, "trigger-delay": 9})}, "triggerbot"},
		{[]detectors.Finding{found("reaction-time", counts{"instant-hits": 9, "trigger-delay": 1})}, "other"},
		{[]detectors.Finding{found("input-integrity", counts{"unexplained-turns": 9, "overspeed": 0})}, "aimbot"},
		{[]detectors.Finding{found("input-integrity", counts{"overspeed": 9}), found("aim-snap", counts{"snaps": 9})}, "aimbot other"},
		{[]detectors.Finding{found("a-studios-own", counts{"its-signal": 9})}, "other"},
	} {
		for _, alone := range []bool{true, false} {
			p := detectors.PlayerReport{ID: fmt.Sprint(i, alone), Flagged: alone}
			for _, f := range c.findings {
				f.Flagged = alone
				p.Findings = append(p.Findings, f)
			}
			d.Analyse(report("first of "+p.ID, p))
			if !alone {
				d.Analyse(report("second of "+p.ID, p))
			}
			d.Rule(queue(t, d)[0].ID, cases.Cheating)
			all := events(t, d)
			v := all[len(all)-1].Data
			what := fmt.Sprintf("row %d, flagged by one match: %v", i, alone)
			equal(t, what, fmt.Sprintln(strings.Join(v.Categories, " "), len(v.Detectors)), fmt.Sprintln(c.want, len(c.findings)))
		}
	}
}
