package wasm_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/moduletest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/wasm"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func load(t testing.TB, path string, limits wasm.Limits) *wasm.Module {
	m := must(wasm.Load(t.Context(), must(os.ReadFile(path)), limits))
	t.Cleanup(func() {
		if must(0, m.Close()); m.Running() != 0 {
			t.Errorf("%d instances were never closed", m.Running())
		}
	})
	return m
}

func start(t *testing.T, game resim.Game, h *replay.Header) resim.Simulation {
	sim := must(game.New(h))
	t.Cleanup(func() { must(0, sim.(io.Closer).Close()) })
	return sim
}

func open(file []byte) *replay.File {
	return must(replay.Open(bytes.NewReader(file), int64(len(file))))
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("the error is %v, want one with %q", err, words)
	}
}

func unrulyHeader(order string) *replay.Header {
	return &replay.Header{MatchID: order, Game: "duel", GameVersion: "1", TickRate: 60, Players: []replay.Player{{ID: "p1"}}}
}

// read has an analyzer read a replay in which unruly.c follows an order.
func read(ctx context.Context, game resim.Game, order string, ticks uint64) (*analyzer.Result, error) {
	var file bytes.Buffer
	recorder := must(replay.NewRecorder(&file, *unrulyHeader(order), replay.Options{Wait: true}))
	for range ticks {
		must(0, recorder.Record(&replay.Input{Commands: make([]replay.Command, 1)}, nil))
	}
	must(0, errors.Join(recorder.Hash(ticks), recorder.Close()))
	profile := must(match.ParseProfile(must(os.ReadFile("../../examples/module/duel.toml"))))
	a := must(analyzer.New(analyzer.Options{Simulations: resim.Registry{game}, Profiles: []*match.Profile{profile}}))
	return a.Read(ctx, order, bytes.NewReader(file.Bytes()), int64(file.Len()))
}

func wantRefusal(t *testing.T, game resim.Game, order string, ticks uint64, words string) {
	t.Helper()
	_, err := read(t.Context(), game, order, ticks)
	if _, refused := errors.AsType[*analyzer.RefusalError](err); !refused {
		t.Errorf("%s: the error is %v, want a refusal", order, err)
	}
	wantError(t, err, words)
}

func TestAnUnrulyModule(t *testing.T) {
	t.Parallel()
	path := moduletest.Module(t, "testdata/unruly.c")
	patient := wasm.Limits{Memory: 16 << 20, Call: time.Minute}

	t.Run("loses its own replay and no other", func(t *testing.T) {
		game := load(t, path, patient).Game()
		var replays sync.WaitGroup
		for order, words := range map[string]string{
			"trap":         "tick 2: in hs_step, the module failed: unreachable at hs_step",
			"stray":        "out of bounds memory access",
			"dive":         "stack overflow",
			"hog":          "of memory, over the limit of 16 MiB",
			"exit":         `exited with status 0; it had printed "no \x1b[1mmore"`,
			"refuse":       `refused: "not today"`,
			"mumble":       "an empty reason",
			"ramble":       "ends within 256 bytes",
			"no room":      "had no room for 68 bytes",
			"room outside": "a pointer to bytes 4294967288 to 4294967356",
			"null":         "in hs_observe, the module returned a null pointer",
			"crowd":        "4294967295 samples, over the limit of 512",
			"twice":        "two samples for slot 0",
			"outside":      "a pointer to bytes",
			"nan":          "NaN as yaw",
			"flag":         "3 as alive",
			"stranger":     "slot 1, which no one has taken",
			"bystander":    "slot 7, which no one has taken",
			"kind":         "kind 257",
			"latin":        "not UTF-8",
			"smoke":        "a smoke needs x, y and z",
		} {
			replays.Go(func() {
				wantRefusal(t, game, order, 5, words)
				if result, err := read(t.Context(), game, "behave", 5); err != nil || result.Match.Players[0].Track.Len() != 5 {
					t.Errorf("after %s, a sound replay gives %v", order, err)
				}
			})
		}
		replays.Wait()
	})

	t.Run("is stopped however it spends its time", func(t *testing.T) {
		game := load(t, path, wasm.Limits{}).WithTime(50*time.Millisecond, time.Hour).Game()
		for _, order := range []string{"loop", "branch", "fill", "draw"} {
			wantRefusal(t, game, order, 5, "the module ran for over 50ms, the limit for one call")
		}
		game = load(t, path, wasm.Limits{}).WithTime(time.Hour, 50*time.Millisecond).Game()
		wantRefusal(t, game, "dawdle", 20_000, "ran for over 50ms in all")
		wantRefusal(t, game, "loop", 5, "ran for over 50ms in all")
	})

	t.Run("is not blamed for a cancelled context", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		game := load(t, path, patient).Game()
		start := game.New
		game.New = func(h *replay.Header) (resim.Simulation, error) { cancel(); return start(h) }
		_, err := read(ctx, game, "trap", 5)
		if _, refused := errors.AsType[*analyzer.RefusalError](err); refused || !errors.Is(err, context.Canceled) {
			t.Errorf("the error is %v, want the context's", err)
		}
	})

	t.Run("learns nothing of the host", func(t *testing.T) {
		game := load(t, path, patient).Game()
		learn := func() []byte { return must(start(t, game, unrulyHeader("look")).Snapshot(nil)) }
		if first, second := learn(), learn(); !bytes.Equal(first, second) || !bytes.HasPrefix(first, make([]byte, 16)) {
			t.Errorf("it learnt %x and then %x, want the same, and no variable, folder, file or socket", first, second)
		}
	})

	t.Run("cannot pass off a vast snapshot", func(t *testing.T) {
		sim := start(t, load(t, path, patient).Game(), unrulyHeader("vast"))
		for range 3 {
			must(0, sim.Step(&replay.Input{}))
		}
		_, err := sim.Snapshot(nil)
		wantError(t, err, "4294967295 bytes, over the limit")
	})

	t.Run("finishes its replays when it is closed", func(t *testing.T) {
		m := load(t, path, patient)
		sim := start(t, m.Game(), unrulyHeader("behave"))
		must(0, errors.Join(m.Close(), sim.Step(&replay.Input{})))
		if _, err := m.Game().New(unrulyHeader("behave")); !errors.Is(err, wasm.ErrClosed) || must(sim.Hash()) != 1 {
			t.Errorf("a new replay gives %v, and the old one is at tick %d", err, must(sim.Hash()))
		}
	})
}
