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

	"github.com/google/go-cmp/cmp"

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
	return open(recording(sim, mode, ticks))
}

func header(mode replay.Mode) replay.Header {
	return replay.Header{Mode: mode, MatchID: "m", Game: "slider", GameVersion: "1", TickRate: 10, Players: []replay.Player{{ID: "p"}}}
}

func open(file []byte) *replay.File {
	return must(replay.Open(bytes.NewReader(file), int64(len(file))))
}

func recording(sim *slider, mode replay.Mode, ticks int) []byte {
	var file bytes.Buffer
	r := must(resim.NewRecorder(&file, header(mode), sim, resim.RecorderOptions{Options: replay.Options{Wait: true}}))
	for tick := range ticks {
		must(0, r.Step(&replay.Input{Commands: []replay.Command{{MouseX: int32(tick*tick%11 - 5), Buttons: match.Fire * match.Buttons(tick%2)}}}))
	}
	must(0, r.Close())
	return file.Bytes()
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
		if forced := m.Players[0].Track.Forced; mode == replay.Hybrid && (slices.Index(forced, match.Yes) != 130 || forced.At(131) == match.Yes) {
			t.Errorf("only the first sample after the gap should be forced: %v", forced)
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

func TestTicksAfterTheLastHashGetAWarning(t *testing.T) {
	var file bytes.Buffer
	r := must(replay.NewRecorder(&file, header(replay.InputOnly), replay.Options{}))
	sim, in := new(slider), &replay.Input{Commands: make([]replay.Command, 1)}
	must(0, errors.Join(sim.Step(in), r.Record(in, nil), r.Hash(must(sim.Hash())), r.Record(in, nil), r.Record(in, nil), r.Close()))
	m, v, err := registry(slider{}).Match(t.Context(), open(file.Bytes()))
	if err != nil || v.Unchecked != 2 || len(m.Warnings) != 1 || !strings.Contains(m.Warnings[0], "the last 2 of 3 ticks") {
		t.Errorf("got %+v, %v", v, err)
	}
}

// A shySlider fails to give its snapshot before one tick.
type shySlider struct{ slider }

func (s *shySlider) Snapshot(dst []byte) ([]byte, error) {
	if s.state.Tick == 100 {
		return nil, errors.New("not now")
	}
	return s.slider.Snapshot(dst)
}

func TestAFailedSnapshotLosesNoTick(t *testing.T) {
	var file bytes.Buffer
	r := must(resim.NewRecorder(&file, header(replay.Hybrid), new(shySlider), resim.RecorderOptions{}))
	for tick := range 250 {
		if err := r.Step(&replay.Input{Commands: make([]replay.Command, 1)}); (err != nil) != (tick == 100) {
			t.Errorf("tick %d: %v", tick, err)
		}
	}
	must(0, r.Close())
	v := must(registry(slider{}).Verify(t.Context(), open(file.Bytes())))
	if diff := cmp.Diff(resim.Verification{Hashes: 25, Keyframes: 1}, v); diff != "" {
		t.Error(diff)
	}
}
