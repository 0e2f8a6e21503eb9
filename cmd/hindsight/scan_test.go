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
	for _, want := range []string{`x\x1b[2J\ty (cheater)`, "m.zip\n", "FLAGGED: aim-snap", "30 of 30 fights", "round 15, tick 3706", "not flagged (", "does not name its map"} {
		if !strings.Contains(stdout, want) {
			t.Errorf("the table lacks %q:\n%s", want, stdout)
		}
	}
}

func TestScanByPlayer(t *testing.T) {
	first := duel("first", "cheater", "honest")
	first.Players[0].Name = "x\x1b[2J"
	dir := folderOf(t, map[string][]byte{"1.zip": first.Zip(), "2.zip": duel("second", "cheater", "honest").Zip(), "copy.zip": first.Zip()})

	wantAll(t, succeed(t, "scan", "--by-player", dir),
		"2 players in 2 matches", `x\x1b[2J (cheater)`, "FLAGGED in 2 of 2 matches and by the sum: aim-snap", "60 of 60 fights", "does not mean clean")
	wantAll(t, succeed(t, "scan", "--player", "X\x1b[2J", dir), `first   x\x1b[2J     15  3706  0:57.9`, "Enemy: honest")
	wantAll(t, succeed(t, "scan", "--player", "honest", dir), "not flagged (", "wall-tracking (2 of 2 matches): the match does not name its map", "does not mean clean")
	wantAll(t, succeed(t, "scan", "--by-player", "--json", dir), `"id":"cheater"`, `"matches":["first","second"]`, "\n"+`{"game":"cs2","id":"honest"`)
	wantAll(t, succeed(t, "scan", "--player", "cheater", "--json", dir), `"tick":3706`, `"round":15`, `"not_checked":[{`)
	wantAll(t, fail(t, 1, "scan", "--player", "cheat", dir), `no player has the id or name "cheat"`, `x\x1b[2J (cheater)`)
	wantAll(t, fail(t, 2, "scan", "--player", " ", dir), "needs an id")
}

func TestProfilesAndBaselinesAreUsed(t *testing.T) {
	t.Chdir(folderOf(t, map[string][]byte{
		"m.zip":       matchtest.AimbotZip("m"),
		"budget.toml": []byte("\ufeffgame = 'cs2'\r\nfalse_alarms = 1e-200\r\n"),
		"arena.toml":  []byte("game = 'arena'"),
		"typo.toml":   []byte("game = 'cs2'\n[thresholds.aim-snap]\nnope = 1"),
		"new.toml":    []byte("game = 'cs3'"),
		"own.json":    []byte(`{"format": 1, "game": "cs2", "norms": {"snaps": {"rate": 0.02, "spread": 1, "sample": 4321}}}`),
	}))
	wantAll(t, succeed(t, "scan", "--json", "--baseline", "own.json", "m.zip"), `"sample":4321`, `"flagged":true`)
	wantAll(t, fail(t, 1, "scan", "--profile", "typo.toml", "m.zip"), "there is no threshold aim-snap.nope")
	wantAll(t, fail(t, 1, "convert", "--profile", "new.toml", "m.zip", "m.hsr"), "new.toml", "a new game has no built-in settings to fall back on")
	wantAll(t, fail(t, 1, "up", "--data", "data", "--listen", "127.0.0.1:0", "--nats-listen", "127.0.0.1:0", "--baseline", "budget.toml"), "--baseline budget.toml: it is not the JSON")
	wantAll(t, fail(t, 1, "scan", "--profile", "budget.toml", "--profile", "typo.toml", "m.zip"), `budget.toml and typo.toml are both of "cs2"`)

	t.Setenv("HINDSIGHT_PROFILE", "arena.toml"+string(filepath.ListSeparator)+"budget.toml")
	if out := succeed(t, "scan", "m.zip"); strings.Contains(out, "FLAGGED") {
		t.Errorf("flagged within a budget of next to nothing:\n%s", out)
	}
}
