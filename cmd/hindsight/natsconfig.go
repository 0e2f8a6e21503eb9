package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/stack"
)

func natsConfigCommand() *cobra.Command {
	var (
		nodes []string
		out   string
	)
	cmd := &cobra.Command{
		Use:   "nats-config [--cluster HOST:PORT,... --out DIR]",
		Short: "Write the configuration for a NATS server or cluster of your own",
		Long: `Print the nats-server configuration that 'hindsight up' runs on: JetStream, and a
user each for the game backend, the analyzer, the review API and the ban service.
With --cluster, write one file for each node instead, and print their names.
Every run makes new passwords, so keep the output private.`,
		Example: `  (umask 077; hindsight nats-config > hindsight.conf)
  hindsight nats-config --cluster a:6222,b:6222,c:6222 --out cluster/`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var users []embedded.NATSUser
			for _, role := range broker.Roles() {
				users = append(users, stack.NATSUser(role, rand.Text()))
			}
			shared := embedded.NATSConfigFile(users)
			if len(nodes) == 0 && out == "" {
				_, err := io.WriteString(cmd.OutOrStdout(), shared)
				return err
			}
			if len(nodes) == 0 || out == "" {
				return cli.Usagef("--cluster and --out go together")
			}
			if err := checkNodes(nodes); err != nil {
				return err
			}
			return writeNodes(cmd.OutOrStdout(), out, nodes, shared)
		},
	}
	cmd.Flags().StringSliceVar(&nodes, "cluster", nil, "the `HOST:PORT` at which each node listens for the others, with commas between")
	cmd.Flags().StringVar(&out, "out", "", "new `folder` for the nodes' files")
	return cmd
}

func checkNodes(nodes []string) error {
	if len(nodes) < broker.Replicas {
		return cli.Usagef("--cluster needs at least %d nodes: fewer stop when one is lost", broker.Replicas)
	}
	for i, node := range nodes {
		host, port, _ := net.SplitHostPort(node)
		if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 || host == "" {
			return cli.Usagef("--cluster: %q is not of the form HOST:PORT, such as nats-1:6222", node)
		}
		if slices.Contains(nodes[:i], node) {
			return cli.Usagef("--cluster names %q twice", node)
		}
	}
	return nil
}

// writeNodes takes only a new folder, since an old one may hold a running cluster's passwords.
func writeNodes(names io.Writer, dir string, nodes []string, shared string) error {
	if err := os.Mkdir(dir, 0o700); errors.Is(err, os.ErrExist) {
		return fmt.Errorf("%s exists; --out takes a new folder, so that no password is overwritten", dir)
	} else if err != nil {
		return err
	}
	password := rand.Text()
	for i := range nodes {
		path := filepath.Join(dir, embedded.NATSNodeName(i)+".conf")
		if err := os.WriteFile(path, []byte(embedded.NATSNodeSettings(nodes, i, password)+shared), 0o600); err != nil {
			return err
		}
		fmt.Fprintln(names, path)
	}
	return nil
}
