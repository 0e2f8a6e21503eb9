package resim_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
)

// moment is all that can be seen of a playback at its position.
func moment(p *resim.Playback) string {
	var o replay.Observation
	must(0, p.Simulation().Observe(&o))
	return fmt.Sprint(p.Tick(), must(p.Simulation().Hash()), o)
}

func TestSeekingEqualsPlaying(t *testing.T) {
	const ticks = 2500
	for _, mode := range []replay.Mode{replay.InputOnly, replay.Hybrid} {
		file := record(&slider{wind: gustAt(134)}, mode, ticks)
		playing := must(registry(slider{}).Playback(file))
		want := []string{moment(playing)}
		for range ticks {
			must(0, playing.Step(1))
			want = append(want, moment(playing))
		}
		matchtest.Check(t, func(t *rapid.T) {
			seeking := must(registry(slider{}).Playback(file))
			edges := rapid.SampledFrom([]int64{0, 1, 99, 100, 101, 1024, 1025, ticks})
			for _, tick := range rapid.SliceOf(rapid.OneOf(edges, rapid.Int64Range(0, ticks))).Draw(t, "seeks") {
				if must(0, seeking.SeekTick(tick)); moment(seeking) != want[tick] {
					t.Fatalf("%s: seeking gives %s, playing %s", mode, moment(seeking), want[tick])
				}
			}
		})
	}
}

func TestPlaybackControls(t *testing.T) {
	steps := 0
	p := must(registry(slider{steps: &steps}).Playback(record(&slider{}, replay.Hybrid, 1000)))
	defer p.Close()
	at := func(doing string, err error, tick int64, playing bool) {
		t.Helper()
		if err != nil || p.Tick() != tick || p.Playing != playing {
			t.Fatalf("%s: at tick %d, playing %v, %v; want %d, %v", doing, p.Tick(), p.Playing, err, tick, playing)
		}
	}
	at("paused", p.Advance(time.Second), 0, false)
	at("seeking by time", p.SeekTime(90500*time.Millisecond), 905, false)
	if steps != 5 || p.Time() != 90500*time.Millisecond {
		t.Errorf("the seek played %d ticks and reached %v", steps, p.Time())
	}
	p.Playing, p.Speed = true, 0.0625
	at("slowly", p.Advance(time.Second), 905, true)
	at("slowly, again", p.Advance(time.Second), 906, true)
	p.Speed = -2
	at("rewinding", p.Advance(time.Second), 886, true)
	p.Speed = 4
	p.Loop(880, 910)
	at("looping", p.Advance(time.Second), 896, true)
	p.Speed = -4
	at("looping backwards", p.Advance(time.Second), 886, true)
	p.Speed = 4
	p.Loop(950, 970)
	at("on the way to a loop", p.Advance(time.Second), 926, true)
	p.Loop(100, 200)
	at("from beyond a loop", p.Advance(time.Second), 140, true)
	p.Loop(0, 0)
	at("to the end", p.Advance(time.Hour), 1000, false)
	at("one back", p.Step(-1), 999, false)
	at("before the start", p.SeekTick(-5), 0, false)
}

func TestASeekIntoADamagedChunkStaysPut(t *testing.T) {
	file := recording(&slider{}, replay.Hybrid, 300)
	file[bytes.LastIndex(file, []byte("DATA"))+20] ^= 1
	p := must(registry(slider{}).Playback(open(file)))
	must(0, p.SeekTick(50))
	before := moment(p)
	if err := p.SeekTick(250); err == nil || moment(p) != before {
		t.Errorf("%v, and %s became %s", err, before, moment(p))
	}
}
