package hub

import (
	"bytes"
	"context"
	"net/http"
	"time"
)

const (
	// stallTimeout is how long a spectator may take over one event. A window is a
	// second of play, so one who takes this long cannot be watching.
	stallTimeout = 10 * time.Second
	// heartbeat is well inside the minute after which proxies close a silent connection.
	heartbeat = 5 * time.Second
)

// Newest is the [Spectator.From] of one who is not resuming.
const Newest = -1

// A Spectator has been found to have the right to watch a match.
type Spectator struct {
	// Match is the ID of a [live.Match].
	Match int64
	// From is the index of the first window that they want.
	From int
	// Holder names their account or link.
	Holder string
	// Role is theirs. They leave when the game comes to blind it.
	Role string
}

// Follow writes a match's events until it is finished, ctx ends or the spectator
// stalls. The only error is [ErrFull], before anything is written.
func (h *Hub) Follow(ctx context.Context, w http.ResponseWriter, s Spectator) error {
	f, err := h.join(s)
	if err != nil {
		return err
	}
	defer h.leave(s, f)
	// What the feed has now may have been read under a shorter delay.
	now := f.latest.Load()

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store, no-transform")
	w.Header().Set("X-Accel-Buffering", "no") // nginx
	out := &sender{w: w, connection: http.NewResponseController(w), next: s.From}
	defer out.extend() // for what net/http writes after the handler
	w.WriteHeader(http.StatusOK)
	for out.flush(); out.err == nil && !now.over; out.flush() {
		select {
		case <-ctx.Done():
			return nil
		case <-now.outdated:
		}
		if now = f.latest.Load(); ctx.Err() != nil || now.settings.Blinds(s.Role) {
			return nil
		}
		out.catchUp(now)
	}
	return nil
}

// A sender knows what one spectator has been sent. After an error it writes nothing.
type sender struct {
	w          http.ResponseWriter
	connection *http.ResponseController
	err        error

	next            int
	overview, state []byte
	flushed         time.Time
	// written means that there is something to flush.
	written bool
}

// catchUp skips the windows that are no longer kept, which a viewer can ask for one by one.
func (s *sender) catchUp(now *snapshot) {
	if s.state == nil {
		s.update(&s.state, now.state)
	}
	if s.next == Newest {
		s.next = max(0, now.edge-1)
	}
	for s.next = max(s.next, now.first()); s.next < now.edge; s.next++ {
		s.write(now.windows[s.next-now.first()])
	}
	s.update(&s.overview, now.overview)
	s.update(&s.state, now.state)
	if !s.written && time.Since(s.flushed) >= heartbeat {
		s.write([]byte(":\n\n"))
	}
}

// update writes an event unless it is the one that was last sent.
func (s *sender) update(sent *[]byte, event []byte) {
	if !bytes.Equal(*sent, event) {
		s.write(event)
	}
	*sent = event
}

// extend ignores a connection that cannot take a deadline, which has none to lift.
func (s *sender) extend() { _ = s.connection.SetWriteDeadline(time.Now().Add(stallTimeout)) }

func (s *sender) write(event []byte) {
	if s.err == nil {
		s.extend()
		_, s.err = s.w.Write(event)
		s.written = true
	}
}

func (s *sender) flush() {
	if s.err == nil && (s.written || s.flushed.IsZero()) {
		s.err, s.flushed, s.written = s.connection.Flush(), time.Now(), false
	}
}
