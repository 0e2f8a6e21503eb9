package main

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/examples"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/resim/wasm"
)

func moduleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "module",
		Short: "Build your game's simulation as a WebAssembly module",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(moduleInitCommand())
	return cmd
}

func moduleInitCommand() *cobra.Command {
	var example bool
	cmd := &cobra.Command{
		Use:   "init [FOLDER]",
		Short: "Write the C headers for a module and for recording its replays",
		Long: "Init writes hindsight.h, which declares what a module exports, and hindsight_record.h, with\n" +
			"which a server records replays. A file that exists is never replaced.",
		Example: "  hindsight module init include\n  hindsight module init --example",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			folder, sources := ".", []fs.FS{wasm.Headers}
			if len(args) > 0 {
				folder = args[0]
			}
			if example {
				sources = append(sources, examples.Module)
			}
			files, err := missingFiles(folder, sources)
			if err != nil {
				return err
			}
			if err := os.MkdirAll(folder, 0o777); err != nil {
				return err
			}
			for _, path := range slices.Sorted(maps.Keys(files)) {
				if err := cli.WriteFile(path, func(w io.Writer) error { _, err := w.Write(files[path]); return err }); err != nil {
					return err
				}
				fmt.Fprintln(cmd.OutOrStdout(), "Wrote", path)
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&example, "example", false, "also write a small game, its server and its profile")
	return cmd
}

// missingFiles returns the files of the sources that a folder lacks, by their paths
// in it. One that is there with other contents is an error.
func missingFiles(folder string, sources []fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, source := range sources {
		err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			path := filepath.Join(folder, entry.Name())
			ours, err := fs.ReadFile(source, name)
			if theirs, absent := os.ReadFile(path); absent != nil {
				files[path] = ours
			} else if !bytes.Equal(ours, theirs) {
				return fmt.Errorf("%s exists already, and differs; delete it, or name another folder", path)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
