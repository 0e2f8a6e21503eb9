package replay_test

import (
	"bytes"
	"fmt"
	"log"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
)

func Example() {
	var file bytes.Buffer
	recorder, err := replay.NewRecorder(&file, replay.Header{
		Mode: replay.StateOnly, MatchID: "m-1842", Game: "cs2", TickRate: 64,
		Players: []replay.Player{{ID: "76561198000000001", Team: "A"}},
	}, replay.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var tick replay.Observation
	for i := range 128 { // the game's loop
		tick.Reset()
		tick.Samples = append(tick.Samples, replay.Sample{Slot: 0, Sample: match.Sample{X: float32(i), Yaw: 90, Health: match.Known(100)}})
		if err := recorder.Record(nil, &tick); err != nil {
			log.Fatal(err)
		}
	}
	if err := recorder.Close(); err != nil {
		log.Fatal(err)
	}

	f, err := replay.Open(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil {
		log.Fatal(err)
	}
	m, err := f.Match()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.ID, m.Players[0].Track.Len(), m.Players[0].Track.X[127])
	// Output: m-1842 128 127
}

type failer interface {
	Helper()
	Fatal(...any)
}

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(file []byte) (*replay.File, error) {
	return replay.Open(bytes.NewReader(file), int64(len(file)))
}

func header(mode replay.Mode, players int) replay.Header {
	h := replay.Header{Mode: mode, MatchID: "m", Game: "cs2", TickRate: 50, Seed: 1<<64 - 1, Scope: match.ScopeAccount}
	for i := range players {
		h.Players = append(h.Players, replay.Player{ID: fmt.Sprint("p", i)})
	}
	return h
}

// A recording is everything that goes into a replay, or comes out.
type recording struct {
	Inputs    []replay.Input
	Hashes    []replay.Hash
	Keyframes map[int64][]byte
}

func readAll(f *replay.File) (recording, error) {
	all := recording{Keyframes: map[int64][]byte{}}
	for i := range f.Chunks() {
		c, err := f.Chunk(i)
		if err != nil {
			return all, err
		}
		all.Inputs, all.Hashes = append(all.Inputs, c.Inputs...), append(all.Hashes, c.Hashes...)
		if c.Keyframe != nil {
			all.Keyframes[c.First] = c.Keyframe
		}
	}
	return all, nil
}

func TestAnyMatchReadsBackTheSame(t *testing.T) {
	matchtest.Check(t, func(t *rapid.T) {
		want := matchtest.Random(t)
		var file bytes.Buffer
		check(t, replay.WriteMatch(&file, want))
		f, err := open(file.Bytes())
		check(t, err)
		got, err := f.Match()
		check(t, err)
		if diff := matchtest.Diff(want, got); diff != "" {
			t.Fatal(diff)
		}
	})
}

var (
	count   = rapid.OneOf(rapid.Just[int32](0), rapid.Int32Range(-9, 9), rapid.Int32())
	command = rapid.Custom(func(t *rapid.T) replay.Command {
		return replay.Command{
			Buttons: match.Buttons(count.Draw(t, "buttons")), MouseX: count.Draw(t, "x"), MouseY: 4 * count.Draw(t, "y"),
			Sensitivity: 7, Ping: count.Draw(t, "ping"), ViewDelay: count.Draw(t, "delay"), Missing: rapid.Bool().Draw(t, "missing"),
			Extra: [4]int32{3: count.Draw(t, "extra")},
		}
	})
	optional = rapid.OneOf(rapid.Just(match.Optional{}), rapid.Map(rapid.Float32Range(-1e6, 1e6), match.Known))
)

func TestAnyRecordingReadsBackTheSame(t *testing.T) {
	matchtest.Check(t, func(t *rapid.T) {
		h := header(replay.Hybrid, rapid.IntRange(1, 3).Draw(t, "players"))
		h.WithStates = true
		var file bytes.Buffer
		r, err := replay.NewRecorder(&file, h, replay.Options{ChunkTicks: rapid.IntRange(1, 30).Draw(t, "chunk"), Backlog: 1, Wait: true})
		check(t, err)
		want := recording{Keyframes: map[int64][]byte{}}
		states := matchtest.NewStage(h.MatchID, h.TickRate)
		for _, p := range h.Players {
			states.Players = append(states.Players, match.Player{ID: p.ID})
		}
		sometimes := func(what string) bool { return rapid.IntRange(0, 7).Draw(t, what) == 7 }
		for tick := range rapid.Int64Range(1, 60).Draw(t, "ticks") {
			if sometimes("keyframe") {
				want.Keyframes[tick] = rapid.SliceOf(rapid.Byte()).Draw(t, "snapshot")
				check(t, r.Keyframe(want.Keyframes[tick]))
			}
			var in replay.Input
			if sometimes("join") {
				in.Joins = []replay.Player{{ID: fmt.Sprint("late", tick), Device: match.Controller}}
				states.Players = append(states.Players, match.Player{ID: in.Joins[0].ID, Device: match.Controller})
			}
			slot, now := rapid.IntRange(0, len(states.Players)-1).Draw(t, "slot"), float64(tick)/h.TickRate
			if sometimes("leave") {
				in.Leaves = []int{slot}
			}
			in.Commands = rapid.SliceOfN(command, len(states.Players), len(states.Players)).Draw(t, "commands")
			sample := match.Sample{X: rapid.Float32Range(-99, 99).Draw(t, "x"), Yaw: 270, Ping: optional.Draw(t, "ping"), Weapon: rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "weapon")}
			o := replay.Observation{Samples: []replay.Sample{{slot, sample}}}
			states.Append(slot, now, &sample)
			if sometimes("teleport") {
				o.Events = []match.Event{{Time: now, Kind: match.Teleport, Player: slot, Target: match.Nobody}}
				states.Events = append(states.Events, o.Events...)
			}
			check(t, r.Record(&in, &o))
			if want.Inputs = append(want.Inputs, in); sometimes("hash") {
				want.Hashes = append(want.Hashes, replay.Hash{Tick: tick, Value: rapid.Uint64().Draw(t, "value")})
				check(t, r.Hash(want.Hashes[len(want.Hashes)-1].Value))
			}
		}
		check(t, r.Close())

		f, err := open(file.Bytes())
		check(t, err)
		got, err := readAll(f)
		check(t, err)
		m, err := f.Match()
		check(t, err)
		if diff := cmp.Diff(h, f.Header) + cmp.Diff(want, got, cmpopts.EquateEmpty()) + matchtest.Diff(states.Match, m); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestSomeoneWhoComesBackIsOnePlayer(t *testing.T) {
	var file bytes.Buffer
	r, err := replay.NewRecorder(&file, header(replay.StateOnly, 1), replay.Options{})
	check(t, err)
	check(t, r.Record(nil, &replay.Observation{Samples: []replay.Sample{{0, match.Sample{X: 1}}}}))
	check(t, r.Record(&replay.Input{Leaves: []int{0}, Joins: []replay.Player{{ID: "p0"}}}, &replay.Observation{Samples: []replay.Sample{{1, match.Sample{X: 2}}}}))
	check(t, r.Close())
	f, err := open(file.Bytes())
	check(t, err)
	m, err := f.Match()
	check(t, err)
	if len(m.Players) != 1 || !slices.Equal(m.Players[0].Track.X, match.Numbers{1, 2}) {
		t.Errorf("got %+v", m.Players)
	}
}

func TestAWindowReadsOnlyItsChunks(t *testing.T) {
	var file bytes.Buffer
	check(t, replay.WriteMatch(&file, matchtest.Aimbot("m", "a", "b").Match))
	f, err := open(file.Bytes())
	check(t, err)
	m, err := f.Window(50, 55)
	check(t, err)
	if start, end := m.Span(); start > 50 || end < 55 || end-start > 30 {
		t.Errorf("the window runs from %g to %g", start, end)
	}
}
