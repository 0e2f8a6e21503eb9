// Package analyzer turns the bytes of a replay into a report. The scan command
// and the NATS worker both call it, so they cannot disagree.
package analyzer

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/match"
)

// MaxFileSize is the largest replay, in bytes.
const MaxFileSize = 1 << 30

// Options set up an [Analyzer]. The zero value is ready to use.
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
}

// An Analyzer analyses replays. It is safe for concurrent use.
type Analyzer struct {
	profiles match.Profiles
	suites   map[string]*detectors.Suite
	maps     *mapCache
}

// New returns an analyzer, or what is wrong with the options.
func New(opts Options) (*Analyzer, error) {
	cache, err := newMapCache(opts.Maps)
	if err != nil {
		return nil, err
	}
	a := &Analyzer{profiles: match.BuiltinProfiles(), suites: map[string]*detectors.Suite{}, maps: cache}
	for _, p := range opts.Profiles {
		a.profiles[p.Game] = p
	}
	for game, p := range a.profiles {
		a.suites[game] = &detectors.Suite{
			Detectors: append(detectors.Builtin(), opts.Detectors...),
			Profile:   p, Baseline: detectors.BuiltinBaseline(game), IncludeBots: opts.IncludeBots,
		}
		if err := a.suites[game].Validate(); err != nil {
			return nil, err
		}
	}
	for _, b := range opts.Baselines {
		if a.suites[b.Game] == nil {
			return nil, fmt.Errorf("there is a baseline for the game %q, but no profile", b.Game)
		}
		a.suites[b.Game].Baseline = b
	}
	return a, nil
}

// A Result is an analysed replay.
type Result struct {
	Match  *match.Match
	Report *detectors.Report
}

// A RefusalError says what is wrong with a replay. Trying the same bytes again
// gives the same refusal, until the analyzer is set up differently.
type RefusalError struct {
	// Name is the replay's file name, or empty.
	Name string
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

// Analyze reads a replay in any format and runs the detectors on it. The name
// is only for messages.
//
// A fault of the replay is a [*RefusalError]. Any other error comes from r or
// from ctx, and is worth a retry.
func (a *Analyzer) Analyze(ctx context.Context, name string, r io.ReaderAt, size int64) (*Result, error) {
	source := &source{ctx: ctx, r: r}
	m, err := a.read(source, size)
	if source.err != nil {
		return nil, fmt.Errorf("reading %s: %w", name, source.err)
	}
	if err != nil {
		return nil, &RefusalError{name, err}
	}
	walls, err := a.maps.forMatch(m)
	if err != nil {
		// A broken mesh is not the replay's fault, and must not hold up the queue.
		m.Warnings = append(m.Warnings, "the map's mesh cannot be read: "+err.Error())
	}
	report, err := a.suites[m.Game].Run(ctx, m, walls)
	if err != nil {
		return nil, err
	}
	return &Result{m, report}, nil
}

func (a *Analyzer) read(r io.ReaderAt, size int64) (*match.Match, error) {
	if size > MaxFileSize {
		return nil, fmt.Errorf("the file has %d bytes, over the limit of %d MiB", size, MaxFileSize>>20)
	}
	m, err := importers.ReadMatch(r, size, a.profiles)
	if err != nil {
		return nil, err
	}
	return m, m.Validate()
}

// A source remembers when reading itself failed, which a parser would report as
// a damaged file. It also ends a long parse when the context does.
type source struct {
	ctx context.Context
	r   io.ReaderAt
	err error
}

func (s *source) ReadAt(p []byte, offset int64) (n int, err error) {
	if offset < 0 { // a damaged file asked for it
		return 0, io.ErrUnexpectedEOF
	}
	if err = s.ctx.Err(); err == nil {
		n, err = s.r.ReadAt(p, offset)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		s.err = err
	}
	return n, err
}
