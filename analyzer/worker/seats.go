package worker

import (
	"context"
	"runtime/debug"
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/semaphore"
)

// assumedMemory stands in, in bytes, on a system that does not tell what it has.
const assumedMemory = 4 << 30

// defaultMemory leaves half of what the process may use for maps, streamed matches and
// the error of the estimates.
func defaultMemory() int64 {
	limit := uint64(debug.SetMemoryLimit(-1)) // only reads GOMEMLIMIT
	if group, err := memlimit.FromCgroup(); err == nil {
		limit = min(limit, group)
	}
	machine, err := memlimit.FromSystem()
	if err != nil {
		machine = assumedMemory
	}
	return int64(min(limit, machine) / 2)
}

// A room admits work while it has a seat and the memory for it, in the order of arrival,
// so that a large match is not passed by small ones for ever.
type room struct {
	seatCount, budget int64
	seats, memory     *semaphore.Weighted
	reserved          prometheus.Gauge
}

func newRoom(seats int, budget int64, reserved prometheus.Gauge) *room {
	return &room{
		seatCount: int64(seats), seats: semaphore.NewWeighted(int64(seats)),
		budget: budget, memory: semaphore.NewWeighted(budget), reserved: reserved,
	}
}

// takeSeat waits for a seat, and leave may be called more than once. Work that has come
// back may have killed a worker. It runs alone, so that if it does so again, nothing else
// shares the blame.
func (r *room) takeSeat(ctx context.Context, cameBack bool) (leave func(), _ error) {
	seats := int64(1)
	if cameBack {
		seats = r.seatCount
	}
	return sync.OnceFunc(func() { r.seats.Release(seats) }), r.seats.Acquire(ctx, seats)
}

// reserve waits for memory on behalf of one who has a seat and no memory yet, and free may
// be called more than once. What needs more than the whole budget gets that, and so runs alone.
func (r *room) reserve(ctx context.Context, bytes int64) (free func(), _ error) {
	bytes = min(bytes, r.budget)
	if err := r.memory.Acquire(ctx, bytes); err != nil {
		return nil, err
	}
	r.reserved.Add(float64(bytes))
	return sync.OnceFunc(func() {
		r.reserved.Sub(float64(bytes))
		r.memory.Release(bytes)
	}), nil
}

func (r *room) reserveFor(ctx context.Context, match *replay) (free func(), _ error) {
	if match.fault != "" { // it is rejected unread
		return func() {}, nil
	}
	return r.reserve(ctx, footprint(match.file, match.size))
}

// A place is a job's seat and memory.
type place struct {
	// alone keeps it to the job's end, so that no other's crash can be blamed on the job.
	alone bool
	leave func()
}

// admit waits for a place. A job that was only put off, or that waited in a worker which
// died, has crashed nothing and need not run alone.
func (w *worker) admit(ctx context.Context, j *job, r *replay, mine *turn) (place, error) {
	var crashes int
	if j.deliveries > 1 {
		err := within(ctx, storeWait, func(ctx context.Context) (err error) {
			crashes, err = w.store.Attempts(ctx, r.sha256)
			return err
		})
		if err != nil {
			return place{}, err
		}
	}
	leave, err := w.takeSeat(ctx, crashes > 0)
	if err != nil {
		return place{}, err
	}
	free, err := w.reserveFor(ctx, r)
	if err != nil {
		leave()
		return place{}, err
	}
	if crashes == 0 && j.headsLongQueue() {
		mine.pass()
	}
	return place{alone: crashes > 0, leave: func() { free(); leave(); mine.pass() }}, nil
}
