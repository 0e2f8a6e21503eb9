// Package hub sends live matches to their spectators as server-sent events.
//
// A match that anyone is watching has one feed in a process, which reads the store and
// makes each event once. A spectator only writes those bytes, from the goroutine of
// their own request, so nothing ever waits for one.
package hub

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/live"
)

const (
	// maxSpectators of one process keeps their memory under a gigabyte.
	maxSpectators = 10_000
	// maxPerHolder keeps a link that has gone round from taking every place.
	maxPerHolder = 2_000
)

// ErrFull means that there is no room for another spectator.
var ErrFull = errors.New("there is no room for another spectator; try again shortly")

// A Source is a [live.Store], and applies the delay.
type Source interface {
	Get(ctx context.Context, id int64) (live.Match, error)
	Segments(ctx context.Context, id int64, from, limit int) ([]live.Segment, error)
	Overview(ctx context.Context, id int64) (*frames.Overview, error)
}

// A Desk is a [cases.Store].
type Desk interface {
	Settings(ctx context.Context, game string) (cases.Settings, error)
	Views(ctx context.Context, game, match string) (cases.Views, error)
}

// A Hub is safe for concurrent use. It runs nothing while no one is watching.
type Hub struct {
	source Source
	desk   Desk
	log    *slog.Logger

	mu         sync.Mutex
	feeds      map[int64]*feed
	holders    map[string]int
	spectators int
}

// New returns a hub with no spectators.
func New(source Source, desk Desk, log *slog.Logger) *Hub {
	return &Hub{source: source, desk: desk, log: log, feeds: map[int64]*feed{}, holders: map[string]int{}}
}

// Spectators counts those who are following a match.
func (h *Hub) Spectators() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.spectators
}

func (h *Hub) join(s Spectator) (*feed, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.spectators >= maxSpectators || h.holders[s.Holder] >= maxPerHolder {
		return nil, ErrFull
	}
	f := h.feeds[s.Match]
	if f == nil {
		f = h.startFeed(s.Match)
		h.feeds[s.Match] = f
	}
	h.spectators++
	h.holders[s.Holder]++
	f.spectators++
	return f, nil
}

func (h *Hub) leave(s Spectator, f *feed) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.spectators--
	if h.holders[s.Holder]--; h.holders[s.Holder] == 0 {
		delete(h.holders, s.Holder)
	}
	if f.spectators--; f.spectators == 0 {
		f.stop()
		delete(h.feeds, s.Match)
	}
}
