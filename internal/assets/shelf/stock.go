package shelf

import (
	"context"
	"errors"
	"strings"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim"
)

// Uploads serves the given assets to one analysis. They can be read until ctx ends.
func (s *Shelf) Uploads(ctx context.Context, files *evidence.Store, current []assets.Asset) gamefiles.Uploads {
	return stock{current, func(a assets.Asset) (any, error) { return s.load(ctx, files, a) }}
}

type stock struct {
	current []assets.Asset
	load    func(assets.Asset) (any, error)
}

// get blames no replay even for a file that fails to parse: it passed its check, so
// another analyzer can read it.
func get[T any](s stock, a assets.Asset) (parsed T, _ error) {
	loaded, err := s.load(a)
	switch {
	case err == nil:
		return loaded.(T), nil
	case errors.Is(err, gamefiles.ErrUnavailable):
		return parsed, err
	}
	return parsed, unavailable(a, err)
}

func (s stock) Profiles(game string) (match.Profiles, error) {
	named := match.Profiles{}
	for _, a := range s.current {
		if a.Kind != assets.Profile {
			continue
		}
		if a.Game == game {
			p, err := get[*match.Profile](s, a)
			return match.Profiles{game: p}, err
		}
		named[a.Game] = nil
	}
	return named, nil
}

func (s stock) Baseline(game string) (*detectors.Baseline, error) {
	for _, a := range s.current {
		if a.Kind == assets.Baseline && a.Game == game {
			return get[*detectors.Baseline](s, a)
		}
	}
	return nil, nil
}

func (s stock) Simulations(game, version string) (games resim.Registry, _ error) {
	for _, a := range s.current {
		if a.Kind != assets.Module || a.Game != game {
			continue
		}
		if a.Name == version {
			g, err := get[resim.Game](s, a)
			return resim.Registry{g}, err
		}
		games = append(games, resim.Game{Name: game, Version: a.Name})
	}
	return games, nil
}

func (s stock) Map(game, name string) *gamefiles.Map {
	for _, a := range s.current {
		if a.Kind == assets.Map && a.Game == game && strings.EqualFold(a.Name, name) {
			return &gamefiles.Map{Version: a.SHA256, Read: func() (*match.Mesh, error) { return get[*match.Mesh](s, a) }}
		}
	}
	return nil
}
