// Careful writes a match in which "careful" snaps in two of six fights, which is
// too few for a case. Its arguments are the match's id and the file to write.
package main

import (
	"log"
	"os"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: careful ID OUT.zip")
	}
	s := matchtest.NewStage(os.Args[1], 64, "careful", "honest")
	for fight := range 6 {
		start := 4 * float64(fight)
		s.Play(0, start, 3, func(t float64) matchtest.State {
			if fight%3 == 1 && t < 1.9 {
				return matchtest.State{Yaw: 20}
			}
			return matchtest.State{}
		})
		s.Play(1, start, 3, matchtest.Still(matchtest.State{X: 800, Yaw: 180}))
		s.Hit(start+2, 0, 1)
	}
	if err := os.WriteFile(os.Args[2], s.Zip(), 0o600); err != nil {
		log.Fatal(err)
	}
}
