package hub

import (
	"context"
	"errors"
	"fmt"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/live"
)

// A State says how far a match had come one delay ago.
type State string

// The states, in their order.
const (
	Waiting State = "waiting"
	Live    State = "live"
	Ended   State = "ended"
	// Finished is a match that has ended and been analysed.
	Finished State = "finished"
)

// A Status is what anyone who may watch a match is told of it.
type Status struct {
	Game  string `json:"game"`
	Match string `json:"match"`
	// Recording changes when a server starts the match again.
	Recording int64    `json:"recording"`
	Map       string   `json:"map"`
	Players   []string `json:"players"`
	// Edge is the newest second that may be watched, if there is one.
	Edge *float64 `json:"edge"`
	// Delay is in seconds.
	Delay int   `json:"delay"`
	State State `json:"state"`
}

// Status describes a match. Only one that has ended costs a query.
func (h *Hub) Status(ctx context.Context, m live.Match, roster live.Roster) (Status, error) {
	s := Status{Game: m.Game, Match: m.Match, Recording: m.ID, Map: roster.Map, Players: []string{}, Edge: m.Edge, Delay: m.DelaySeconds, State: Waiting}
	for _, seat := range Public(roster.Players) {
		s.Players = append(s.Players, seat.Name)
	}
	if m.Edge != nil {
		s.State = Live
	}
	if !m.Ended {
		return s, nil
	}
	switch _, err := h.desk.Views(ctx, m.Game, m.Match); {
	case err == nil || errors.Is(err, cases.ErrRemoved):
		s.State = Finished
	case errors.Is(err, cases.ErrNotFound):
		s.State = Ended
	default:
		return s, err
	}
	return s, nil
}

// Public returns the seats without the players' ids, also where an id stands in for a name.
func Public(seats []frames.Seat) []frames.Seat {
	public := make([]frames.Seat, len(seats))
	for i, seat := range seats {
		if seat.Name == seat.ID || seat.Name == "" {
			seat.Name = fmt.Sprintf("Player %d", i+1)
		}
		seat.ID = fmt.Sprintf("#%d", i)
		public[i] = seat
	}
	return public
}
