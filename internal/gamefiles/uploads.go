package gamefiles

import (
	"context"
	"errors"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim"
)

// ErrUnavailable is in every error of [Uploads]. It is never the fault of a replay.
var ErrUnavailable = errors.New("an uploaded file is unavailable")

// Uploads are the uploaded files that were current when an analysis began. Each
// method gives nil for what was not uploaded.
type Uploads interface {
	// Profiles has the given game's, and only names the other games.
	Profiles(game string) (match.Profiles, error)
	Baseline(game string) (*detectors.Baseline, error)
	// Simulations can run the given version of a game, and only names its others.
	Simulations(game, version string) (resim.Registry, error)
	Map(game, name string) *Map
}

// A Map is an uploaded mesh, not yet read.
type Map struct {
	Version string
	Read    func() (*match.Mesh, error)
}

type uploadsKey struct{}

// WithUploads hands uploads to the analysis that gets the context. They travel so in
// order to pass through whatever a studio has wrapped its analyzer in.
func WithUploads(ctx context.Context, uploads Uploads) context.Context {
	return context.WithValue(ctx, uploadsKey{}, uploads)
}

// UploadsIn returns those of [WithUploads], or else an empty set.
func UploadsIn(ctx context.Context) Uploads {
	if uploads, ok := ctx.Value(uploadsKey{}).(Uploads); ok {
		return uploads
	}
	return none{}
}

type none struct{}

func (none) Profiles(string) (match.Profiles, error)         { return nil, nil }
func (none) Baseline(string) (*detectors.Baseline, error)    { return nil, nil }
func (none) Simulations(_, _ string) (resim.Registry, error) { return nil, nil }
func (none) Map(_, _ string) *Map                            { return nil }
