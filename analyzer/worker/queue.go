package worker

import (
	"context"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

// queue is everything on NATS that a job touches.
type queue struct {
	consumer jetstream.Consumer
	inbox    *broker.Bucket
	evidence *evidence.Store
	assets   *evidence.Store
}

func openQueue(ctx context.Context, js jetstream.JetStream) (q *queue, err error) {
	if err := broker.EnsureReplays(ctx, js); err != nil {
		return nil, err
	}
	q = new(queue)
	if q.inbox, err = broker.OpenBucket(ctx, js, client.UploadBucket); err != nil {
		return nil, err
	}
	if q.evidence, err = evidence.Open(ctx, js); err != nil {
		return nil, err
	}
	if q.assets, err = evidence.OpenBucket(ctx, js, broker.AssetBucket); err != nil {
		return nil, err
	}
	q.consumer, err = consume(ctx, js, broker.JobStream)
	return q, err
}
