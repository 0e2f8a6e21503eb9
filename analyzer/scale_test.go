//go:build unix

package analyzer_test

import (
	"bytes"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/arenaplay"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

// cpuOf returns the seconds that the process spends on some work, collecting its
// garbage included.
func cpuOf(work func()) float64 {
	used := func() float64 {
		runtime.GC()
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // the arguments are valid
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
	}
	before := used()
	work()
	return used() - before
}

// A bench analyses arena matches, all on one map.
type bench struct {
	*testing.B
	analyzer *analyzer.Analyzer
}

func newBench(b *testing.B) bench {
	a, err := analyzer.New(analyzer.Options{})
	if err != nil {
		b.Fatal(err)
	}
	return bench{b, a}
}

func (b bench) record(players int, mode replay.Mode, length time.Duration) []byte {
	var file bytes.Buffer
	m, err := bots.New(bots.Options{Seed: 1, Players: players})
	if err == nil {
		err = arenaplay.Record(b.Context(), &file, m, mode, length)
	}
	if err != nil {
		b.Fatal(err)
	}
	return file.Bytes()
}

func (b bench) analyze(file []byte) *analyzer.Result {
	result, err := b.analyzer.Analyze(b.Context(), "", bytes.NewReader(file), int64(len(file)))
	if err != nil {
		b.Fatal(err)
	}
	if !result.Scene.HasMap() {
		b.Fatal("the match was judged without its map")
	}
	return result
}

// compare reports the CPU of a large match and of a small one, which it analyses
// ten times as often so that both are measured as finely.
func (b bench) compare(small, large []byte) {
	b.analyze(small) // builds the map
	var ofSmall, ofLarge float64
	for b.Loop() {
		ofSmall += cpuOf(func() {
			for range 10 {
				b.analyze(small)
			}
		}) / 10
		ofLarge += cpuOf(func() { b.analyze(large) })
	}
	b.ReportMetric(ofSmall/float64(b.N), "small-cpu-s")
	b.ReportMetric(ofLarge/float64(b.N), "large-cpu-s")
	b.ReportMetric(ofLarge/ofSmall, "large/small")
}

// BenchmarkTenTimesTheDuration compares 3 and 30 minutes of ten players.
func BenchmarkTenTimesTheDuration(b *testing.B) {
	const short, long = 3 * time.Minute, 30 * time.Minute
	for _, mode := range []replay.Mode{replay.StateOnly, replay.InputOnly} {
		b.Run(string(mode), func(b *testing.B) {
			on := newBench(b)
			on.compare(on.record(10, mode, short), on.record(10, mode, long))
		})
	}
	b.Run("tables", func(b *testing.B) {
		on := newBench(b)
		tables := func(length time.Duration) []byte {
			return matchtest.Stage{Match: on.analyze(on.record(10, replay.StateOnly, length)).Match}.Zip()
		}
		on.compare(tables(short), tables(long))
	})
}

// BenchmarkTenTimesThePlayers compares 10 and 100 players for 2 minutes. The large
// match has 10 times the samples, and 100 times the pairs of enemies.
func BenchmarkTenTimesThePlayers(b *testing.B) {
	on := newBench(b)
	on.compare(on.record(10, replay.StateOnly, 2*time.Minute), on.record(100, replay.StateOnly, 2*time.Minute))
}
