package arenaplay

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

// demoCheats has the cheats of each demo match: every kind, and a match with none.
var demoCheats = [][]bots.Cheat{{"snap", "wall"}, {"smooth", "trigger"}, {"silent"}, {}}

const (
	demoPlayers, demoLength = 8, 10 * time.Minute
	// The live matches have these seeds by turns. One that comes round again is the same
	// bytes and adds nothing, so a demo may run for ever.
	firstLiveSeed, liveSeeds = 101, 6
)

// Demo publishes a few matches, which are the same each time, and streams one after
// another between honest bots until ctx ends.
func Demo(ctx context.Context, nc *nats.Conn) error {
	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error { return publishAll(ctx, nc) })
	parts.Go(func() error { return streamForEver(ctx, nc) })
	return parts.Wait()
}

func streamForEver(ctx context.Context, nc *nats.Conn) error {
	for turn := uint64(0); ; turn++ {
		m, err := bots.New(bots.Options{Seed: firstLiveSeed + turn%liveSeeds, Players: demoPlayers})
		if err != nil {
			return err
		}
		if err := Stream(ctx, nc, io.Discard, m, replay.Hybrid, demoLength); ctx.Err() != nil || nc.IsClosed() {
			return err
		} else if err != nil { // such as a full disk, which is no reason to stop the services
			slog.Warn("the demo's live match failed", "error", err)
		}
	}
}

func publishAll(ctx context.Context, nc *nats.Conn) error {
	for i, cheats := range demoCheats {
		if err := publish(ctx, nc, bots.Options{Seed: uint64(i + 1), Players: demoPlayers, Cheats: cheats}); err != nil {
			return fmt.Errorf("demo match %d: %w", i+1, err)
		}
	}
	return nil
}

func publish(ctx context.Context, nc *nats.Conn, options bots.Options) error {
	m, err := bots.New(options)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := Record(ctx, &file, m, replay.Hybrid, demoLength); err != nil {
		return err
	}
	_, err = client.Publish(ctx, nc, m.Header().MatchID+".hsr", &file)
	return err
}
