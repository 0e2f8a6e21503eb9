package worker

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
)

const (
	// ackWait is how long a silent worker keeps a job before it goes to another.
	ackWait = 8 * time.Second
	// heartbeat is how often a working one breaks its silence.
	heartbeat = 2 * time.Second
	// pullWait is how long one request for a job lasts, and so how long a
	// request that a restarting server forgot is waited on.
	pullWait = 3 * time.Second
	// longestRetry caps the doubling pause before a failed job's next try.
	longestRetry = time.Minute
)

// consume joins the workers who share a stream.
func consume(ctx context.Context, js jetstream.JetStream, stream string) (jetstream.Consumer, error) {
	consumer, err := js.CreateOrUpdateConsumer(ctx, stream, jetstream.ConsumerConfig{
		Durable: broker.JobConsumer,
		AckWait: ackWait,
		// An outage would use deliveries up, so attempts are counted in Postgres.
		MaxDeliver: -1,
		// Jobs that wait for a retry count as pending, and must not hold up the rest.
		MaxAckPending: -1,
	})
	if err != nil {
		return nil, fmt.Errorf("consumer %s: %w", broker.JobConsumer, err)
	}
	return consumer, nil
}

// next returns nil when no job is there or, with patience, none came for a while. It
// asks for one job only, since any fetched ahead would expire while they waited.
func next(ctx context.Context, from jetstream.Consumer, patient bool) (*job, error) {
	msg, err := pull(ctx, from, patient)
	if errors.Is(err, nats.ErrTimeout) || errors.Is(err, context.DeadlineExceeded) {
		return nil, nil // an idle queue is no error
	}
	if err != nil || msg == nil {
		return nil, err
	}
	meta, err := msg.Metadata()
	if err != nil {
		return nil, err
	}
	return &job{Msg: msg, sentAt: meta.Timestamp, deliveries: meta.NumDelivered}, nil
}

func pull(ctx context.Context, from jetstream.Consumer, patient bool) (jetstream.Msg, error) {
	if patient {
		wait, cancel := context.WithTimeout(ctx, pullWait)
		defer cancel()
		return from.Next(jetstream.FetchContext(wait))
	}
	batch, err := from.FetchNoWait(1)
	if err != nil {
		return nil, err
	}
	if msg := <-batch.Messages(); msg != nil {
		return msg, nil
	}
	return nil, batch.Error()
}

// job is one delivery of a message on a work queue.
type job struct {
	jetstream.Msg
	sentAt     time.Time
	deliveries uint64
}

// header finds a header however the sender capitalised it.
func (j *job) header(name string) string {
	for key, values := range j.Headers() {
		if strings.EqualFold(key, name) && len(values) > 0 {
			return values[0]
		}
	}
	return ""
}

// retryAfter is the pause before the next try: 1 s, 2 s, 4 s and so on.
func (j *job) retryAfter() time.Duration {
	return min(time.Second<<min(j.deliveries-1, 10), longestRetry)
}
