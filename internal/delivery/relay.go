// Package delivery carries the outbox to NATS: signed verdict events for the
// ban service, and stored replays for the analyzer.
package delivery

import (
	"context"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

const (
	defaultPoll = time.Second
	// stepTimeout bounds one query or one publish. Two in a row stay below the
	// 30 seconds of silence after which Postgres takes the outbox away.
	stepTimeout = 5 * time.Second
	// batchSize is how many messages of one topic go before the next has a turn.
	batchSize = 100
)

// A Relay publishes the outbox, at least once and in order. Any number may run
// against one database: one works and the others stand by.
type Relay struct {
	Store     *cases.Store
	JetStream jetstream.JetStream
	// Key signs the verdict events.
	Key ed25519.PrivateKey
	Log *slog.Logger
	// Poll is the pause before the relay looks again without being woken, tries
	// a failed step again, or asks to take over. The default is one second.
	Poll time.Duration
}

// Run relays until ctx ends. Trouble with Postgres or NATS is logged and
// waited out.
func (r Relay) Run(ctx context.Context) {
	if r.Poll == 0 {
		r.Poll = defaultPoll
	}
	for {
		err := r.lead(ctx)
		if ctx.Err() != nil {
			return
		}
		r.Log.Warn("the relay stopped and will start again", "error", err)
		select {
		case <-ctx.Done():
			return
		case <-time.After(r.Poll):
		}
	}
}

// lead waits for the outbox and then relays for as long as it holds it.
func (r Relay) lead(ctx context.Context) error {
	outbox, err := r.Store.ClaimOutbox(ctx, r.Poll)
	if err != nil {
		return err
	}
	defer outbox.Release(ctx)
	for {
		busy, stuck := false, false
		// A topic that NATS refuses holds up only itself, so a full work queue
		// never delays a ban.
		for _, relay := range []func(context.Context, *cases.Outbox) (int, error){r.relayVerdicts, r.relayRetries} {
			sent, err := relay(ctx, outbox)
			if errors.Is(err, errNATS) && ctx.Err() == nil {
				r.Log.Warn("work stays in the outbox", "error", err)
				stuck = true
			} else if err != nil {
				return err
			}
			busy = busy || sent == batchSize
		}
		if stuck && !r.JetStream.Conn().IsConnected() {
			// Another relay may have a way to NATS that this one lacks.
			return errors.New("NATS is out of reach, so the outbox was given up")
		}
		if !busy {
			if err := outbox.Wait(ctx, r.Poll); err != nil {
				return err
			}
		}
	}
}

// errNATS marks trouble that does not cost the relay its hold on the outbox.
var errNATS = errors.New("NATS")

// A publisher stores one message, and returns its sequence in the verdict stream.
type publisher func(context.Context, cases.Message) (uint64, error)

// drain sends one batch, and stops at the first failure so as to keep order.
// Each message is marked before the next is sent, so a relay that dies or is
// deposed repeats one message at most.
func (r Relay) drain(ctx context.Context, outbox *cases.Outbox, topic cases.Topic, publish publisher) (sent int, err error) {
	var pending []cases.Message
	err = step(ctx, func(ctx context.Context) (err error) {
		pending, err = outbox.Pending(ctx, topic, batchSize)
		return err
	})
	if err != nil {
		return 0, err
	}
	for i, m := range pending {
		var sequence uint64
		err := r.ask(ctx, func(ctx context.Context) (err error) {
			sequence, err = publish(ctx, m)
			return err
		})
		if err != nil {
			return i, fmt.Errorf("publishing %s %s: %w", topic, m.ID, err)
		}
		if err := step(ctx, func(ctx context.Context) error { return outbox.MarkPublished(ctx, m.ID, sequence) }); err != nil {
			return i, err
		}
	}
	return len(pending), nil
}

func step(ctx context.Context, f func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, stepTimeout)
	defer cancel()
	return f(ctx)
}

// ask is a step on NATS.
func (r Relay) ask(ctx context.Context, f func(context.Context) error) error {
	// While it reconnects, the client buffers what it is given and sends it
	// later, perhaps behind another relay's newer messages.
	err := nats.ErrDisconnected
	if r.JetStream.Conn().IsConnected() {
		err = step(ctx, f)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", errNATS, err)
	}
	return nil
}

func (r Relay) relayRetries(ctx context.Context, outbox *cases.Outbox) (sent int, err error) {
	return r.drain(ctx, outbox, cases.RetryTopic, func(ctx context.Context, m cases.Message) (uint64, error) {
		body, err := json.Marshal(broker.Stored{SHA256: m.Key})
		if err == nil {
			_, err = r.JetStream.Publish(ctx, broker.StoredSubject, body, jetstream.WithMsgID(m.ID))
		}
		return 0, err
	})
}
