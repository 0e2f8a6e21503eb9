package scan_test

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/internal/scan"
)

func TestAPageDoesNotReadFlaggedMatchesAgain(t *testing.T) {
	a, err := analyzer.New(analyzer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for _, id := range []string{"m1", "m2"} {
		if err := os.WriteFile(filepath.Join(dir, id+".zip"), matchtest.AimbotZip(id), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var format scan.Format
	page, flagged := scan.NewPage(a, format), 0
	err = scan.Each(t.Context(), a, format, []string{dir}, io.Discard, func(result *analyzer.Result) error {
		page.Add(result)
		flagged += min(len(result.Report.Suspicions()), 1)
		return os.Remove(result.Name)
	})
	if err != nil || flagged != 2 {
		t.Fatalf("%d matches were flagged: %v", flagged, err)
	}
	if _, err := page.Make(t.Context(), scan.Choice{}); err != nil {
		t.Error(err)
	}
}
