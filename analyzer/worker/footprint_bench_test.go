package worker_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/internal/arenaplay"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

// BenchmarkFootprint sets the estimate for a real match of each format against the heap
// that its analysis and views take, with the map already loaded and little garbage.
func BenchmarkFootprint(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(20))
	a := must(analyzer.New(analyzer.Options{Maps: matchtest.Corpus(b, "maps")[0]}))
	measure := func(name string, file []byte) (states bytes.Buffer) {
		b.Run(name, func(b *testing.B) {
			analyse := func() *analyzer.Result {
				return must(a.Analyze(b.Context(), name, bytes.NewReader(file), int64(len(file))))
			}
			must(0, replay.WriteMatch(&states, analyse().Match))
			for b.Loop() {
				peak := peakHeap(func() {
					result := analyse()
					must(0, replay.WriteMatch(io.Discard, result.Match))
					must(0, result.Scene.WriteKnowledge(b.Context(), io.Discard))
				})
				estimate := float64(worker.Footprint(bytes.NewReader(file), int64(len(file))))
				b.ReportMetric(float64(len(file))/1e6, "file-MB")
				b.ReportMetric(peak/1e6, "peak-MB")
				b.ReportMetric(estimate/1e6, "estimate-MB")
				b.ReportMetric(estimate/peak, "estimate/peak")
			}
			b.ReportMetric(0, "ns/op")
		})
		return states
	}
	for _, pattern := range []string{
		"cs2-honest/pro-mirage-1.zip", "cs2-honest/league-2.zip", "assaultcube/*.zip", "cs2-events/*.zip",
		"quakeworld/4on4-dm2.mvd.gz", "cs2-demos/14011.dem",
	} {
		path := matchtest.Corpus(b, pattern)[0]
		if states := measure(filepath.Base(path), must(os.ReadFile(path))); states.Len() > 100<<10 {
			measure(filepath.Base(path)+".hsr", states.Bytes())
		}
	}
	measure("arena.hsr", arenaReplay(b, 5*time.Minute))
}

// peakHeap is how many bytes the heap rises by, at most, while f runs.
func peakHeap(f func()) float64 {
	inUse := func() float64 {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(sample)
		return float64(sample[0].Value.Uint64())
	}
	runtime.GC()
	runtime.GC() // the first only moves pooled buffers aside
	before, peak, done := inUse(), 0.0, make(chan struct{})
	go func() {
		defer close(done)
		f()
	}()
	for tick := time.Tick(time.Millisecond); ; {
		select {
		case <-tick:
			peak = max(peak, inUse())
		case <-done:
			return max(peak, inUse()) - before
		}
	}
}

func arenaReplay(t testing.TB, length time.Duration) []byte {
	var file bytes.Buffer
	must(0, arenaplay.Record(t.Context(), &file, must(bots.New(bots.Options{Seed: 1, Players: 10})), replay.Hybrid, length))
	return file.Bytes()
}
