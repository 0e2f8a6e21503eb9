package arenaplay_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/arenaplay"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func record(t testing.TB, players int, mode replay.Mode, length time.Duration) (f *replay.File, size int) {
	var file bytes.Buffer
	must(0, arenaplay.Record(t.Context(), &file, must(bots.New(bots.Options{Seed: 7, Players: players})), mode, length))
	return must(replay.Open(bytes.NewReader(file.Bytes()), int64(file.Len()))), file.Len()
}

var games = resim.Registry{arena.Game()}

func TestReplaysAreSmall(t *testing.T) {
	t.Parallel()
	if _, size := record(t, 10, replay.Hybrid, 2*time.Minute); size > 100_000 {
		t.Errorf("two minutes of ten take %d bytes, over 50 KB a minute", size)
	}
	if _, size := record(t, 2, replay.InputOnly, 2*time.Minute); size > 20_000 {
		t.Errorf("two minutes of a duel take %d bytes, over 10 KB a minute", size)
	}
}

// BenchmarkHour measures an hour of ten players: its size beside a snapshot of
// every tick, and a seek beside replaying it all.
func BenchmarkHour(b *testing.B) {
	f, size := record(b, 10, replay.Hybrid, time.Hour)
	playback := must(games.Playback(f))
	snapshots, snapshot := 0, []byte(nil)
	for range f.Ticks() {
		must(0, playback.Step(1))
		snapshot = must(playback.Simulation().Snapshot(snapshot[:0]))
		snapshots += len(snapshot)
	}
	began := time.Now()
	must(games.Verify(b.Context(), f))
	whole := time.Since(began)

	random := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		// The last tick before a keyframe is the furthest from one.
		must(0, playback.SeekTick(600*random.Int64N(f.Ticks()/600)+600))
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/whole.Seconds(), "%-of-replaying")
	b.ReportMetric(float64(size)/1e6, "MB")
	b.ReportMetric(100*float64(size)/float64(snapshots), "%-of-snapshots")
}

// BenchmarkRecordTick measures the game's goroutine alone. Its writer never
// returns, so nothing else runs, and a recorder that waited for I/O would hang.
func BenchmarkRecordTick(b *testing.B) {
	f, _ := record(b, 10, replay.Hybrid, 10*time.Second)
	inputs := must(f.Chunk(0)).Inputs
	for _, recording := range []bool{false, true} {
		b.Run(map[bool]string{false: "step", true: "step-and-record"}[recording], func(b *testing.B) {
			b.ReportAllocs()
			var (
				step func(*replay.Input) error
				stop = func() {}
			)
			for i := 0; b.Loop(); i++ {
				if i%(5*len(inputs)) == 0 { // before the backlog fills
					b.StopTimer()
					stop()
					sim := must(arena.Game().New(&f.Header))
					if step = sim.Step; recording {
						disk, stalled := io.Pipe()
						recorder := must(resim.NewRecorder(stalled, f.Header, sim, resim.RecorderOptions{}))
						step, stop = recorder.Step, func() { _, _ = disk.Close(), recorder.Close() }
					}
					b.StartTimer()
				}
				must(0, step(&inputs[i%len(inputs)]))
			}
			stop()
		})
	}
}
