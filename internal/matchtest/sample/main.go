// Sample writes a small match with one aimbot in it, for the browser tests.
package main

import (
	"flag"
	"log"
	"os"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

func main() {
	id := flag.String("id", "sample", "the match's id")
	cheater := flag.String("cheater", "cheater", "the id of the player who cheats")
	name := flag.String("name", "", "that player's name")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: sample [flags] OUT.zip")
	}
	stage := matchtest.Aimbot(*id, *cheater, "honest")
	stage.Players[0].Name = *name
	if err := os.WriteFile(flag.Arg(0), stage.Zip(), 0o600); err != nil {
		log.Fatal(err)
	}
}
