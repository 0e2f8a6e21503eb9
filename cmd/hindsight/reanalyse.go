package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

type reanalyseRun struct {
	api          remote
	selection    cases.Selection
	dryRun, wait bool
	cancel       int64
}

func reanalyseCommand() *cobra.Command {
	var run reanalyseRun
	cmd := &cobra.Command{
		Use:     "reanalyse",
		Aliases: []string{"reanalyze"},
		Short:   "Run stored replays again, after a map arrives or a detector changes",
		Long: `Queue stored replays behind the fresh ones. Each match's new report becomes its
current one, and undecided cases follow it. No verdict changes, and no one is
tried again for a match that was ruled on. Each flag that selects narrows further.`,
		Example: "  hindsight reanalyse --game skirmish --map harbour --wait",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if (run.selection == cases.Selection{}) == (run.cancel == 0) {
				return cli.Usagef("give --all, or any of --game, --map, --match, --from, --to and --rejected; or else --cancel")
			}
			return run.api.run(run.run)(cmd, args)
		},
	}
	run.api.addFlags(cmd)
	flags, layouts := cmd.Flags(), []string{time.DateOnly, time.RFC3339}
	flags.BoolVar(&run.selection.All, "all", false, "every match and every rejected replay")
	flags.StringVar(&run.selection.Game, "game", "", "this `game`'s matches, and the rejected replays that name it")
	flags.StringVar(&run.selection.Map, "map", "", "the matches on this `map`")
	flags.StringVar(&run.selection.Match, "match", "", "the match with this `id`")
	flags.TimeVar(&run.selection.From, "from", time.Time{}, layouts, "from this `time` on, such as 2025-03-01 (UTC) or 2025-03-01T20:00:00+01:00")
	flags.TimeVar(&run.selection.To, "to", time.Time{}, layouts, "before this `time`")
	flags.BoolVar(&run.selection.Rejected, "rejected", false, "only rejected replays")
	flags.BoolVar(&run.dryRun, "dry-run", false, "count, and queue nothing")
	flags.BoolVar(&run.wait, "wait", false, "wait for the outcome; the exit status is 1 if any failed")
	flags.Int64Var(&run.cancel, "cancel", 0, "skip what still waits of the reanalysis with this `number`")
	cmd.MarkFlagsMutuallyExclusive("dry-run", "cancel")
	return cmd
}

func (r *reanalyseRun) run(cmd *cobra.Command, _ []string) error {
	if r.cancel != 0 {
		cancelled, err := call[cases.Reanalysis](cmd.Context(), &r.api, http.MethodDelete, fmt.Sprint("/reanalyses/", r.cancel), nil)
		if err == nil {
			printOutcome(cmd, cancelled)
		}
		return err
	}
	body, err := json.Marshal(r.selection)
	if err != nil {
		return err
	}
	queued, err := call[cases.Reanalysis](cmd.Context(), &r.api, http.MethodPost, fmt.Sprint("/reanalyses?dry_run=", r.dryRun), bytes.NewReader(body))
	if err != nil {
		return err
	}
	r.printQueued(cmd, queued)
	if r.dryRun || !r.wait || queued.Total == 0 {
		return nil
	}
	done, err := await(cmd, &r.api, fmt.Sprint("/reanalyses/", queued.ID), queued, func(a cases.Reanalysis) int { return a.Waiting })
	if err != nil {
		return err
	}
	if printOutcome(cmd, done); done.Failed > 0 {
		return cli.ErrReported
	}
	return nil
}

func (r *reanalyseRun) printQueued(cmd *cobra.Command, a cases.Reanalysis) {
	line := fmt.Sprintf("Reanalysis %d: queued %d", a.ID, a.Total-a.Skipped)
	switch {
	case a.Total == 0:
		line = "No stored match or rejected replay fits; queued 0"
	case r.dryRun:
		line = fmt.Sprintf("Would queue %d", a.Waiting)
	}
	if a.Skipped > 0 {
		line += fmt.Sprintf(", and left out %d that retention or an erasure rules out", a.Skipped)
	}
	fmt.Fprintln(cmd.OutOrStdout(), line+".")
}

func printOutcome(cmd *cobra.Command, a cases.Reanalysis) {
	fmt.Fprintf(cmd.OutOrStdout(), "%d changed, %d unchanged, %d failed, %d skipped.\n", a.Changed, a.Unchanged, a.Failed, a.Skipped)
	for _, f := range a.Failures {
		cmd.PrintErrf("%s: %s\n", cli.Plain(f.Subject), cli.Plain(f.Reason))
	}
	if more := a.Failed - len(a.Failures); more > 0 {
		cmd.PrintErrf("and %d more\n", more)
	}
}
