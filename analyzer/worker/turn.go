package worker

import (
	"context"

	"golang.org/x/sync/semaphore"
)

const (
	// takersPerSeat lets one job be fetched or recorded while another has the core.
	takersPerSeat = 2
	// longQueue is how many jobs must wait behind one for the next to be fetched ahead. With
	// fewer, it is better left to whichever worker is free first.
	longQueue = 4
)

// A turn is one taker's right to take work. There are as many as seats, so a worker takes
// nothing that it cannot begin, unless a taker passes its turn early.
type turn struct {
	all  *semaphore.Weighted
	held bool
}

func (t *turn) take(ctx context.Context) (err error) {
	if !t.held {
		err = t.all.Acquire(ctx, 1)
		t.held = err == nil
	}
	return err
}

func (t *turn) pass() {
	if t.held {
		t.held = false
		t.all.Release(1)
	}
}

func (j *job) headsLongQueue() bool {
	meta, err := j.Metadata()
	return err == nil && meta.NumPending >= longQueue
}
