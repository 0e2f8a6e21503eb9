// Package shelf is an analyzer's side of the uploaded assets. It checks new ones,
// and keeps those in use parsed, by their content.
package shelf

import (
	"context"
	"fmt"
	"io"
	"runtime"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/wasm"
)

const (
	// keptSettings is the profiles and baselines of over a hundred games, at a few kB each.
	keptSettings = 256
	// keptModules is a few games' latest versions. Each holds its machine code.
	keptModules = 16
)

// A Shelf is safe for concurrent use. It keeps no meshes: the analyzer does, in the
// form that raycasts need.
type Shelf struct {
	kept    map[assets.Kind]*lru.Cache[string, any]
	loading singleflight.Group
}

// New returns an empty shelf.
func New() *Shelf {
	s := &Shelf{kept: map[assets.Kind]*lru.Cache[string, any]{}}
	for kind, size := range map[assets.Kind]int{assets.Profile: keptSettings, assets.Baseline: keptSettings, assets.Module: keptModules} {
		s.kept[kind], _ = lru.New[string, any](size) // the size is above zero
	}
	return s
}

// load returns an asset as [parse] does, and fetches it unless it is kept. An error
// that is no [gamefiles.ErrUnavailable] is the file's own.
func (s *Shelf) load(ctx context.Context, files *evidence.Store, a assets.Asset) (any, error) {
	kept := s.kept[a.Kind]
	if kept == nil {
		return fetch(ctx, files, a)
	}
	parsed, err, _ := s.loading.Do(string(a.Kind)+a.SHA256, func() (any, error) {
		if parsed, ok := kept.Get(a.SHA256); ok {
			return parsed, nil
		}
		parsed, err := fetch(ctx, files, a)
		if err == nil {
			kept.Add(a.SHA256, parsed)
		}
		return parsed, err
	})
	return parsed, err
}

func fetch(ctx context.Context, files *evidence.Store, a assets.Asset) (any, error) {
	file, err := files.Get(ctx, a.SHA256)
	if err != nil {
		return nil, unavailable(a, err)
	}
	defer file.Close()
	parsed, err := parse(ctx, a, file)
	if ctx.Err() != nil {
		return nil, unavailable(a, ctx.Err())
	}
	return parsed, err
}

func unavailable(a assets.Asset, cause error) error {
	return fmt.Errorf("%w: %s, asset %d: %w", gamefiles.ErrUnavailable, a.Title(), a.ID, cause)
}

// parse returns a mesh, a profile, a baseline or a [resim.Game].
func parse(ctx context.Context, a assets.Asset, r io.Reader) (any, error) {
	if a.Kind == assets.Map {
		return importers.DecodeMesh(r, a.File)
	}
	file, err := io.ReadAll(r)
	switch {
	case err != nil:
		return nil, unavailable(a, err)
	case a.Kind == assets.Profile:
		return gamefiles.ParseProfile(file)
	case a.Kind == assets.Baseline:
		return gamefiles.ParseBaseline(file)
	}
	return loadModule(ctx, file)
}

// loadModule returns a game whose module is closed once nothing can start it any more.
// Leaving the shelf is too soon, since an analysis may be about to.
func loadModule(ctx context.Context, file []byte) (resim.Game, error) {
	module, err := wasm.Load(ctx, file, wasm.Limits{})
	if err != nil {
		return resim.Game{}, err
	}
	game, held := module.Game(), new(module.Game())
	game.New = func(h *replay.Header) (resim.Simulation, error) {
		defer runtime.KeepAlive(held)
		return held.New(h)
	}
	runtime.AddCleanup(held, func(m *wasm.Module) { _ = m.Close() }, module) // no one is left to tell
	return game, nil
}
