package worker_test

import (
	"bytes"
	"context"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/live"
	"github.com/hindsight-anticheat/hindsight/internal/live/livetest"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

// The defaults.
const delay, silence = 30 * time.Second, time.Minute

// A recording is a replay, in the pieces in which it was written.
type recording [][]byte

func (r *recording) Write(p []byte) (int, error) {
	*r = append(*r, bytes.Clone(p))
	return len(p), nil
}

func (r *recording) file() []byte { return slices.Concat(*r...) }

// matchSeconds is the length of a recording, which has a header, a chunk a second and an index.
const matchSeconds = 6

func record(id string, mode replay.Mode, alter ...func(*replay.Header)) (r recording) {
	m := must(bots.New(bots.Options{Seed: 1, Players: 2}))
	header := m.Header()
	header.MatchID, header.Mode = id, mode
	for _, f := range alter {
		f(&header)
	}
	recorder := must(resim.NewRecorder(&r, header, m.Simulation(), resim.RecorderOptions{Options: replay.Options{Live: true, Wait: true}}))
	for range matchSeconds * arena.TickRate {
		must(0, recorder.Step(m.Input()))
	}
	must(0, recorder.Close())
	return r
}

// A liveRig has a clock that stands still, and counts the analyses.
type liveRig struct {
	*rig
	*livetest.Clock
	live     *live.Store
	analyses atomic.Int64
}

func newLiveRig(t *testing.T) *liveRig {
	r := &liveRig{rig: newRig(t), Clock: livetest.NewClock()}
	// Uploads are stamped by the real clock, so this one starts far enough ahead of it
	// that they have all waited, unless a test says otherwise.
	r.Advance(time.Hour)
	r.clock, r.live = r.Now, live.NewStore(r.store.Pool(), r.Now)
	return r
}

func (r *liveRig) work() (stop func()) {
	return r.start(func(context.Context, string) error { r.analyses.Add(1); return nil })
}

// send sends some parts of a recording, counting from 1, or else all.
func (r *liveRig) send(id string, parts recording, numbers ...int) {
	r.sendAs("r", id, parts, numbers...)
}

func (r *liveRig) sendAs(name, id string, parts recording, numbers ...int) {
	if numbers == nil {
		for i := range parts {
			numbers = append(numbers, i+1)
		}
	}
	for _, n := range numbers {
		header := nats.Header{client.RecordingHeader: {name}, client.PartHeader: {strconv.Itoa(n)}, client.LastHeader: {strconv.FormatBool(n == len(parts))}}
		must(r.js.PublishMsg(r.Context(), &nats.Msg{Subject: client.LiveSubject("arena", id), Header: header, Data: parts[n-1]}))
	}
}

func (r *liveRig) count(from string) (n int) {
	r.Helper()
	r.check(r.store.Pool().QueryRow(r.Context(), `SELECT count(*) FROM `+from).Scan(&n))
	return n
}

// await waits until the queues are empty and there are so many rows.
func (r *liveRig) await(n int, from string) {
	r.Helper()
	embeddedtest.Until(r, strconv.Itoa(n)+" of "+from, func() bool {
		return r.state(broker.LiveStream).Msgs == 0 && r.state(broker.JobStream).Msgs == 0 && r.count(from) == n
	})
}

// fence returns once the worker has looked for due streams and uploads at the present
// time: it clears a stale hold in each round, so two of those frame a whole one.
func (r *liveRig) fence() {
	r.Helper()
	for range 2 {
		must(r.store.Pool().Exec(r.Context(), `INSERT INTO live_holds VALUES (repeat('0', 64), 'fence', 'fence')`))
		r.await(0, `live_holds WHERE game = 'fence'`)
	}
}

func (r *liveRig) wantUnrecorded() {
	r.Helper()
	if r.fence(); r.count(`matches`)+r.count(`replays WHERE status <> 'queued' OR attempts > 0`) > 0 {
		r.Fatalf("inside the delay, the replays are %+v", r.replays())
	}
}

func (r *liveRig) whyEnded(m live.Match) (why string) {
	r.check(r.store.Pool().QueryRow(r.Context(), `SELECT coalesce(nullif(fault, ''), reason) FROM live_matches WHERE id = $1`, m.ID).Scan(&why))
	return why
}

func (r *liveRig) shown(id string) live.Match { return must(r.live.Find(r.Context(), "arena", id)) }
