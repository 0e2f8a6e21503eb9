package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/doctor"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/setup"
)

func doctorCommand() *cobra.Command {
	var (
		options setup.Flags
		asJSON  bool
	)
	cmd := &cobra.Command{
		Use:   "doctor MATCH...",
		Short: "Check that a match's data makes sense, and name the setting that mends it",
		Long: `Doctor checks that shots point at their victims, that kills have a line of sight and that
players stand on the floor. It measures the sample rate and the view delay, and lists which
detectors can run. When a check fails, it looks for the settings under which all pass.

The exit status is 1 when a check failed or a file was refused. A check that lacks data is
skipped, and neither passes nor fails.`,
		Example: "  hindsight doctor --profile mygame.toml --maps maps/ match.zip",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			opts, err := options.Options()
			if err != nil {
				return err
			}
			d, err := doctor.New(opts)
			if err != nil {
				return err
			}
			return examineAll(cmd, d, paths, asJSON)
		},
	}
	options.AddAll(cmd.Flags())
	_ = cmd.Flags().MarkHidden("include-bots") // it exists, and changes no check
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one line of JSON for each match")
	return cmd
}

func examineAll(cmd *cobra.Command, d *doctor.Doctor, paths []string, asJSON bool) (failed error) {
	complain := func(err error) {
		fmt.Fprintln(cmd.ErrOrStderr(), cli.Plain(err.Error()))
		failed = cli.ErrReported
	}
	for _, path := range paths {
		files, err := importers.Find(path)
		if err != nil {
			complain(err)
		}
		for _, file := range files {
			report, err := examine(cmd.Context(), d, file)
			switch {
			case cmd.Context().Err() != nil:
				return context.Cause(cmd.Context())
			case err != nil:
				complain(err)
				continue
			case asJSON:
				err = printJSON(cmd.OutOrStdout(), report)
			default:
				err = report.Print(cmd.OutOrStdout())
			}
			if err != nil {
				return err
			}
			if report.Status == doctor.Failed {
				failed = cli.ErrReported
			}
		}
	}
	return failed
}

func examine(ctx context.Context, d *doctor.Doctor, path string) (*doctor.Report, error) {
	f, err := importers.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return d.Examine(ctx, path, f, f.Size())
}
