package main

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

func verdictsCommand() *cobra.Command {
	var (
		from     target
		keys     []string
		follow   bool
		verdicts client.Verdicts
	)
	cmd := &cobra.Command{
		Use:   "verdicts",
		Short: "Print every verdict event so far, one JSON line each",
		Long: `Print every verdict event so far, oldest first, one JSON line each.
An event whose signature does not hold is named on standard error and left out.`,
		Example: "  hindsight verdicts --follow | jq .data",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			endpoints, err := from.endpoints()
			if err != nil {
				return err
			}
			if endpoints.VerdictKey != "" {
				keys = append(keys, endpoints.VerdictKey)
			}
			for _, text := range keys {
				key, err := client.ParseKey(text)
				if err != nil {
					return cli.Usagef("--verdict-key: %w", err)
				}
				verdicts.Keys = append(verdicts.Keys, key)
			}
			if verdicts.Unverified = len(keys) == 0; verdicts.Unverified {
				cmd.PrintErrf("%s: without --verdict-key, signatures are not checked\n", cmd.CommandPath())
			}
			if verdicts.Conn, err = broker.Connect(endpoints.NATSVerdicts, "hindsight verdicts"); err != nil {
				return err
			}
			defer verdicts.Conn.Close()
			return printVerdicts(cmd, verdicts, follow)
		},
	}
	from.addFlags(cmd)
	cmd.Flags().BoolVar(&follow, "follow", false, "keep printing new events")
	cmd.Flags().StringVar(&verdicts.Game, "game", "", "print only this `game`'s events")
	cmd.Flags().StringSliceVar(&keys, "verdict-key", nil, "public `key` to trust, beside a local up's own; may be repeated")
	return cmd
}

func printVerdicts(cmd *cobra.Command, verdicts client.Verdicts, follow bool) (result error) {
	verdicts.Refused = func(err error) error {
		cmd.PrintErrf("%s: %s\n", cmd.CommandPath(), cli.Plain(err.Error()))
		result = cli.ErrReported
		return nil
	}
	read := verdicts.Read
	if follow {
		read = verdicts.Follow
	}
	err := read(cmd.Context(), func(_ context.Context, message client.Message) error {
		var line bytes.Buffer
		if err := json.Compact(&line, message.Body); err != nil {
			return err
		}
		line.WriteByte('\n')
		_, err := line.WriteTo(cmd.OutOrStdout())
		return err
	})
	if err != nil {
		return err
	}
	return result
}
