package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/eval"
	"github.com/hindsight-anticheat/hindsight/internal/scan"
)

func calibrateCommand() *cobra.Command {
	var (
		opts   analyzer.Options
		labels []string
		source string
	)
	cmd := &cobra.Command{
		Use:   "calibrate PATH...",
		Short: "Fit a game's baseline of honest players",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			a, err := analyzer.New(opts)
			if err != nil {
				return err
			}
			known, err := eval.ReadLabels(labels...)
			if err != nil {
				return err
			}
			var players, cheaters []detectors.PlayerReport
			game := ""
			err = scan.Each(cmd.Context(), a, scan.ByContent, paths, cmd.ErrOrStderr(), func(r *analyzer.Result) error {
				if game != "" && game != r.Report.Game {
					return fmt.Errorf("a baseline is of one game, but there are matches of %q and of %q", game, r.Report.Game)
				}
				game = r.Report.Game
				for _, p := range r.Report.Players {
					if label, ok := known[eval.Seat{Match: r.Report.Match, Player: p.ID}]; !p.Bot && !label.Cheater && (ok || len(labels) == 0) {
						players = append(players, p)
					} else if label.Cheater {
						cheaters = append(cheaters, p)
					}
				}
				return nil
			})
			if err != nil {
				return err
			}
			if len(players) == 0 {
				return errors.New("there is no honest player to fit on")
			}
			baseline, err := detectors.Fit(game, detectors.Builtin(), players, cheaters)
			if err != nil {
				return err
			}
			baseline.Source = source
			encoder := json.NewEncoder(cmd.OutOrStdout())
			encoder.SetIndent("", "  ")
			return encoder.Encode(baseline)
		},
	}
	cmd.Flags().StringVar(&opts.Maps, "maps", "", "`folder` of map meshes")
	cmd.Flags().StringArrayVar(&labels, "labels", nil, "CSV `file` of match, player and label; only players labelled honest are then used")
	cmd.Flags().StringVar(&source, "source", "", "a `sentence` for the file that says where the matches came from")
	return cmd
}
