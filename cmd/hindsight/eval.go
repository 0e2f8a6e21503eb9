package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/eval"
	"github.com/hindsight-anticheat/hindsight/internal/scan"
	"github.com/hindsight-anticheat/hindsight/internal/setup"
)

// An evalRun is the flags of the eval command.
type evalRun struct {
	analyzer      setup.Flags
	options       eval.Options
	labels, fitOn []string
	asJSON        bool
	html          string
}

func evalCommand() *cobra.Command {
	var run evalRun
	cmd := &cobra.Command{
		Use:   "eval --labels FILE PATH...",
		Short: "Measure the detectors on labelled matches",
		Long: `Eval scans one game's matches and sets the results beside labels: AUC, recall, false
alarms and precision, overall and for each detector, with confidence intervals; who could
not be judged; the worst mistakes; and three textbook rules for comparison. A column
named cheat in the labels adds the recall of each kind.

The baseline in use may have been fitted on the same people. --folds and --fit-on set it
aside, and score each person by a baseline that is fitted on others.`,
		Example: `  hindsight eval --maps maps/ --labels labels.csv --folds 5 --html figures.html matches/
  hindsight eval --labels bans.csv --folds 5 --fit-on ordinary/ reviewed/
  hindsight eval --labels labels.csv --baseline cs2.json --json matches/`,
		Args: cobra.MinimumNArgs(1),
		RunE: run.run,
	}
	flags := cmd.Flags()
	run.analyzer.AddAll(flags)
	addLabelsFlag(cmd, &run.labels)
	flags.IntVar(&run.options.Folds, "folds", 0, "cross-validate, with the people split into this `number` of groups")
	cli.PathsVar(flags, &run.fitOn, "fit-on", "`path` of matches that are fitted on and not measured")
	flags.Float64Var(&run.options.CheaterShare, "cheater-share", 0.02, "`share` of all players who cheat, for precision")
	flags.IntVar(&run.options.Mistakes, "mistakes", 5, "`number` of honest players, and of cheaters, to list")
	flags.BoolVar(&run.asJSON, "json", false, "print JSON instead of tables")
	flags.StringVar(&run.html, "html", "", "also write a page with plots to this `file`")
	return cmd
}

func (r *evalRun) check() error {
	switch o := r.options; {
	case len(r.labels) == 0:
		return cli.Usagef("--labels is needed")
	case o.Folds < 0 || o.Folds == 1:
		return cli.Usagef("--folds must be at least 2")
	case !(o.CheaterShare > 0 && o.CheaterShare < 1):
		return cli.Usagef("--cheater-share must lie between 0 and 1: 2%% is 0.02")
	case o.Mistakes < 0:
		return cli.Usagef("--mistakes cannot be negative")
	}
	return cli.CheckOutput(r.html)
}

func (r *evalRun) run(cmd *cobra.Command, paths []string) error {
	if err := r.check(); err != nil {
		return err
	}
	a, err := r.analyzer.Analyzer()
	if err != nil {
		return err
	}
	labels, err := eval.ReadLabels(r.labels...)
	if err != nil {
		return err
	}
	sample := eval.NewSample(a)
	sample.Textbook = true
	refused, err := scan.Gather(cmd.Context(), a, scan.ByContent, paths, cmd.ErrOrStderr(), sample.Add)
	if err != nil {
		return err
	}
	var refusedToFit error
	if len(r.fitOn) > 0 {
		r.options.FitOn = eval.NewSample(a)
		if refusedToFit, err = scan.Gather(cmd.Context(), a, scan.ByContent, r.fitOn, cmd.ErrOrStderr(), r.options.FitOn.Add); err != nil {
			return err
		}
	}
	e, err := eval.Evaluate(cmd.Context(), sample, labels, r.options)
	if err != nil {
		return err
	}
	if r.asJSON {
		err = printJSON(cmd.OutOrStdout(), e)
	} else {
		err = e.Print(cmd.OutOrStdout())
	}
	if err == nil && r.html != "" {
		err = cli.WriteFile(r.html, e.WriteHTML)
	}
	return cmp.Or(err, refused, refusedToFit)
}
