package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/setup"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
)

func verifyCommand() *cobra.Command {
	var options setup.Flags
	cmd := &cobra.Command{
		Use:   "verify FILE",
		Short: "Resimulate a replay and check every state hash",
		Long: "Verify plays an .hsr replay from its commands and checks each recorded hash and keyframe.\n" +
			"The exit status is 1 when the file is damaged or a state differs, and the message names\n" +
			"the chunk or the first tick. A state replay has only its checksums to check.",
		Example: "  hindsight verify match.hsr\n  hindsight verify --module mygame.wasm match.hsr",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := importers.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			opts, err := options.Options()
			if err != nil {
				return err
			}
			verdict, err := verify(cmd, append(resim.Registry{arena.Game()}, opts.Simulations...), file)
			if err != nil {
				return fmt.Errorf("%s: %s", args[0], cli.Plain(err.Error()))
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", args[0], verdict)
			return nil
		},
	}
	options.AddModules(cmd.Flags())
	return cmd
}

func verify(cmd *cobra.Command, games resim.Registry, file importers.File) (verdict string, _ error) {
	f, err := replay.Open(file, file.Size())
	if err != nil {
		return "", err
	}
	printWarnings(cmd, f.Warnings)
	if f.Chunks() == 0 {
		return "", errors.New("the replay ends before its first whole chunk of ticks")
	}
	if f.Header.Mode == replay.StateOnly {
		_, err := f.Match()
		return fmt.Sprintf("all %d chunks are sound; a state replay has nothing to resimulate", f.Chunks()), err
	}
	v, err := games.Verify(cmd.Context(), f)
	switch _, unregistered := errors.AsType[*resim.UnregisteredError](err); {
	case unregistered:
		return "", fmt.Errorf("%w; give its module with --module", err)
	case err != nil:
		return "", err
	case len(v.Desyncs) > 0:
		return "", fmt.Errorf("desync 1 of %d: %v", len(v.Desyncs), v.Desyncs[0])
	case v.Hashes+v.Keyframes == 0:
		return "", fmt.Errorf("its %d ticks have no hash to verify them by", f.Ticks())
	case v.Unchecked > 0:
		printWarnings(cmd, []string{fmt.Sprintf("the last %d ticks have no hash to verify them by", v.Unchecked)})
	}
	return fmt.Sprintf("%d ticks resimulated; all %d hashes and %d keyframes match", f.Ticks(), v.Hashes, v.Keyframes), nil
}

func printWarnings(cmd *cobra.Command, warnings []string) {
	for _, warning := range warnings {
		cmd.PrintErrln("warning:", cli.Plain(warning))
	}
}
