package frames_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// eventful is 20 seconds that start empty. Two players join; one is killed and lies there,
// with only the kill to say so, and a smoke outlasts many chunks.
func eventful(t *testing.T) []byte {
	const rate = 16
	var file bytes.Buffer
	r, err := replay.NewRecorder(&file, replay.Header{Mode: replay.StateOnly, MatchID: "m", Game: "cs2", TickRate: rate}, replay.Options{Live: true, Wait: true})
	if err != nil {
		t.Fatal(err)
	}
	events := map[int]match.Event{
		40: {Kind: match.RoundStart, Player: match.Nobody, Target: match.Nobody},
		50: {Kind: match.Smoke, Player: 0, Target: match.Nobody, Placed: true, Duration: 10},
		96: {Kind: match.Kill, Player: 0, Target: 1}, 250: {Kind: match.Spawn, Player: 1, Target: match.Nobody},
	}
	for tick := range 20 * rate {
		var (
			in replay.Input
			o  replay.Observation
		)
		if tick == 35 {
			in.Joins = []replay.Player{{ID: "a", Team: "red"}, {ID: "b", Team: "blue"}}
		}
		if tick >= 35 {
			o.Samples = []replay.Sample{{Slot: 0, Sample: match.Sample{X: float32(tick), Weapon: "ak47"}}, {Slot: 1}}
		}
		if e, ok := events[tick]; ok {
			o.Events = []match.Event{e}
		}
		err = errors.Join(err, r.Record(&in, &o))
	}
	if err := errors.Join(err, r.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func cutLive(t *testing.T, file []byte, profile *match.Profile, skip int) (segments []*frames.Segment) {
	cutter := frames.Cutter{Skip: skip, Emit: func(s *frames.Segment) error { segments = append(segments, s); return nil }}
	feed, err := replay.NewFeed(bytes.NewReader(file))
	for err == nil {
		var m *match.Match
		if _, err = feed.Next(); err == nil {
			m, err = feed.Match()
		}
		if err == nil {
			start, end := feed.Span()
			if err = cutter.Cut(m, profile, nil, start, end); len(m.Players) > 0 && m.Players[0].Track.Len() > 4*16 {
				t.Fatalf("%d samples are carried along", m.Players[0].Track.Len())
			}
		}
	}
	if !errors.Is(err, io.EOF) || cutter.Finish() != nil {
		t.Fatal(err)
	}
	return segments
}

func TestSegmentsAreTheWindowsOfTheFinishedMatch(t *testing.T) {
	file, profile := eventful(t), match.BuiltinProfiles()["cs2"]
	f, err := replay.Open(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	m, err := f.Match()
	if err != nil {
		t.Fatal(err)
	}
	scene := sight.NewScene(m, profile, nil)
	stage := frames.NewStage(m, profile, scene, nil, false)
	stage.Anonymous.Start, stage.Anonymous.WindowSeconds, stage.Anonymous.Windows = 0, 1, 20

	for _, skip := range []int{0, 9} {
		segments := cutLive(t, file, profile, skip)
		if len(segments) != 20-skip || segments[0].Overview == nil {
			t.Fatalf("%d segments after %d", len(segments), skip)
		}
		for _, s := range segments {
			want, err := stage.MatchReel(m, scene, nil).Window(s.Index)
			if s.Index == 0 { // no one has joined yet
				want.Tracks = want.Tracks[:0]
			}
			gotText, _ := json.Marshal(s.Window)
			if wantText, _ := json.Marshal(want); err != nil || !bytes.Equal(gotText, wantText) {
				t.Fatalf("segment %d: %v\n got %s\nwant %s", s.Index, err, gotText, wantText)
			}
		}
	}
}
