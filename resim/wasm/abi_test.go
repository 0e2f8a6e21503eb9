package wasm_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/moduletest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/wasm"
)

func TestEveryFieldCrossesFromCAndBack(t *testing.T) {
	t.Parallel()
	game := load(t, moduletest.Module(t, "testdata/echo.c"), wasm.Limits{}).Game()
	server, path := moduletest.Program(t, "testdata/echo.c"), filepath.Join(t.TempDir(), "echo.hsr")
	same := func(what string, got, want any) {
		t.Helper()
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s is\n%+v, want\n%+v", what, got, want)
		}
	}
	same("the error with no file", moduletest.Run(t, server, t.TempDir()), "the file is not open")
	same("the recorder's error", moduletest.Run(t, server, path), "")

	f := open(must(os.ReadFile(path)))
	same("the list of warnings", f.Warnings, []string(nil))
	same("the header", f.Header, replay.Header{
		Mode: replay.Hybrid, MatchID: `m"1`, Game: "echo", GameVersion: `1.0 "β"`, Map: "docks", TickRate: 62.5, Seed: 1<<64 - 1,
		StartedAt: time.Date(2024, 2, 29, 23, 59, 59, 123e6, time.UTC), Scope: match.ScopeMatch,
		Players: []replay.Player{{ID: "a", Name: "Zoë \"\\\n", Team: "red", Device: match.Touch}, {ID: "b", Bot: true}},
	})
	same("the second command", must(f.Chunk(0)).Inputs[1].Commands[0], replay.Command{
		MouseX: -1 << 31, MouseY: -1, Sensitivity: 1, ViewDelay: 3, Extra: [4]int32{4, 5, 1, -6},
	})
	same("the verification", must(resim.Registry{game}.Verify(t.Context(), f)), resim.Verification{Hashes: 500, Keyframes: 2})

	var seen replay.Observation
	sim := start(t, game, &f.Header)
	must(0, sim.Observe(&seen))
	k := match.Known
	same("the observation", seen, replay.Observation{
		Samples: []replay.Sample{
			{Slot: 1, Sample: match.Sample{
				X: 2, Y: 3, Z: 4, Yaw: 5, Pitch: 6, Health: k(7), EyeHeight: k(8), FOV: k(9), Ping: k(10), ViewDelay: k(11),
				MouseX: k(12), MouseY: k(13), Buttons: k(float32(match.Fire | match.Slot4)),
				Alive: match.Yes, Crouched: match.No, Team: "red", Weapon: "bow",
			}},
			{Sample: match.Sample{Ping: k(0), Scoped: match.Yes, Forced: match.No}},
		},
		Events: []match.Event{
			{
				Kind: match.Hit, Player: 1, Target: match.Nobody, Weapon: "bow", Hitgroup: "head", Part: "door",
				Amount: 2, Walls: 3, Placed: true, At: match.Point{4, 5, 6}, Radius: 7, Duration: 8,
			},
			{Kind: match.RoundEnd},
		},
	})
	same("a field with no hs_field", sim.(resim.FieldNamer).Field(nil, 3), "byte 3 of the snapshot")
}
