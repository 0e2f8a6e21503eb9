// Package arenaplay is the arena's game server: it has bots play matches, and
// records and publishes them as a studio's server would.
package arenaplay

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

// Record plays a match for a length of time, as fast as it can, and writes its replay.
func Record(ctx context.Context, w io.Writer, m *bots.Match, mode replay.Mode, length time.Duration) error {
	return play(ctx, w, m, mode, length, replay.Options{Wait: true})
}

// Stream is [Record] in real time, and also streams the match. When ctx ends, so does
// the match, and that is no error.
func Stream(ctx context.Context, nc *nats.Conn, w io.Writer, m *bots.Match, mode replay.Mode, length time.Duration) error {
	stream := client.NewStream(nc, m.Header().Game, m.Header().MatchID, client.StreamOptions{})
	err := play(ctx, io.MultiWriter(w, stream), m, mode, length, replay.Options{Wait: true, Live: true})
	if errors.Is(err, context.Canceled) {
		err = nil
	}
	return cmp.Or(err, stream.Close())
}

func play(ctx context.Context, w io.Writer, m *bots.Match, mode replay.Mode, length time.Duration, options replay.Options) error {
	header := m.Header()
	header.Mode = mode
	recorder, err := resim.NewRecorder(w, header, m.Simulation(), resim.RecorderOptions{Options: options})
	if err != nil {
		return err
	}
	began := time.Now()
	for ticks := int64(length.Seconds()*arena.TickRate + 0.5); recorder.Tick() < ticks && err == nil; {
		if options.Live {
			time.Sleep(time.Until(began.Add(time.Duration(recorder.Tick()) * time.Second / arena.TickRate)))
		}
		if err = ctx.Err(); err == nil {
			err = recorder.Step(m.Input())
		}
	}
	return cmp.Or(recorder.Close(), err)
}
