package worker

import (
	"context"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
)

const (
	// orphanAge is how long after the start of a put its notice may arrive.
	orphanAge  = 24 * time.Hour
	sweepEvery = time.Hour
)

func (w *worker) sweepRegularly(ctx context.Context) error {
	for {
		select {
		case <-time.After(sweepEvery):
		case <-ctx.Done():
			return nil
		}
		if err := sweep(ctx, w.js, orphanAge); err != nil {
			return err
		}
	}
}

// sweep clears the inbox of failed puts, of objects that no notice announced,
// and of the markers of those taken. It measures age from the oldest job in
// the queue, so that no backlog costs a replay its upload, and only by the
// server's clock.
func sweep(ctx context.Context, js jetstream.JetStream, age time.Duration) error {
	inbox, err := broker.OpenBucket(ctx, js, client.UploadBucket)
	if err != nil {
		return err
	}
	jobs, err := js.Stream(ctx, broker.JobStream)
	if err != nil {
		return err
	}
	info := jobs.CachedInfo()
	horizon := info.TimeStamp
	if info.State.Msgs > 0 {
		horizon = info.State.FirstTime
	}
	return inbox.PurgeBefore(ctx, horizon.Add(-age))
}
