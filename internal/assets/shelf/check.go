package shelf

import (
	"context"
	"fmt"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim"
)

// Check reads an upload as an analysis would, and holds a profile to checkProfile
// too. An error that is no gamefiles.ErrUnavailable says why the file must be refused.
func (s *Shelf) Check(ctx context.Context, files *evidence.Store, a assets.Asset, checkProfile func(*match.Profile) error) (found assets.Findings, _ error) {
	parsed, err := s.load(ctx, files, a)
	if err != nil {
		return found, err
	}
	switch parsed := parsed.(type) {
	case *match.Profile:
		found, err = assets.Findings{Game: parsed.Game}, checkProfile(parsed)
		if match.BuiltinProfiles()[parsed.Game] != nil {
			found.Summary = "amends the built-in profile"
		}
	case *detectors.Baseline:
		found = assets.Findings{Game: parsed.Game, Summary: fmt.Sprintf("%d norms", len(parsed.Norms))}
	case *match.Mesh:
		found = assets.Findings{Game: a.Game, Name: a.Name, Summary: fmt.Sprintf("%d triangles", len(parsed.Triangles))}
	case resim.Game:
		found = assets.Findings{Game: parsed.Name, Name: parsed.Version}
	}
	return found, err
}
