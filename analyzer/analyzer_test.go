package analyzer_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

func Example() {
	a, err := analyzer.New(analyzer.Options{})
	if err != nil {
		log.Fatal(err)
	}
	replay := bytes.NewReader(matchtest.AimbotZip("m-1842"))
	result, err := a.Analyze(context.Background(), "m-1842.zip", replay, replay.Size())
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range result.Report.Suspicions() {
		fmt.Println(s.Player, s.Kind, s.Evidence[0].Summary)
	}
	// Output: cheater aim-snap The view jumped 20.9° in 16 ms and stopped 0.0° from the enemy.
}

func newAnalyzer(t *testing.T, opts analyzer.Options) *analyzer.Analyzer {
	t.Helper()
	a, err := analyzer.New(opts)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func report(t *testing.T, a *analyzer.Analyzer, file []byte) *detectors.Report {
	t.Helper()
	result, err := a.Analyze(t.Context(), "m.zip", bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	return result.Report
}

func TestRefusals(t *testing.T) {
	chess := matchtest.Aimbot("m", "a", "b")
	chess.Game = "chess"
	a := newAnalyzer(t, analyzer.Options{})
	for want, file := range map[string][]byte{
		"m.zip: the file is empty":                           nil,
		"m.zip: the format is unknown":                       []byte("hello"),
		"m.zip: the zip is cut short":                        matchtest.AimbotZip("m")[:500],
		`m.zip: match.json: the game "chess" has no profile`: chess.Zip(),
	} {
		_, err := a.Analyze(t.Context(), "m.zip", bytes.NewReader(file), int64(len(file)))
		if !errors.As(err, new(*analyzer.RefusalError)) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want a refusal: %s", err, want)
		}
	}
	_, err := a.Analyze(t.Context(), "m.zip", failingDisk{}, analyzer.MaxFileSize+1)
	if !errors.As(err, new(*analyzer.RefusalError)) || !strings.Contains(err.Error(), "over the limit") {
		t.Errorf("an oversized file was read: %v", err)
	}
}

type failingDisk struct{}

func (failingDisk) ReadAt([]byte, int64) (int, error) { return 0, io.ErrClosedPipe }

func TestTroubleReadingIsNoRefusal(t *testing.T) {
	a := newAnalyzer(t, analyzer.Options{})
	if _, err := a.Analyze(t.Context(), "m.zip", failingDisk{}, 100); !errors.Is(err, io.ErrClosedPipe) || errors.As(err, new(*analyzer.RefusalError)) {
		t.Errorf("a failing disk gave %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	file := bytes.NewReader(matchtest.AimbotZip("m"))
	if _, err := a.Analyze(ended, "m.zip", file, file.Size()); !errors.Is(err, context.Canceled) || errors.As(err, new(*analyzer.RefusalError)) {
		t.Errorf("an ended context gave %v", err)
	}
}

func TestAMeshIsPickedUpWithoutARestart(t *testing.T) {
	dir := t.TempDir()
	a := newAnalyzer(t, analyzer.Options{Maps: dir})
	stage := matchtest.Aimbot("m", "a", "b")
	stage.Map = "yard"
	for _, step := range []struct{ mesh, want string }{
		{"", `there is no mesh for the map \"yard\"`},
		{"v 0 0", "the map's mesh cannot be read: yard.obj: line 1"},
		{"v 400 -900 -100\nv 400 900 -100\nv 400 0 900\nf 1 2 3", "the mesh does not fit the match: only 0 of 30 direct kills"},
		{"v 0 0 -500\nv 1 0 -500\nv 0 1 -500\nf 1 2 3", "the mesh does not fit the match: players have a floor"},
		{"v -99 -99 0\nv -99 99 0\nv 9000 0 0\nf 1 2 3", `"warnings":[]`},
	} {
		if step.mesh != "" {
			if err := os.WriteFile(filepath.Join(dir, "yard.obj"), []byte(step.mesh), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := json.Marshal(report(t, a, stage.Zip())); !strings.Contains(string(got), step.want) {
			t.Errorf("with the mesh %q, the report lacks %s", step.mesh, step.want)
		}
	}
}

func TestBotsAreFlaggedOnlyOnRequest(t *testing.T) {
	stage := matchtest.Aimbot("m", "a", "b")
	stage.Players[0].Bot = true
	for _, include := range []bool{false, true} {
		if got := report(t, newAnalyzer(t, analyzer.Options{IncludeBots: include}), stage.Zip()).Players[0]; got.Flagged != include {
			t.Errorf("with IncludeBots %v, flagged is %v", include, got.Flagged)
		}
	}
}
