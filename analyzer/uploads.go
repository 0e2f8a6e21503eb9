package analyzer

import (
	"context"
	"maps"
	"slices"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
)

// Under a worker, what was uploaded comes before what the options give.

// withUploadedProfiles returns the analyzer to use for one replay.
func (a *Analyzer) withUploadedProfiles(ctx context.Context) (*Analyzer, error) {
	uploaded, err := gamefiles.UploadsIn(ctx).Profiles()
	amended := *a
	amended.profiles = maps.Clone(a.profiles)
	for _, p := range uploaded {
		amended.profiles[p.Game] = p
	}
	return &amended, err
}

func (a *Analyzer) suiteWithUploads(ctx context.Context, game string) (*detectors.Suite, error) {
	baseline, err := gamefiles.UploadsIn(ctx).Baseline(game)
	if given := a.suites[game]; given != nil && baseline == nil {
		baseline = given.Baseline
	}
	return a.suite(a.profiles[game], baseline), err
}

func (a *Analyzer) simulationsWithUploads(ctx context.Context, h *replay.Header) (resim.Registry, error) {
	if h.Mode == replay.StateOnly {
		return a.games, nil
	}
	uploaded, err := gamefiles.UploadsIn(ctx).Simulations(h.Game, h.GameVersion)
	return slices.Concat(a.games, uploaded), err
}

// CheckProfile reports a threshold in a profile that none of the analyzer's detectors
// has. A worker asks before it accepts an upload.
func (a *Analyzer) CheckProfile(p *match.Profile) error { return a.suite(p, nil).Validate() }
