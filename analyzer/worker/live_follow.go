package worker

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/internal/live"
	hsr "github.com/hindsight-anticheat/hindsight/replay"
)

// leasesPerPoll is few, so that workers share the matches of one that has died.
const leasesPerPoll = 8

// errOutage marks what went wrong through no fault of a stream's.
var errOutage = errors.New("the stream has to wait")

func outage(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", errOutage, err)
}

// followStreams gives each stream that it can lease a goroutine, which cuts it into segments.
func (w *worker) followStreams(ctx context.Context) {
	var (
		followers sync.WaitGroup
		following atomic.Int64
	)
	defer followers.Wait()
	take := func() error {
		limited, cancel := context.WithTimeout(ctx, storeWait)
		defer cancel()
		leases, err := w.live.Take(limited, min(leasesPerPoll, w.LiveMatches-int(following.Load())), ackWait)
		for i := range leases {
			following.Add(1)
			followers.Go(func() {
				defer following.Add(-1)
				w.follow(ctx, &leases[i])
			})
		}
		return err
	}
	w.persist(ctx, "following live matches", func(ctx context.Context) error { return poll(ctx, take) })
}

// follow ends a lease one way or another.
func (w *worker) follow(ctx context.Context, lease *live.Lease) {
	log, held := w.Log.With("game", lease.Game, "match", lease.Match), *lease
	leased, lose := context.WithCancel(ctx)
	defer lose()
	release := keepAlive(func() {
		_ = within(leased, heartbeat, func(ctx context.Context) error { // at worst two workers cut the same segments
			lost, err := w.live.Renew(ctx, &held, ackWait)
			if lost {
				lose()
			}
			return err
		})
	})
	err := w.cutSegments(leased, lease)
	release()
	fault := ""
	switch {
	case leased.Err() != nil:
		w.handBack(ctx, func(ctx context.Context) error { return w.live.HandBack(ctx, lease, 0) })
		return
	case errors.Is(err, errOutage), errors.Is(err, gamefiles.ErrUnavailable):
		log.Warn("live match put off", "error", err)
		w.handBack(ctx, func(ctx context.Context) error { return w.live.HandBack(ctx, lease, heartbeat) })
		return
	case err != nil:
		fault = err.Error()
		log.Warn("live match cannot be shown", "reason", fault)
	}
	w.handBack(ctx, func(ctx context.Context) error { return w.live.EndSegments(ctx, lease, fault) })
}

// cutSegments reads a stream from its start, and adds the segments that it lacks.
func (w *worker) cutSegments(ctx context.Context, lease *live.Lease) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			w.Log.Error("following a live match panicked", "cause", cause, "stack", string(debug.Stack()))
			err = errPanic
		}
	}()
	if lease.Attempt > maxAttempts {
		return crashed("stream", lease.Attempt)
	}
	q, err := w.openQueue(ctx)
	if err != nil {
		return outage(err)
	}
	uploads, err := w.currentAssets(ctx)
	if err != nil {
		return outage(err)
	}
	parts := &partReader{ctx: ctx, store: w.live, stream: &lease.Stream, patient: true}
	cutter := frames.Cutter{Skip: lease.Segments, Emit: func(segment *frames.Segment) error {
		return outage(within(ctx, storeWait, func(ctx context.Context) error { return w.live.AddSegment(ctx, lease.ID, segment, parts.newest) }))
	}}
	feed, err := hsr.NewFeed(parts)
	if err == nil {
		err = checkNames(feed.Header(), &lease.Stream)
	}
	if err == nil {
		var (
			mesh   *frames.Mesh
			source *analyzer.MapSource
		)
		err = w.setup.Follow(gamefiles.WithUploads(ctx, w.shelf.Uploads(ctx, q.assets, uploads)), feed, func(result *analyzer.Result) (err error) {
			if source != result.Map {
				if mesh, err = w.keepMesh(ctx, q, result); err != nil {
					return outage(err)
				}
				source = result.Map
			}
			start, end := feed.Span()
			return cutter.Cut(result.Match, result.Profile, mesh, start, end)
		})
	}
	switch {
	case parts.ended && lease.State != live.Whole: // it may yet resume, and complete the second under way
		return nil
	case parts.ended && errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the recording ended before the match did")
	case err == nil:
		err = cutter.Finish()
	}
	if err == nil { // the lease lasts as long as the stream, or its last part would start another
		_, err = io.Copy(io.Discard, parts)
	}
	return err
}

func checkNames(header *hsr.Header, stream *live.Stream) error {
	if header.Game != stream.Game || header.MatchID != stream.Match {
		return fmt.Errorf("its header names the match %q of %q, but its subject names %q of %q", header.MatchID, header.Game, stream.Match, stream.Game)
	}
	return nil
}

// A partReader reads a stream's parts as one file.
type partReader struct {
	ctx   context.Context
	store *live.Store
	// A patient reader waits for an open stream, and keeps stream up to date. Any other
	// reads as many parts as stream has.
	patient bool
	stream  *live.Stream

	// newest is the latest arrival of any part that has been read from.
	newest time.Time
	ended  bool
	// taken counts the parts that have been read from, and rest is what is left of the last.
	taken   int
	rest    []byte
	fetched []live.Piece
}

func (r *partReader) Read(p []byte) (int, error) {
	for len(r.rest) == 0 {
		if r.ended = r.taken == r.stream.Parts && (!r.patient || r.stream.State != live.Open); r.ended {
			return 0, io.EOF
		}
		if len(r.fetched) == 0 {
			if err := within(r.ctx, storeWait, r.fetch); err != nil {
				return 0, outage(err)
			}
			continue
		}
		piece := r.fetched[0]
		r.rest, r.fetched, r.taken = piece.Data, r.fetched[1:], r.taken+1
		if piece.ArrivedAt.After(r.newest) {
			r.newest = piece.ArrivedAt
		}
	}
	n := copy(p, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}

func (r *partReader) fetch(ctx context.Context) error {
	if r.taken == r.stream.Parts {
		if err := pause(ctx); err != nil {
			return err
		}
	}
	stream, pieces, err := r.store.Read(ctx, r.stream.ID, r.taken)
	if r.fetched = pieces; err == nil && r.patient {
		*r.stream = stream
	}
	return err
}
