// Package resim replays a match from its commands, headless, and proves by the
// recorded hashes that it got the same match as the server did.
package resim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
)

// A Simulation is a game's logic. The same header and inputs must give the same
// states on every machine, which in practice means integers only, no clock, and
// no iteration over a map.
//
// Inputs and snapshots come from files, so one that makes no sense is an error
// or is clamped, and never a panic. A simulation that holds resources also
// implements [io.Closer].
type Simulation interface {
	// Step advances one tick. It must not keep the input.
	Step(in *replay.Input) error
	// Snapshot appends the whole state to dst. Equal states give equal bytes.
	Snapshot(dst []byte) ([]byte, error)
	// Restore takes on the state of a snapshot, whatever state it was in.
	Restore(snapshot []byte) error
	// Hash digests the whole state.
	Hash() (uint64, error)
	// Observe appends the players as they are now, and the events of the last
	// Step. It must not change the state.
	Observe(out *replay.Observation) error
}

// A FieldNamer is a [Simulation] that can say what a desync is in.
type FieldNamer interface {
	// Field names the field that holds a byte of a snapshot, such as
	// "players[3].velocity.x".
	Field(snapshot []byte, offset int) string
}

// A Game is one version of a game's simulation.
type Game struct {
	// Name and Version are as in a replay's header.
	Name, Version string
	// Digest is the SHA-256, in hex, of the module that the game runs from. It is
	// empty for a game that is compiled in.
	Digest string
	// New returns the simulation as it is before the first tick.
	New func(*replay.Header) (Simulation, error)
	// Mesh returns a map that is built into the game, or nil. It may be nil itself.
	Mesh func(name string) *match.Mesh
}

// A Registry lists the simulations that can be run. Keep old versions in it for
// as long as their replays are kept.
type Registry []Game

// An UnregisteredError is what [Registry.Find] gives for a replay that it has no
// simulation for.
type UnregisteredError struct {
	Game, Version string
	// Registered lists the game's versions that there are.
	Registered []string
}

func (e *UnregisteredError) Error() string {
	missing := fmt.Sprintf("version %q of the game %q has no simulation registered", e.Version, e.Game)
	if len(e.Registered) == 0 {
		return missing
	}
	return missing + "; there are " + strings.Join(e.Registered, ", ")
}

// Find returns the game that recorded a replay. A later entry replaces an earlier one.
func (r Registry) Find(h *replay.Header) (Game, error) {
	missing := &UnregisteredError{Game: h.Game, Version: h.GameVersion}
	for _, g := range slices.Backward(r) {
		if g.Name != h.Game {
			continue
		}
		if g.Version == h.GameVersion {
			return g, nil
		}
		missing.Registered = append(missing.Registered, g.Version)
	}
	return Game{}, missing
}
