package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// execute runs the command line in this process.
func execute(t *testing.T, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	status = cli.Run(t.Context(), rootCommand(), args, &out, &errs)
	return status, out.String(), errs.String()
}

// folderOf writes the files into a new folder.
func folderOf(t *testing.T, files map[string][]byte) string {
	t.Helper()
	dir, all := t.TempDir(), fstest.MapFS{}
	for name, contents := range files {
		all[name] = &fstest.MapFile{Data: contents}
	}
	if err := os.CopyFS(dir, all); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestScanGoesOnPastARefusedFile(t *testing.T) {
	suicide := matchtest.Aimbot("third", "cheater", "honest")
	suicide.Add(match.Event{Time: 200, Kind: match.Kill, Player: 0, Target: 0})
	dir := folderOf(t, map[string][]byte{"1.zip": matchtest.AimbotZip("first"), "2.zip": []byte("PK"), "3.zip": suicide.Zip()})

	status, stdout, stderr := execute(t, "scan", "--json", dir)
	if status != 1 || !strings.Contains(stderr, filepath.Join(dir, "2.zip")+": the zip is cut short") {
		t.Errorf("status %d, stderr %q", status, stderr)
	}
	var reports []detectors.Report
	for line := range strings.Lines(stdout) {
		var r detectors.Report
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		reports = append(reports, r)
	}
	if len(reports) != 2 || reports[0].Match != "first" || reports[1].Match != "third" {
		t.Fatalf("got %d reports, or in the wrong order", len(reports))
	}
	if p := reports[1].Players[0]; !p.Flagged || [4]int{p.Shots, p.Hits, p.Kills, p.Deaths} != [4]int{30, 30, 30, 1} {
		t.Errorf("flagged %v, with %d shots, %d hits, %d kills and %d deaths", p.Flagged, p.Shots, p.Hits, p.Kills, p.Deaths)
	}
	if _, again, _ := execute(t, "scan", "--json", dir); again != stdout {
		t.Error("a second scan printed other bytes")
	}
}

func TestScanTable(t *testing.T) {
	stage := matchtest.Aimbot("m", "cheater", "honest")
	stage.Players[0].Name = "x\x1b[2J\ty"
	status, stdout, stderr := execute(t, "scan", folderOf(t, map[string][]byte{"m.zip": stage.Zip()}))
	if status != 0 || stderr != "" {
		t.Errorf("status %d, stderr %q", status, stderr)
	}
	for _, want := range []string{`x\x1b[2J\ty (cheater)`, "FLAGGED: aim-snap", "30 of 30 fights", "round 15, tick 3706", "not flagged (", "does not name its map"} {
		if !strings.Contains(stdout, want) {
			t.Errorf("the table lacks %q:\n%s", want, stdout)
		}
	}
}
