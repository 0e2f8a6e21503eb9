package replay

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/hindsight-anticheat/hindsight/match"
)

// Options tune a [Recorder]. The zero value suits a game server.
type Options struct {
	// Live suits a recording that is also streamed to spectators. It changes the
	// defaults to chunks of one second, and a backlog of 60.
	Live bool
	// ChunkTicks is the most ticks in a chunk, by default ten seconds' worth. A
	// crash loses the chunk under way; a shorter one packs worse.
	ChunkTicks int
	// Backlog is how many chunks may wait for the writer, by default 6. It bounds
	// the recorder's memory.
	Backlog int
	// Wait makes the recorder wait for the writer when the backlog is full, for a
	// caller that runs faster than real time. Otherwise it fails with [ErrBehind].
	Wait bool
	// Binding turns raw events into buttons. The default is [DefaultBinding].
	Binding *Binding
}

// ErrBehind ends a recording whose writer could not keep up. What was recorded
// until then is still written, and reads as a file cut short.
var ErrBehind = errors.New("replay: the writer has fallen too far behind the game")

// A Recorder writes a match as it is played. Its methods are for the game's one
// goroutine, where they only copy: packing and writing happen on another.
//
// After any error the recording is over, and what was written reads as a file cut
// short. An error in writing, or a player, sample or event that no reader would
// accept, comes from a later call than the one that caused it.
type Recorder struct {
	header  Header
	options Options
	tick    int64
	slots   int
	devices []device

	// filling is the chunk under way. It goes to the writer through full, and
	// comes back empty through free.
	filling    *batch
	full, free chan *batch
	written    chan *writer
	writeErr   atomic.Pointer[error]
	err        error
}

var errClosed = errors.New("replay: the recorder is closed")

// NewRecorder starts a recording. The caller must call [Recorder.Close].
func NewRecorder(w io.Writer, h Header, options Options) (*Recorder, error) {
	h, err := h.withDefaults()
	if err == nil && h.TickRate == 0 {
		err = errors.New("the tick rate is missing")
	}
	if err != nil {
		return nil, fmt.Errorf("replay: the header: %w", err)
	}
	if options.ChunkTicks < 0 || options.Backlog < 0 {
		return nil, errors.New("replay: ChunkTicks and Backlog cannot be negative")
	}
	seconds, backlog := 10.0, 6
	if options.Live {
		seconds, backlog = 1, 60
	}
	options.ChunkTicks = min(cmp.Or(options.ChunkTicks, int(seconds*h.TickRate+0.5), 1), maxRows)
	options.Backlog = cmp.Or(options.Backlog, backlog)
	options.Binding = cmp.Or(options.Binding, DefaultBinding())

	r := &Recorder{
		header: h, options: options, slots: len(h.Players),
		full: make(chan *batch, options.Backlog+1), free: make(chan *batch, options.Backlog+1), written: make(chan *writer, 1),
	}
	for range cap(r.free) {
		b := new(batch)
		b.reset(&r.header, options.ChunkTicks, r.slots)
		r.free <- b
	}
	r.filling = <-r.free
	go r.write(w)
	return r, nil
}

// write runs on the recorder's own goroutine.
func (r *Recorder) write(w io.Writer) {
	s := newScribe(writer{w: w}, &r.header)
	for b := range r.full {
		if s.batch(b); s.err != nil {
			r.writeErr.CompareAndSwap(nil, new(s.err))
		}
		b.reset(&r.header, r.options.ChunkTicks, b.slots)
		r.free <- b
	}
	r.written <- &s.writer
}

// Tick returns the number of the next tick. It counts the calls of
// [Recorder.Record] even after an error, so that [Recorder.Due] keeps the game going.
func (r *Recorder) Tick() int64 { return r.tick }

// Record adds a tick: what went into it, and what came of it. The mode says
// which of the two is kept, and the other may be nil, except that joins and
// leaves are always kept. Neither is used after the call.
func (r *Recorder) Record(in *Input, o *Observation) error {
	var (
		noInput       Input
		noObservation Observation
	)
	if in == nil {
		in = &noInput
	}
	if o == nil || !r.header.HasStates() {
		o = &noObservation
	}
	slots := r.slots + len(in.Joins)
	if r.err == nil {
		r.err = r.check(in, o, slots)
	}
	if b := r.filling; r.err == nil && b.ticks > 0 && (b.ticks == r.options.ChunkTicks || !b.fits(slots, o)) {
		r.cut()
	}
	if r.err == nil {
		r.filling.add(in, o, slots, r.header.Mode != StateOnly)
	}
	r.slots, r.tick = slots, r.tick+1
	return r.err
}

func (r *Recorder) check(in *Input, o *Observation, slots int) error {
	if err := r.writeErr.Load(); err != nil {
		return *err
	}
	if err := r.header.checkLength(r.tick+1, slots); err != nil {
		return fmt.Errorf("replay: %w", err)
	}
	switch {
	case len(o.Events) > maxEventsWritten:
		return fmt.Errorf("replay: tick %d is over the limit of %d events", r.tick, maxEventsWritten)
	case slots > match.MaxPlayers:
		return fmt.Errorf("replay: tick %d is over the limit of %d slots", r.tick, match.MaxPlayers)
	case r.header.Mode != StateOnly && len(in.Commands) != slots:
		return fmt.Errorf("replay: tick %d has %d commands for %d slots", r.tick, len(in.Commands), slots)
	}
	vacant := func(slot int) bool { return slot < 0 || slot >= slots }
	bad := false
	for _, slot := range in.Leaves {
		bad = bad || vacant(slot)
	}
	for i := range o.Samples {
		bad = bad || vacant(o.Samples[i].Slot)
	}
	for i := range o.Events {
		e := &o.Events[i]
		bad = bad || e.Player != match.Nobody && vacant(e.Player) || e.Target != match.Nobody && vacant(e.Target)
	}
	if bad {
		return fmt.Errorf("replay: tick %d names a slot that no one has taken", r.tick)
	}
	return nil
}

// Hash records the digest of the state after the last recorded tick. About one a
// second is enough. A state replay ignores it.
func (r *Recorder) Hash(value uint64) error {
	b := r.filling
	switch {
	case r.err != nil || r.header.Mode == StateOnly:
	case b.ticks == 0:
		r.err = errors.New("replay: a hash must follow its tick, before any keyframe")
	case len(b.hashes) == 0 || b.hashes[len(b.hashes)-1].Tick != r.tick-1:
		b.hashes = append(b.hashes, Hash{r.tick - 1, value})
	}
	return r.err
}

// Keyframe records a snapshot of the state before the next tick, and starts a
// chunk with it. About one in ten seconds is enough. Only a hybrid replay keeps it.
func (r *Recorder) Keyframe(snapshot []byte) error {
	if r.err != nil || r.header.Mode != Hybrid {
		return r.err
	}
	if len(snapshot) > maxChunkSize {
		r.err = fmt.Errorf("replay: a keyframe of %d bytes is over the limit of %d MiB", len(snapshot), maxChunkSize>>20)
	} else if r.filling.ticks > 0 {
		r.cut()
	}
	if r.err == nil {
		r.filling.keyframe, r.filling.keyed = append(r.filling.keyframe[:0], snapshot...), true
	}
	return r.err
}

// cut hands the chunk under way to the writer, and starts the next.
func (r *Recorder) cut() {
	r.full <- r.filling // it has room for every batch
	if r.filling = nil; !r.options.Wait && len(r.free) == 0 {
		r.err = ErrBehind
		return
	}
	r.filling = <-r.free
	r.filling.first = r.tick
}

// Close writes the last chunk and the index, and waits for the writer. It does
// not close the [io.Writer].
func (r *Recorder) Close() error {
	if r.written == nil {
		return r.err
	}
	if r.filling != nil && r.filling.ticks > 0 {
		r.full <- r.filling
	}
	close(r.full)
	w := <-r.written
	err := cmp.Or(w.err, r.err) // the writer's concerns the earlier tick
	if err == nil {             // without an index, the file says that it is not whole
		err = w.finish()
	}
	r.written, r.filling, r.err = nil, nil, cmp.Or(err, errClosed)
	return err
}
