package arena_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"

	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
)

// Turn a replay that holds only the players' commands back into the match.
func Example() {
	recorded, err := os.ReadFile("../../replay/testdata/v1-input.hsr")
	if err != nil {
		log.Fatal(err)
	}
	file, err := replay.Open(bytes.NewReader(recorded), int64(len(recorded)))
	if err != nil {
		log.Fatal(err)
	}
	match, verification, err := resim.Registry{arena.Game()}.Match(context.Background(), file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(match.Players), "players,", len(verification.Desyncs), "desyncs")
	// Output: 6 players, 0 desyncs
}
