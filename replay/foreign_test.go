package replay

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/match"
)

// foreign returns a file with sound checksums, as a recorder in another language
// might write it.
func foreign(mode Mode, write func(*writer)) []byte {
	var file bytes.Buffer
	w := writer{w: &file}
	w.header(&Header{Mode: mode, MatchID: "m", Game: "g", TickRate: 10, Players: []Player{{ID: "a"}}})
	write(&w)
	_ = w.finish() // a buffer does not fail
	return file.Bytes()
}

func TestAnotherRecordersMistakesAreNamed(t *testing.T) {
	commands := []section{{commandsSection, encodeCommands(make([][]Command, 1), 1)}}
	for want, write := range map[string]func(*writer){
		`"NOTE", that is unknown`:    func(w *writer) { w.chunk(nil, "NOTE", nil); w.data(0, 1, commands) },
		"leaves out the DATA chunk":  func(w *writer) { w.data(0, 1, commands); w.data(1, 1, commands); w.index = w.index[:1] },
		"leaves out the JOIN chunk":  func(w *writer) { w.roster(&rosterChange{}); w.roster(&rosterChange{Tick: 1}); w.index = w.index[:1] },
		"which is inside another":    func(w *writer) { w.data(0, 1, commands); w.index[0].offset-- },
		"it holds 0 ticks":           func(w *writer) { w.data(0, 0, []section{{keyframeSection, nil}}) },
		`takes slot 1: device "pen"`: func(w *writer) { w.roster(&rosterChange{Joins: []Player{{ID: "b", Device: "pen"}}}) },
		"":                           func(w *writer) { w.chunk(nil, "note", nil); w.data(0, 1, commands); w.chunk(nil, "note", nil) },
	} {
		if _, err := readEverything(foreign(Hybrid, write)); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnglesAreUnwound(t *testing.T) {
	m := &match.Match{TickRate: 10, Players: make([]match.Player, 1)}
	m.Append(0, 0, &match.Sample{})
	m.Players[0].Track.Yaw[0], m.Players[0].Track.Pitch[0] = 270, 355
	f, err := readEverything(foreign(StateOnly, func(w *writer) { w.data(0, 1, stateSections(m, []stretch{{0, 1}}, nil)) }))
	if err == nil {
		m, err = f.Match()
	}
	if err != nil {
		t.Fatal(err)
	}
	if track := m.Players[0].Track; track.Yaw[0] != -90 || track.Pitch[0] != -5 {
		t.Errorf("yaw %v, pitch %v", track.Yaw, track.Pitch)
	}
}

func TestBytesAfterTheIndexGetAWarning(t *testing.T) {
	f, err := readEverything(slices.Repeat(smallFile(t), 2))
	if err != nil {
		t.Fatal(err)
	}
	if f.Ticks() != 30 || len(f.Warnings) != 1 || !strings.Contains(f.Warnings[0], "follow the end") {
		t.Errorf("%d ticks, with the warnings %q", f.Ticks(), f.Warnings)
	}
	if _, err := f.Chunk(f.ChunkAt(30)); err == nil {
		t.Error("there is a chunk after the last")
	}
}

func TestHeaderMistakesAreNamed(t *testing.T) {
	for want, h := range map[string]Header{
		"match_id is missing":   {Game: "g", TickRate: 10},
		"started_at is outside": {MatchID: "m", Game: "g", TickRate: 10, StartedAt: time.Time{}.Add(-time.Hour)},
	} {
		if _, err := h.withDefaults(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
