package worker

import (
	"context"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

// queue is everything on NATS or in the archive that a job touches.
type queue struct {
	consumer jetstream.Consumer
	inbox    *broker.Bucket
	evidence *evidence.Store
	assets   *evidence.Store
}

func (w *worker) openQueue(ctx context.Context) (q *queue, err error) {
	if err := broker.EnsureReplays(ctx, w.js); err != nil {
		return nil, err
	}
	q = new(queue)
	if q.inbox, err = broker.OpenBucket(ctx, w.js, client.UploadBucket); err != nil {
		return nil, err
	}
	if q.evidence, err = evidence.Open(ctx, w.js); err != nil {
		return nil, err
	}
	q.evidence = q.evidence.WithArchive(w.Archive)
	if q.assets, err = evidence.OpenBucket(ctx, w.js, broker.AssetBucket); err != nil {
		return nil, err
	}
	q.consumer, err = consume(ctx, w.js, broker.JobStream)
	return q, err
}
