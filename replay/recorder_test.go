package replay_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
)

func TestRawEventsBecomeCommands(t *testing.T) {
	r, err := replay.NewRecorder(io.Discard, header(replay.InputOnly, 1), replay.Options{})
	check(t, err)
	for _, e := range []replay.RawEvent{ // a tick is 20 ms
		{Time: 45, Kind: replay.KeyUp, Code: 'W'},
		{Time: 19, Kind: replay.MouseMove, X: 3, Y: -1},
		{Time: 20, Kind: replay.MouseClick, Code: 1},
		{Time: 2, Kind: replay.KeyDown, Code: 'W'},
		{Time: 5, Kind: replay.MouseMove, X: 4},
		{Time: 22, Kind: replay.KeyDown, Code: ' '},
		{Time: 22, Kind: replay.KeyUp, Code: ' '},
		{Time: 30, Kind: replay.KeyDown, Code: 'Z'},
	} {
		check(t, r.Raw(0, e))
	}
	for tick, want := range []replay.Command{{Buttons: match.Forward, MouseX: 7, MouseY: -1}, {Buttons: match.Forward | match.Fire | match.Jump}, {}, {MouseX: 1}} {
		if tick == 3 {
			check(t, r.Raw(0, replay.RawEvent{Time: 1, Kind: replay.MouseMove, X: 1})) // late
		}
		got := r.Due(0)
		if got != want {
			t.Errorf("tick %d: %+v, want %+v", tick, got, want)
		}
		check(t, r.Record(&replay.Input{Commands: []replay.Command{got}}, nil))
	}
	check(t, r.Close())
}

// A stalledDisk takes nothing until it is released.
type stalledDisk struct {
	bytes.Buffer
	reached, released chan struct{}
}

func (d *stalledDisk) Write(p []byte) (int, error) {
	select {
	case d.reached <- struct{}{}:
	case <-d.released:
	}
	<-d.released
	return d.Buffer.Write(p)
}

func TestAStalledDiskNeitherStallsNorAllocates(t *testing.T) {
	disk := &stalledDisk{reached: make(chan struct{}), released: make(chan struct{})}
	h := header(replay.Hybrid, 10)
	h.WithStates = true
	r, err := replay.NewRecorder(disk, h, replay.Options{ChunkTicks: 100, Backlog: 5})
	check(t, err)
	in, snapshot := replay.Input{Commands: make([]replay.Command, 10)}, make([]byte, 5000)
	o := replay.Observation{Samples: []replay.Sample{{Slot: 3}}, Events: []match.Event{{Kind: match.Shot, Target: match.Nobody}}}
	// The writer is stuck on its first write, so any allocation is the game's.
	<-disk.reached
	allocations := testing.AllocsPerRun(4, func() {
		check(t, r.Keyframe(snapshot))
		for range 100 {
			check(t, r.Record(&in, &o))
			check(t, r.Hash(1))
		}
	})
	if allocations != 0 {
		t.Errorf("a chunk of ticks made %g allocations", allocations)
	}
	for err == nil {
		err = r.Record(&in, &o)
	}
	close(disk.released)
	if closeErr := r.Close(); !errors.Is(err, replay.ErrBehind) || !errors.Is(closeErr, replay.ErrBehind) {
		t.Fatalf("Record gave %v and Close %v", err, closeErr)
	}
	f, err := open(disk.Bytes())
	check(t, err)
	if f.Ticks() != 600 || len(f.Warnings) != 1 {
		t.Errorf("what was kept has %d ticks and the warnings %q", f.Ticks(), f.Warnings)
	}
}

func TestRecorderMistakesAreNamed(t *testing.T) {
	closed, full := io.Pipe()
	check(t, closed.Close())
	one := &replay.Input{Commands: make([]replay.Command, 1)}
	for want, c := range map[string]struct {
		w   io.Writer
		use func(*replay.Recorder) error
	}{
		"tick 0 has 0 commands for 1 slots": {io.Discard, func(r *replay.Recorder) error { return r.Record(nil, nil) }},
		"a hash must follow its tick":       {io.Discard, func(r *replay.Recorder) error { return r.Hash(1) }},
		"a slot that no one has taken": {io.Discard, func(r *replay.Recorder) error {
			return r.Record(&replay.Input{Commands: one.Commands, Leaves: []int{1}}, nil)
		}},
		"a keyframe of 67108865 bytes": {io.Discard, func(r *replay.Recorder) error { return r.Keyframe(make([]byte, 64<<20+1)) }},
		"closed pipe":                  {full, func(r *replay.Recorder) error { return r.Record(one, nil) }},
	} {
		r, err := replay.NewRecorder(c.w, header(replay.Hybrid, 1), replay.Options{})
		check(t, err)
		_ = c.use(r)
		if err := r.Close(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestRawEventsAreBounded(t *testing.T) {
	r, err := replay.NewRecorder(io.Discard, header(replay.InputOnly, 1), replay.Options{})
	check(t, err)
	for _, slot := range []int{-1, 1 << 30} {
		if r.Raw(slot, replay.RawEvent{}) == nil || r.Due(slot) != (replay.Command{}) {
			t.Errorf("slot %d was accepted", slot)
		}
	}
	future := replay.RawEvent{Time: 1 << 40}
	for range 1 << 16 {
		check(t, r.Raw(0, future))
	}
	if r.Raw(0, future) == nil {
		t.Error("events for the future pile up without a limit")
	}
	check(t, r.Close())
}

func TestRawEventsOutliveTheRecording(t *testing.T) {
	r, err := replay.NewRecorder(io.Discard, header(replay.InputOnly, 1), replay.Options{})
	check(t, err)
	defer r.Close()
	check(t, r.Raw(0, replay.RawEvent{Time: 25, Kind: replay.MouseMove, X: 3}))
	if r.Record(nil, nil) == nil {
		t.Fatal("a tick without its command was recorded")
	}
	if got := r.Due(0); got.MouseX != 3 {
		t.Errorf("the next tick's command is %+v", got)
	}
}

func TestABadTickSpoilsNothingBeforeItsChunk(t *testing.T) {
	type (
		in  = replay.Input
		out = replay.Observation
	)
	for want, spoil := range map[string]func(int64, *in, *out){
		"column x has no usable value":  func(_ int64, _ *in, o *out) { o.Samples[0].X = match.Unknown() },
		"not later than the one before": func(_ int64, _ *in, o *out) { o.Samples = append(o.Samples, o.Samples[0]) },
		"over the limit of 256 bytes":   func(_ int64, _ *in, o *out) { o.Samples[0].Weapon = strings.Repeat("x", 257) },
		"1024 different weapons":        func(tick int64, _ *in, o *out) { o.Samples[0].Weapon = fmt.Sprint(tick) },
		"a smoke needs x, y and z":      func(_ int64, _ *in, o *out) { o.Events = []match.Event{{Kind: match.Smoke}} },
		"takes slot 1: id is missing":   func(_ int64, i *in, _ *out) { i.Joins = make([]replay.Player, 1) },
		"given up more often":           func(_ int64, i *in, _ *out) { i.Leaves = []int{0} },
	} {
		var file bytes.Buffer
		r, err := replay.NewRecorder(&file, header(replay.StateOnly, 1), replay.Options{ChunkTicks: 100, Wait: true})
		check(t, err)
		for r.Tick() < 1300 && err == nil {
			i, o := in{}, out{Samples: make([]replay.Sample, 1)}
			if r.Tick() >= 200 {
				spoil(r.Tick(), &i, &o)
			}
			err = r.Record(&i, &o)
		}
		if err := r.Close(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		f, err := open(file.Bytes())
		check(t, err)
		m, err := f.Match()
		check(t, err)
		if kept := m.Players[0].Track.Len(); kept < 200 || len(m.Warnings) != 1 {
			t.Errorf("%s: %d samples were kept, with the warnings %q", want, kept, m.Warnings)
		}
	}
}

func TestARecordingEndsAtTheLongestThatOpens(t *testing.T) {
	h := header(replay.InputOnly, 1)
	h.TickRate = 1
	var file bytes.Buffer
	r, err := replay.NewRecorder(&file, h, replay.Options{ChunkTicks: 10_000, Wait: true})
	check(t, err)
	for in := (replay.Input{Commands: make([]replay.Command, 1)}); err == nil && r.Tick() <= match.MaxSeconds; {
		err = r.Record(&in, nil)
	}
	if err := r.Close(); err == nil || !strings.Contains(err.Error(), "12 hours") {
		t.Errorf("got %v", err)
	}
	f, err := open(file.Bytes())
	check(t, err)
	if f.Ticks() != match.MaxSeconds {
		t.Errorf("%d ticks were kept", f.Ticks())
	}
}

func TestTheGameMayChangeItsPlayersAtOnce(t *testing.T) {
	disk := &stalledDisk{released: make(chan struct{})}
	h := header(replay.StateOnly, 1)
	r, err := replay.NewRecorder(disk, h, replay.Options{})
	check(t, err)
	h.Players[0].ID = "another"
	close(disk.released)
	check(t, r.Close())
	f, err := open(disk.Bytes())
	check(t, err)
	if got := f.Header.Players[0].ID; got != "p0" {
		t.Errorf("the header names %q", got)
	}
}
