package worker

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// A lease is on work that waits in Postgres and not on NATS. As with a job, it goes to
// another worker after ackWait of silence, and only a crash counts as an attempt.
type lease struct {
	hold, work, putOff func(context.Context) error
}

// leased does the work in a seat, and hands it back if it fails.
func (w *worker) leased(ctx context.Context, attempt int, l lease) error {
	release := keepAlive(func() { _ = within(ctx, heartbeat, l.hold) }) // at worst it is done twice, to the same end
	leave, err := w.takeSeat(ctx, attempt > 1)
	if err == nil {
		err = l.work(ctx)
		leave()
	}
	release()
	if err != nil && !errors.Is(err, errPanic) {
		w.handBack(ctx, l.putOff)
	}
	return err
}

// keepAlive calls beat at each heartbeat until release returns.
func keepAlive(beat func()) (release func()) {
	stop := make(chan struct{})
	go func() {
		for tick := time.Tick(heartbeat); ; {
			select {
			case <-tick:
				beat()
			case <-stop:
				return
			}
		}
	}()
	return func() { stop <- struct{}{} }
}

// handBack takes back an attempt that failed through no fault of its file's.
// The cause may be that Postgres is away, so it keeps trying.
func (w *worker) handBack(ctx context.Context, forgive func(context.Context) error) {
	w.persist(ctx, "reaching Postgres", func(ctx context.Context) error {
		return within(context.WithoutCancel(ctx), partingWait, forgive)
	})
}

func crashed(what string, attempt int) error {
	return fmt.Errorf("the analyzer crashed or ran out of memory on this %s %d times; its log may say why", what, attempt-1)
}
