package resim

import (
	"context"
	"fmt"

	"github.com/hindsight-anticheat/hindsight/replay"
)

// A Follower resimulates a [replay.Feed] chunk by chunk, into the feed's assembly.
type Follower struct{ v verifier }

// Follow starts the simulation of a feed. The caller must close it.
func (r Registry) Follow(feed *replay.Feed) (*Follower, error) {
	game, err := r.Find(feed.Header())
	if err != nil {
		return nil, err
	}
	sim, err := game.New(feed.Header())
	if err != nil {
		return nil, err
	}
	return &Follower{verifier{sim: sim, assembly: feed.Assembly()}}, nil
}

// Play plays the next chunk. A desync is an error, since what was given out before it
// cannot be taken back.
func (f *Follower) Play(ctx context.Context, chunk *replay.Chunk) error {
	if err := f.v.play(ctx, chunk); err != nil {
		return err
	}
	if f.v.endDesync(chunk.First + int64(len(chunk.Inputs))); len(f.v.Desyncs) > 0 {
		return fmt.Errorf("desync: %v", f.v.Desyncs[0])
	}
	return nil
}

// Close releases the simulation.
func (f *Follower) Close() error { return release(f.v.sim) }
