package wasm_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"

	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/wasm"
)

// Each version of a game is a module of its own, and a replay finds the one that it
// was played in.
func Example() {
	ctx := context.Background()
	var games resim.Registry
	for _, path := range []string{"duel-1.wasm", "duel-2.wasm"} {
		file, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		module, err := wasm.Load(ctx, file, wasm.Limits{})
		if err != nil {
			log.Fatal(err)
		}
		games = append(games, module.Game())
	}

	file, err := os.ReadFile("match.hsr")
	if err != nil {
		log.Fatal(err)
	}
	recording, err := replay.Open(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(games.Verify(ctx, recording))
}

func ExampleLoad() {
	empty := []byte("\x00asm\x01\x00\x00\x00")
	_, err := wasm.Load(context.Background(), empty, wasm.Limits{Memory: 64 << 20})
	fmt.Println(err)
	// Output: it does not export its memory as "memory"
}
