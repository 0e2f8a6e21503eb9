package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// The headers of a message on a [LiveSubject]. docs/streaming.md gives the rules.
const (
	// RecordingHeader is the same throughout one recording, and new for the next.
	RecordingHeader = "Hindsight-Recording"
	// PartHeader counts a recording's messages from 1.
	PartHeader = "Hindsight-Part"
	// LastHeader is "true" on the message that ends a recording.
	LastHeader = "Hindsight-Last"
)

const (
	// keepAliveEvery is well within the silence after which Hindsight gives a match up.
	keepAliveEvery = 5 * time.Second
	// partWait is how long a part may go unconfirmed before it is sent again, and
	// resendPause the least time between two tries.
	partWait, resendPause = 5 * time.Second, 250 * time.Millisecond
	// writeOverhead is about the memory that a waiting write takes beyond its bytes.
	writeOverhead = 32
)

// ErrCutShort is in every error of [Stream.Close].
var ErrCutShort = errors.New("the stream is cut short")

// LiveSubject is the subject that carries a match in progress. Both names are escaped
// as in [VerdictSubject].
func LiveSubject(game, match string) string {
	return "hindsight.live." + escape(game) + "." + escape(match)
}

// StreamOptions tune a [Stream]. The zero value suits a game server.
type StreamOptions struct {
	// Buffer is how many bytes may wait for NATS, by default 64 MiB. Past that the
	// stream is cut short, and the game goes on.
	Buffer int
	// CloseWait is how long Close waits for the rest to arrive, by default 30 seconds.
	CloseWait time.Duration
}

// A Stream sends a recording as it is written, for spectators and then for analysis.
// Give it to a recorder beside the file:
//
//	replay.NewRecorder(io.MultiWriter(file, stream), header, replay.Options{Live: true})
//
// It is safe for concurrent use.
type Stream struct {
	nc                 *nats.Conn
	subject, recording string
	options            StreamOptions

	// wake tells the sender that what mu guards has changed.
	wake   chan struct{}
	cancel context.CancelFunc
	// done is closed when the sender has ended, with err.
	done chan struct{}
	err  error

	mu      sync.Mutex
	waiting [][]byte
	// held counts the waiting bytes.
	held               int
	closed, overflowed bool
}

// NewStream starts the stream of a match, named as in the recording's header. The
// connection should reconnect for ever. The caller must call [Stream.Close].
func NewStream(nc *nats.Conn, game, match string, options StreamOptions) *Stream {
	options.Buffer = cmp.Or(options.Buffer, 64<<20)
	options.CloseWait = cmp.Or(options.CloseWait, 30*time.Second)
	ctx, cancel := context.WithCancel(context.Background())
	s := &Stream{
		nc: nc, subject: LiveSubject(game, match), recording: rand.Text(), options: options,
		wake: make(chan struct{}, 1), cancel: cancel, done: make(chan struct{}),
	}
	go func() {
		defer close(s.done)
		s.err = s.run(ctx)
	}()
	return s
}

// Write copies p and returns at once. It never fails, so that the file is written
// whatever becomes of the stream: [Stream.Close] tells of that.
func (s *Stream) Write(p []byte) (int, error) {
	s.change(func() {
		if s.closed || len(p) == 0 {
			return
		}
		if s.overflowed = s.overflowed || s.held+len(p)+writeOverhead > s.options.Buffer; !s.overflowed {
			s.waiting, s.held = append(s.waiting, bytes.Clone(p)), s.held+len(p)+writeOverhead
		}
	})
	return len(p), nil
}

// Close ends the match, after the recorder's own Close. It returns nil once NATS has
// stored everything. After an error, send the file with [Publish].
func (s *Stream) Close() error {
	s.change(func() { s.closed = true })
	defer s.cancel()
	defer time.AfterFunc(s.options.CloseWait, s.cancel).Stop()
	if <-s.done; s.err != nil {
		return fmt.Errorf("%w: %w", ErrCutShort, s.err)
	}
	return nil
}

func (s *Stream) change(apply func()) {
	s.mu.Lock()
	apply()
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// run sends one part at a time, each until NATS confirms it.
func (s *Stream) run(ctx context.Context) error {
	js, err := jetstream.New(s.nc)
	for number, last := 1, false; err == nil && !last; number++ {
		part := nats.NewMsg(s.subject)
		if part.Data, last, err = s.next(); err != nil {
			break
		}
		part.Header.Set(RecordingHeader, s.recording)
		part.Header.Set(PartHeader, strconv.Itoa(number))
		if last {
			part.Header.Set(LastHeader, "true")
		}
		err = s.send(ctx, js, part)
	}
	return err
}

// next waits for the body of the next part, which is empty when it only keeps the match
// alive or ends it.
func (s *Stream) next() (body []byte, last bool, err error) {
	for quiet := time.After(keepAliveEvery); ; {
		if body, last, err = s.take(); body != nil || last || err != nil {
			return body, last, err
		}
		select {
		case <-s.wake:
		case <-quiet:
			return nil, false, nil
		}
	}
}

func (s *Stream) take() (body []byte, last bool, _ error) {
	room := int(bodyRoom(s.nc))
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case len(s.waiting) > 0 && len(s.waiting[0]) > room:
		body, s.waiting[0], s.held = s.waiting[0][:room], s.waiting[0][room:], s.held-room
	case len(s.waiting) > 0:
		body, s.waiting[0] = s.waiting[0], nil
		s.waiting, s.held = s.waiting[1:], s.held-len(body)-writeOverhead
	case s.overflowed:
		return nil, false, fmt.Errorf("more than %d bytes were waiting for NATS", s.options.Buffer)
	}
	return body, body == nil && s.closed, nil
}

// send may store a part twice, and Hindsight keeps the first.
func (s *Stream) send(ctx context.Context, js jetstream.JetStream, part *nats.Msg) error {
	for {
		// Parts sent while the connection is down would only pile up in its buffer.
		err := nats.ErrDisconnected
		if s.nc.IsConnected() {
			try, cancel := context.WithTimeout(ctx, partWait)
			_, err = js.PublishMsg(try, part, jetstream.WithRetryAttempts(0))
			cancel()
		}
		switch {
		case err == nil || errors.Is(err, nats.ErrMaxPayload):
			return err
		case s.nc.IsClosed():
			return nats.ErrConnectionClosed
		}
		select {
		case <-time.After(resendPause):
		case <-ctx.Done():
			return explain(s.nc, fmt.Errorf("NATS did not confirm part %s: %w", part.Header.Get(PartHeader), err))
		}
	}
}
