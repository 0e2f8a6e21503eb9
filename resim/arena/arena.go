// Package arena is the reference shooter: a team deathmatch in integers alone,
// which gives the same hashes on every processor. It shows what a
// [resim.Simulation] looks like, and package bots plays it. Its rules are in
// docs/arena.md.
package arena

import (
	"cmp"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/game"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/level"
)

// What a replay's header says of the game. Any change to the rules or the maps
// needs a new Version.
const (
	Name     = "arena"
	Version  = "1"
	TickRate = game.TickRate
)

// Maps lists the built-in maps. A header that names none gets the first.
func Maps() []string { return level.Names() }

// Game returns the arena, for a [resim.Registry]. Its simulations are also
// [resim.FieldNamer]s.
func Game() resim.Game {
	return resim.Game{Name: Name, Version: Version, New: start, Mesh: mesh}
}

func start(h *replay.Header) (resim.Simulation, error) {
	g, err := game.New(h)
	if err != nil {
		return nil, err
	}
	return g, nil
}

func mesh(name string) *match.Mesh {
	if l := level.Find(cmp.Or(name, Maps()[0])); l != nil {
		return l.Mesh()
	}
	return nil
}
