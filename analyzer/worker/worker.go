// Package worker is the analyzer as a service: it takes replays from NATS,
// keeps their bytes as evidence, and records each report in Postgres.
//
// Any number of workers may share one queue, and any of them may be killed at
// any moment. A job leaves the queue only once its replay is analysed or
// rejected, and only a replay's own fault rejects it: an outage is waited out.
//
// Workers also check uploaded profiles, maps, baselines and modules, carry out
// reanalyses, prepare matches for the viewer, and cut those that are streamed into
// segments for spectators.
//
// A studio with detectors of its own calls [Run] from its own main.
package worker

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/prometheus/client_golang/prometheus"
	"gocloud.dev/blob"
	"golang.org/x/sync/semaphore"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/assets/shelf"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/live"
	"github.com/hindsight-anticheat/hindsight/internal/monitor"
)

const (
	// outageWait is the pause between tries to reach Postgres or NATS.
	outageWait = time.Second
	// freshPerRerun is how many fresh replays go ahead of each match of a reanalysis.
	// A queue that is never empty thus gives up a tenth of its pace, and starves none.
	freshPerRerun = 9
)

// Analyzer turns a file into a result, as [*analyzer.Analyzer] does. An
// [*analyzer.RefusalError] rejects the replay; any other error is retried.
// One that wraps another passes ctx on, which carries the uploaded assets.
type Analyzer interface {
	Analyze(ctx context.Context, name string, r io.ReaderAt, size int64) (*analyzer.Result, error)
}

// Config is what a worker runs on. The caller closes Database and NATS after
// [Run] has returned.
type Config struct {
	Analyzer Analyzer
	// Database comes from [OpenDatabase].
	Database *Database
	// NATS should reconnect for ever, as a connection from [Connect] does.
	NATS *nats.Conn
	// Archive is the bucket that keeps evidence, from [OpenArchive]. With nil, NATS keeps it.
	// All services on one database have the same.
	Archive *blob.Bucket
	// Concurrency is how many replays are analysed at once. The default is GOMAXPROCS.
	Concurrency int
	// Memory is how many bytes those analyses may need together, by an estimate made from
	// each file. One that needs more runs alone. The default is half of the least of
	// GOMEMLIMIT, the cgroup's limit and the machine's memory.
	Memory int64
	// AllViews prepares every match for the viewer along with its report, which doubles
	// its cost. By default only a match with a flagged player is, and any
	// other when a case takes it in or someone opens it.
	AllViews bool
	// TimeLimit is how long one analysis may take before its replay is rejected,
	// so that no file holds a worker for good. The default is 15 minutes.
	TimeLimit time.Duration
	// LiveSilence is how long a streamed match may send nothing before what arrived is
	// analysed. The default is one minute.
	LiveSilence time.Duration
	// LiveMatches is how many streamed matches the worker prepares for spectators at
	// once. The rest are still kept and analysed. The default is 100.
	LiveMatches int
	// Listener, if set, serves /healthz, /readyz and /metrics until Run closes it. It asks
	// for no credentials, so it belongs on a private network.
	Listener net.Listener
	// Metrics, if set, also gets the counts of this worker's analyses while it runs, for a
	// program that serves metrics of its own.
	Metrics prometheus.Registerer
	// Clock replaces Postgres's in timing streamed matches, for a test.
	Clock func() time.Time
	// Log gets a line for each replay. The default is [slog.Default].
	Log *slog.Logger
}

type worker struct {
	Config
	store *cases.Store
	js    jetstream.JetStream
	*room
	turns      *semaphore.Weighted
	turnsTaken atomic.Int64
	meshes     frames.Meshes
	setup      setup
	assets     assets.Index
	shelf      *shelf.Shelf
	live       *live.Store
	counts     *monitor.Analyses
}

// Run works until ctx ends, hands unfinished jobs back, and returns nil. It
// makes the streams that it needs. It fails only on a wrong Config, or when
// the NATS connection or the listener is closed for good.
func Run(ctx context.Context, config Config) error {
	if config.Listener != nil {
		defer config.Listener.Close()
	}
	if config.Analyzer == nil || config.Database == nil || config.NATS == nil {
		return errors.New("a worker needs an Analyzer, a Database and NATS")
	}
	if config.Concurrency < 0 || config.Memory < 0 || config.TimeLimit < 0 || config.LiveSilence < 0 || config.LiveMatches < 0 {
		return errors.New("a worker's Concurrency, Memory, TimeLimit, LiveSilence and LiveMatches cannot be negative")
	}
	config.Concurrency = cmp.Or(config.Concurrency, runtime.GOMAXPROCS(0))
	config.Memory = cmp.Or(config.Memory, defaultMemory())
	config.TimeLimit = cmp.Or(config.TimeLimit, 15*time.Minute)
	config.LiveSilence = cmp.Or(config.LiveSilence, time.Minute)
	config.LiveMatches = cmp.Or(config.LiveMatches, 100)
	config.Log = cmp.Or(config.Log, slog.Default())
	js, err := jetstream.New(config.NATS)
	if err != nil {
		return err
	}
	store, counts := (*cases.Store)(config.Database), monitor.NewAnalyses()
	counts.Budget.Set(float64(config.Memory))
	w := &worker{
		Config: config, store: store, js: js, counts: counts, room: newRoom(config.Concurrency, config.Memory, counts.Reserved),
		turns:  semaphore.NewWeighted(int64(config.Concurrency)),
		assets: assets.NewIndex(store.Pool()), shelf: shelf.New(), live: live.NewStore(store.Pool(), config.Clock),
	}
	if w.setup, err = setupOf(config.Analyzer); err != nil {
		return err
	}
	if w.Metrics != nil {
		if err := w.Metrics.Register(w.counts); err != nil {
			return err
		}
		defer w.Metrics.Unregister(w.counts)
	}
	return w.run(ctx)
}

func (w *worker) run(ctx context.Context) error {
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var loops sync.WaitGroup
	if w.Listener != nil {
		loops.Go(func() { stop(w.serveProbes(running)) })
	}
	w.persist(running, "finding where evidence is kept", func(ctx context.Context) error {
		err := evidence.CheckArchive(ctx, w.Archive, w.store)
		if errors.Is(err, evidence.ErrWrongArchive) {
			stop(err)
		}
		return err
	})
	loops.Go(func() { w.persist(running, "making views", w.makeWantedViews) })
	loops.Go(func() { w.persist(running, "sweeping the upload bucket", w.sweepRegularly) })
	loops.Go(func() { w.persist(running, "checking uploads", w.checkUploads) })
	loops.Go(func() { w.runLive(running) })
	for range takersPerSeat * w.Concurrency {
		loops.Go(func() {
			defer stop(nats.ErrConnectionClosed)
			w.persist(running, "taking jobs", w.takeJobs)
		})
	}
	loops.Wait()
	if ctx.Err() == nil {
		return context.Cause(running)
	}
	_ = w.NATS.FlushTimeout(outageWait) // unheard, the jobs come back by themselves
	return nil
}

func (w *worker) serveProbes(ctx context.Context) error {
	dependencies := monitor.Dependencies{Store: w.store, NATS: w.NATS}
	metrics := monitor.NewRegistry(dependencies)
	metrics.MustRegister(w.counts)
	return monitor.Serve(ctx, w.Listener, dependencies, metrics, w.Log)
}

// persist calls try until it succeeds or the worker has to stop.
func (w *worker) persist(ctx context.Context, doing string, try func(context.Context) error) {
	for said := ""; ; {
		err := try(ctx)
		if err == nil || ctx.Err() != nil || w.NATS.IsClosed() {
			return
		}
		if err.Error() != said { // one line an outage, not one a second
			said = err.Error()
			w.Log.Warn("trouble "+doing+"; retrying", "error", err)
		}
		select {
		case <-time.After(outageWait):
		case <-ctx.Done():
			return
		}
	}
}

// takeJobs returns at the first trouble, so that the queue is opened afresh:
// NATS may have come back without its streams.
func (w *worker) takeJobs(ctx context.Context) error {
	q, err := w.openQueue(ctx)
	if err != nil {
		return err
	}
	mine := &turn{all: w.turns}
	defer mine.pass()
	for idle := false; mine.take(ctx) == nil && ctx.Err() == nil; {
		rerunsTurn := w.turnsTaken.Add(1)%(freshPerRerun+1) == 0
		if !rerunsTurn {
			j, err := next(ctx, q.consumer, idle) // an idle worker waits a while
			if err != nil {
				return err
			}
			if j != nil {
				w.work(ctx, q, j, mine)
				idle = false
				continue
			}
		}
		took, err := w.takeRerun(ctx, q)
		if err != nil && !took {
			return err
		} else if err != nil && ctx.Err() == nil && !errors.Is(err, errHeld) {
			w.Log.Warn("reanalysis of a match put off", "error", err)
		}
		idle = !rerunsTurn && !took
	}
	return nil
}
