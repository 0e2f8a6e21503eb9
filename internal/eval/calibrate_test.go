package eval

import (
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

func TestTheSummaryWarnsOfManyUnlabelledCheaters(t *testing.T) {
	for cheaters, wantWarning := range map[int]bool{0: false, 2: false, 20: true} {
		report := &detectors.Report{Match: "m", FalseAlarms: 0.001}
		for i, s := range season("m") {
			if i < cheaters {
				s.report.Findings[0].Measures[0].Successes = 5 + i
			}
			report.Players = append(report.Players, s.report)
		}
		sample := &Sample{suite: &madeUp}
		sample.matches.Add(report)
		c, err := Calibrate(sample, nil)
		if err != nil {
			t.Fatal(err)
		}
		var summary strings.Builder
		if err := c.PrintSummary(&summary); err != nil || strings.Contains(summary.String(), "warning: players differ") != wantWarning {
			t.Errorf("with %d cheaters in 60 (%v):\n%s", cheaters, err, &summary)
		}
	}
}
