package replay

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A roster is who took each slot, and when they came and went.
type roster struct {
	slots []Player
	// changes are in order of ticks.
	changes []rosterChange
}

// A rosterChange is the payload of a roster chunk.
type rosterChange struct {
	Tick   int64    `json:"tick"`
	Joins  []Player `json:"joins,omitempty"`
	Leaves []int    `json:"leaves,omitempty"`
}

// maxChanges lets every slot be taken and given up in a tick of its own.
const maxChanges = 2 * match.MaxPlayers

// add takes the next change, or says what is wrong with it.
func (r *roster) add(change rosterChange) error {
	slots := len(r.slots) + len(change.Joins)
	switch {
	case slots > match.MaxPlayers:
		return fmt.Errorf("the match is over the limit of %d slots", match.MaxPlayers)
	case len(r.changes) == maxChanges || len(change.Leaves) > slots:
		return errors.New("slots are given up more often than they were taken")
	case change.Tick < 0 || len(r.changes) > 0 && change.Tick <= r.changes[len(r.changes)-1].Tick:
		return fmt.Errorf("its tick, %d, is out of order", change.Tick)
	case slices.ContainsFunc(change.Leaves, func(slot int) bool { return slot < 0 || slot >= slots }):
		return errors.New("a slot is given up that no one has taken")
	}
	for i, p := range change.Joins {
		alone := match.Match{ID: "any", Game: "any", Scope: match.ScopeMatch, Players: []match.Player{p.player()}}
		if err := alone.ValidateHeader(); err != nil {
			return fmt.Errorf("the player who takes slot %d: %w", len(r.slots)+i, errors.Unwrap(err))
		}
	}
	r.slots, r.changes = append(r.slots, change.Joins...), append(r.changes, change)
	return nil
}
