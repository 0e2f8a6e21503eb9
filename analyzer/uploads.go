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

// A profileFinder serves one replay. It fetches only the profile that is asked for, so
// that one game's trouble holds up no other, and remembers which game that was.
type profileFinder struct {
	given   match.Profiles
	uploads gamefiles.Uploads

	game string
	// trouble is kept here, since a parser would report it as the replay's fault.
	trouble error
}

func (f *profileFinder) Find(game string) (*match.Profile, error) {
	f.game = game
	uploaded, err := f.uploads.Profiles(game)
	if err != nil {
		f.trouble = err
		return nil, err
	}
	all := maps.Clone(f.given)
	maps.Copy(all, uploaded)
	return all.Find(game)
}

func (a *Analyzer) suiteWithUploads(ctx context.Context, p *match.Profile) (*detectors.Suite, error) {
	baseline, err := gamefiles.UploadsIn(ctx).Baseline(p.Game)
	if given := a.suites[p.Game]; given != nil && baseline == nil {
		baseline = given.Baseline
	}
	return a.suite(p, baseline), err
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
