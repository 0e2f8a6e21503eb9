// Reviewapi is the review service: it serves the API and the dashboard, and
// publishes moderators' verdicts on NATS.
package main

import (
	"context"
	"crypto/ed25519"
	"errors"
	"log/slog"
	"net"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/api"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/delivery"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/monitor"
	"github.com/hindsight-anticheat/hindsight/internal/reviewapi"
	"github.com/hindsight-anticheat/hindsight/internal/webhook"
)

func main() { cli.Main(rootCommand()) }

type options struct {
	databaseURL, nats, listen, signingKey string
	metricsListen, evidenceURL            string
	signIn                                auth.Options
	webhookNetworks                       webhook.Networks
}

func rootCommand() *cobra.Command {
	var o options
	root := &cobra.Command{
		Use:   "reviewapi",
		Short: "Serve the review API and dashboard, and publish verdicts",
		Long: "Serve the review API and dashboard, and publish verdicts.\n\n" +
			"Each flag is also read from the environment: --database-url from HINDSIGHT_DATABASE_URL.",
		Example: `  export HINDSIGHT_DATABASE_URL=postgres://hindsight:PASSWORD@db/hindsight
  export HINDSIGHT_NATS=nats://reviewapi:PASSWORD@nats:4222
  reviewapi --signing-key verdict-key.pem`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return o.serve(cmd.Context()) },
	}
	root.PersistentFlags().StringVar(&o.databaseURL, "database-url", "", "Postgres `URL` (required)")
	root.PersistentFlags().StringVar(&o.listen, "listen", "127.0.0.1:8080", "`address` that the service listens on")
	root.Flags().StringVar(&o.nats, "nats", "", "NATS `URL` (required)")
	root.Flags().StringVar(&o.signingKey, "signing-key", "", "PEM `file` of the key that signs verdicts, made if missing (required)")
	monitor.AddFlag(root.Flags(), "metrics-listen", &o.metricsListen)
	evidence.AddFlag(root.Flags(), &o.evidenceURL)
	o.webhookNetworks.AddFlag(root.Flags())
	o.signIn.AddFlags(root.Flags(), root.PersistentFlags())
	root.AddCommand(adminCommand(&o), inviteCommand(&o), &cobra.Command{
		Use:     "openapi",
		Short:   "Print the OpenAPI document",
		Example: "  reviewapi openapi > openapi.json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := cmd.OutOrStdout().Write(api.OpenAPI())
			return err
		},
	})
	return root
}

func (o *options) serve(ctx context.Context) error {
	if o.databaseURL == "" || o.nats == "" || o.signingKey == "" {
		return cli.Usagef("--database-url, --nats and --signing-key are required")
	}
	if err := o.signIn.Check(); err != nil {
		return cli.Usagef("%v", err)
	}
	key, err := delivery.LoadOrCreateKey(o.signingKey)
	if err != nil {
		return err
	}
	store, err := cases.Open(ctx, o.databaseURL)
	if err != nil {
		return err
	}
	defer store.Close()
	archive, err := evidence.OpenArchive(ctx, o.evidenceURL)
	if err == nil {
		err = evidence.CheckArchive(ctx, archive, store)
	}
	if err != nil {
		return err
	}
	nc, err := broker.Connect(o.nats, "reviewapi")
	if err != nil {
		return err
	}
	defer nc.Close()
	listener, err := net.Listen("tcp", o.listen)
	if err != nil {
		return err
	}
	slog.Info("listening", "http", "http://"+listener.Addr().String(), "verdict_key", client.FormatKey(key.Public().(ed25519.PublicKey)))
	config := reviewapi.Config{
		Store: store, NATS: nc, Archive: archive, Listener: listener,
		SignIn: o.signIn, SigningKey: key, WebhookNetworks: o.webhookNetworks,
	}
	if config.MetricsListener, err = monitor.Listen(o.metricsListen); err != nil {
		return errors.Join(err, listener.Close())
	} else if config.MetricsListener != nil {
		slog.Info("serving metrics", "metrics", "http://"+config.MetricsListener.Addr().String())
	}
	return reviewapi.Run(ctx, config)
}
