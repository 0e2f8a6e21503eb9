package offline

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

func TestAFullPageKeepsTheStrongestAndSaysWhatItLacks(t *testing.T) {
	a, err := analyzer.New(analyzer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	file := bytes.NewReader(matchtest.AimbotZip("m"))
	result, err := a.Analyze(t.Context(), "m.zip", file, file.Size())
	if err != nil {
		t.Fatal(err)
	}
	suspect := Suspect{ID: "cheater"}
	snaps := result.Report.Players[0].Findings[0]
	for _, e := range snaps.Evidence {
		suspect.Moments = append(suspect.Moments, Moment{snaps.Detector, e})
	}
	analyses := 0
	add := func(p *Page) {
		if err := p.Add(t.Context(), []Suspect{suspect}, func() (*analyzer.Result, error) { analyses++; return result, nil }); err != nil {
			t.Fatal(err)
		}
	}
	roomy := NewPage(MaxBytes)
	add(roomy)

	tight := NewPage(MaxBytes - roomy.room - 1)
	add(tight)
	add(tight)
	tight.Finish()
	kept := tight.Matches[0].Suspects[0].Findings[0].Evidence
	if len(tight.Matches) != 1 || analyses != 2 || tight.room < 0 || len(kept) == 0 || len(kept) == len(snaps.Evidence) || kept[0].At != snaps.Evidence[0].At {
		t.Fatalf("%d matches after %d analyses, with %d of %d moments", len(tight.Matches), analyses, len(kept), len(snaps.Evidence))
	}
	if want := fmt.Sprintf("Moments left out: %d. Matches left out: 1.", 2*len(snaps.Evidence)-len(kept)); len(tight.Notices) != 1 || !strings.Contains(tight.Notices[0], want) {
		t.Errorf("the notices are %q, want %q", tight.Notices, want)
	}
}
