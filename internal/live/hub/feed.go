package hub

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/live"
)

const (
	// pollInterval is a quarter of a segment, which the viewer's buffer hides.
	pollInterval = 250 * time.Millisecond
	// pollTimeout gives up on a database that hangs.
	pollTimeout = 5 * time.Second
	// keptWindows lets a spectator resume after a break of as many seconds.
	keptWindows = 16
)

// A feed follows one match.
type feed struct {
	latest atomic.Pointer[snapshot]
	stop   func()
	// spectators is under the hub's lock.
	spectators int
}

// A snapshot is what one poll found. It never changes, and does not lead to
// the next, so a stalled spectator holds on to just one.
type snapshot struct {
	// outdated is closed once there is a newer one.
	outdated chan struct{}
	settings cases.Settings
	// over means that there is nothing more to wait for.
	over bool
	// windows are the events of the newest segments, the last of which is edge-1.
	windows         [][]byte
	edge            int
	roster          live.Roster
	overview, state []byte
}

// first is the index of the oldest window that is kept.
func (s *snapshot) first() int { return s.edge - len(s.windows) }

func (h *Hub) startFeed(match int64) *feed {
	ctx, stop := context.WithCancel(context.Background())
	f := &feed{stop: stop}
	f.latest.Store(&snapshot{outdated: make(chan struct{})})
	go func() {
		for ticks, failing := time.Tick(pollInterval), false; ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
			}
			last := f.latest.Load()
			next, err := h.poll(ctx, match, *last)
			if errors.Is(err, live.ErrNotFound) {
				next, err = snapshot{over: true}, nil
			}
			if err == nil {
				next.outdated = make(chan struct{})
				f.latest.Store(&next)
				close(last.outdated)
			} else if !failing && ctx.Err() == nil {
				h.log.Error("a live match cannot be read; its spectators wait", "error", err)
			}
			failing = err != nil
		}
	}()
	return f
}

// poll brings a snapshot up to date.
func (h *Hub) poll(ctx context.Context, match int64, s snapshot) (snapshot, error) {
	ctx, cancel := context.WithTimeout(ctx, pollTimeout)
	defer cancel()
	m, err := h.source.Get(ctx, match)
	if err != nil {
		return s, err
	}
	if s.settings, err = h.desk.Settings(ctx, m.Game); err != nil {
		return s, err
	}
	if m.Segments < s.edge {
		// A longer delay, or an erasure, has taken some back.
		s = snapshot{settings: s.settings}
	}
	if m.Segments > s.edge {
		if err := h.advance(ctx, m, &s); err != nil {
			return s, err
		}
	}
	status, err := h.Status(ctx, m, s.roster)
	if err != nil {
		return s, err
	}
	text, err := json.Marshal(status)
	s.state, s.over = fmt.Appendf(nil, "event: state\ndata: %s\n\n", text), status.State == Finished
	return s, err
}

// advance moves a snapshot's windows and overview on to the match's edge.
func (h *Hub) advance(ctx context.Context, m live.Match, s *snapshot) error {
	from := max(s.edge, m.Segments-keptWindows)
	segments, err := h.source.Segments(ctx, m.ID, from, m.Segments-from)
	if err != nil {
		return err
	}
	// A copy, since spectators are reading the old one.
	s.windows = slices.Clone(s.windows[min(len(s.windows), max(0, m.Segments-keptWindows-s.first())):])
	for _, segment := range segments {
		s.windows = append(s.windows, packedEvent(fmt.Sprintf("window\nid: %d", segment.Index), segment.Packed))
	}
	s.edge = from + len(segments)

	overview, err := h.source.Overview(ctx, m.ID)
	if err != nil {
		return err
	}
	s.roster = live.Roster{Map: overview.Map, Players: overview.Players}
	overview.Players = Public(overview.Players)
	packed, err := frames.PackJSON(overview)
	s.overview = packedEvent("overview", packed)
	return err
}

// packedEvent carries gzip as base64. Compressing the response instead would be
// work for each spectator, and proxies hold such a response back.
func packedEvent(head string, packed []byte) []byte {
	return append(base64.StdEncoding.AppendEncode(fmt.Appendf(nil, "event: %s\ndata: ", head), packed), "\n\n"...)
}
