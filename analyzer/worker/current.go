package worker

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/assets"
)

func (w *worker) currentAssets(ctx context.Context) ([]assets.Asset, error) {
	ctx, cancel := context.WithTimeout(ctx, storeWait)
	defer cancel()
	return w.assets.Current(ctx)
}

func (w *worker) assetsByContent(ctx context.Context, sha256s ...string) ([]assets.Asset, error) {
	ctx, cancel := context.WithTimeout(ctx, storeWait)
	defer cancel()
	return w.assets.ByContent(ctx, sha256s)
}

// checkStillCurrent fails if what a report rests on was replaced while it was being
// made. The reanalysis that follows a correction would not know of such a report, and
// its accusations would stand.
func (w *worker) checkStillCurrent(ctx context.Context, used []assets.Asset, report *detectors.Report) error {
	now, err := w.currentAssets(ctx)
	if err == nil && !slices.Equal(bearingOn(report, used), bearingOn(report, now)) {
		return errors.New("its game's assets changed during the analysis")
	}
	return err
}

func bearingOn(report *detectors.Report, all []assets.Asset) (ids []int64) {
	for _, a := range all {
		if a.Game == report.Game && (a.Kind != assets.Map || strings.EqualFold(a.Name, report.Map)) {
			ids = append(ids, a.ID)
		}
	}
	return ids
}
