package shelf

import (
	"errors"
	"os"
	"runtime"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/moduletest"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/wasm"
)

func TestAModuleStaysOpenWhileItsGameIsHeld(t *testing.T) {
	file, err := os.ReadFile(moduletest.Duel(t, "1").Module)
	if err != nil {
		t.Fatal(err)
	}
	game, err := loadModule(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	for range 5 {
		runtime.GC()
		if _, err := game.New(&replay.Header{Game: game.Name, GameVersion: game.Version}); errors.Is(err, wasm.ErrClosed) {
			t.Fatal(err)
		}
	}
}
