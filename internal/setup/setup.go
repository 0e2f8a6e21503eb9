// Package setup holds the flags that set up an analyzer, so that every command
// and the service take the same ones.
package setup

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/match"
)

// maxFileSize, in bytes, is far above any profile or baseline.
const maxFileSize = 1 << 20

// Flags is what the command line says of the analyzer.
type Flags struct {
	maps                string
	IncludeBots         bool
	profiles, baselines []string
}

// AddGames adds --profile and --baseline.
func (f *Flags) AddGames(flags *pflag.FlagSet) {
	cli.PathsVar(flags, &f.profiles, "profile", "TOML `file` that adds a game, or changes some settings of a built-in one")
	cli.PathsVar(flags, &f.baselines, "baseline", "`file` from 'hindsight calibrate' that replaces its game's built-in baseline")
}

// AddAll also adds --maps and --include-bots.
func (f *Flags) AddAll(flags *pflag.FlagSet) {
	f.AddGames(flags)
	flags.StringVar(&f.maps, "maps", "", "`folder` of map meshes; without a match's map, the detectors that need it abstain")
	flags.BoolVar(&f.IncludeBots, "include-bots", false, "treat declared bots as people")
}

// Options reads the files that the flags name.
func (f *Flags) Options() (opts analyzer.Options, err error) {
	opts = analyzer.Options{Maps: f.maps, IncludeBots: f.IncludeBots}
	opts.Profiles, err = readEach("profile", f.profiles, match.BuiltinProfiles().Amend, func(p *match.Profile) string { return p.Game })
	if err != nil {
		return opts, err
	}
	opts.Baselines, err = readEach("baseline", f.baselines, parseBaseline, func(b *detectors.Baseline) string { return b.Game })
	return opts, err
}

// Analyzer returns the analyzer that the flags describe.
func (f *Flags) Analyzer() (*analyzer.Analyzer, error) {
	opts, err := f.Options()
	if err != nil {
		return nil, err
	}
	return analyzer.New(opts)
}

func parseBaseline(file []byte) (*detectors.Baseline, error) {
	b, err := detectors.ParseBaseline(file)
	if _, notJSON := errors.AsType[*json.SyntaxError](err); notJSON {
		return nil, fmt.Errorf("it is not the JSON that 'hindsight calibrate' writes: %w", err)
	}
	return b, err
}

// readEach parses files of which a game may have only one.
func readEach[T any](kind string, paths []string, parse func([]byte) (T, error), gameOf func(T) string) ([]T, error) {
	var all []T
	seen := map[string]string{}
	for _, path := range paths {
		file, err := read(path)
		if err != nil {
			return nil, fmt.Errorf("--%s: %w", kind, err)
		}
		parsed, err := parse(file)
		if err != nil {
			return nil, fmt.Errorf("--%s %s: %w", kind, path, err)
		}
		game := gameOf(parsed)
		if other, taken := seen[game]; taken {
			return nil, fmt.Errorf("a game has one %s, but %s and %s are both of %q", kind, other, path, game)
		}
		seen[game], all = path, append(all, parsed)
	}
	return all, nil
}

func read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	file, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if len(file) > maxFileSize {
		return nil, errors.New(path + " is over the limit of 1 MiB")
	}
	return file, err
}
