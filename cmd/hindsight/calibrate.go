package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/eval"
	"github.com/hindsight-anticheat/hindsight/internal/scan"
	"github.com/hindsight-anticheat/hindsight/internal/setup"
)

func calibrateCommand() *cobra.Command {
	var (
		options     setup.Flags
		labelFiles  []string
		source, out string
	)
	cmd := &cobra.Command{
		Use:   "calibrate PATH...",
		Short: "Fit a game's baseline of honest players",
		Long: `Calibrate measures how often one game's ordinary players show each signal, and writes
the baseline file that --baseline takes. A few percent of them may be cheaters. With
labels, only the players labelled honest are used, and known cheaters teach it which
outcomes matter most. A summary goes to standard error.

A file that is refused makes the exit status 1; the baseline is of the other files.`,
		Example: `  hindsight calibrate --maps maps/ --out cs2.json matches/
  hindsight calibrate --labels rulings.csv --source "Ranked, March" matches/ > cs2.json
  hindsight scan --baseline cs2.json match.zip`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := cli.CheckOutput(out); err != nil {
				return err
			}
			a, err := options.Analyzer()
			if err != nil {
				return err
			}
			labels, err := eval.ReadLabels(labelFiles...)
			if err != nil {
				return err
			}
			sample := eval.NewSample(a)
			refused, err := scan.Gather(cmd.Context(), a, scan.ByContent, paths, cmd.ErrOrStderr(), sample.Add)
			if err != nil {
				return err
			}
			c, err := eval.Calibrate(sample, labels)
			if err != nil {
				return err
			}
			c.Baseline.Source = source
			if out == "" {
				err = c.WriteBaseline(cmd.OutOrStdout())
			} else {
				err = cli.WriteFile(out, c.WriteBaseline)
			}
			if err != nil {
				return err
			}
			return cmp.Or(c.PrintSummary(cmd.ErrOrStderr()), refused)
		},
	}
	options.AddAll(cmd.Flags())
	addLabelsFlag(cmd, &labelFiles)
	cmd.Flags().StringVar(&source, "source", "", "a `sentence` for the file that says where the matches came from")
	cmd.Flags().StringVar(&out, "out", "", "`file` to write instead of standard output")
	return cmd
}

func addLabelsFlag(cmd *cobra.Command, files *[]string) {
	cli.PathsVar(cmd.Flags(), files, "labels", "CSV `file` with the columns match, player and label (honest, cheater or unknown)")
}
