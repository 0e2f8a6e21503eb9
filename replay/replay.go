// Package replay writes and reads .hsr files. A game server imports it to
// record a match: see [Recorder]. The format is specified in docs/hsr.md.
package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/hindsight-anticheat/hindsight/match"
)

// Mode says what a replay holds.
type Mode string

// The modes of recording.
const (
	// Hybrid holds the commands of every tick, and keyframes to seek by. It is
	// the default, and needs a deterministic game.
	Hybrid Mode = "hybrid"
	// InputOnly holds the commands alone, so it plays only from the start.
	InputOnly Mode = "input"
	// StateOnly holds what the players did rather than what they pressed. It
	// suits any game, deterministic or not.
	StateOnly Mode = "state"
)

// A Header is what a replay says of its match before the first tick.
type Header struct {
	// Mode is [Hybrid] when empty.
	Mode    Mode   `json:"mode"`
	MatchID string `json:"match_id"`
	// Game and GameVersion choose the simulation that replays the commands.
	Game        string `json:"game"`
	GameVersion string `json:"game_version,omitempty"`
	Map         string `json:"map,omitempty"`
	// TickRate is ticks per second. It is zero only in the state replay of a
	// match that was kept in seconds.
	TickRate float64 `json:"tick_rate"`
	// Seed is where the simulation's randomness starts.
	Seed      uint64    `json:"seed,string"`
	StartedAt time.Time `json:"started_at,omitzero"`
	// Scope is [match.ScopeAccount] when empty.
	Scope match.Scope `json:"id_scope"`
	// Fragment is as in [match.Match].
	Fragment bool `json:"fragment,omitempty"`
	// Players are those present at the start. Their indices are their slots;
	// each who joins later takes the next.
	Players []Player `json:"players"`
	// WithStates makes an input or hybrid replay hold the states as well. It is
	// several times larger, and can be analysed without its simulation.
	WithStates bool `json:"with_states,omitempty"`
	// Warnings carry over what the reader of a converted match left out.
	Warnings []string `json:"warnings,omitempty"`
}

// A Player is the owner of a slot. Someone who leaves and comes back may take a
// second slot under the same id, and is then one player with one track.
type Player struct {
	ID     string       `json:"id"`
	Name   string       `json:"name,omitempty"`
	Team   string       `json:"team,omitempty"`
	Bot    bool         `json:"bot,omitempty"`
	Device match.Device `json:"device,omitempty"`
}

// An Input is everything that reaches the simulation in one tick.
type Input struct {
	// Joins take the next free slots, and Leaves names the slots that are given
	// up. Both take effect before the tick's commands.
	Joins  []Player
	Leaves []int
	// Commands has one for each slot so far, including those that were given up,
	// whose command is zero.
	Commands []Command
}

// A Command is what one player asked for in one tick. A field that a game leaves
// alone costs next to nothing in the file.
type Command struct {
	Buttons match.Buttons
	// MouseX and MouseY are counts, to the right and downwards.
	MouseX, MouseY int32
	// Sensitivity is the turn for one count, in the game's own unit.
	Sensitivity int32
	// Ping is the round trip, and ViewDelay is how late the player saw the
	// others, both in milliseconds.
	Ping, ViewDelay int32
	// Missing marks a gap: no command arrived in time, and the rest is what the
	// server used in its place.
	Missing bool
	// Extra is for a game's own inputs, such as sticks.
	Extra [4]int32
}

// An Observation is what one tick did, as the detectors want to know it.
type Observation struct {
	// Samples has at most one for each slot, and none for a player who is dead.
	// One whose view the server set is marked Forced.
	Samples []Sample
	// Events name players by slot, or as [match.Nobody]: a Target left at zero
	// is slot 0. They include teleports. Their Time is filled in from the tick.
	Events []match.Event
}

// A Sample is the state of the player in a slot.
type Sample struct {
	Slot int
	match.Sample
}

// Reset empties the observation, and keeps its memory for the next tick.
func (o *Observation) Reset() { o.Samples, o.Events = o.Samples[:0], o.Events[:0] }

// withDefaults returns the header as it is stored, or what is wrong with it.
func (h Header) withDefaults() (Header, error) {
	h.Mode, h.Scope = cmp.Or(h.Mode, Hybrid), cmp.Or(h.Scope, match.ScopeAccount)
	h.StartedAt = h.StartedAt.UTC()
	// The writer's goroutine reads these, while the game may use its own again.
	h.Players, h.Warnings = slices.Clone(h.Players), slices.Clone(h.Warnings)
	switch {
	case h.MatchID == "":
		return h, errors.New("match_id is missing")
	case h.StartedAt.Year() < 1 || h.StartedAt.Year() > 9999:
		return h, errors.New("started_at is outside the years 1 to 9999")
	case h.Mode != Hybrid && h.Mode != InputOnly && h.Mode != StateOnly:
		return h, fmt.Errorf("the mode %.40q is not %s, %s or %s", h.Mode, InputOnly, StateOnly, Hybrid)
	case h.Mode != StateOnly && !(h.TickRate >= 1 && h.TickRate <= maxTickRate):
		return h, fmt.Errorf("the tick rate %g is not from 1 to %d", h.TickRate, maxTickRate)
	}
	// A match may start empty, which only a finished one may not be.
	m := h.match()
	for _, p := range h.Players {
		m.Players = append(m.Players, p.player())
	}
	if len(m.Players) == 0 {
		m.Players = []match.Player{{ID: "nobody yet"}}
	}
	return h, m.ValidateHeader()
}

// checkLength refuses a recording of too many ticks.
func (h *Header) checkLength(ticks int64, slots int) error {
	switch {
	case float64(ticks) > match.MaxSeconds*h.TickRate:
		return fmt.Errorf("%d ticks are over the limit of %d hours", ticks, match.MaxSeconds/3600)
	case h.Mode != StateOnly && ticks*int64(slots) > match.MaxSamples:
		return fmt.Errorf("%d ticks of %d slots are over the limit of %d commands", ticks, slots, match.MaxSamples)
	}
	return nil
}

// maxTickRate bounds a simulation's ticks per second.
const maxTickRate = 1000

func (h *Header) match() *match.Match {
	return &match.Match{
		ID: h.MatchID, Game: h.Game, GameVersion: h.GameVersion, Map: h.Map,
		TickRate: h.TickRate, StartedAt: h.StartedAt, Scope: h.Scope, Fragment: h.Fragment,
	}
}

func (p *Player) player() match.Player {
	return match.Player{ID: p.ID, Name: p.Name, Team: p.Team, Bot: p.Bot, Device: p.Device}
}
