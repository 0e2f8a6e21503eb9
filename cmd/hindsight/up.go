package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"time"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/arenaplay"
	"github.com/hindsight-anticheat/hindsight/internal/bytesize"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/monitor"
	"github.com/hindsight-anticheat/hindsight/internal/setup"
	"github.com/hindsight-anticheat/hindsight/internal/stack"
)

const upBanner = `Hindsight is up. Ctrl-C stops it.

  Dashboard   %s
  Sign in     %s
  Data        %s
              (endpoints.json there has the NATS URLs and an API token)

Send it a match: hindsight publish%s PATH
`

func upCommand() *cobra.Command {
	var (
		config  stack.Config
		options setup.Flags
		demo    bool
	)
	cmd := &cobra.Command{
		Use:   "up",
		Short: "Run the whole product in one process",
		Long: `Run the analyzer, the review API and its dashboard, NATS and a private Postgres,
and print a link that signs the first administrator in. All data stays in one
folder from run to run.`,
		Example: `  hindsight up --demo
  hindsight up --data hindsight-data --maps maps/`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			// To net.Listen, an empty address is every interface.
			if config.Folder == "" || config.Listen == "" || config.NATSListen == "" {
				return cli.Usagef("--data, --listen and --nats-listen each need a value")
			}
			if config.LiveSilence < 0 {
				return cli.Usagef("--live-silence cannot be negative")
			}
			if config.Analyzer, err = options.Options(); err != nil {
				return err
			}
			if err := config.SignIn.Check(); err != nil {
				return cli.Usagef("%v", err)
			}
			config.Log = slog.Default()
			config.Ready = func(endpoints stack.Endpoints, signInLink string) {
				flag := ""
				if config.Folder != stack.DefaultFolder() {
					flag = fmt.Sprintf(" --data %q", config.Folder)
				}
				fmt.Fprintf(cmd.OutOrStdout(), upBanner, cmp.Or(config.SignIn.PublicURL, endpoints.HTTP), signInLink, config.Folder, flag)
			}
			if demo {
				config.Backend = arenaplay.Demo
			}
			return stack.Run(cmd.Context(), config)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&config.Folder, "data", stack.DefaultFolder(), "`folder` that keeps all data")
	flags.StringVar(&config.Listen, "listen", "127.0.0.1:8080", "`address` of the dashboard and API; port 0 picks a free one")
	flags.StringVar(&config.NATSListen, "nats-listen", "127.0.0.1:4222", "`address` of NATS; port 0 picks a free one")
	flags.StringVar(&config.DatabaseURL, "database-url", "", "`URL` of a Postgres to use instead of a private one")
	evidence.AddFlag(flags, &config.EvidenceURL)
	flags.Var((*bytesize.Flag)(&config.Memory), "memory", "memory that analyses may take together, as in 4GiB (default: half of what the process may use)")
	flags.BoolVar(&config.AllViews, "all-views", false, "prepare every match for the viewer at once, not only when it is wanted")
	monitor.AddFlag(flags, "metrics-listen", &config.MetricsListen)
	options.AddAll(flags)
	config.WebhookNetworks.AddFlag(flags)
	config.SignIn.AddFlags(flags, flags)
	flags.BoolVar(&demo, "demo", false, "play a few arena matches, some with cheats, to fill the queue, and keep one live")
	flags.DurationVar(&config.LiveSilence, "live-silence", time.Minute, "how long a streamed match may send nothing before it is analysed")
	return cmd
}
