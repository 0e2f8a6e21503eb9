// Package retention is the job that takes replays out of the evidence store when
// their time is up, or when a player in them was erased.
package retention

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"gocloud.dev/blob"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

const (
	// applyEvery is how often the replays that are due are looked for.
	applyEvery = 10 * time.Minute
	// deleteEvery is how soon a file goes once an erasure has released it.
	deleteEvery = 5 * time.Second
	// deleteTimeout bounds how long one file's deletion holds up an upload of it.
	deleteTimeout = 20 * time.Second
)

// A Job may run in any number of processes, and be killed at any moment.
type Job struct {
	Store     *cases.Store
	JetStream jetstream.JetStream
	// Archive is the bucket that keeps evidence, if one does.
	Archive *blob.Bucket
	Log     *slog.Logger
}

// Run works until ctx ends. What fails is tried again.
func (j Job) Run(ctx context.Context) {
	applying, deleting := time.Tick(applyEvery), time.Tick(deleteEvery)
	for work, said := j.Round, ""; ; {
		switch err := work(ctx); {
		case err == nil:
			said = ""
		case ctx.Err() == nil && err.Error() != said: // one line an outage
			said = err.Error()
			j.Log.Warn("retention is held up", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-applying:
			work = j.Round
		case <-deleting:
			work = j.deleteReleased
		}
	}
}

// Round removes all that is due now.
func (j Job) Round(ctx context.Context) error {
	removed, err := j.Store.ApplyRetention(ctx)
	if removed > 0 {
		j.Log.Info("replays removed", "count", removed)
	}
	return errors.Join(err, j.deleteReleased(ctx))
}

func (j Job) deleteReleased(ctx context.Context) error {
	// Other services may have been given an archive since this one started.
	if j.Archive == nil {
		if err := evidence.CheckArchive(ctx, nil, j.Store); err != nil {
			return err
		}
	}
	var files *evidence.Store
	return j.Store.DeleteReleased(ctx, func(ctx context.Context, sha256 string) (err error) {
		ctx, cancel := context.WithTimeout(ctx, deleteTimeout)
		defer cancel()
		if files == nil {
			if files, err = j.openFiles(ctx); err != nil {
				return err
			}
		}
		return files.Delete(ctx, sha256)
	})
}

func (j Job) openFiles(ctx context.Context) (*evidence.Store, error) {
	files, err := evidence.Open(ctx, j.JetStream)
	if err != nil {
		return nil, err
	}
	return files.WithArchive(j.Archive), nil
}
