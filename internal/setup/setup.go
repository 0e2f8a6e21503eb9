// Package setup holds the flags that set up an analyzer, so that every command
// and the service take the same ones.
package setup

import (
	"context"
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/wasm"
)

// Flags is what the command line says of the analyzer.
type Flags struct {
	maps                         string
	IncludeBots                  bool
	profiles, baselines, modules []string
}

// AddModules adds --module.
func (f *Flags) AddModules(flags *pflag.FlagSet) {
	cli.PathsVar(flags, &f.modules, "module", "WebAssembly `file` that simulates one version of a game")
}

// AddGames also adds --profile and --baseline.
func (f *Flags) AddGames(flags *pflag.FlagSet) {
	f.AddModules(flags)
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
	opts.Profiles, err = readEach(assets.Profile, f.profiles, gamefiles.ParseProfile, func(p *match.Profile) string { return strconv.Quote(p.Game) })
	if err != nil {
		return opts, err
	}
	opts.Baselines, err = readEach(assets.Baseline, f.baselines, gamefiles.ParseBaseline, func(b *detectors.Baseline) string { return strconv.Quote(b.Game) })
	if err != nil {
		return opts, err
	}
	opts.Simulations, err = readEach(assets.Module, f.modules, loadModule, func(g resim.Game) string { return fmt.Sprintf("version %q of %q", g.Version, g.Name) })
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

// loadModule returns a game whose module stays loaded until the program ends.
func loadModule(file []byte) (resim.Game, error) {
	module, err := wasm.Load(context.Background(), file, wasm.Limits{})
	if err != nil {
		return resim.Game{}, err
	}
	return module.Game(), nil
}

// readEach parses files of which a game may have only one.
func readEach[T any](kind assets.Kind, paths []string, parse func([]byte) (T, error), gameOf func(T) string) ([]T, error) {
	var all []T
	seen := map[string]string{}
	for _, path := range paths {
		file, err := read(path, kind.MaxSize())
		if err != nil {
			return nil, fmt.Errorf("--%s: %w", kind, err)
		}
		parsed, err := parse(file)
		if err != nil {
			return nil, fmt.Errorf("--%s %s: %w", kind, path, err)
		}
		game := gameOf(parsed)
		if other, taken := seen[game]; taken {
			return nil, fmt.Errorf("a game has one %s, but %s and %s are both of %s", kind, other, path, game)
		}
		seen[game], all = path, append(all, parsed)
	}
	return all, nil
}

func read(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	file, err := io.ReadAll(io.LimitReader(f, limit+1))
	if int64(len(file)) > limit {
		return nil, fmt.Errorf("%s is over the limit of %d MiB", path, limit>>20)
	}
	return file, err
}
