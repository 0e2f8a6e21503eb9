// Package bots plays the arena in place of people, honest and cheating, so that
// detectors can be tried on matches where the truth is known.
//
// A bot learns only what its screen, its ears and the radar tell it, late, and
// acts only through buttons and whole mouse counts. A cheater is the same bot
// with a program between its hand and the game. Everything is in integers, so
// the same [Options] give the same match on every processor. docs/arena.md
// compares the bots with real players.
package bots

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/game"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// Options describe a match.
type Options struct {
	// Seed decides who plays, how well, and all that they do.
	Seed uint64
	// Players is from 1 to 100. They are dealt into two teams.
	Players int
	// Cheats each go to a different player, chosen by the seed.
	Cheats []Cheat
	// Map is one of [arena.Maps]. When it is empty the seed chooses.
	Map string
}

// A Match is an arena with a bot in every slot. It is for one goroutine.
type Match struct {
	header replay.Header
	world  *world
	bots   []bot
	input  replay.Input
	// decided is the tick that input is for.
	decided int64
}

// New returns a match before its first tick.
func New(o Options) (*Match, error) {
	if err := o.validate(); err != nil {
		return nil, err
	}
	m := &Match{header: o.header(), bots: make([]bot, o.Players), decided: -1}
	g, err := game.New(&m.header)
	if err != nil {
		return nil, err
	}
	m.world = newWorld(g)
	m.input.Commands = make([]replay.Command, o.Players)
	for slot := range m.bots {
		m.bots[slot] = newBot(m.world, slot, o.stream("bot", slot))
	}
	rand := o.stream("cheats")
	for i, slot := range shuffled(o.Players, &rand)[:len(o.Cheats)] {
		m.bots[slot].program = newProgram(o.Cheats[i], &rand)
	}
	return m, nil
}

func (o *Options) validate() error {
	if o.Players < 1 || o.Players > game.MaxPlayers {
		return fmt.Errorf("the arena takes from 1 to %d players, not %d", game.MaxPlayers, o.Players)
	}
	if len(o.Cheats) > o.Players {
		return fmt.Errorf("%d cheats are too many for %d players", len(o.Cheats), o.Players)
	}
	for _, c := range o.Cheats {
		if !slices.Contains(Cheats(), c) {
			return fmt.Errorf("the cheat %.40q is not one of %v", c, Cheats())
		}
	}
	return nil
}

// stream returns the seed's generator for one purpose. They come from a one-way
// hash, so what one has put in a header says nothing of another.
func (o *Options) stream(purpose ...any) fixed.Rand {
	sum := sha256.Sum256(fmt.Appendln(nil, o.Seed, purpose))
	return fixed.Rand(binary.LittleEndian.Uint64(sum[:]))
}

func (o *Options) header() replay.Header {
	rand := o.stream("lobby")
	const year = 365 * 24 * 60 * 60
	h := replay.Header{
		Game: arena.Name, GameVersion: arena.Version, TickRate: arena.TickRate, Scope: match.ScopeAccount,
		Map:       arena.Maps()[rand.Index(len(arena.Maps()))],
		Seed:      rand.Uint64(),
		StartedAt: time.Date(2025, 1, 1, 0, 0, int(rand.Between(0, year-1)), 0, time.UTC),
	}
	if o.Map != "" {
		h.Map = o.Map
	}
	id := o.stream("match", h.Map, o.Players, o.Cheats)
	h.MatchID = fmt.Sprintf("m-%012x", id.Uint64()>>16)
	for slot, n := range shuffled(len(adjectives)*len(animals), &rand)[:o.Players] {
		h.Players = append(h.Players, replay.Player{
			ID:     fmt.Sprintf("p-%012x", rand.Uint64()>>16),
			Name:   adjectives[n/len(animals)] + animals[n%len(animals)],
			Team:   []string{"red", "blue"}[slot%2],
			Device: match.Mouse,
		})
	}
	return h
}

// Nicknames are one of each.
var (
	adjectives = []string{"Amber", "Brisk", "Copper", "Dusty", "Early", "Frosty", "Gilded", "Hollow", "Idle", "Jade", "Lunar", "Misty", "Nimble", "Polar", "Quiet", "Rusty", "Salty", "Tidal", "Velvet", "Wry"}
	animals    = []string{"Adder", "Badger", "Crane", "Dingo", "Egret", "Ferret", "Gecko", "Heron", "Ibex", "Jackal", "Koi", "Lynx", "Marten", "Newt", "Otter", "Puffin", "Raven", "Stoat", "Tapir", "Vole"}
)

// shuffled returns the numbers below n in a random order.
func shuffled(n int, rand *fixed.Rand) []int {
	order := make([]int, n)
	for i := range order {
		j := rand.Index(i + 1)
		order[i] = order[j]
		order[j] = i
	}
	return order
}

// Header returns what a replay of the match starts with, but for its Mode.
func (m *Match) Header() replay.Header {
	h := m.header
	h.Players = slices.Clone(h.Players)
	return h
}

// Simulation returns the game that the bots play. They cannot follow it through
// a Restore to another tick, and take no notice of players who join.
func (m *Match) Simulation() resim.Simulation { return m.world.Game }

// Input returns the bots' commands for the next tick, which the caller passes to
// the simulation's Step. The next tick's call overwrites them.
func (m *Match) Input() *replay.Input {
	if m.decided != m.world.Tick {
		m.decided = m.world.Tick
		m.world.record()
		for slot := range m.bots {
			m.input.Commands[slot] = m.bots[slot].command()
		}
	}
	return &m.input
}

// Cheaters returns who cheats and how, by player id.
func (m *Match) Cheaters() map[string]Cheat {
	cheaters := map[string]Cheat{}
	for slot := range m.bots {
		if c := m.bots[slot].program.cheat; c != "" {
			cheaters[m.header.Players[slot].ID] = c
		}
	}
	return cheaters
}

// Skill returns how well a player plays unaided, from 0 to 100. It is 0 for an
// id that is not in the match.
func (m *Match) Skill(id string) int {
	for slot, p := range m.header.Players {
		if p.ID == id {
			return int(m.bots[slot].skill)
		}
	}
	return 0
}
