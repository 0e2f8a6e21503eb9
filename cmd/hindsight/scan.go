package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/scan"
	"github.com/hindsight-anticheat/hindsight/internal/setup"
)

// A scanRun is the flags of the scan command, and what it keeps for --html.
type scanRun struct {
	analyzer         setup.Flags
	format           scan.Format
	asJSON, byPlayer bool
	player, html     string
	moments          int

	page *scan.Page
}

func scanCommand() *cobra.Command {
	var run scanRun
	cmd := &cobra.Command{
		Use:   "scan PATH...",
		Short: "Analyse matches, with no server or database",
		Long: `Scan runs the detectors on each match and prints what they found. A folder that is not
itself a match is searched for matches. The exit status is 0 whatever was found, and 1
when a file was refused; the other files are still scanned.

A player who is not flagged has not been shown to be clean.`,
		Example: `  hindsight scan --maps maps/ match.zip
  hindsight scan --json matches/ > reports.jsonl
  hindsight scan --maps maps/ --by-player season/
  hindsight scan --maps maps/ --player p1842 season/
  hindsight scan --maps maps/ --html moments.html match.zip`,
		Args: cobra.MinimumNArgs(1),
		RunE: run.run,
	}
	flags := cmd.Flags()
	run.analyzer.AddAll(flags)
	flags.BoolVar(&run.asJSON, "json", false, "print one line of JSON for each match, or for each player")
	flags.BoolVar(&run.byPlayer, "by-player", false, "add up each player's matches, as the pipeline does")
	flags.StringVar(&run.player, "player", "", "show the strongest moments of the player with this `id` or name, flagged or not")
	flags.IntVar(&run.moments, "moments", 10, "`number` of moments that --player shows")
	flags.StringVar(&run.html, "html", "", "also write a `file` that plays the flagged moments, or those of --player, in a browser")
	addFormatFlag(cmd, &run.format)
	return cmd
}

func (r *scanRun) run(cmd *cobra.Command, paths []string) error {
	if r.player = strings.TrimSpace(r.player); r.player == "" && cmd.Flags().Changed("player") {
		return cli.Usagef("--player needs an id or a name")
	}
	if r.moments < 1 {
		return cli.Usagef("--moments must be at least 1")
	}
	if cmd.Flags().Changed("html") {
		if err := r.checkPage(); err != nil {
			return err
		}
	}
	a, err := r.analyzer.Analyzer()
	if err != nil {
		return err
	}
	r.page = scan.NewPage(a, r.format)
	show := r.byMatch
	if r.byPlayer || r.player != "" {
		show = r.addedUp
	}
	// The page is written also when some files were refused.
	refused, err := show(cmd, a, paths)
	if err == nil && r.html != "" {
		err = r.writePage(cmd)
	}
	return cmp.Or(err, refused)
}

func (r *scanRun) byMatch(cmd *cobra.Command, a *analyzer.Analyzer, paths []string) (refused, err error) {
	err = scan.Each(cmd.Context(), a, r.format, paths, cmd.ErrOrStderr(), func(result *analyzer.Result) error {
		if r.html != "" {
			r.page.Add(result)
		}
		if r.asJSON {
			return printJSON(cmd.OutOrStdout(), result.Report)
		}
		return scan.PrintReport(cmd.OutOrStdout(), result.Name, result.Report, r.analyzer.IncludeBots)
	})
	if errors.Is(err, cli.ErrReported) {
		return err, nil
	}
	return nil, err
}

func (r *scanRun) addedUp(cmd *cobra.Command, a *analyzer.Analyzer, paths []string) (refused, err error) {
	var matches scan.Matches
	trim, show := scan.DropEvidence, r.printPlayers
	if r.player != "" {
		trim, show = scan.DropPlots, r.printDossiers
	}
	refused, err = scan.Gather(cmd.Context(), a, r.format, paths, cmd.ErrOrStderr(), func(result *analyzer.Result) error {
		if r.html != "" {
			r.page.Add(result)
		}
		for i := range result.Report.Players {
			trim(&result.Report.Players[i])
		}
		matches.Add(result.Report)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return refused, show(cmd.OutOrStdout(), matches.Players(r.analyzer.IncludeBots))
}

// checkPage also keeps "scan --html *.zip" from writing over the first match.
func (r *scanRun) checkPage() error {
	if r.html == "" {
		return cli.Usagef("--html needs the name of a file")
	}
	info, err := os.Stat(r.html)
	isPage := slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(r.html)))
	if err == nil && info.Mode().IsRegular() && info.Size() > 0 && !isPage {
		return cli.Usagef("--html would replace %s, which is not a page; give it a name that ends in .html", r.html)
	}
	return cli.CheckOutput(r.html)
}

func (r *scanRun) writePage(cmd *cobra.Command) error {
	choice := scan.Choice{Player: r.player, Moments: r.moments, Sums: r.byPlayer, IncludeBots: r.analyzer.IncludeBots}
	page, err := r.page.Make(cmd.Context(), choice)
	if err != nil {
		return err
	}
	for _, notice := range page.Notices {
		fmt.Fprintln(cmd.ErrOrStderr(), cli.Plain(r.html+": "+notice))
	}
	return cli.WriteFile(r.html, page.Write)
}

func (r *scanRun) printPlayers(w io.Writer, players []*scan.Player) error {
	if !r.asJSON {
		return scan.PrintPlayers(w, players)
	}
	for _, p := range players {
		if err := printJSON(w, p); err != nil {
			return err
		}
	}
	return nil
}

func (r *scanRun) printDossiers(w io.Writer, players []*scan.Player) error {
	found, err := scan.Find(players, r.player)
	for i := 0; i < len(found) && err == nil; i++ {
		if dossier := found[i].Dossier(r.moments); r.asJSON {
			err = printJSON(w, dossier)
		} else {
			err = dossier.Print(w)
		}
	}
	return err
}

func addFormatFlag(cmd *cobra.Command, format *scan.Format) {
	cmd.Flags().Var(format, "format", "input-log for that `format`, which has no mark to know it by; others are told by content")
}

func printJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}
