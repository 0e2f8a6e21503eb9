package worker

import (
	"context"
	"runtime/debug"
	"testing"
	"testing/synctest"

	"github.com/prometheus/client_golang/prometheus"
)

func TestMemoryIsGivenInOrderAndAllOfItToTheLargest(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(8, 100, prometheus.NewGauge(prometheus.GaugeOpts{Name: "reserved"}))
		ask := func(bytes int64) chan func() {
			admitted := make(chan func(), 1)
			go func() {
				if free, err := r.reserve(t.Context(), bytes); err == nil {
					admitted <- free
				}
			}()
			synctest.Wait()
			return admitted
		}
		want := func(when string, in, out chan func()) {
			t.Helper()
			if synctest.Wait(); len(in) != 1 || len(out) != 0 {
				t.Fatalf("%s: %d of those due are in, and %d of those not", when, len(in), len(out))
			}
		}
		first, second, huge, small := ask(40), ask(40), ask(5000), ask(1)
		want("with room for two", second, huge)
		want("behind a huge one", first, small)
		free := <-first
		free()
		free()
		want("after one has left", second, huge)
		(<-second)()
		want("after both have left", huge, small)
		(<-huge)()
		want("after the huge one", small, nil)

		stopped, stop := context.WithCancel(t.Context())
		stop()
		if _, err := r.reserve(stopped, 100); err == nil {
			t.Error("a worker that is stopping got memory that is in use")
		}
	})
}

func TestTheDefaultBudgetIsHalfOfGOMEMLIMIT(t *testing.T) {
	const limit = 512 << 20
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(limit))
	if got := defaultMemory(); got != limit/2 {
		t.Errorf("got %d bytes", got)
	}
}
