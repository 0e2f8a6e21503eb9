// Package delivery carries the outbox to NATS: signed verdict events for the
// ban service, and retried replays for the analyzer.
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

	"github.com/hindsight-anticheat/hindsight/cases"
	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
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
		for _, topic := range []cases.Topic{cases.VerdictTopic, cases.RetryTopic} {
			sent, err := r.drain(ctx, outbox, topic)
			if errors.Is(err, errNotPublished) && ctx.Err() == nil {
				r.Log.Warn("a message stays in the outbox", "topic", topic, "error", err)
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

var errNotPublished = errors.New("not published")

// drain sends one batch, and stops at the first failure so as to keep order.
// Each message is marked before the next is sent, so a relay that dies or is
// deposed repeats one message at most.
func (r Relay) drain(ctx context.Context, outbox *cases.Outbox, topic cases.Topic) (sent int, err error) {
	var pending []cases.Message
	err = step(ctx, func(ctx context.Context) (err error) {
		pending, err = outbox.Pending(ctx, topic, batchSize)
		return err
	})
	if err != nil {
		return 0, err
	}
	for i, m := range pending {
		if err := step(ctx, func(ctx context.Context) error { return r.publish(ctx, topic, m) }); err != nil {
			return i, fmt.Errorf("%s %w: %w", m.ID, errNotPublished, err)
		}
		if err := step(ctx, func(ctx context.Context) error { return outbox.MarkPublished(ctx, m.ID) }); err != nil {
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

func (r Relay) publish(ctx context.Context, topic cases.Topic, m cases.Message) error {
	// While it reconnects, the client buffers what it is given and sends it
	// later, perhaps behind another relay's newer messages.
	if !r.JetStream.Conn().IsConnected() {
		return nats.ErrDisconnected
	}
	if topic == cases.RetryTopic {
		return r.publishRetry(ctx, m)
	}
	return r.publishVerdict(ctx, m)
}

func (r Relay) publishVerdict(ctx context.Context, m cases.Message) error {
	msg := &nats.Msg{Subject: client.VerdictSubject(m.Key), Data: m.Body, Header: nats.Header{}}
	msg.Header.Set("Content-Type", "application/cloudevents+json")
	msg.Header.Set(client.SignatureHeader, client.Sign(r.Key, m.Body))
	_, err := r.JetStream.PublishMsg(ctx, msg, jetstream.WithMsgID(m.ID))
	if errors.Is(err, jetstream.ErrNoStreamResponse) {
		// NATS has lost the stream. Make it for the next try.
		return errors.Join(err, broker.EnsureVerdicts(ctx, r.JetStream))
	}
	return err
}

func (r Relay) publishRetry(ctx context.Context, m cases.Message) error {
	body, err := json.Marshal(broker.Stored{SHA256: m.Key})
	if err != nil {
		return err
	}
	_, err = r.JetStream.Publish(ctx, broker.StoredSubject, body, jetstream.WithMsgID(m.ID))
	return err
}
