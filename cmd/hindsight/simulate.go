package main

import (
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/arenaplay"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

func simulateCommand() *cobra.Command {
	var (
		options   bots.Options
		out, mode string
		minutes   float64
		cheats    []string
	)
	cmd := &cobra.Command{
		Use:   "simulate --out FILE",
		Short: "Record an arena match between bots",
		Long: "Simulate has bots play the built-in arena, records the match, and prints who cheated as\n" +
			"JSON. The replay itself does not tell. The same flags give the same bytes.",
		Example: "  hindsight simulate --out match.hsr --seed 7 --cheat snap --cheat wall\n  hindsight scan match.hsr",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !slices.Contains([]replay.Mode{replay.InputOnly, replay.StateOnly, replay.Hybrid}, replay.Mode(mode)) {
				return cli.Usagef("--mode is input, state or hybrid, not %q", mode)
			}
			ticks := minutes * 60 * arena.TickRate
			if !(ticks >= 1) || minutes*60 > match.MaxSeconds || ticks*float64(options.Players) > match.MaxSamples {
				return cli.Usagef("--minutes must be above 0, and the match within %d hours and %d commands", match.MaxSeconds/3600, match.MaxSamples)
			}
			for _, cheat := range cheats {
				options.Cheats = append(options.Cheats, bots.Cheat(cheat))
			}
			m, err := bots.New(options)
			if err != nil {
				return cli.Usagef("%w", err)
			}
			err = cli.WriteFile(out, func(w io.Writer) error {
				return arenaplay.Record(cmd.Context(), w, m, replay.Mode(mode), time.Duration(minutes*float64(time.Minute)))
			})
			if err != nil {
				return err
			}
			return printJSON(cmd.OutOrStdout(), struct {
				Match    string                `json:"match"`
				Map      string                `json:"map"`
				Cheaters map[string]bots.Cheat `json:"cheaters"`
			}{m.Header().MatchID, m.Header().Map, m.Cheaters()})
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&out, "out", "", "the .hsr `file` to write")
	flags.StringVar(&mode, "mode", string(replay.Hybrid), "what to record: input, state or hybrid")
	flags.IntVar(&options.Players, "players", 10, "how many bots play")
	flags.Float64Var(&minutes, "minutes", 10, "how long they play")
	flags.Uint64Var(&options.Seed, "seed", 1, "fixes everything about the match")
	flags.StringVar(&options.Map, "map", "", fmt.Sprint("one of ", arena.Maps(), "; by default the seed chooses"))
	flags.StringSliceVar(&cheats, "cheat", nil, fmt.Sprint("give one more bot a cheat of this `kind`: ", bots.Cheats()))
	_ = cmd.MarkFlagRequired("out") // it exists
	return cmd
}
