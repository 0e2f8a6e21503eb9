// Analyzer is the service that turns published replays into reports and cases.
// Run as many as the backlog needs.
package main

import (
	"context"
	"log/slog"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/bytesize"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/monitor"
	"github.com/hindsight-anticheat/hindsight/internal/setup"
)

func main() { cli.Main(command()) }

func command() *cobra.Command {
	var (
		databaseURL, natsURL, evidenceURL, listen string
		options                                   setup.Flags
		config                                    worker.Config
	)
	cmd := &cobra.Command{
		Use:   "analyzer --database-url URL --nats URL",
		Short: "Analyse the replays published on NATS, and open cases in Postgres",
		Long:  "Analyse the replays published on NATS, and open cases in Postgres.\nEach flag also reads a variable: --database-url reads HINDSIGHT_DATABASE_URL.",
		Example: `  export HINDSIGHT_DATABASE_URL=postgres://hindsight:PASSWORD@db/hindsight
  export HINDSIGHT_NATS=nats://analyzer:PASSWORD@nats:4222
  analyzer --maps maps/ --listen 127.0.0.1:9090`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			switch {
			case databaseURL == "" || natsURL == "":
				return cli.Usagef("both --database-url and --nats are needed")
			case config.Concurrency < 0 || config.LiveMatches < 0 || config.LiveSilence < 0:
				return cli.Usagef("--concurrency, --live-matches and --live-silence cannot be negative")
			}
			if config.Analyzer, err = options.Analyzer(); err != nil {
				return err
			}
			store, err := cases.Open(cmd.Context(), databaseURL)
			if err != nil {
				return err
			}
			defer store.Close()
			config.Database = (*worker.Database)(store)
			if config.Archive, err = worker.OpenArchive(cmd.Context(), evidenceURL); err != nil {
				return err
			}
			if err := evidence.CheckArchive(cmd.Context(), config.Archive, store); err != nil {
				return err
			}
			if config.NATS, err = worker.Connect(natsURL); err != nil {
				return err
			}
			defer config.NATS.Close()
			if err := makeStreams(cmd.Context(), config.NATS); err != nil {
				return err
			}
			if config.Listener, err = monitor.Listen(listen); err != nil {
				return err
			} else if config.Listener != nil {
				slog.Info("listening", "http", "http://"+config.Listener.Addr().String())
			}
			slog.Info("analyzer started", "version", cli.Version())
			return worker.Run(cmd.Context(), config)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&databaseURL, "database-url", "", "Postgres `URL`")
	flags.StringVar(&natsURL, "nats", "", "NATS `URL`, or several with commas between")
	evidence.AddFlag(flags, &evidenceURL)
	monitor.AddFlag(flags, "listen", &listen)
	options.AddAll(flags)
	flags.IntVar(&config.Concurrency, "concurrency", 0, "replays analysed at once (default: one for each core)")
	flags.Var((*bytesize.Flag)(&config.Memory), "memory", "memory that analyses may take together, as in 4GiB (default: half of what the process may use)")
	flags.BoolVar(&config.AllViews, "all-views", false, "prepare every match for the viewer at once, not only when it is wanted")
	flags.IntVar(&config.LiveMatches, "live-matches", 0, "streamed matches prepared for spectators at once (default 100)")
	flags.DurationVar(&config.LiveSilence, "live-silence", 0, "how long a streamed match may send nothing before it is analysed (default 1m)")
	return cmd
}

// makeStreams shows a server without JetStream, or a user without the rights,
// at the start. The worker would take either for an outage, and wait.
func makeStreams(ctx context.Context, nc *nats.Conn) error {
	js, err := jetstream.New(nc)
	if err != nil {
		return err
	}
	return broker.EnsureReplays(ctx, js)
}
