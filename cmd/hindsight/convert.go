package main

import (
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
	"github.com/hindsight-anticheat/hindsight/internal/scan"
	"github.com/hindsight-anticheat/hindsight/internal/setup"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
)

var matchWriters = map[string]func(io.Writer, *match.Match) error{".hsr": replay.WriteMatch, ".zip": tables.Write}

func convertCommand() *cobra.Command {
	var (
		options setup.Flags
		format  scan.Format
	)
	cmd := &cobra.Command{
		Use:   "convert PATH OUT",
		Short: "Write any match as a state replay (.hsr) or as tables (.zip)",
		Long: "Convert reads a match, resimulating it if it holds commands, and writes every sample and\n" +
			"event in the format that OUT's suffix names, in Hindsight's own axes and angles.",
		Example: "  hindsight convert match.zip match.hsr\n  hindsight convert match.hsr tables.zip\n  hindsight convert --format input-log session.bin session.hsr",
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			suffix := strings.ToLower(filepath.Ext(args[1]))
			write := matchWriters[suffix]
			if write == nil {
				return cli.Usagef("%s must end in .hsr or .zip", args[1])
			}
			if sameFile(args[0], args[1]) {
				return cli.Usagef("%s is the input; writing over it would lose any commands that it holds", args[1])
			}
			opts, err := options.Options()
			if err != nil {
				return err
			}
			file, err := format.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			standIn := standInProfile(file, opts.Profiles)
			if standIn != nil {
				opts.Profiles = append(opts.Profiles, standIn)
			}
			a, err := analyzer.New(opts)
			if err != nil {
				return err
			}
			result, err := a.Read(cmd.Context(), args[0], file, file.Size())
			if err != nil {
				return err
			}
			// Only tables that a profile might convert again are marked, so that the
			// others can serve as a model for a game's own.
			if profile := a.Suite(result.Match.Game).Profile; suffix == ".zip" && (standIn != nil || !reflect.ValueOf(profile.Conventions).IsZero()) {
				write = tables.WriteConverted
			}
			printWarnings(cmd, result.Match.Warnings)
			return cli.WriteFile(args[1], func(w io.Writer) error { return write(w, result.Match) })
		},
	}
	options.AddGames(cmd.Flags())
	addFormatFlag(cmd, &format)
	return cmd
}

// standInProfile returns an empty profile for a replay whose game has none, since
// reading a replay takes nothing from it. For any other file it returns nil.
func standInProfile(file importers.File, given []*match.Profile) *match.Profile {
	f, err := replay.Open(file, file.Size())
	if err != nil { // the analyzer will say why, unless these are tables
		return nil
	}
	game := f.Header.Game
	if match.BuiltinProfiles()[game] != nil || slices.ContainsFunc(given, func(p *match.Profile) bool { return p.Game == game }) {
		return nil
	}
	return &match.Profile{Game: game}
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
