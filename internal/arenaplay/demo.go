package arenaplay

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

// demoCheats has the cheats of each demo match: every kind, and a match with none.
var demoCheats = [][]bots.Cheat{{"snap", "wall"}, {"smooth", "trigger"}, {"silent"}, {}}

// Demo plays a few matches and publishes them. They are the same each time, so a
// second run adds nothing.
func Demo(ctx context.Context, nc *nats.Conn) error {
	for i, cheats := range demoCheats {
		if err := publish(ctx, nc, bots.Options{Seed: uint64(i + 1), Players: 8, Cheats: cheats}); err != nil {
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
	if err := Record(ctx, &file, m, replay.Hybrid, 10*time.Minute); err != nil {
		return err
	}
	_, err = client.Publish(ctx, nc, m.Header().MatchID+".hsr", &file)
	return err
}
