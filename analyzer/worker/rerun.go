package worker

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

// rerunPause is how long a rerun that was put off lets the others go first.
const rerunPause = 5 * time.Second

// takeRerun does one match or rejected replay of a reanalysis, if any waits.
func (w *worker) takeRerun(ctx context.Context, q *queue) (took bool, _ error) {
	var rerun *cases.Rerun
	err := within(ctx, storeWait, func(ctx context.Context) (err error) {
		rerun, err = w.store.TakeRerun(ctx, ackWait)
		return err
	})
	if rerun == nil {
		return false, err
	}
	return true, w.leased(ctx, rerun.Attempt, lease{
		hold:   func(ctx context.Context) error { return w.store.HoldRerun(ctx, rerun, ackWait) },
		work:   func(ctx context.Context) error { return w.settleRerun(ctx, q, rerun) },
		putOff: func(ctx context.Context) error { return w.store.PutOffRerun(ctx, rerun, rerunPause) },
	})
}

func (w *worker) settleRerun(ctx context.Context, q *queue, rerun *cases.Rerun) error {
	err := w.rerun(ctx, q, rerun)
	_, refused := errors.AsType[*analyzer.RefusalError](err)
	return within(ctx, storeWait, func(ctx context.Context) error {
		switch {
		case errors.Is(err, errGone):
			return w.store.SkipRerun(ctx, rerun)
		case refused, errors.Is(err, cases.ErrUnstorable):
			return w.store.FailRerun(ctx, rerun, err.Error())
		}
		return err
	})
}

// errGone means that a rerun's bytes have been removed, or never arrived.
var errGone = errors.New("the replay is not kept")

func (w *worker) rerun(ctx context.Context, q *queue, rerun *cases.Rerun) error {
	if len(rerun.Replays) == 0 {
		return errGone
	}
	if rerun.Attempt > maxAttempts {
		return &analyzer.RefusalError{Err: crashed("replay", rerun.Attempt)}
	}
	uploads, err := w.currentAssets(ctx)
	if err != nil {
		return err
	}
	analyses := make([]cases.Analysis, len(rerun.Replays))
	for i, kept := range rerun.Replays {
		if analyses[i], err = w.analyseKept(ctx, q, kept, uploads); err != nil {
			return err
		}
	}
	if err := within(ctx, storeWait, func(ctx context.Context) error { return w.store.RecordRerun(ctx, rerun, analyses) }); err != nil {
		return err
	}
	w.Log.Info("match analysed again", "game", analyses[0].Report.Game, "match", analyses[0].Report.Match)
	return nil
}

// fetchKept returns a replay whose file the caller closes, or errGone.
func (q *queue) fetchKept(ctx context.Context, kept cases.Upload) (*replay, error) {
	file, err := q.evidence.Get(ctx, kept.SHA256)
	if errors.Is(err, evidence.ErrNotFound) || errors.Is(err, evidence.ErrDamaged) {
		return nil, errGone
	} else if err != nil {
		return nil, err
	}
	return &replay{sha256: kept.SHA256, size: file.Size(), name: cmp.Or(kept.Name, "replay "+kept.SHA256[:12]), file: file}, nil
}

func (w *worker) analyseKept(ctx context.Context, q *queue, kept cases.Upload, uploads []assets.Asset) (analysis cases.Analysis, _ error) {
	r, err := q.fetchKept(ctx, kept)
	if err != nil {
		return analysis, err
	}
	defer r.file.Close()
	if err := w.holdUnread(ctx, r); err != nil {
		return analysis, err
	}
	free, err := w.reserveFor(ctx, r)
	if err != nil {
		return analysis, err
	}
	defer free()
	result, err := w.analyse(ctx, q, r, uploads)
	if err == nil {
		analysis.Report = result.Report
		analysis.Views, err = w.keepViewsIfNeeded(ctx, q, r, result)
	}
	if err != nil {
		return analysis, err
	}
	return analysis, w.checkRecordable(ctx, r, uploads, analysis.Report)
}
