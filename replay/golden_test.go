package replay_test

import (
	"embed"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
)

// The golden files are one arena match in each mode, from
//
//	hindsight simulate --players 6 --minutes 0.75 --seed 3 --mode MODE
//
// They are never written again: every later version has to open them, and give
// the same hashes on every CPU. They are embedded so that a test binary for
// another platform needs no file system.
//
//go:embed testdata/v1-*.hsr
var golden embed.FS

func openGolden(t *testing.T, mode replay.Mode) *replay.File {
	t.Helper()
	file, err := golden.ReadFile("testdata/v1-" + string(mode) + ".hsr")
	check(t, err)
	f, err := open(file)
	check(t, err)
	return f
}

func TestGoldenFiles(t *testing.T) {
	want, err := openGolden(t, replay.StateOnly).Match()
	check(t, err)
	kinds := map[match.Kind]int{}
	for _, e := range want.Events {
		kinds[e.Kind]++
	}
	if len(want.Players) != 6 || kinds[match.Kill] == 0 || kinds[match.Sound] == 0 || len(want.Warnings) > 0 {
		t.Fatalf("the state replay has %d players, the events %v and the warnings %q", len(want.Players), kinds, want.Warnings)
	}
	for mode, keyframes := range map[replay.Mode]int{replay.InputOnly: 0, replay.Hybrid: 4} {
		got, v, err := resim.Registry{arena.Game()}.Match(t.Context(), openGolden(t, mode))
		check(t, err)
		if v.Hashes != 45 || v.Keyframes != keyframes || len(v.Desyncs) > 0 {
			t.Errorf("%s: %+v", mode, v)
		}
		if diff := matchtest.Diff(want, got); diff != "" {
			t.Errorf("%s: %.2000s", mode, diff)
		}
	}
}
