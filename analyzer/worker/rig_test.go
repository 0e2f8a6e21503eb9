package worker_test

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

func TestMain(m *testing.M) {
	if urls := os.Getenv(doomedVariable); urls != "" {
		runDoomedWorker(strings.Cut(urls, " "))
	}
	embeddedtest.Main(m)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// hooked is the real analyzer, with something that happens first.
type hooked func(ctx context.Context, name string) error

func (before hooked) Analyze(ctx context.Context, name string, r io.ReaderAt, size int64) (*analyzer.Result, error) {
	if before != nil {
		if err := before(ctx, name); err != nil {
			return nil, err
		}
	}
	return must(analyzer.New(analyzer.Options{})).Analyze(ctx, name, r, size)
}

// rig is a queue and a database, seen from outside the worker.
type rig struct {
	*testing.T
	natsURL, databaseURL string
	js                   jetstream.JetStream
	inbox                jetstream.ObjectStore
	store                *cases.Store
	timeLimit            time.Duration
	clock                func() time.Time
	// configure, if set, has the last word on each worker.
	configure func(*worker.Config)
}

func newRig(t *testing.T) *rig { return rigOn(t, embeddedtest.NATS(t), embeddedtest.Database(t)) }

func rigOn(t *testing.T, natsURL, databaseURL string) *rig {
	r := &rig{T: t, natsURL: natsURL, databaseURL: databaseURL, js: embeddedtest.JetStream(t, natsURL)}
	r.check(broker.EnsureReplays(t.Context(), r.js))
	r.inbox = must(r.js.ObjectStore(t.Context(), client.UploadBucket))
	r.store = must(cases.Open(t.Context(), databaseURL))
	t.Cleanup(r.store.Close)
	return r
}

func (r *rig) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// start runs a worker until stop is called or the test ends.
func (r *rig) start(before hooked) (stop func()) {
	config := worker.Config{
		Analyzer: before, Database: (*worker.Database)(r.store), NATS: must(broker.Connect(r.natsURL, "test")), Concurrency: 2, TimeLimit: r.timeLimit, Clock: r.clock,
		Log: slog.New(slog.NewTextHandler(r.Output(), nil)),
	}
	if r.configure != nil {
		r.configure(&config)
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- worker.Run(ctx, config) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			r.Error(err)
		}
		config.NATS.Close()
	})
	r.Cleanup(stop)
	return stop
}

func (r *rig) publish(name string, file []byte) {
	must(client.Publish(r.Context(), r.js.Conn(), name, bytes.NewReader(file)))
}

func (r *rig) sendJSON(subject, name, body string) {
	header := nats.Header{"content-type": {"application/json; charset=utf-8"}, client.NameHeader: {name}}
	must(r.js.PublishMsg(r.Context(), &nats.Msg{Subject: subject, Header: header, Data: []byte(body)}))
}

func (r *rig) notify(object string) {
	r.sendJSON(client.UploadSubject, "", `{"object": "`+object+`"}`)
}

func (r *rig) state(stream string) jetstream.StreamState {
	return must(r.js.Stream(r.Context(), stream)).CachedInfo().State
}

// replays are by name.
func (r *rig) replays() map[string]cases.Replay {
	byName := map[string]cases.Replay{}
	for _, replay := range must(r.store.Replays(r.Context(), "", cases.Paging{})).Items {
		byName[replay.Name] = replay
	}
	return byName
}

// want waits for the queue to empty, and then holds every replay to an outcome:
// "analysed", or words from the reason for its rejection.
func (r *rig) want(outcomes map[string]string) {
	r.Helper()
	embeddedtest.Until(r, "an empty queue", func() bool { return r.state(broker.JobStream).Msgs == 0 })
	replays := r.replays()
	if len(replays) != len(outcomes) {
		r.Errorf("replays %+v, want %v", replays, outcomes)
	}
	for name, outcome := range outcomes {
		got := replays[name]
		if string(got.Status) != outcome && (got.Status != cases.Rejected || !strings.Contains(got.Reason, outcome)) {
			r.Errorf("%s is %s (%s), want %q", name, got.Status, got.Reason, outcome)
		}
	}
}

// attempts is the most that any replay has counted against it.
func (r *rig) attempts() (n int) {
	r.check(r.store.Pool().QueryRow(r.Context(), `SELECT max(attempts) FROM replays`).Scan(&n))
	return n
}
