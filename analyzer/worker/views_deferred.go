package worker

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

// makeWantedViews makes the deferred views that someone has asked for, and returns at the
// first trouble.
func (w *worker) makeWantedViews(ctx context.Context) error {
	q, err := w.openQueue(ctx)
	for err == nil {
		var wanted *cases.WantedViews
		err = within(ctx, storeWait, func(ctx context.Context) (err error) {
			wanted, err = w.store.TakeViews(ctx, ackWait)
			return err
		})
		if wanted != nil {
			err = w.leased(ctx, wanted.Attempt, lease{
				hold:   func(ctx context.Context) error { return w.store.HoldViews(ctx, wanted, ackWait) },
				work:   func(ctx context.Context) error { return w.settleViews(ctx, q, wanted) },
				putOff: func(ctx context.Context) error { return w.store.PutOffViews(ctx, wanted, rerunPause) },
			})
		} else if err == nil {
			select {
			case <-time.After(checkEvery):
			case <-ctx.Done():
				return nil
			}
		}
	}
	return err
}

func (w *worker) settleViews(ctx context.Context, q *queue, wanted *cases.WantedViews) error {
	made, err := w.viewsAsReported(ctx, q, wanted)
	_, refused := errors.AsType[*analyzer.RefusalError](err)
	return within(ctx, storeWait, func(ctx context.Context) error {
		switch {
		case err == nil:
			return w.store.RecordViews(ctx, wanted, made)
		case ctx.Err() == nil && (refused || errors.Is(err, errGone)):
			w.Log.Warn("a match's frames cannot be made", "sha256", wanted.Replay.SHA256, "cause", err)
			return w.store.FailViews(ctx, wanted)
		}
		return err
	})
}

// viewsAsReported analyses a replay again with the uploads that its report was made with,
// current or not. It leaves out what would show something other than the detectors saw.
func (w *worker) viewsAsReported(ctx context.Context, q *queue, wanted *cases.WantedViews) (made cases.Views, _ error) {
	if wanted.Attempt > maxAttempts {
		return made, &analyzer.RefusalError{Err: crashed("replay", wanted.Attempt)}
	}
	then := wanted.Versions
	uploads, err := w.assetsByContent(ctx, then.Profile, then.Map, then.Baseline, then.Module)
	if err != nil {
		return made, err
	}
	r, err := q.fetchKept(ctx, wanted.Replay)
	if err != nil {
		return made, err
	}
	defer r.file.Close()
	free, err := w.reserveFor(ctx, r)
	if err != nil {
		return made, err
	}
	defer free()
	result, err := w.analyse(ctx, q, r, uploads)
	if err != nil {
		return made, err
	}
	if !slices.EqualFunc(wanted.Seated, result.Report.Players, func(id string, p detectors.PlayerReport) bool { return id == "" || id == p.ID }) {
		return made, &analyzer.RefusalError{Name: r.name, Err: errors.New("it now reads with other players than its report has; analyse it again")}
	}
	now := result.Report.Versions
	if now.Map != then.Map {
		result.Map = nil
	}
	return w.keepViews(ctx, q, r, result, now.Map == then.Map && now.Profile == then.Profile)
}
