package worker

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/live"
	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	// livePoll is how often Postgres is asked for news of streams. It is small beside
	// the shortest delay, within which it passes unnoticed.
	livePoll = 500 * time.Millisecond
	// receivers is how many parts a worker stores at once. Each waits on Postgres's disk.
	receivers = 3
)

// runLive does all the work on streamed matches. None of it takes a seat, so none waits
// behind an analysis.
func (w *worker) runLive(ctx context.Context) {
	var loops sync.WaitGroup
	for range receivers {
		loops.Go(func() { w.persist(ctx, "receiving live matches", w.receiveParts) })
	}
	loops.Go(func() { w.followStreams(ctx) })
	loops.Go(func() { w.persist(ctx, "ending live matches", w.endStreams) })
	loops.Wait()
}

// poll calls f at each livePoll, until it fails or ctx ends.
func poll(ctx context.Context, f func() error) error {
	for {
		if err := f(); err != nil {
			return err
		}
		if pause(ctx) != nil {
			return nil //nolint:nilerr // being told to stop is no trouble
		}
	}
}

func pause(ctx context.Context) error {
	select {
	case <-time.After(livePoll):
	case <-ctx.Done():
	}
	return ctx.Err()
}

// receiveParts moves parts from NATS to Postgres, and returns at the first trouble.
func (w *worker) receiveParts(ctx context.Context) error {
	if err := broker.EnsureReplays(ctx, w.js); err != nil {
		return err
	}
	consumer, err := consume(ctx, w.js, broker.LiveStream)
	for err == nil && ctx.Err() == nil {
		var message *job
		if message, err = next(ctx, consumer, true); message != nil {
			err = w.receivePart(ctx, message)
		}
	}
	return err
}

func (w *worker) receivePart(ctx context.Context, message *job) error {
	part, err := partOf(message)
	if err != nil {
		w.Log.Warn("live message dropped", "subject", message.Subject(), "reason", err)
		return message.Ack()
	}
	if err := within(ctx, storeWait, func(ctx context.Context) error { return w.live.Receive(ctx, part) }); err != nil {
		_ = message.NakWithDelay(outageWait) // unheard, it comes back by itself
		return err
	}
	return message.Ack()
}

var recordingText = regexp.MustCompile(`^[!-~]{1,64}$`)

func partOf(message *job) (live.Part, error) {
	tokens := strings.Split(message.Subject(), ".")
	game, gameErr := url.PathUnescape(tokens[len(tokens)-2])
	id, idErr := url.PathUnescape(tokens[len(tokens)-1])
	named := match.Match{Game: game, ID: id, Scope: match.ScopeMatch, Players: []match.Player{{ID: "anyone"}}}
	if err := errors.Join(gameErr, idErr, named.ValidateHeader()); err != nil {
		return live.Part{}, fmt.Errorf("its subject names no match: %w", err)
	}
	number, err := strconv.ParseInt(message.header(client.PartHeader), 10, 32)
	if err != nil || number < 1 {
		return live.Part{}, fmt.Errorf("its header %s is not a number from 1 on", client.PartHeader)
	}
	recording := message.header(client.RecordingHeader)
	if !recordingText.MatchString(recording) {
		return live.Part{}, fmt.Errorf("its header %s is not 1 to 64 ASCII letters, digits or signs", client.RecordingHeader)
	}
	last := strings.EqualFold(message.header(client.LastHeader), "true")
	return live.Part{Game: game, Match: id, Recording: recording, Number: int(number), Last: last, Data: message.Data()}, nil
}
