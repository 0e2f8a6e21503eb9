package analyzer_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// uploads has one profile, and one mesh for every map.
type uploads struct {
	gamefiles.Uploads
	profile, mesh string
}

func (u uploads) Profiles(game string) (match.Profiles, error) {
	p, err := gamefiles.ParseProfile([]byte(u.profile))
	return match.Profiles{game: p}, err
}

func (u uploads) Map(_, _ string) *gamefiles.Map {
	return &gamefiles.Map{Version: "uploaded", Read: func() (*match.Mesh, error) { return importers.DecodeMesh(strings.NewReader(u.mesh), "m.obj") }}
}

func TestUploadsComeFirstAndTheProfilePlacesTheMesh(t *testing.T) {
	const (
		floor, floorWithYUp = "v -99 -99 0\nv -99 99 0\nv 9000 0 0\nf 1 2 3", "v -99 0 -99\nv -99 0 99\nv 9000 0 0\nf 1 2 3"
		given, plain, yUp   = "game = 'cs2' # given", "game = 'cs2'", "game = 'cs2'\nmesh.axes = 'forward up right'"
	)
	dir := t.TempDir()
	profile, err := gamefiles.ParseProfile([]byte(given))
	if err != nil || os.WriteFile(filepath.Join(dir, "yard.obj"), []byte(floor), 0o600) != nil {
		t.Fatal("setting up:", err)
	}
	a := newAnalyzer(t, analyzer.Options{Maps: dir, Profiles: []*match.Profile{profile}})
	stage := matchtest.Aimbot("m", "a", "b")
	stage.Map = "yard"
	file := bytes.NewReader(stage.Zip())
	if v := report(t, a, stage.Zip()).Versions; v.Map != gamefiles.Version([]byte(floor)) || v.Profile != gamefiles.Version([]byte(given)) {
		t.Errorf("without uploads: %+v", v)
	}
	for _, profile := range []string{plain, yUp, plain} {
		ctx := gamefiles.WithUploads(t.Context(), uploads{gamefiles.UploadsIn(t.Context()), profile, floorWithYUp})
		result, err := a.Analyze(ctx, "m.zip", file, file.Size())
		if err != nil {
			t.Fatal(err)
		}
		r := result.Report
		if fits := len(r.Warnings) == 0; fits != (profile == yUp) || r.Versions.Map != "uploaded" || r.Versions.Profile != gamefiles.Version([]byte(profile)) {
			t.Errorf("under %q: %+v, %q", profile, r.Versions, r.Warnings)
		}
	}
}
