package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/arenaplay"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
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
		live      bool
		to        target
	)
	cmd := &cobra.Command{
		Use:   "simulate {--out FILE | --live}",
		Short: "Record an arena match between bots",
		Long: "Simulate has bots play the built-in arena, records the match, and prints who cheated as\n" +
			"JSON. The replay itself does not tell. The same flags give the same bytes.\n" +
			"With --live it prints first, then plays in real time and streams the match to Hindsight.",
		Example: "  hindsight simulate --out match.hsr --seed 7 --cheat snap --cheat wall\n  hindsight scan match.hsr\n  hindsight simulate --live --minutes 5",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if out == "" && !live {
				return cli.Usagef("--out or --live is needed")
			}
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
			length := time.Duration(minutes * float64(time.Minute))
			if live {
				return simulateLive(cmd, &to, out, m, replay.Mode(mode), length)
			}
			err = cli.WriteFile(out, func(w io.Writer) error { return arenaplay.Record(cmd.Context(), w, m, replay.Mode(mode), length) })
			if err != nil {
				return err
			}
			return printCheaters(cmd, m)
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
	flags.BoolVar(&live, "live", false, "stream the match in real time")
	to.addFlags(cmd)
	cli.Choices(cmd, "mode", replay.InputOnly, replay.StateOnly, replay.Hybrid)
	cli.Choices(cmd, "map", arena.Maps()...)
	cli.Choices(cmd, "cheat", bots.Cheats()...)
	return cmd
}

func simulateLive(cmd *cobra.Command, to *target, out string, m *bots.Match, mode replay.Mode, length time.Duration) error {
	endpoints, err := to.endpoints()
	if err != nil {
		return err
	}
	nc, err := broker.Connect(endpoints.NATS, "hindsight simulate")
	if err != nil {
		return err
	}
	defer nc.Close()
	if err := printCheaters(cmd, m); err != nil {
		return err
	}
	if out == "" {
		return arenaplay.Stream(cmd.Context(), nc, io.Discard, m, mode, length)
	}
	// The file is kept although the stream fails: that is when it is needed.
	var streamErr error
	err = cli.WriteFile(out, func(w io.Writer) error {
		if streamErr = arenaplay.Stream(cmd.Context(), nc, w, m, mode, length); errors.Is(streamErr, client.ErrCutShort) {
			return nil
		}
		return streamErr
	})
	return cmp.Or(err, streamErr)
}

func printCheaters(cmd *cobra.Command, m *bots.Match) error {
	return printJSON(cmd.OutOrStdout(), struct {
		Match    string                `json:"match"`
		Map      string                `json:"map"`
		Cheaters map[string]bots.Cheat `json:"cheaters"`
	}{m.Header().MatchID, m.Header().Map, m.Cheaters()})
}
