package wasm_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/arenaplay"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
	"github.com/hindsight-anticheat/hindsight/resim/wasm"
)

func arenaModule(t testing.TB) resim.Game {
	if matchtest.Racing() {
		t.Skip("compiling a module that holds Go's runtime is too slow under the race detector")
	}
	path := filepath.Join(t.TempDir(), "arena.wasm")
	build := exec.CommandContext(t.Context(), "go", "build", "-buildmode=c-shared", "-o", path, "./testdata/arena")
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	if printed, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	return load(t, path, wasm.Limits{}).Game()
}

func arenaReplay(t testing.TB, length time.Duration) []byte {
	var file bytes.Buffer
	must(0, arenaplay.Record(t.Context(), &file, must(bots.New(bots.Options{Seed: 7, Players: 10})), replay.Hybrid, length))
	return file.Bytes()
}

func TestTheArenaAsAModule(t *testing.T) {
	t.Parallel()
	game, file := arenaModule(t), arenaReplay(t, 45*time.Second)
	f := open(file)

	t.Run("gives the native hash and observation at every tick", func(t *testing.T) {
		native, module := must(resim.Registry{arena.Game()}.Playback(f)), must(resim.Registry{game}.Playback(f))
		defer module.Close()
		for range f.Ticks() {
			must(0, native.Step(1))
			must(0, module.Step(1))
			var want, got replay.Observation
			must(0, native.Simulation().Observe(&want))
			must(0, module.Simulation().Observe(&got))
			if !slices.Equal(got.Samples, want.Samples) || !slices.Equal(got.Events, want.Events) {
				t.Fatalf("tick %d is\n%+v, want\n%+v", native.Tick(), got, want)
			}
			if got, want := must(module.Simulation().Hash()), must(native.Simulation().Hash()); got != want {
				t.Fatalf("the hash at tick %d is %x, want %x", native.Tick(), got, want)
			}
		}
		snapshot := must(native.Simulation().Snapshot(nil))
		field := func(p *resim.Playback) string { return p.Simulation().(resim.FieldNamer).Field(snapshot, 100) }
		if field(module) != field(native) {
			t.Errorf("the field is %q, want %q", field(module), field(native))
		}
	})

	t.Run("gives the native report", func(t *testing.T) {
		if v := must(resim.Registry{game}.Verify(t.Context(), f)); v.Hashes != 45 || v.Keyframes != 4 || v.Desyncs != nil {
			t.Errorf("verified as %+v", v)
		}
		game.Mesh = arena.Game().Mesh
		analyse := func(games ...resim.Game) *analyzer.Result {
			a := must(analyzer.New(analyzer.Options{Simulations: games, IncludeBots: true}))
			return must(a.Analyze(t.Context(), "match", bytes.NewReader(file), int64(len(file))))
		}
		want, got := analyse().Report, analyse(game).Report
		if got.Versions.Module != game.Digest {
			t.Errorf("the report is of the module %q, want %q", got.Versions.Module, game.Digest)
		}
		if got.Versions = want.Versions; !reflect.DeepEqual(got, want) {
			t.Errorf("the report is\n%+v, want\n%+v", got, want)
		}
	})
}

// BenchmarkArena reads a minute of ten players in the module, and natively.
func BenchmarkArena(b *testing.B) {
	game, f := arenaModule(b), open(arenaReplay(b, time.Minute))
	took := func(g resim.Game) time.Duration {
		began := time.Now()
		_, _, err := resim.Registry{g}.Match(b.Context(), f)
		must(0, err)
		return time.Since(began)
	}
	var module, native time.Duration
	for b.Loop() {
		module, native = module+took(game), native+took(arena.Game())
	}
	b.ReportMetric(float64(module)/float64(native), "module/native")
	b.ReportMetric(float64(b.N)*time.Minute.Seconds()/module.Seconds(), "x-real-time")
}
