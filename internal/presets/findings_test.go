package presets_test

import (
	"bytes"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/arenaplay"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/internal/presets"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

var everyFormat = flag.Bool("every-format", false, "compare findings in all three formats of view for each engine, not in one")

func TestAnArenaMatchGivesTheSameFindingsFromEveryEngine(t *testing.T) {
	var file bytes.Buffer
	played := must(bots.New(bots.Options{Seed: 7, Players: 6, Cheats: []bots.Cheat{bots.Snap, bots.Smooth, bots.Wall}}))
	must(0, arenaplay.Record(t.Context(), &file, played, replay.StateOnly, 90*time.Second))
	original := analyse(t, analyzer.Options{}, file.Bytes())
	sameFromEveryEngine(t, original, arena.Game().Mesh(original.Match.Map))
}

func TestARealMatchGivesTheSameFindingsFromEveryEngine(t *testing.T) {
	file := must(os.ReadFile(matchtest.Corpus(t, "cs2-planted/planted-nuke-1.zip")[0]))
	meshes := matchtest.Corpus(t, "maps")[0]
	sameFromEveryEngine(t, analyse(t, analyzer.Options{Maps: meshes}, file), must(importers.ReadMesh(os.DirFS(meshes), "de_nuke.tri.gz")))
}

func analyse(t *testing.T, opts analyzer.Options, file []byte) *analyzer.Result {
	t.Helper()
	result, err := must(analyzer.New(opts)).Analyze(t.Context(), "", bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func sameFromEveryEngine(t *testing.T, original *analyzer.Result, mesh *match.Mesh) {
	t.Helper()
	if r := original.Report; len(r.Warnings) > 0 || !slices.ContainsFunc(r.Players, func(p detectors.PlayerReport) bool { return p.Flagged }) {
		t.Fatalf("the original must flag someone, on a mesh that fits; its warnings are %q", r.Warnings)
	}
	m, baseline := *original.Match, *detectors.BuiltinBaseline(original.Match.Game)
	m.Game, baseline.Game = "port", "port"
	for engine, usual := range map[string]string{"unity": "quaternion", "unreal": "euler", "godot": "vector", "source": "euler"} {
		e, meshes := exporters[engine], t.TempDir()
		must(0, os.WriteFile(filepath.Join(meshes, m.Map+".gltf"), e.mesh(mesh), 0o600))
		opts := analyzer.Options{Maps: meshes, Profiles: []*match.Profile{port(original.Profile, engine)}, Baselines: []*detectors.Baseline{&baseline}}
		for _, format := range slices.Sorted(maps.Keys(viewHeaders)) {
			if format != usual && !*everyFormat {
				continue
			}
			t.Run(engine+"/"+format, func(t *testing.T) {
				got := analyse(t, opts, e.tables(&m, original.Profile.Body, format)).Report
				if len(got.Warnings) > 0 {
					t.Error(got.Warnings)
				}
				if diff := cmp.Diff(original.Report.Players, got.Players, withinRounding...); diff != "" {
					t.Error(diff)
				}
			})
		}
	}
}

// withinRounding leaves out an evidence's words and plot, since a figure in them
// may be rounded either way. The figures themselves, which have two decimals,
// may be one apart in the last.
var withinRounding = []cmp.Option{
	cmpopts.IgnoreFields(detectors.Evidence{}, "Summary", "Plot"),
	cmp.Comparer(func(a, b map[string]float64) bool { return cmp.Equal(a, b, cmpopts.EquateApprox(0, 0.011)) }),
	cmpopts.EquateApprox(0, 1e-6),
}

// port returns an engine's preset, filled in with the facts of a game in inches.
func port(game *match.Profile, engine string) *match.Profile {
	p := must(match.ParseProfile(must(presets.Profile("port", engine))))
	p.Body, p.View, p.Hearing, p.Smoke, p.Weapons, p.Cycles = game.Body, game.View, game.Hearing, game.Smoke, game.Weapons, game.Cycles
	b, h := &p.Body, &p.Hearing
	for _, length := range []*float64{
		&b.Width, &b.Height, &b.Eye, &b.CrouchedHeight, &b.CrouchedEye, &b.HeadWidth, &b.TrunkWidth, &b.TopSpeed,
		&h.Shots, &h.Steps, &h.StepSpeed, &h.Sounds, &p.Smoke.Radius,
	} {
		*length *= exporters[engine].perInch
	}
	return p
}
