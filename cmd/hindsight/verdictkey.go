package main

import (
	"crypto/ed25519"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/delivery"
)

func verdictKeyCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "verdict-key FILE",
		Short:   "Print the public half of a signing key, making the key if FILE is missing",
		Example: "  hindsight verdict-key verdict-key.pem",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			key, err := delivery.LoadOrCreateKey(args[0])
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), client.FormatKey(key.Public().(ed25519.PublicKey)))
			return err
		},
	}
}
