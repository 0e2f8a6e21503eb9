package main

import (
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/cases"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

func adminCommand(o *options) *cobra.Command {
	var revoke bool
	cmd := &cobra.Command{
		Use:   "admin",
		Short: "Make sure of the first administrator, and print a new token and sign-in link",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if o.databaseURL == "" {
				return cli.Usagef("--database-url is required")
			}
			host, port, err := net.SplitHostPort(o.listen)
			if err != nil {
				return cli.Usagef("--listen: %v", err)
			}
			if host == "" || net.ParseIP(host).IsUnspecified() {
				host = "localhost"
			}
			ctx := cmd.Context()
			store, err := cases.Open(ctx, o.databaseURL)
			if err != nil {
				return err
			}
			defer store.Close()
			accounts := auth.New(store.Pool())
			if revoke {
				if err := accounts.Revoke(ctx, auth.FirstAdministrator); err != nil {
					return err
				}
			}
			token, err := accounts.Bootstrap(ctx, "")
			if err != nil {
				return err
			}
			link, err := accounts.SignInLink(ctx, auth.FirstAdministrator)
			if err != nil {
				return err
			}
			cmd.PrintErrf("Sign in, once and within the hour, at http://%s%s\n", net.JoinHostPort(host, port), link)
			_, err = fmt.Fprintln(cmd.OutOrStdout(), token)
			return err
		},
	}
	cmd.Flags().BoolVar(&revoke, "revoke", false, "first end the administrator's earlier tokens, links and sessions")
	return cmd
}
