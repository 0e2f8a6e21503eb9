package main

import (
	"encoding/json"
	"io"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/scan"
	"github.com/hindsight-anticheat/hindsight/internal/setup"
)

func scanCommand() *cobra.Command {
	var (
		options setup.Flags
		asJSON  bool
		format  scan.Format
	)
	cmd := &cobra.Command{
		Use:   "scan PATH...",
		Short: "Analyse matches, with no server or database",
		Long: "Scan runs the detectors on each match and prints what they found. A folder that is not\n" +
			"itself a match is searched for matches. The exit status is 0 whatever was found, and 1\n" +
			"when a file was refused; the other files are still scanned.",
		Example: "  hindsight scan --maps maps/ match.zip\n  hindsight scan --json matches/ > reports.jsonl",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			a, err := options.Analyzer()
			if err != nil {
				return err
			}
			return scan.Each(cmd.Context(), a, format, paths, cmd.ErrOrStderr(), func(r *analyzer.Result) error {
				if asJSON {
					return printJSON(cmd.OutOrStdout(), r.Report)
				}
				return scan.PrintReport(cmd.OutOrStdout(), r.Report)
			})
		},
	}
	options.AddAll(cmd.Flags())
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one line of JSON for each match")
	addFormatFlag(cmd, &format)
	return cmd
}

func addFormatFlag(cmd *cobra.Command, format *scan.Format) {
	cmd.Flags().Var(format, "format", "input-log for that `format`, which has no mark to know it by; others are told by content")
}

func printJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}
