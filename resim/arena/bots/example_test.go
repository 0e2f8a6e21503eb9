package bots_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

// Record a short match in which one bot cheats.
func Example() {
	match, err := bots.New(bots.Options{Seed: 7, Players: 4, Cheats: []bots.Cheat{bots.Snap}})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	header := match.Header()
	header.Mode = replay.InputOnly
	recorder, err := resim.NewRecorder(&file, header, match.Simulation(), resim.RecorderOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for range 640 {
		if err := recorder.Step(match.Input()); err != nil {
			log.Fatal(err)
		}
	}
	if err := recorder.Close(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(recorder.Tick(), "ticks;", len(match.Cheaters()), "of", len(header.Players), "cheated")
	// Output: 640 ticks; 1 of 4 cheated
}
