// Package arenaplay is the arena's game server: it has bots play matches, and
// records and publishes them as a studio's server would.
package arenaplay

import (
	"cmp"
	"context"
	"io"
	"time"

	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

// Record plays a match for a length of time, as fast as it can, and writes its replay.
func Record(ctx context.Context, w io.Writer, m *bots.Match, mode replay.Mode, length time.Duration) error {
	header := m.Header()
	header.Mode = mode
	recorder, err := resim.NewRecorder(w, header, m.Simulation(), resim.RecorderOptions{Options: replay.Options{Wait: true}})
	if err != nil {
		return err
	}
	for ticks := int64(length.Seconds()*arena.TickRate + 0.5); recorder.Tick() < ticks && err == nil; {
		if err = ctx.Err(); err == nil {
			err = recorder.Step(m.Input())
		}
	}
	return cmp.Or(err, recorder.Close())
}
