package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

func adminCommand(o *options) *cobra.Command {
	var revoke bool
	cmd := &cobra.Command{
		Use:   "admin [NAME]",
		Short: "Make or restore an administrator, and print a new token and sign-in link",
		Long: "Make NAME, by default " + auth.FirstAdministrator + ", an enabled administrator, whether the account is new, demoted\n" +
			"or disabled. Print a new token on standard output and a sign-in link on standard error.",
		Example: "  reviewapi admin --public-url https://review.example.com",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx, name := cmd.Context(), append(args, auth.FirstAdministrator)[0]
			return o.withAccounts(ctx, func(accounts *auth.Accounts, origin string) error {
				if revoke {
					if err := accounts.Revoke(ctx, auth.Operator, name); err != nil && !errors.Is(err, auth.ErrNotFound) {
						return err
					}
				}
				token, err := accounts.Recover(ctx, name)
				if err != nil {
					return err
				}
				link, err := accounts.SignInLink(ctx, name)
				if err != nil {
					return err
				}
				cmd.PrintErrf("Sign in, once and within the hour, at %s%s\n", origin, link)
				_, err = fmt.Fprintln(cmd.OutOrStdout(), token)
				return err
			})
		},
	}
	cmd.Flags().BoolVar(&revoke, "revoke", false, "first take away the account's password, tokens, links and sessions")
	return cmd
}

func inviteCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "invite NAME [ROLE]",
		Short: "Print a link at which a person chooses their password",
		Long: "Print a link at which NAME chooses a password, once and within 72 hours. With a ROLE\n" +
			"(spectator, reviewer, senior or administrator), create the account first.",
		Example: "  reviewapi invite night-shift reviewer",
		Args:    cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			return o.withAccounts(cmd.Context(), func(accounts *auth.Accounts, origin string) (err error) {
				var link string
				switch {
				case len(args) == 1:
					link, err = accounts.Invite(cmd.Context(), auth.Operator, args[0])
				case auth.Role(args[1]) == auth.Machine:
					return cli.Usagef("a machine has no password; an administrator adds one through the API")
				default:
					_, link, err = accounts.Create(cmd.Context(), auth.Operator, args[0], auth.Role(args[1]))
				}
				if errors.Is(err, auth.ErrNotFound) {
					return cli.Usagef("%v; give a role to create it", err)
				} else if err != nil {
					return err
				}
				_, err = fmt.Fprintln(cmd.OutOrStdout(), origin+link)
				return err
			})
		},
	}
}

// withAccounts calls do with the database's accounts and what a link starts with.
func (o *options) withAccounts(ctx context.Context, do func(accounts *auth.Accounts, origin string) error) error {
	if o.databaseURL == "" {
		return cli.Usagef("--database-url is required")
	}
	// Access must be recoverable however wrong the provider's options are.
	site := auth.Options{PublicURL: o.signIn.PublicURL}
	if err := site.Check(); err != nil {
		return cli.Usagef("%v", err)
	}
	host, port, err := net.SplitHostPort(o.listen)
	if err != nil {
		return cli.Usagef("--listen: %v", err)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	store, err := cases.Open(ctx, o.databaseURL)
	if err != nil {
		return err
	}
	defer store.Close()
	return do(auth.New(store.Pool()), cmp.Or(site.PublicURL, "http://"+net.JoinHostPort(host, port)))
}
