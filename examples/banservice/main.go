// Banservice is a ban service to copy. It verifies Hindsight's verdicts, and
// applies each ban and each reversal exactly once, however often it is killed
// and however often an event arrives.
//
//	export HINDSIGHT_NATS=$(jq -r .nats_verdicts DIR/endpoints.json)
//	export HINDSIGHT_VERDICT_KEY=$(jq -r .verdict_key DIR/endpoints.json)
//	go run ./examples/banservice bans.jsonl
//
// While the key is being rotated, give both, separated by a comma.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/hindsight-anticheat/hindsight/client"
)

// consumerName is what NATS keeps this service's place under. A new ledger
// needs a new name, to be given the events from the start.
const consumerName = "banservice"

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "banservice:", err)
		os.Exit(1)
	}
}

func run() error {
	natsURL, keys := os.Getenv("HINDSIGHT_NATS"), os.Getenv("HINDSIGHT_VERDICT_KEY")
	if len(os.Args) != 2 || natsURL == "" || keys == "" {
		return errors.New("set HINDSIGHT_NATS and HINDSIGHT_VERDICT_KEY, and name the ledger's file")
	}
	var verdicts client.Verdicts
	for text := range strings.SplitSeq(keys, ",") {
		key, err := client.ParseKey(text)
		if err != nil {
			return fmt.Errorf("HINDSIGHT_VERDICT_KEY: %w", err)
		}
		verdicts.Keys = append(verdicts.Keys, key)
	}
	bans, err := openLedger(os.Args[1])
	if err != nil {
		return err
	}
	defer bans.file.Close()
	// With the default pings, a server that falls silent holds up bans for six minutes.
	if verdicts.Conn, err = nats.Connect(natsURL, nats.MaxReconnects(-1), nats.PingInterval(5*time.Second)); err != nil {
		return err
	}
	defer verdicts.Conn.Close()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return verdicts.Consume(ctx, consumerName, func(_ context.Context, m client.Message) error {
		action, err := bans.apply(m.Event)
		if err == nil {
			slog.Info(action, "event", m.ID, "game", m.Data.Game, "player", m.Data.PlayerID)
		}
		return err
	})
}
