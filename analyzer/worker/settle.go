package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/resim"
)

const (
	// maxAttempts is how often a replay may crash its worker.
	maxAttempts = 3
	// storeWait bounds one call to Postgres, which a dead link would hang.
	storeWait = time.Minute
	// partingWait bounds the last call of a worker that is stopping.
	partingWait = 3 * time.Second
)

// errPanic ends an attempt that counts against the replay.
var errPanic = errors.New("the analysis panicked")

// work ends a job one way or another: done, or back in the queue. An answer
// that NATS does not hear only makes the job come again.
func (w *worker) work(ctx context.Context, q *queue, j *job, mine *turn) {
	release := keepAlive(func() { _ = j.InProgress() }) // at worst the job is done twice, to the same end
	err := w.process(ctx, q, j, mine)
	release()
	switch {
	case err == nil:
		_ = j.Ack()
	case ctx.Err() != nil:
		_ = j.Nak()
	default:
		w.counts.PutOff.Inc()
		w.Log.Warn("job put off", "for", j.retryAfter(), "error", err)
		_ = j.NakWithDelay(j.retryAfter())
		// Taking more jobs during an outage would only put them all off.
		w.persist(ctx, "reaching Postgres", w.store.Ping)
	}
}

func (w *worker) process(ctx context.Context, q *queue, j *job, mine *turn) error {
	r, err := q.intake(ctx, j)
	if errors.Is(err, errTaken) {
		return nil
	}
	if err != nil {
		return err
	}
	if r.file != nil {
		defer r.file.Close()
	}
	// A replay that is held has its bytes in the evidence, and gets a new job in its time.
	if err := w.settle(ctx, q, j, r, mine); err != nil && !errors.Is(err, errHeld) {
		return fmt.Errorf("replay %s: %w", r.sha256, err)
	}
	return q.clear(ctx, r)
}

// settle leaves the replay analysed or rejected, or fails with errHeld or another cause.
func (w *worker) settle(ctx context.Context, q *queue, j *job, r *replay, mine *turn) error {
	upload := cases.Upload{SHA256: r.sha256, Size: r.size, Name: r.name, SentAt: j.sentAt}
	if err := within(ctx, storeWait, func(ctx context.Context) error { return w.store.Receive(ctx, upload) }); err != nil {
		return err
	}
	// Only now that Receive has claimed the bytes can no deletion overlap their put.
	if r.file != nil {
		if err := q.evidence.Put(ctx, r.file); err != nil {
			return err
		}
	}
	if err := w.holdUnread(ctx, r); err != nil {
		return err
	}

	place, err := w.admit(ctx, j, r, mine)
	if err != nil {
		return err
	}
	defer place.leave()

	// Were this call cut short by a stop, it might count without our knowing.
	var attempt cases.Attempt
	err = within(context.WithoutCancel(ctx), partingWait, func(ctx context.Context) (err error) {
		attempt, err = w.store.BeginAttempt(ctx, r.sha256)
		return err
	})
	if err != nil || attempt.Settled {
		return err
	}
	r.name = cmp.Or(attempt.Name, "replay "+r.sha256[:12])
	// Copies of one replay on several workers also raise the count, but only
	// crashes and retries raise this job's deliveries with it.
	if r.fault == "" && attempt.Number > maxAttempts && j.deliveries > maxAttempts {
		r.fault = crashed("replay", attempt.Number).Error()
	}
	err = w.judge(ctx, q, r, place)
	if err != nil && !errors.Is(err, errPanic) {
		w.handBack(ctx, func(ctx context.Context) error { return w.store.ForgiveAttempt(ctx, r.sha256) })
	}
	return err
}

// findings are what is left of an analysis once its match is out of memory.
type findings struct {
	cases.Analysis
	gameVersion string
	desyncs     []resim.Desync
	uploads     []assets.Asset
}

// judge records a report or a rejection.
func (w *worker) judge(ctx context.Context, q *queue, r *replay, at place) error {
	if r.fault != "" {
		return w.reject(ctx, r, "", r.fault)
	}
	began := time.Now()
	found, err := w.examine(ctx, q, r)
	took := time.Since(began)
	if !at.alone {
		at.leave() // the rest is waiting
	}
	// A reader that was interrupted may blame the file.
	if refusal, ok := errors.AsType[*analyzer.RefusalError](err); ok && ctx.Err() == nil {
		return w.reject(ctx, r, refusal.Game, refusal.Error())
	}
	if err == nil {
		err = w.checkRecordable(ctx, r, found.uploads, found.Report)
	}
	if err != nil {
		return err
	}
	report := found.Report
	err = within(ctx, storeWait, func(ctx context.Context) error { return w.store.Record(ctx, r.sha256, report, found.Views) })
	if errors.Is(err, cases.ErrUnstorable) {
		return w.reject(ctx, r, report.Game, err.Error())
	} else if err != nil {
		return err
	}
	for _, desync := range found.desyncs {
		w.Log.Warn("desync", "sha256", r.sha256, "name", r.name, "game_version", found.gameVersion, "cause", desync.String())
	}
	w.counts.Took.Observe(took.Seconds())
	w.counts.Count(report, found.gameVersion, len(found.desyncs) > 0)
	w.Log.Info("replay analysed", "sha256", r.sha256, "name", r.name, "game", report.Game, "match", report.Match, "took", took.Round(time.Millisecond))
	return nil
}

// examine is the part of a job that needs a core and memory.
func (w *worker) examine(ctx context.Context, q *queue, r *replay) (found findings, err error) {
	if found.uploads, err = w.currentAssets(ctx); err != nil {
		return found, err
	}
	result, err := w.analyse(ctx, q, r, found.uploads)
	if err != nil {
		return found, err
	}
	found.Report, found.desyncs = result.Report, result.Desyncs
	if result.Match != nil {
		found.gameVersion = result.Match.GameVersion
	}
	found.Views, err = w.keepViewsIfNeeded(ctx, q, r, result)
	return found, err
}

// checkRecordable fails if a report must wait out a delay, or be made again.
func (w *worker) checkRecordable(ctx context.Context, r *replay, used []assets.Asset, report *detectors.Report) error {
	if err := w.hold(ctx, r, report.Game, report.Match); err != nil {
		return err
	}
	return w.checkStillCurrent(ctx, used, report)
}

func (w *worker) analyse(ctx context.Context, q *queue, r *replay, uploads []assets.Asset) (_ *analyzer.Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", errPanic, cause, debug.Stack())
		}
	}()
	limited, cancel := context.WithTimeout(gamefiles.WithUploads(ctx, w.shelf.Uploads(ctx, q.assets, uploads)), w.TimeLimit)
	defer cancel()
	result, err := w.Analyzer.Analyze(limited, r.name, r.file, r.size)
	if err != nil && limited.Err() != nil && !errors.Is(err, gamefiles.ErrUnavailable) {
		err = &analyzer.RefusalError{Name: r.name, Err: fmt.Errorf("the analysis was stopped at the limit of %v", w.TimeLimit)}
	}
	return result, err
}

func (w *worker) reject(ctx context.Context, r *replay, game, reason string) error {
	err := within(ctx, storeWait, func(ctx context.Context) error { return w.store.Reject(ctx, r.sha256, game, reason) })
	if err == nil {
		w.counts.Rejected.Inc()
		w.Log.Warn("replay rejected", "sha256", r.sha256, "name", r.name, "reason", reason)
	}
	return err
}

func within(ctx context.Context, limit time.Duration, call func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return call(ctx)
}
