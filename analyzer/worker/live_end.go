package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/live"
	hsr "github.com/hindsight-anticheat/hindsight/replay"
)

const (
	// filingLease is ample for a usual match. Two workers that file a huge one make the same replay.
	filingLease = 20 * time.Second
	// coverSlack is how many seconds a report's first and last samples may lie inside their chunks.
	coverSlack = 0.5
)

// errHeld means that a replay is of a streamed match, and must not be judged yet.
var errHeld = errors.New("the replay waits out its match's delay")

// endStreams gives up silent streams, and queues what has waited out its delay. It returns
// at the first trouble.
func (w *worker) endStreams(ctx context.Context) error {
	q, err := w.openQueue(ctx)
	if err != nil {
		return err
	}
	now := w.Clock
	if now == nil {
		now = time.Now
	}
	listeningSince := now()
	return poll(ctx, func() error {
		// Silence counts only while someone could have heard.
		if !w.NATS.IsConnected() {
			listeningSince = now()
			return nil
		}
		err := within(ctx, storeWait, func(ctx context.Context) error {
			if now().Sub(listeningSince) >= w.LiveSilence {
				if err := w.giveUp(ctx); err != nil {
					return err
				}
			}
			return errors.Join(w.live.Release(ctx, w.enqueue), w.live.Sweep(ctx))
		})
		for err == nil {
			err = within(ctx, w.TimeLimit, func(ctx context.Context) error { return w.fileNext(ctx, q) })
		}
		if errors.Is(err, live.ErrNotFound) {
			return nil
		}
		return err
	})
}

func (w *worker) giveUp(ctx context.Context) error {
	silent, err := w.live.GiveUp(ctx, w.LiveSilence)
	for i := range silent {
		w.Log.Warn("live match given up", "game", silent[i].Game, "match", silent[i].Match, "reason", silent[i].Reason)
	}
	return err
}

func (w *worker) enqueue(ctx context.Context, sha256 string) error {
	body, err := json.Marshal(broker.Stored{SHA256: sha256})
	if err == nil {
		_, err = w.js.Publish(ctx, broker.StoredSubject, body)
	}
	return err
}

// fileNext makes an ordinary replay of a stream that has ended.
func (w *worker) fileNext(ctx context.Context, q *queue) error {
	stream, err := w.live.TakeEnded(ctx, filingLease)
	if err != nil {
		return err
	}
	r, err := (&replay{name: stream.Match + ".hsr"}).spool(func(file io.Writer) error {
		_, err := io.Copy(file, &partReader{ctx: ctx, store: w.live, stream: &stream})
		return err
	})
	if err != nil {
		return err
	}
	defer r.file.Close()
	needed, err := w.inspect(ctx, &stream, r)
	if err != nil {
		return err
	}
	if !needed {
		return w.live.Filed(ctx, &stream, "")
	}
	if err := w.submit(ctx, q, r, stream.HeardAt); err != nil {
		return err
	}
	return w.live.Filed(ctx, &stream, r.sha256)
}

// submit queues or rejects a stream's replay. The backend may have uploaded the same bytes.
func (w *worker) submit(ctx context.Context, q *queue, r *replay, sentAt time.Time) error {
	if uploaded, err := w.store.Replay(ctx, r.sha256); err == nil && uploaded.Status == cases.Queued {
		r.fault = "" // what is wrong with the stream need not be wrong with the upload
	} else if err != nil && !errors.Is(err, cases.ErrNotFound) {
		return err
	}
	if err := w.store.Receive(ctx, cases.Upload{SHA256: r.sha256, Size: r.size, Name: r.name, SentAt: sentAt}); err != nil {
		return err
	}
	if err := q.evidence.Put(ctx, r.file); err != nil {
		return err
	}
	if r.fault != "" {
		return w.reject(ctx, r, "", r.fault)
	}
	if held, err := w.live.HoldAgain(ctx, r.sha256); err != nil || held { // then it gets a job of its own
		return err
	}
	return w.enqueue(ctx, r.sha256)
}

// inspect finds any fault of a stream's replay, and reports whether it adds to what is known.
func (w *worker) inspect(ctx context.Context, stream *live.Stream, r *replay) (needed bool, _ error) {
	file, err := hsr.Open(r.file, r.size)
	if err == nil {
		err = checkNames(&file.Header, stream)
	}
	if err != nil {
		r.fault = fmt.Sprintf("the stream on %s: %v", client.LiveSubject(stream.Game, stream.Match), err)
		if stream.Reason != "" {
			r.fault += " (" + stream.Reason + ")"
		}
		return true, nil
	}
	start, end := file.Span()
	whole := len(file.Warnings) == 0
	if covered, err := w.live.Covered(ctx, stream, start+coverSlack, end-coverSlack, whole); err != nil || covered {
		return false, err
	}
	if whole {
		return true, nil
	}
	return true, w.live.NoteCut(ctx, r.sha256)
}

// holdUnread is hold for a replay whose match is known without an analysis.
func (w *worker) holdUnread(ctx context.Context, r *replay) error {
	var game, id string
	err := within(ctx, storeWait, func(ctx context.Context) (err error) {
		game, id, err = w.live.HeldFor(ctx, r.sha256)
		return err
	})
	if id == "" && r.file != nil {
		if feed, err := hsr.NewFeed(io.NewSectionReader(r.file, 0, r.size)); err == nil {
			game, id = feed.Header().Game, feed.Header().MatchID
		}
	}
	if err != nil || id == "" {
		return err
	}
	return w.hold(ctx, r, game, id)
}

func (r *replay) isRecording() bool {
	if r.file == nil {
		return false
	}
	head, _ := io.ReadAll(io.NewSectionReader(r.file, 0, 16)) // if unreadable, it stands in for nothing
	return hsr.Is(head)
}

// hold fails with errHeld while a replay might tell of a streamed match inside its delay.
func (w *worker) hold(ctx context.Context, r *replay, game, id string) error {
	ctx, cancel := context.WithTimeout(ctx, storeWait)
	defer cancel()
	// Parts move from NATS to Postgres, so to look in that order misses none.
	parts, err := w.js.Stream(ctx, broker.LiveStream)
	if err != nil {
		return err
	}
	_, err = parts.GetLastMsgForSubject(ctx, client.LiveSubject(game, id))
	if err != nil && !errors.Is(err, jetstream.ErrMsgNotFound) {
		return err
	}
	held, err := w.live.Hold(ctx, live.Upload{SHA256: r.sha256, Game: game, Match: id, Recording: r.isRecording()}, err == nil)
	if err == nil && held {
		return errHeld
	}
	return err
}
