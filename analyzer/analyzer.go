// Package analyzer turns the bytes of a replay into a report. The scan command
// and the NATS worker both call it, so they cannot disagree.
package analyzer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// MaxFileSize is the largest replay, in bytes.
const MaxFileSize = unpack.MaxFileSize

// Options set up an [Analyzer]. The zero value is ready to use. Under a worker, an
// uploaded profile, map, baseline or module comes before the one given here.
type Options struct {
	// Maps is the folder of meshes. Without it, the detectors that need to know
	// where the walls are abstain.
	Maps string
	// IncludeBots lets players who are declared as bots be flagged.
	IncludeBots bool
	// Detectors run after the built-in ones.
	Detectors []*detectors.Detector
	// Profiles add games, or replace the built-in profile of the same game.
	Profiles []*match.Profile
	// Baselines replace the built-in baseline of the same game. A game that has
	// none is judged by cautious defaults.
	Baselines []*detectors.Baseline
	// Simulations replay commands, beside the built-in arena.
	Simulations []resim.Game
}

// An Analyzer analyses replays. It is safe for concurrent use.
type Analyzer struct {
	profiles    match.Profiles
	suites      map[string]*detectors.Suite
	games       resim.Registry
	maps        *mapCache
	detectors   []*detectors.Detector
	includeBots bool
	cores       int
}

// New returns an analyzer, or what is wrong with the options.
func New(opts Options) (*Analyzer, error) {
	games := append(resim.Registry{arena.Game()}, opts.Simulations...)
	cache, err := newMapCache(opts.Maps, games)
	if err != nil {
		return nil, err
	}
	a := &Analyzer{
		games: games, maps: cache, profiles: match.Profiles{}, suites: map[string]*detectors.Suite{},
		detectors: append(detectors.Builtin(), opts.Detectors...), includeBots: opts.IncludeBots,
	}
	profiles, baselines := match.BuiltinProfiles(), map[string]*detectors.Baseline{}
	for _, p := range opts.Profiles {
		profiles[p.Game] = p
	}
	for _, b := range opts.Baselines {
		if profiles[b.Game] == nil {
			return nil, fmt.Errorf("there is a baseline for the game %q, but no profile", b.Game)
		}
		baselines[b.Game] = b
	}
	for game, p := range profiles {
		if err := a.addGame(p, cmp.Or(baselines[game], detectors.BuiltinBaseline(game))); err != nil {
			return nil, err
		}
	}
	return a, nil
}

func (a *Analyzer) addGame(p *match.Profile, b *detectors.Baseline) (err error) {
	game := p.Game
	if p, err = versioned(p, func(p *match.Profile) *string { return &p.Version }); err != nil {
		return fmt.Errorf("profile %s: %w", game, err)
	}
	if b, err = versioned(b, func(b *detectors.Baseline) *string { return &b.Version }); err != nil {
		return fmt.Errorf("baseline %s: %w", game, err)
	}
	a.profiles[game], a.suites[game] = p, a.suite(p, b)
	return a.suites[game].Validate()
}

// OnCores returns an analyzer that spreads each large match over so many cores, as
// [detectors.Suite.Cores] says, and shares its maps with a. It is for when there
// are fewer matches than cores.
func (a *Analyzer) OnCores(cores int) *Analyzer {
	spread := *a
	spread.cores = cores
	return &spread
}

// Suite returns the detectors as the options set them up for a game, or nil for a
// game that has no profile. It must not be changed.
func (a *Analyzer) Suite(game string) *detectors.Suite { return a.suites[game] }

func (a *Analyzer) suite(p *match.Profile, b *detectors.Baseline) *detectors.Suite {
	return &detectors.Suite{Detectors: a.detectors, Profile: p, Baseline: b, IncludeBots: a.includeBots}
}

// A Result is an analysed replay.
type Result struct {
	// Name is the one that [Analyzer.Analyze] was given.
	Name  string
	Match *match.Match
	// Desyncs lists what did not resimulate as it was recorded, and is left out of Match.
	Desyncs []resim.Desync
	Report  *detectors.Report
	// Scene is the one that the detectors judged by. Like Report, it is set by [Analyzer.Analyze].
	Scene *sight.Scene
	// Profile is that of the match's game. It must not be changed.
	Profile *match.Profile
	// Map is set with Scene if there is a mesh, even one that does not fit the match.
	Map *MapSource

	// module is the version of the one that resimulated the match, if one did.
	module string
}

// A RefusalError says what is wrong with a replay. Trying the same bytes again
// gives the same refusal, until the analyzer is set up differently.
type RefusalError struct {
	// Name is the replay's file name, or empty.
	Name string
	// Game is the one that the replay names, or empty if it was not read that far.
	Game string
	Err  error
}

func (e *RefusalError) Error() string {
	if e.Name == "" {
		return e.Err.Error()
	}
	return e.Name + ": " + e.Err.Error()
}

// Unwrap returns the cause.
func (e *RefusalError) Unwrap() error { return e.Err }

// Analyze reads a replay as [Analyzer.Read] does, and runs the detectors on it.
func (a *Analyzer) Analyze(ctx context.Context, name string, r io.ReaderAt, size int64) (*Result, error) {
	result, err := a.Read(ctx, name, r, size)
	if err != nil {
		return nil, err
	}
	m := result.Match
	suite, err := a.suiteWithUploads(ctx, result.Profile)
	if err != nil {
		return nil, err
	}
	walls, source, err := a.maps.forMatch(m, suite.Profile.Mesh, gamefiles.UploadsIn(ctx).Map(m.Game, m.Map))
	if errors.Is(err, gamefiles.ErrUnavailable) {
		return nil, err
	} else if err != nil {
		// A broken mesh is not the replay's fault, and must not hold up the queue.
		m.Warnings = append(m.Warnings, "the map's mesh cannot be read: "+err.Error())
	}
	result.Name, result.Map = name, source
	spread := *suite
	spread.Cores = a.cores
	if result.Report, result.Scene, err = spread.Examine(ctx, m, walls); err != nil {
		return nil, err
	}
	result.Report.Versions = result.versions(suite)
	return result, nil
}
