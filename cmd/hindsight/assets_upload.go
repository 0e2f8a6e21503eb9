package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/importers/meshname"
)

type uploadRun struct {
	api              *remote
	game, kind, name string
}

func uploadCommand(api *remote) *cobra.Command {
	run := uploadRun{api: api}
	cmd := &cobra.Command{
		Use:   "upload FILE...",
		Short: "Upload profiles, maps, baselines and modules",
		Long: `Upload files, and wait until an analyzer has checked each. Every analyzer uses
them from its next replay; 'hindsight reanalyse' applies them to earlier ones.
Only a map does not name its game: give --game, or upload it with the profile.`,
		Example: "  hindsight assets upload skirmish.toml harbour.glb",
		Args:    cobra.MinimumNArgs(1),
		RunE:    api.run(run.run),
	}
	cmd.Flags().StringVar(&run.game, "game", "", "the `game` that the files are of")
	cmd.Flags().StringVar(&run.kind, "kind", "", "the `kind` of a file whose name does not tell: profile, baseline or module")
	cli.Choices(cmd, "kind", "profile", "baseline", "module")
	cmd.Flags().StringVar(&run.name, "name", "", "a map's `name` in matches, if that is not its file's")
	return cmd
}

func (r *uploadRun) run(cmd *cobra.Command, paths []string) (result error) {
	maps := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !isMap(path) })
	if r.name != "" && len(maps) != 1 {
		return cli.Usagef("--name needs exactly one map")
	}
	var games []string
	// The maps go last, since the others tell their game.
	for _, path := range append(slices.DeleteFunc(paths, isMap), maps...) {
		query := url.Values{"file": {filepath.Base(path)}, "kind": {r.kind}, "game": {r.game}}
		if isMap(path) {
			query.Set("name", r.name)
			if len(games) == 1 {
				query.Set("game", games[0])
			}
		}
		a, err := r.upload(cmd, path, query)
		if err != nil {
			cmd.PrintErrf("%s: %s: %s\n", cmd.CommandPath(), cli.Plain(path), cli.Plain(err.Error()))
			result = cli.ErrReported
			continue
		}
		if !slices.Contains(games, a.Game) {
			games = append(games, a.Game)
		}
		line := fmt.Sprintf("%s: version %.12s of %s is current", path, a.SHA256, a.Title())
		if a.Summary != "" {
			line += " (" + a.Summary + ")"
		}
		fmt.Fprintln(cmd.OutOrStdout(), cli.Plain(line))
	}
	return result
}

func isMap(path string) bool {
	_, err := meshname.Parse(filepath.Base(path))
	return err == nil
}

// upload returns the version once it is ready.
func (r *uploadRun) upload(cmd *cobra.Command, path string, query url.Values) (a assets.Asset, _ error) {
	file, err := os.Open(path)
	if err != nil {
		return a, errors.Unwrap(err) // without the path, which the caller gives
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return a, err
	case !info.Mode().IsRegular():
		return a, errors.New("it is not a file; for a folder, name the files in it")
	case isMap(path) && query.Get("game") == "":
		return a, errors.New("a map does not say which game it is of: give --game")
	}
	if a, err = call[assets.Asset](cmd.Context(), r.api, http.MethodPost, "/assets?"+query.Encode(), io.NewSectionReader(file, 0, info.Size())); err != nil {
		return a, err
	}
	a, err = await(cmd, r.api, fmt.Sprint("/assets/", a.ID), a, func(a assets.Asset) int {
		if a.State == assets.Checking {
			return 1
		}
		return 0
	})
	if err == nil && a.State == assets.Refused {
		err = errors.New("refused: " + a.Reason)
	}
	return a, err
}
