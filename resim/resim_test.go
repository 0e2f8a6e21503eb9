package resim_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"log"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
)

// A slider is the smallest game: one player, whom the mouse pushes along a line.
type slider struct {
	state struct{ Tick, X int64 }
	fired bool
	// wind is what a real game would take from a clock or a map's order.
	wind  func(tick int64) int64
	steps *int
}

func (s *slider) Step(in *replay.Input) error {
	if s.state.X += int64(in.Commands[0].MouseX); s.wind != nil {
		s.state.X += s.wind(s.state.Tick)
	}
	if s.steps != nil {
		*s.steps++
	}
	s.state.Tick, s.fired = s.state.Tick+1, in.Commands[0].Buttons&match.Fire != 0
	return nil
}

func (s *slider) Snapshot(dst []byte) ([]byte, error) {
	return binary.Append(dst, binary.LittleEndian, s.state)
}

func (s *slider) Restore(snapshot []byte) error {
	s.fired = false
	_, err := binary.Decode(snapshot, binary.LittleEndian, &s.state)
	return err
}

func (s *slider) Hash() (uint64, error) {
	snapshot, err := s.Snapshot(nil)
	return uint64(crc32.ChecksumIEEE(snapshot)), err
}

func (s *slider) Observe(out *replay.Observation) error {
	out.Samples = append(out.Samples, replay.Sample{Sample: match.Sample{X: float32(s.state.X)}})
	if s.fired {
		out.Events = append(out.Events, match.Event{Kind: match.Shot, Target: match.Nobody})
	}
	return nil
}

func (*slider) Field(_ []byte, offset int) string { return []string{"tick", "x"}[offset/8] }

func registry(template slider) resim.Registry {
	return resim.Registry{{Name: "slider", Version: "1", New: func(*replay.Header) (resim.Simulation, error) { return new(template), nil }}}
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return v
}

// record plays some ticks at ten a second, so hashes come every 10 and keyframes every 100.
func record(sim *slider, mode replay.Mode, ticks int) *replay.File {
	var file bytes.Buffer
	header := replay.Header{Mode: mode, MatchID: "m", Game: "slider", GameVersion: "1", TickRate: 10, Players: []replay.Player{{ID: "p"}}}
	r := must(resim.NewRecorder(&file, header, sim, resim.RecorderOptions{Options: replay.Options{Wait: true}}))
	for tick := range ticks {
		must(0, r.Step(&replay.Input{Commands: []replay.Command{{MouseX: int32(tick*tick%11 - 5), Buttons: match.Fire * match.Buttons(tick%2)}}}))
	}
	must(0, r.Close())
	return must(replay.Open(bytes.NewReader(file.Bytes()), int64(file.Len())))
}

func gustAt(at int64) func(int64) int64 {
	return func(tick int64) int64 { return map[int64]int64{at: 1}[tick] }
}

func ExampleRegistry_Verify() {
	// The server's game felt something at tick 134 that the commands do not hold.
	file := record(&slider{wind: gustAt(134)}, replay.Hybrid, 300)
	verification, err := registry(slider{}).Verify(context.Background(), file)
	fmt.Println(verification.Desyncs, err)
	// Output: [the state first differs after tick 139 (the cause lies in ticks 130 to 139); by the keyframe at tick 200, in x] <nil>
}

func TestEveryModeGivesTheSameMatch(t *testing.T) {
	want := must(record(&slider{}, replay.StateOnly, 255).Match())
	for mode, checks := range map[replay.Mode]resim.Verification{replay.InputOnly: {Hashes: 26}, replay.Hybrid: {Hashes: 26, Keyframes: 2}} {
		got, v, err := registry(slider{}).Match(t.Context(), record(&slider{}, mode, 255))
		if err != nil {
			t.Fatal(err)
		}
		if diff := matchtest.Diff(want, got) + cmp.Diff(checks, v); diff != "" {
			t.Errorf("%s: %s", mode, diff)
		}
	}
}

func TestANonDeterministicSimulationIsCaught(t *testing.T) {
	global := int64(0)
	careless := slider{wind: func(int64) int64 { global++; return global / 300 }}
	_, v, err := registry(careless).Match(t.Context(), record(new(careless), replay.Hybrid, 250))
	if err != nil || len(v.Desyncs) == 0 || v.Desyncs[0].Tick != 49 || v.Desyncs[0].Field != "x" {
		t.Errorf("got %+v, %v", v, err)
	}
}

func TestWhatDidNotResimulateIsLeftOut(t *testing.T) {
	for mode, c := range map[replay.Mode]struct {
		desync resim.Desync
		kept   int
	}{
		replay.Hybrid:    {resim.Desync{From: 130, Tick: 139, Until: 200, Field: "x"}, 230},
		replay.InputOnly: {resim.Desync{From: 130, Tick: 139, Until: 300}, 130},
	} {
		m, v, err := registry(slider{}).Match(t.Context(), record(&slider{wind: gustAt(134)}, mode, 300))
		if err != nil || !slices.Equal(v.Desyncs, []resim.Desync{c.desync}) {
			t.Fatalf("%s: %+v, %v", mode, v, err)
		}
		if got := m.Players[0].Track.Len(); got != c.kept || len(m.Events) != c.kept/2 || !strings.Contains(m.Warnings[0], "not of a player") {
			t.Errorf("%s: %d samples and %d events are left, with %q", mode, got, len(m.Events), m.Warnings)
		}
	}
	if _, _, err := registry(slider{}).Match(t.Context(), record(&slider{wind: gustAt(0)}, replay.InputOnly, 50)); err == nil {
		t.Error("a replay of which nothing was proved gave a match")
	}
}

func TestAnUnregisteredVersionIsRefusedByName(t *testing.T) {
	games := registry(slider{})
	games[0].Version = "2"
	_, err := games.Verify(t.Context(), record(&slider{}, replay.Hybrid, 5))
	if want := `version "1" of the game "slider" has no simulation registered; there are 2`; !errors.As(err, new(*resim.UnregisteredError)) || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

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
	p.Loop(0, 0)
	at("to the end", p.Advance(time.Minute), 1000, false)
	at("one back", p.Step(-1), 999, false)
	at("before the start", p.SeekTick(-5), 0, false)
}
