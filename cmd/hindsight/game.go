package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/presets"
)

func gameCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "game",
		Short: "Set up a game of your own",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(gameInitCommand())
	return cmd
}

func gameInitCommand() *cobra.Command {
	var engine, out string
	cmd := &cobra.Command{
		Use:   "init NAME --engine ENGINE",
		Short: "Write a game's profile from its engine's preset",
		Long: "Init writes one commented file with every setting: units, axes, angles, body sizes, weapons\n" +
			"and the rest. NAME is what the game's matches call it. A file that exists is never replaced.",
		Example: "  hindsight game init skirmish --engine unity",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			profile, err := presets.Profile(args[0], engine)
			switch {
			case err != nil:
				return cli.Usagef("%w", err)
			case out == "-":
				_, err = cmd.OutOrStdout().Write(profile)
				return err
			case out == "" && strings.ContainsAny(args[0], `/\`):
				return cli.Usagef("%q is the game's name, not a path; give the file with --out", args[0])
			}
			path := cmp.Or(out, args[0]+".toml")
			if err := cmp.Or(cli.CheckOutput(path), writeNewFile(path, profile)); err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Fill in its [body], [input] and [weapons], then check a match with 'hindsight doctor'.\n", path)
			return err
		},
	}
	cmd.Flags().StringVar(&engine, "engine", "", "the `engine` whose conventions to start from: "+strings.Join(presets.Engines(), ", "))
	cmd.Flags().StringVar(&out, "out", "", "`file` to write, or - for standard output (default NAME.toml)")
	cli.Choices(cmd, "engine", presets.Engines()...)
	_ = cmd.MarkFlagRequired("engine") // it was just added
	return cmd
}

func writeNewFile(path string, contents []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; delete it, or name another file with --out", path)
	} else if err != nil {
		return err
	}
	_, err = f.Write(contents)
	if err = cmp.Or(err, f.Close()); err != nil {
		_ = os.Remove(path) // the first error says more
	}
	return err
}
