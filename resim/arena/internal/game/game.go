// Package game is the arena's rules. Its state is open for the bots to look at;
// only [Game.Step] and [Game.Restore] change it.
//
// Lengths are 64ths of a unit, times are ticks, and speeds are one over the other.
package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/level"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

const (
	// TickRate is ticks per second.
	TickRate = 60
	// Second is the same as a length of time.
	Second = TickRate

	// MaxPlayers may be present at once, and maxSlots over a whole match.
	MaxPlayers = 100
	maxSlots   = 1000

	unit = level.Unit
)

// A Game is one match in progress.
type Game struct {
	state
	Level *level.Level
	// Events are those of the last Step.
	Events []match.Event

	// scratch is where Hash writes its snapshot.
	scratch []byte
}

// state is all that a snapshot holds.
type state struct {
	// Tick counts the steps so far.
	Tick int64
	rand fixed.Rand
	// teams holds a digest of each team's name, in order of appearance.
	teams   []uint64
	Players []Player
}

// New returns a match before its first tick, in which everyone will spawn.
func New(h *replay.Header) (*Game, error) {
	name := cmp.Or(h.Map, level.Names()[0])
	g := &Game{Level: level.Find(name), state: state{rand: fixed.Rand(h.Seed)}}
	switch {
	case g.Level == nil:
		return nil, fmt.Errorf("the arena has no map %.40q; there are %s", name, strings.Join(level.Names(), ", "))
	case h.TickRate != 0 && h.TickRate != TickRate:
		return nil, fmt.Errorf("the arena runs at %d ticks a second, not %g", TickRate, h.TickRate)
	}
	if err := g.admit(&replay.Input{Joins: h.Players}); err != nil {
		return nil, err
	}
	return g, nil
}

// Step advances one tick. An input that is refused changes nothing.
func (g *Game) Step(in *replay.Input) error {
	if err := g.admit(in); err != nil {
		return err
	}
	g.Events = g.Events[:0]
	for slot := range g.Players {
		var cmd replay.Command
		if slot < len(in.Commands) {
			cmd = in.Commands[slot]
		}
		g.run(slot, &cmd)
	}
	// Everyone has moved before anyone fires, so a shot leaves from where this
	// tick's sample is. Who fires first goes round, so no slot wins every tie.
	for i := range g.Players {
		g.useWeapon(int((g.Tick + int64(i)) % int64(len(g.Players))))
	}
	g.Tick++
	return nil
}

// admit checks an input, and applies its joins and leaves.
func (g *Game) admit(in *replay.Input) error {
	slots := len(g.Players) + len(in.Joins)
	switch {
	case slots > maxSlots:
		return fmt.Errorf("%d slots are over the arena's limit of %d", slots, maxSlots)
	case len(in.Commands) > slots:
		return fmt.Errorf("there are %d commands for %d slots", len(in.Commands), slots)
	case len(in.Joins)+len(in.Leaves) == 0:
		return nil
	}
	var leaving [maxSlots]bool
	for _, slot := range in.Leaves {
		if slot < 0 || slot >= slots {
			return fmt.Errorf("slot %d cannot leave, as there are %d slots", slot, slots)
		}
		leaving[slot] = true
	}
	if err := g.checkCrowd(leaving[:slots]); err != nil {
		return err
	}
	for _, p := range in.Joins {
		g.Players = append(g.Players, Player{present: true, Team: g.team(p.Team)})
	}
	for _, slot := range in.Leaves {
		g.Players[slot] = Player{}
	}
	return nil
}

// checkCrowd refuses too many players. leaving has a flag for each slot, with
// those that are about to be taken.
func (s *state) checkCrowd(leaving []bool) error {
	present := 0
	for slot, leaves := range leaving {
		if !leaves && (slot >= len(s.Players) || s.Players[slot].present) {
			present++
		}
	}
	if present > MaxPlayers {
		return fmt.Errorf("%d players at once are over the arena's limit of %d", present, MaxPlayers)
	}
	return nil
}

func (g *Game) team(name string) int64 {
	if name == "" {
		return 0
	}
	id := digest([]byte(name))
	if !slices.Contains(g.teams, id) {
		g.teams = append(g.teams, id)
	}
	return int64(slices.Index(g.teams, id)) + 1
}

// Enemies reports whether the players in two slots can hurt each other.
func (g *Game) Enemies(a, b int) bool {
	return a != b && (g.Players[a].Team == 0 || g.Players[a].Team != g.Players[b].Team)
}

// run does all of one player's tick but for the weapon.
func (g *Game) run(slot int, cmd *replay.Command) {
	p := &g.Players[slot]
	if !p.present {
		return
	}
	g.flyGrenade(slot)
	switch {
	case p.Alive():
		p.obey(cmd)
		p.turn(cmd)
		g.move(slot)
		g.teleport(slot)
		p.remember()
	case p.respawnIn > 0:
		p.respawnIn--
	default:
		g.spawn(slot)
		p.obey(cmd)
		p.forced = true
		p.remember()
	}
}

func (g *Game) emit(kind match.Kind, player, target int) *match.Event {
	g.Events = append(g.Events, match.Event{Kind: kind, Player: player, Target: target})
	return &g.Events[len(g.Events)-1]
}

func (g *Game) emitAt(kind match.Kind, player int, at fixed.Vec, radius int64) *match.Event {
	e := g.emit(kind, player, match.Nobody)
	e.At, e.Placed, e.Radius = level.Point(at), true, float32(radius)/unit
	return e
}

// Observe appends the living players, and the events of the last Step.
func (g *Game) Observe(out *replay.Observation) error {
	for slot := range g.Players {
		if p := &g.Players[slot]; p.Alive() {
			out.Samples = append(out.Samples, replay.Sample{Slot: slot})
			p.sample(&out.Samples[len(out.Samples)-1].Sample)
		}
	}
	out.Events = append(out.Events, g.Events...)
	return nil
}
