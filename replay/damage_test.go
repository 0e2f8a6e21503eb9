package replay

import (
	"bytes"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/match"
)

// smallFile has three chunks of ten ticks, and every kind of chunk and section.
func smallFile(t testing.TB) []byte {
	var file bytes.Buffer
	r, err := NewRecorder(&file, Header{MatchID: "m", Game: "g", TickRate: 10, WithStates: true}, Options{Wait: true})
	if err != nil {
		t.Fatal(err)
	}
	for tick := range 30 { // Close returns any error of these
		in := Input{Commands: []Command{{MouseX: int32(tick * tick % 7)}}}
		if tick == 0 {
			in.Joins = []Player{{ID: "a"}}
		}
		if tick%10 == 0 {
			_ = r.Keyframe([]byte("state"))
		}
		_ = r.Record(&in, &Observation{
			Samples: []Sample{{0, match.Sample{X: float32(tick) / 10, Weapon: "gun", Alive: match.Yes}}},
			Events:  []match.Event{{Kind: match.Shot, Target: match.Nobody, Weapon: "gun"}},
		})
		_ = r.Hash(uint64(tick))
	}
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// readEverything uses all of a file.
func readEverything(file []byte) (*File, error) {
	f, err := Open(bytes.NewReader(file), int64(len(file)))
	for i := 0; err == nil && f.Header.Mode != StateOnly && i < f.Chunks(); i++ {
		_, err = f.Chunk(i)
	}
	if err == nil && f.Header.HasStates() && f.Chunks() > 0 {
		_, err = f.Match()
	}
	return f, err
}

// framesOf returns the chunks of a sound file, but for the index.
func framesOf(file []byte) (frames []frame) {
	r := io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file)))
	for f, _ := readFrame(r, int64(preambleSize)); f.kind != indexChunk; f, _ = readFrame(r, f.end) {
		frames = append(frames, f)
	}
	return frames
}

func fileOf(frames []frame) []byte {
	file := append([]byte(magic), major, minor)
	for _, f := range frames {
		file = appendFrame(file, f.kind, f.payload)
	}
	return file
}

func TestACutFileReadsToItsLastWholeChunk(t *testing.T) {
	file := smallFile(t)
	frames := framesOf(file)
	for size := range file {
		want := int64(0)
		for _, f := range frames {
			if f.kind == dataChunk && f.end <= int64(size) {
				want += 10
			}
		}
		switch f, err := readEverything(file[:size]); {
		case int64(size) < frames[0].end:
			if err == nil {
				t.Fatalf("%d bytes opened with no header", size)
			}
		case err != nil:
			t.Fatalf("%d bytes: %v", size, err)
		case f.Ticks() != want || len(f.Warnings) != 1:
			t.Fatalf("%d bytes gave %d ticks, not %d, and the warnings %q", size, f.Ticks(), want, f.Warnings)
		}
	}
	last := frames[len(frames)-1].end
	for size, want := range map[int64]int64{last: 30, last + 6: 30, last - 20: 20} {
		if f, err := readEverything(slices.Concat(file[:size], make([]byte, 4096))); err != nil || f.Ticks() != want {
			t.Errorf("%d bytes and then zeros: %v", size, err)
		}
	}
}

func TestEveryFlippedBitIsNoticed(t *testing.T) {
	file := smallFile(t)
	body := framesOf(file)[0].end
	for at := range file {
		if at == preambleSize-1 {
			continue // any minor version will do
		}
		damaged := slices.Clone(file)
		damaged[at] ^= 1 << (at % 8)
		if _, err := readEverything(damaged); err == nil || int64(at) >= body && !strings.Contains(err.Error(), "at byte") {
			t.Fatalf("damage at byte %d of %d gave %v", at, len(file), err)
		}
	}
}

func TestWhatALaterVersionMayAdd(t *testing.T) {
	with := func(change func(frames []frame) []frame) []byte { return fileOf(change(framesOf(smallFile(t)))) }
	chunk := func(kind string) []byte {
		return with(func(f []frame) []frame { return slices.Insert(f, 1, frame{kind: kind, payload: []byte("?")}) })
	}
	section := func(tag byte) []byte {
		return with(func(f []frame) []frame { f[2].payload = append(slices.Clip(f[2].payload), tag, 1, '?'); return f })
	}
	version := func(major, minor byte) []byte {
		return slices.Replace(smallFile(t), len(magic), preambleSize, major, minor)
	}
	for name, c := range map[string]struct {
		file    []byte
		refusal string
	}{
		"optional chunk":   {file: chunk("note")},
		"optional section": {file: section('n')},
		"minor version":    {file: version(1, 9)},
		"required chunk":   {chunk("NOTE"), `"NOTE", is unknown`},
		"required section": {section('N'), `'N' is unknown`},
		"major version":    {version(2, 0), "format version 2.0, and this Hindsight reads only 1.x"},
		"a missing chunk":  {with(func(f []frame) []frame { return slices.Delete(f, 3, 4) }), "where tick 10 is due"},
	} {
		f, err := readEverything(c.file)
		if c.refusal == "" && (err != nil || f.Ticks() != 30) || c.refusal != "" && (err == nil || !strings.Contains(err.Error(), c.refusal)) {
			t.Errorf("%s: got %v, want %q", name, err, c.refusal)
		}
	}
}

// chunkMemory is the most that docs/hsr.md lets the reading of one chunk allocate.
const chunkMemory = 512 << 20

func allocatedBy(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// withSection returns a file whose one data chunk has one section. Its checksums
// and compression are sound, so that a fuzzer reaches what lies behind them.
func withSection(ticks int64, tag byte, unpacked []byte) []byte {
	var file bytes.Buffer
	w, h := writer{w: &file}, Header{Mode: StateOnly, MatchID: "m", Game: "g", TickRate: 1000, Players: []Player{{ID: "a"}, {ID: "b"}}}
	if tag == commandsSection || tag == hashesSection {
		h.Mode = InputOnly
	}
	if w.header(&h); tag != hashesSection {
		unpacked = (&encoder{bytes: unpacked}).packed()
	}
	w.data(0, ticks, []section{{tag, unpacked}})
	_ = w.finish() // a buffer does not fail
	return file.Bytes()
}

func TestHugeCountsAreRefusedCheaply(t *testing.T) {
	var huge encoder
	huge.uint(1 << 40)
	for name, file := range map[string][]byte{
		"ticks":   withSection(1<<40, commandsSection, []byte{2, 0}),
		"slots":   withSection(maxRows, commandsSection, []byte{100, 0}),
		"samples": withSection(1, tracksSection, append([]byte{1}, huge.bytes...)),
		"events":  withSection(1, eventsSection, huge.bytes),
		"a bomb":  withSection(1, tracksSection, make([]byte, maxChunkSize+1)),
	} {
		var err error
		if used := allocatedBy(func() { _, err = readEverything(file) }); err == nil || used > chunkMemory {
			t.Errorf("%s: %v, after allocating %d bytes", name, err, used)
		}
	}
}

func FuzzFile(f *testing.F) {
	f.Add(smallFile(f))
	f.Fuzz(func(t *testing.T, file []byte) {
		if used := allocatedBy(func() { _, _ = readEverything(file) }); used > chunkMemory {
			t.Errorf("reading allocated %d bytes", used)
		}
	})
}

func FuzzSection(f *testing.F) {
	_, _, _ = splitData(framesOf(smallFile(f))[2].payload, func(s section) error {
		if s.tag != hashesSection {
			s.body = unpack(s.body).bytes
		}
		f.Add(int64(10), s.tag, s.body)
		return nil
	})
	f.Fuzz(func(t *testing.T, ticks int64, tag byte, unpacked []byte) {
		file := withSection(ticks, tag, unpacked)
		if used := allocatedBy(func() { _, _ = readEverything(file) }); used > chunkMemory {
			t.Errorf("reading allocated %d bytes", used)
		}
	})
}
