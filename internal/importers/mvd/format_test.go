package mvd_test

import (
	"bytes"
	"errors"
	"io"
	"math"
	"os"
	"runtime/metrics"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/hindsight-anticheat/hindsight/internal/importers/mvd"
	"github.com/hindsight-anticheat/hindsight/match"
)

// wide has float coordinates, and entities with every extended field.
var wide = pack(opening("", extension("FTEX", 1<<3|1<<12|1<<13|1<<15|1<<19|1<<22), extension("FTE2", 1<<1)),
	frame(
		60, uint16(255), "progs/crate.mdl", "", 0,
		22, uint16(40), [4]byte{}, [3]float32{}, [3]int16{},
		66, uint16(1<<15|1<<9|41), 1<<7, 1<<3, uint16(600), float32(1),
		48, 0,
		uint16(1<<15|1<<12|1<<10|42), 1<<7|1<<2, 1<<7|1<<5|1<<3|1<<1, 1<<2, 44, float32(1), int16(1), 128, [3]byte{1, 2, 3},
		uint16(1<<14|43), uint16(0),
		84, 0, 0, 0, uint16(2), 7, 7,
		23, 6, uint16(1), [6]float32{},
		42, 0, uint16(1), 0, float32(5000.25),
	), hidden(1, [23]byte{}), endMark)

func TestExtensionsThatWidenFields(t *testing.T) {
	m := read(t, wide)
	if x := m.Players[0].Track.X[0]; x != 5000.25 || len(m.Warnings) > 0 {
		t.Errorf("x is %g, with the warnings %q", x, m.Warnings)
	}
	m = read(t, pack(opening("", extension("MVD1", 1)), frame(47, uint16(1<<9|40), float32(1), uint16(0), at(0, 7)), endMark))
	if x := m.Players[0].Track.X[0]; x != 7 || len(m.Warnings) > 0 {
		t.Errorf("beside an entity in floats, x is %g, with the warnings %q", x, m.Warnings)
	}
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	start := pack(opening(""), frame(both))
	for want, c := range map[string]struct {
		demo    []byte
		samples int
	}{
		"unknown protocol extension FTEX 0x200000": {pack(opening("", extension("FTEX", 1<<21)), frame(both), endMark), 1},
		"hidden messages of the unknown type 99":   {pack(start, hidden(99, 1, 2), frame(both), endMark), 2},
		"a malformed hidden message":               {pack(start, block(0, pack(3, uint32(0)), uint32(9), 1), frame(both), endMark), 2},
		"messages to single players were left out": {pack(start, toOne(0, 77), frame(both), endMark), 2},
		"message of the unknown type 77":           {pack(start, frame(77), frame(both), endMark), 1},
		"effect of the unknown type 50":            {pack(start, frame(23, 50), frame(both), endMark), 1},
		"unknown extended fields 0x800":            {pack(start, frame(47, uint16(1<<15|40), 1<<7, 1<<7, 1<<3), endMark), 1},
		"a malformed message of type 42":           {pack(start, frame(still(32)), endMark), 1},
		"a block of 4294967295 bytes":              {pack(start, 0, 6, uint32(math.MaxUint32)), 1},
		"a second map":                             {pack(start, duel), 1},
		"cut short, so only its first 0.2 s":       {pack(start, frame(both)[:9]), 1},
		"the match does not start":                 {pack(opening(`\status\Standby`), frame(both), endMark), 0},
	} {
		m := read(t, c.demo)
		if len(m.Warnings) != 1 || !strings.Contains(m.Warnings[0], want) || m.Players[0].Track.Len() != c.samples {
			t.Errorf("%d samples and the warnings %q, want %d and %q", m.Players[0].Track.Len(), m.Warnings, c.samples, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	crowd := opening("")
	for i := range match.MaxPlayers + 1 {
		crowd = append(crowd, frame(user(0, uint32(9+i), `\name\`+string(pack(0x80|i>>7, 0x80|i))), still(0))...)
	}
	for want, demo := range map[string][]byte{
		"client demo (.qwd)":            pack(float32(1.5), 1, uint32(99), uint32(1), uint32(1), 11, uint32(28)),
		"NetQuake":                      pack([]byte("-1\n"), uint32(99), [3]float32{}, 8),
		"protocol 26":                   toAll(11, uint32(26)),
		"FTE2 0x8 (replacement deltas)": opening("", extension("FTE2", 8)),
		"before any player appears":     duel[:20],
		"limit of 512 players":          crowd,
		"limit of 12 hours":             pack(opening(""), bytes.Repeat(block(255, []byte{6}), 170_000)),
	} {
		if _, err := mvd.Read(bytes.NewReader(demo)); !mvd.Is(demo) || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("known: %v; the error is %v, want %q", mvd.Is(demo), err, want)
		}
	}
	for _, other := range []string{"", "PBDEMS2\x00", "1\n2\n3\n4\n", "tick,player,x,y,z,yaw,pitch\n", string(make([]byte, 64))} {
		if mvd.Is([]byte(other)) {
			t.Errorf("%q is taken for a demo", other)
		}
	}
	broken := errors.New("the disk failed")
	if _, err := mvd.Read(io.MultiReader(bytes.NewReader(duel[:len(duel)/2]), iotest.ErrReader(broken))); !errors.Is(err, broken) {
		t.Errorf("a failed read gives %v", err)
	}
}

func TestADemoMayBeCutAnywhere(t *testing.T) {
	for n := len(opening("")) + 100; n < len(duel); n++ {
		if m := read(t, duel[:n]); !strings.Contains(strings.Join(m.Warnings, ""), "cut short") {
			t.Fatalf("cut at byte %d, the warnings are %q", n, m.Warnings)
		}
	}
}

// allocated returns the bytes allocated so far, without stopping the world.
func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func FuzzRead(f *testing.F) {
	f.Add(duel)
	f.Add(wide)
	f.Add(pack(opening(`\teamplay\1`), frame(fires(0, soundRocket), both), frame(obituary("bob rides ann's rocket"), still(0), dead(1)), toOne(1, 19, 0, 20, point(9))))
	if os.Getenv("HINDSIGHT_CORPUS") != "" {
		for _, demo := range realDemos(f, "*") {
			f.Add(demo[:min(len(demo), 24<<10)])
		}
	}
	f.Fuzz(func(t *testing.T, demo []byte) {
		before := allocated()
		m, err := mvd.Read(bytes.NewReader(demo))
		// Five bytes can make a sample and an event, in slices that grow by copying.
		if used := allocated() - before; used > uint64(4<<20+500*len(demo)) {
			t.Errorf("%d bytes took %d", len(demo), used)
		}
		if err != nil {
			return
		}
		m.ID = "m"
		if err := m.Validate(); err != nil {
			t.Error(err)
		}
	})
}
