package delivery

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

// eraseBatch is small, since each erasure rewrites a block of the stream.
const eraseBatch = 10

// relayVerdicts brings the verdict stream one batch closer to being a copy of
// the events in Postgres, whatever NATS has lost.
func (r Relay) relayVerdicts(ctx context.Context, outbox *cases.Outbox) (sent int, err error) {
	stream, err := r.openStream(ctx)
	if err != nil {
		return 0, err
	}
	last := stream.CachedInfo().State.LastSeq
	if err := r.rewind(ctx, outbox, last); err != nil {
		return 0, err
	}

	sent, err = r.drain(ctx, outbox, cases.VerdictTopic, func(ctx context.Context, m cases.Message) (uint64, error) {
		msg := nats.NewMsg(client.VerdictSubject(m.Key))
		msg.Data = m.Body
		msg.Header.Set("Content-Type", "application/cloudevents+json")
		msg.Header.Set(client.SignatureHeader, client.Sign(r.Key, m.Body))
		// Were the stream replaced just now, this event would land ahead of
		// the lost ones, and hide the loss.
		ack, err := r.JetStream.PublishMsg(ctx, msg, jetstream.WithMsgID(m.ID), jetstream.WithExpectLastSequence(last))
		if err != nil {
			return 0, err
		}
		last = max(last, ack.Sequence)
		return ack.Sequence, nil
	})
	if err != nil {
		return sent, err
	}
	return sent, step(ctx, func(ctx context.Context) error {
		return outbox.Erase(ctx, eraseBatch, func(id string, sequence uint64) error {
			return r.ask(ctx, func(ctx context.Context) error { return removeEvent(ctx, stream, id, sequence) })
		})
	})
}

// rewind makes every event beyond the stream's last sequence pending again.
func (r Relay) rewind(ctx context.Context, outbox *cases.Outbox, last uint64) error {
	var total int64
	for lost := int64(batchSize); lost == batchSize; total += lost {
		err := step(ctx, func(ctx context.Context) (err error) {
			lost, err = outbox.Rewind(ctx, last, batchSize)
			return err
		})
		if err != nil {
			return err
		}
	}
	if total > 0 {
		r.Log.Warn("NATS has lost verdict events; publishing them again", "events", total)
	}
	return nil
}

func (r Relay) openStream(ctx context.Context) (stream jetstream.Stream, err error) {
	err = r.ask(ctx, func(ctx context.Context) (err error) {
		if stream, err = r.JetStream.Stream(ctx, client.VerdictStream); !errors.Is(err, jetstream.ErrStreamNotFound) {
			return err
		}
		if err = broker.EnsureVerdicts(ctx, r.JetStream); err == nil {
			stream, err = r.JetStream.Stream(ctx, client.VerdictStream)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("opening the verdict stream: %w", err)
	}
	// Without a leader any replica answers, and one that lags would pass for a loss.
	if cluster := stream.CachedInfo().Cluster; cluster != nil && cluster.Leader == "" {
		return nil, fmt.Errorf("%w: the verdict stream has no leader", errNATS)
	}
	return stream, nil
}

// removeEvent overwrites an event in the stream. A publish that was repeated
// after the stream's window for duplicates left its copies just before it.
func removeEvent(ctx context.Context, stream jetstream.Stream, id string, sequence uint64) error {
	for ; sequence > 0; sequence-- {
		msg, err := stream.GetMsg(ctx, sequence)
		if errors.Is(err, jetstream.ErrMsgNotFound) || err == nil && msg.Header.Get(jetstream.MsgIDHeader) != id {
			return nil
		}
		if err == nil {
			err = stream.SecureDeleteMsg(ctx, sequence)
		}
		if err != nil {
			return fmt.Errorf("erasing event %s: %w", id, err)
		}
	}
	return nil
}
