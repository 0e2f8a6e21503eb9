package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/nats-io/nats.go"
	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
)

func publishCommand() *cobra.Command {
	var to target
	cmd := &cobra.Command{
		Use:   "publish PATH...",
		Short: "Send matches for analysis, as a game backend does",
		Long: `Send matches for analysis, and print each one's SHA-256 once NATS has stored it.
A folder that is not itself a match is searched for matches. Files are sent
unread: a bad one shows up in the dashboard as a rejected replay.`,
		Example: `  hindsight publish match.dem season/
  HINDSIGHT_NATS=nats://backend:PASSWORD@nats:4222 hindsight publish match.zip`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			endpoints, err := to.endpoints()
			if err != nil {
				return err
			}
			nc, err := broker.Connect(endpoints.NATS, "hindsight publish")
			if err != nil {
				return err
			}
			defer nc.Close()
			return publishAll(cmd, nc, paths)
		},
	}
	to.addFlags(cmd)
	return cmd
}

// publishAll carries on past a path that cannot be read, but not past trouble
// with NATS, which every later file would only wait for again.
func publishAll(cmd *cobra.Command, nc *nats.Conn, paths []string) (result error) {
	refuse := func(err error) {
		cmd.PrintErrf("%s: %s\n", cmd.CommandPath(), cli.Plain(err.Error()))
		result = cli.ErrReported
	}
	for _, path := range paths {
		matches, err := importers.Find(path)
		if err != nil {
			refuse(err)
		}
		for _, match := range matches {
			file, err := importers.Open(match)
			if err != nil {
				refuse(err)
				continue
			}
			receipt, err := publishFile(cmd.Context(), nc, match, file)
			if err != nil {
				return fmt.Errorf("%s and any after it were not sent: %w", cli.Plain(match), err)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s  %s\n", receipt.SHA256, cli.Plain(match))
		}
	}
	return result
}

func publishFile(ctx context.Context, nc *nats.Conn, path string, file importers.File) (client.Receipt, error) {
	defer file.Close()
	return client.Publish(ctx, nc, filepath.Base(path), io.NewSectionReader(file, 0, file.Size()))
}
