package worker

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/match"
	hsr "github.com/hindsight-anticheat/hindsight/replay"
)

// checkEvery is how often Postgres is asked for an upload, on which a person waits.
const checkEvery = 250 * time.Millisecond

// checkUploads returns at the first trouble.
func (w *worker) checkUploads(ctx context.Context) error {
	for {
		var (
			upload  assets.Asset
			attempt int
		)
		err := within(ctx, storeWait, func(ctx context.Context) (err error) {
			upload, attempt, err = w.assets.Take(ctx, ackWait)
			return err
		})
		if err == nil && attempt > 0 {
			err = w.leased(ctx, attempt, lease{
				hold:   func(ctx context.Context) error { return w.assets.Hold(ctx, upload.ID, ackWait) },
				work:   func(ctx context.Context) error { return w.settleUpload(ctx, upload, attempt) },
				putOff: func(ctx context.Context) error { return w.assets.PutOff(ctx, upload.ID, outageWait) },
			})
		}
		if err != nil {
			return err
		}
		if attempt == 0 {
			select {
			case <-time.After(checkEvery):
			case <-ctx.Done():
				return nil
			}
		}
	}
}

func (w *worker) settleUpload(ctx context.Context, upload assets.Asset, attempt int) error {
	found, fault := w.checkUpload(ctx, upload, attempt)
	switch {
	case errors.Is(fault, evidence.ErrNotFound), errors.Is(fault, evidence.ErrDamaged):
		// One look is not proof, since a replica may lag. But waiting for ever would
		// hold up every later upload.
		if time.Since(upload.UploadedAt) < ackWait {
			return fault
		}
		fault = errors.New("NATS has lost the file; upload it again")
	case errors.Is(fault, gamefiles.ErrUnavailable):
		return fault
	}
	return within(ctx, storeWait, func(ctx context.Context) error {
		current, err := w.assets.Current(ctx)
		if err != nil {
			return err
		}
		if upload.Kind != assets.Profile && !w.hasProfile(found.Game, current) { // as when the game is misspelt
			found.Summary = strings.TrimPrefix(found.Summary+"; the game has no profile yet", "; ")
		}
		settled, err := w.assets.Settle(ctx, upload.ID, found, fault)
		if err == nil {
			w.Log.Info("upload checked", "file", settled.File, "sha256", settled.SHA256, "state", settled.State, "reason", settled.Reason)
		}
		return err
	})
}

func (w *worker) checkUpload(ctx context.Context, upload assets.Asset, attempt int) (found assets.Findings, fault error) {
	if attempt > maxAttempts {
		return found, crashed("file", attempt)
	}
	defer func() {
		if cause := recover(); cause != nil {
			fault = fmt.Errorf("the analyzer cannot read it: %v", cause)
		}
	}()
	files, err := evidence.OpenBucket(ctx, w.js, broker.AssetBucket)
	if err != nil {
		return found, fmt.Errorf("%w: %w", gamefiles.ErrUnavailable, err)
	}
	return w.shelf.Check(ctx, files, upload, w.setup.CheckProfile)
}

// A setup tells which games and detectors an analyzer has, and follows their matches.
type setup interface {
	Suite(game string) *detectors.Suite
	CheckProfile(*match.Profile) error
	Follow(context.Context, *hsr.Feed, func(*analyzer.Result) error) error
}

// setupOf takes an analyzer that does not tell for one with only what is built in.
func setupOf(a Analyzer) (setup, error) {
	if s, ok := a.(setup); ok {
		return s, nil
	}
	return analyzer.New(analyzer.Options{})
}

func (w *worker) hasProfile(game string, current []assets.Asset) bool {
	return w.setup.Suite(game) != nil || slices.ContainsFunc(current, func(a assets.Asset) bool { return a.Kind == assets.Profile && a.Game == game })
}
