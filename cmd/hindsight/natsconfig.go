package main

import (
	"crypto/rand"
	"io"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/stack"
)

func natsConfigCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "nats-config",
		Short: "Print the configuration for a NATS server of your own",
		Long: `Print the nats-server configuration that 'hindsight up' runs on: JetStream, and a
user each for the game backend, the analyzer, the review API and the ban service.
Every run makes new passwords, so keep the output private.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var users []embedded.NATSUser
			for _, role := range broker.Roles() {
				users = append(users, stack.NATSUser(role, rand.Text()))
			}
			_, err := io.WriteString(cmd.OutOrStdout(), embedded.NATSConfigFile(users))
			return err
		},
	}
}
