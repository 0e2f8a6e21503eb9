package client

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// handlerWait is how long a silent consumer keeps an event before it goes to
	// another. One whose handler is still at work is not silent.
	handlerWait = 10 * time.Second
	// pullWait is how long one request for an event lasts, and so how long a
	// request that a restarting server forgot is waited on.
	pullWait = 5 * time.Second
	// retryWait is the pause after a failure.
	retryWait = time.Second
)

// Consume hands over every event that the named consumer has not yet handled,
// and then each new one, until ctx ends; it then returns nil. The server
// remembers the consumer's place under that name, however long it is away.
//
// Events come one at a time and in order, even to several processes that share
// a name. An event counts as handled once the handler returns nil. It comes
// again after an error or a crash, and all come again if NATS loses its data,
// so pass over any whose [Verdict.Sequence] is not above the last one applied.
//
// Once it has started, Consume waits out any outage for as long as the
// connection keeps reconnecting: see [nats.MaxReconnects]. It leaves a server
// that has fallen silent only after three times [nats.PingInterval].
func (v Verdicts) Consume(ctx context.Context, name string, handle Handler) error {
	if name == "" {
		return errors.New("a verdict consumer needs a name")
	}
	consumer, err := v.durable(ctx, name)
	for err == nil && ctx.Err() == nil {
		wait, cancel := context.WithTimeout(ctx, pullWait)
		msg, pullErr := consumer.Next(jetstream.FetchContext(wait))
		cancel()
		if pullErr != nil {
			consumer, err = v.reopen(ctx, name)
		} else if err := v.settle(ctx, msg, handle); err != nil {
			return err
		}
	}
	if ctx.Err() != nil {
		return nil // being told to stop is the ordinary end
	}
	return err
}

// durable opens the named consumer, and makes it unless it exists. Neither it
// nor an event's deliveries ever run out.
func (v Verdicts) durable(ctx context.Context, name string) (jetstream.Consumer, error) {
	ctx, cancel := context.WithTimeout(ctx, pullWait)
	defer cancel()
	stream, err := v.stream(ctx)
	if err != nil {
		return nil, err
	}
	consumer, err := stream.CreateOrUpdateConsumer(ctx, jetstream.ConsumerConfig{
		Durable: name, FilterSubject: v.subject(), AckWait: handlerWait, MaxAckPending: 1, MaxDeliver: -1,
	})
	if err != nil {
		return nil, fmt.Errorf("verdict consumer %s: %w", name, err)
	}
	return consumer, nil
}

// reopen follows any request that brought no event, since a server that has
// lost the consumer may be as silent as one that has nothing to say.
func (v Verdicts) reopen(ctx context.Context, name string) (jetstream.Consumer, error) {
	for ctx.Err() == nil && !v.Conn.IsClosed() {
		if consumer, err := v.durable(ctx, name); err == nil {
			return consumer, nil
		}
		select {
		case <-time.After(retryWait):
		case <-ctx.Done():
		}
	}
	return nil, fmt.Errorf("reading verdicts: %w", errors.Join(nats.ErrConnectionClosed, v.Conn.LastError()))
}

// settle hands an event over and tells the server how that went. A lost answer
// only means that the event comes again.
func (v Verdicts) settle(ctx context.Context, msg jetstream.Msg, handle Handler) error {
	release := hold(msg)
	err := v.deliver(ctx, msg, handle)
	release()
	if err != nil {
		_ = msg.NakWithDelay(retryWait)
		return err
	}
	wait, cancel := context.WithTimeout(context.WithoutCancel(ctx), pullWait)
	defer cancel()
	_ = msg.DoubleAck(wait)
	return nil
}

// hold keeps msg from going to another consumer until release is called.
func hold(msg jetstream.Msg) (release func()) {
	done := make(chan struct{})
	go func() {
		for tick := time.Tick(handlerWait / 4); ; {
			select {
			case <-tick:
				_ = msg.InProgress()
			case <-done:
				return
			}
		}
	}()
	return func() { close(done) }
}
