package inputlog_test

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/importers/inputlog"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
)

type record struct {
	Time uint64
	Type uint8
	Code uint32
	X, Y int32
}

func logOf(start uint64, records ...record) (file []byte) {
	for _, field := range []any{uint32(3), []byte("1.4"), start, uint32(len(records)), records} {
		file, _ = binary.Append(file, binary.LittleEndian, field)
	}
	return file
}

func read(file []byte) (*inputlog.Log, error) {
	return inputlog.Read(bytes.NewReader(file), int64(len(file)))
}

func TestALogBecomesCommands(t *testing.T) {
	const second = 1_800_000_000
	for name, c := range map[string]struct{ start, base uint64 }{
		"seconds, then time since":      {second, 0},
		"milliseconds, then time since": {1000 * second, 0},
		"milliseconds throughout":       {1000 * second, 1000 * second},
	} {
		log, err := read(logOf(c.start, record{c.base + 250, 3, 1, 0, 0}, record{c.base, 0, 'W', 0, 0}, record{c.base + 120, 2, 0, -5, 2}))
		if err != nil {
			t.Fatal(err)
		}
		var file bytes.Buffer
		if err := log.WriteReplay(&file, replay.Header{MatchID: "m", Game: "g", TickRate: 10, Players: []replay.Player{{ID: "p"}}}); err != nil {
			t.Fatal(err)
		}
		f, err := replay.Open(bytes.NewReader(file.Bytes()), int64(file.Len()))
		if err != nil {
			t.Fatal(err)
		}
		chunk, err := f.Chunk(0)
		if err != nil {
			t.Fatal(err)
		}
		var got []replay.Command
		for _, in := range chunk.Inputs {
			got = append(got, in.Commands...)
		}
		want := []replay.Command{{Buttons: match.Forward}, {Buttons: match.Forward, MouseX: -5, MouseY: 2}, {Buttons: match.Forward | match.Fire}}
		if !slices.Equal(got, want) || !f.Header.StartedAt.Equal(time.Unix(second, 0)) || log.GameVersion != "1.4" {
			t.Errorf("%s: started %v, with %+v", name, f.Header.StartedAt, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	good := logOf(0, record{}, record{})
	for want, file := range map[string][]byte{
		"too few for an input log":               good[:3],
		"its version text would take":            []byte("tick,player,x,y,z,yaw,pitch\n"),
		"2 records take 42 bytes, and 41 follow": good[:len(good)-1],
		"2 records take 42 bytes, and 43 follow": append(slices.Clone(good), 0),
		"records, not 0":                         logOf(0),
		"record 2: its type, 4,":                 logOf(0, record{}, record{Type: 4}),
		"record 1: its time":                     logOf(0, record{Time: 1 << 63}),
	} {
		if _, err := read(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTooManyEventsInATickAreRefused(t *testing.T) {
	log := inputlog.Log{Events: make([]replay.RawEvent, 1<<16+1)}
	err := log.WriteReplay(new(bytes.Buffer), replay.Header{MatchID: "m", Game: "g", TickRate: 10, Players: []replay.Player{{ID: "p"}}})
	if err == nil || !strings.Contains(err.Error(), "65536 waiting events") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(logOf(1, record{1, 2, 3, 4, 5}))
	f.Fuzz(func(t *testing.T, file []byte) {
		if log, err := read(file); err == nil && 21*len(log.Events) > len(file) {
			t.Errorf("%d bytes gave %d events", len(file), len(log.Events))
		}
	})
}
