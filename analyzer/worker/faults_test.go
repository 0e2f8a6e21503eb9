package worker_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

// doomedVariable turns the test binary into a worker that one replay kills.
const doomedVariable = "WORKER_TEST_URLS"

// runDoomedWorker dies on "killer". The first time, it waits until it can take
// "bystander" down with it.
func runDoomedWorker(natsURL, databaseURL string, _ bool) {
	store := must(cases.Open(context.Background(), databaseURL))
	first := len(must(store.Replays(context.Background(), "", cases.Paging{})).Items) == 0
	bystander := make(chan struct{})
	analyse := hooked(func(_ context.Context, name string) error {
		if first && name == "bystander" {
			close(bystander)
			select {}
		}
		if first {
			<-bystander
		}
		if name == "killer" {
			return must(os.FindProcess(os.Getpid())).Kill()
		}
		return nil
	})
	panic(worker.Run(context.Background(), worker.Config{Analyzer: analyse, Database: (*worker.Database)(store), NATS: must(broker.Connect(natsURL, "doomed")), Concurrency: 2}))
}

func TestAReplayThatKillsItsWorkerEndsRejected(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.publish("killer", matchtest.AimbotZip("m1"))
	r.publish("bystander", matchtest.AimbotZip("m2"))
	var died time.Time
	for death := range 3 {
		// The promise is that a dead worker's job is taken up within 15 s.
		limit := time.Minute
		if death > 0 {
			limit = 15*time.Second - time.Since(died)
		}
		ctx, cancel := context.WithTimeout(t.Context(), limit)
		doomed := exec.CommandContext(ctx, must(os.Executable()))
		doomed.Env = append(os.Environ(), doomedVariable+"="+r.natsURL+" "+r.databaseURL)
		output, err := doomed.CombinedOutput()
		if ctx.Err() != nil || r.attempts() != death+1 {
			t.Fatalf("worker %d did not take the job in time: %v\n%s", death+1, err, output)
		}
		cancel()
		died = time.Now()
	}
	r.start(nil)
	r.want(map[string]string{"killer": "crashed or ran out of memory on this replay 3 times", "bystander": "analysed"})
}

func TestPanicsCountAndPassingTroubleDoesNot(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	var tries atomic.Int32
	r.start(func(_ context.Context, name string) error {
		if name == "panics" {
			panic("index out of range")
		}
		if name == "unlucky" && tries.Add(1) <= 3 {
			return errors.New("the map folder is not mounted")
		}
		return nil
	})
	for _, name := range []string{"panics", "unlucky", "behind"} {
		r.publish(name, matchtest.AimbotZip(name))
	}
	embeddedtest.Until(t, "the replay behind them", func() bool { return r.replays()["behind"].Status == cases.Analysed })
	r.want(map[string]string{"panics": "crashed", "unlucky": "analysed", "behind": "analysed"})
}

// gate holds analyses until it is opened.
type gate struct {
	entered atomic.Int32
	open    chan struct{}
}

func (r *rig) startHeld() (g *gate, stop func()) {
	g = &gate{open: make(chan struct{})}
	stop = r.start(func(ctx context.Context, _ string) error {
		g.entered.Add(1)
		select {
		case <-g.open:
		case <-ctx.Done():
		}
		return ctx.Err()
	})
	r.publish("held", matchtest.AimbotZip("held"))
	embeddedtest.Until(r, "the analysis to begin", func() bool { return g.entered.Load() > 0 })
	return g, stop
}

func TestALongAnalysisKeepsItsJob(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	beats := must(r.js.Conn().SubscribeSync("$JS.ACK.>"))
	g, _ := r.startHeld()
	for range 5 { // longer than a silent worker may keep a job
		must(beats.NextMsg(time.Minute))
	}
	info := must(r.js.Consumer(t.Context(), broker.JobStream, broker.JobConsumer)).CachedInfo()
	if info.Delivered.Consumer != 1 {
		t.Errorf("the job was delivered %d times", info.Delivered.Consumer)
	}
	close(g.open)
	r.want(map[string]string{"held": "analysed"})
}

func TestAGracefulStopHandsTheJobBackUncounted(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	_, stop := r.startHeld()
	stop()
	if n := r.attempts(); n != 0 {
		t.Errorf("%d attempts count against the replay", n)
	}
	r.start(nil)
	r.want(map[string]string{"held": "analysed"})
}

func TestAPostgresOutageIsWaitedOut(t *testing.T) {
	t.Parallel()
	config := embedded.PostgresConfig{Dir: embeddedtest.Folder(t), Password: "secret", Disposable: true}
	postgres := must(embedded.StartPostgres(t.Context(), config))
	t.Cleanup(func() { postgres.Stop() })
	r := rigOn(t, embeddedtest.NATS(t), must(postgres.Database(t.Context(), "outage")))
	answers := must(r.js.Conn().SubscribeSync("$JS.ACK.>"))
	g, _ := r.startHeld()

	postgres.Stop()
	close(g.open)
	r.publish("meanwhile", matchtest.AimbotZip("meanwhile"))
	for range 3 { // the second job put off, and the first still held
		must(answers.NextMsg(time.Minute))
	}
	config.Port = postgres.Port()
	postgres = must(embedded.StartPostgres(t.Context(), config))
	r.want(map[string]string{"held": "analysed", "meanwhile": "analysed"})
	if n := r.attempts(); n > 1 {
		t.Errorf("%d attempts were counted", n)
	}
}

func TestANATSOutageIsWaitedOut(t *testing.T) {
	t.Parallel()
	config := embedded.NATSConfig{Dir: t.TempDir(), Disposable: true}
	server := must(embedded.StartNATS(t.Context(), config))
	t.Cleanup(func() { server.Stop() })
	config.Listen = server.Addr()
	r := rigOn(t, server.URL(embedded.NATSUser{}), embeddedtest.Database(t))
	g, _ := r.startHeld()
	restart := func() {
		server = must(embedded.StartNATS(t.Context(), config))
		embeddedtest.Until(t, "the reconnection", func() bool { _, err := r.js.AccountInfo(t.Context()); return err == nil })
	}

	server.Stop()
	close(g.open)
	restart()
	r.publish("after", matchtest.AimbotZip("after"))
	r.want(map[string]string{"held": "analysed", "after": "analysed"})

	server.Stop()
	config.Dir = filepath.Join(config.Dir, "new-disk")
	restart()
	embeddedtest.Until(t, "new streams", func() bool { _, err := r.js.Stream(t.Context(), broker.JobStream); return err == nil })
	r.publish("anew", matchtest.AimbotZip("anew"))
	r.want(map[string]string{"held": "analysed", "after": "analysed", "anew": "analysed"})
}

func TestRunEndsWithItsConnection(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.js.Conn().Close()
	if err := worker.Run(t.Context(), worker.Config{Analyzer: hooked(nil), Database: (*worker.Database)(r.store), NATS: r.js.Conn()}); !errors.Is(err, nats.ErrConnectionClosed) {
		t.Errorf("got %v", err)
	}
}
