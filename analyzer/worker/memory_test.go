package worker_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

func footprint(file []byte) int64 { return worker.Footprint(bytes.NewReader(file), int64(len(file))) }

func gzipped(file []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	must(w.Write(file))
	must(0, w.Close())
	return packed.Bytes()
}

func TestAFootprintDoesNotShrinkWithPacking(t *testing.T) {
	t.Parallel()
	table := []byte(strings.Repeat("1,p1,0,0,0,0,0\n", 200_000)) // it packs some hundred times
	zipped, recording := matchtest.Zip(map[string]string{"ticks.csv": string(table)}), arenaReplay(t, 5*time.Second)
	if footprint(table) < footprint(nil)+int64(len(table)) {
		t.Fatalf("a table of %d bytes gets %d, and nothing gets %d", len(table), footprint(table), footprint(nil))
	}
	for name, pair := range map[string][2][]byte{
		"gzip": {table, gzipped(table)}, "zstd": {table, must(zstd.NewWriter(nil)).EncodeAll(table, nil)},
		"zip": {table, zipped}, "a recording under gzip": {recording, gzipped(recording)},
	} {
		if plain, packed := footprint(pair[0]), footprint(pair[1]); packed < plain*95/100 {
			t.Errorf("%s: %d bytes, against %d unpacked", name, packed, plain)
		}
		for _, cut := range []int{1, 5, len(pair[1]) / 2} {
			if got := footprint(pair[1][:cut]); got <= 0 {
				t.Errorf("%s, cut at %d: %d bytes", name, cut, got)
			}
		}
	}
}

func TestMatchesOverTheBudgetRunAlone(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.configure = func(c *worker.Config) { c.Concurrency, c.Memory = 4, 1 }
	var inside atomic.Int32
	open, outcomes := make(chan struct{}), map[string]string{}
	r.start(func(ctx context.Context, _ string) error {
		defer inside.Add(-1)
		if n := inside.Add(1); n > 1 {
			t.Errorf("%d analyses run at once", n)
		}
		select {
		case <-open:
		case <-ctx.Done():
		}
		return nil
	})
	for i := range 4 {
		name := fmt.Sprint("m", i)
		r.publish(name, onDock(name))
		outcomes[name] = "analysed"
	}
	embeddedtest.Until(t, "all four to be taken in", func() bool { return len(r.replays()) == 4 && inside.Load() > 0 })
	close(open)
	r.want(outcomes)
}

func TestJobsThatWerePutOffStillShareTheWorker(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	var (
		tried   sync.Map
		meeting sync.WaitGroup
	)
	meeting.Add(2)
	r.start(func(_ context.Context, name string) error {
		if _, before := tried.LoadOrStore(name, true); !before {
			return fmt.Errorf("%s meets an outage", name)
		}
		meeting.Done()
		meeting.Wait()
		return nil
	})
	r.publish("a", onDock("a"))
	r.publish("b", onDock("b"))
	r.want(map[string]string{"a": "analysed", "b": "analysed"})
}

func TestOnlyALongQueueIsFetchedAhead(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.configure = func(c *worker.Config) { c.Concurrency = 1 }
	outcomes, proceed := map[string]string{}, make(chan struct{})
	for i := range 5 {
		name := fmt.Sprint("m", i)
		r.publish(name, onDock(name))
		outcomes[name] = "analysed"
	}
	r.start(func(ctx context.Context, name string) error {
		if name == "m0" {
			select {
			case <-proceed:
			case <-ctx.Done():
			}
		} else if name == "m2" && r.replays()["m3"].Status != "" {
			t.Error("the last jobs were fetched ahead, out of other workers' reach")
		}
		return nil
	})
	embeddedtest.Until(t, "the second job, during the first", func() bool { return r.replays()["m1"].Status == cases.Queued })
	close(proceed)
	r.want(outcomes)
}

type panicking struct{}

func (panicking) ReadAt([]byte, int64) (int, error) { panic("a reader's fault") }

func TestAnEstimateSurvivesAPanic(t *testing.T) {
	t.Parallel()
	if got, want := worker.Footprint(panicking{}, 100), footprint(nil); got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}
