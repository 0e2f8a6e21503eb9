package tables_test

import (
	"bufio"
	"bytes"
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/match"
)

// bomb returns a compressed file that unpacks to start, and then to a text more
// than the given number of times.
func bomb(pack func(string) string, start, text string, times int) string {
	const block = 1 << 16
	return pack(start) + strings.Repeat(pack(strings.Repeat(text, block)), times/block+2)
}

func zstded(text string) string {
	packer, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1))
	return string(packer.EncodeAll([]byte(text), nil))
}

func TestWhatIsPastALimitIsRefusedInLittleMemory(t *testing.T) {
	const memory = 32 << 20 // bytes allocated in all; 5 million events would take 600 MB
	var weapons, players strings.Builder
	for i := range match.MaxLabels + 1 {
		fmt.Fprintf(&weapons, "%d,b,0,0,0,0,0,w%d\n", i, i)
		fmt.Fprintf(&players, `{"id": %d},`, i)
	}
	for want, all := range map[string]files{
		"events.csv: the match is over the limit of 5000000 events": {"events.csv": bomb(gzipped, "tick,kind,player\n", "1,shot,b\n", match.MaxEvents)},
		"events.csv: it is over the limit of 5000000 blank rows":    {"events.csv": bomb(zstded, events, "\n", 1<<27)},
		"it is over the limit of 5000000 blank rows":                {"events.csv": events + strings.Repeat("\n", match.MaxEvents+1)},
		"ticks.csv: row 5: the row is over the limit of 64 KiB":     {"ticks.csv": bomb(zstded, ticks, "9", 1<<27)},
		"match.json: it is over the limit of 4 MiB":                 {"match.json": bomb(gzipped, header, " ", 1<<27)},
		`row 5: with tick "9000000" the match runs from second 1`:   {"ticks.csv": ticks + "9000000,b,0,0,0,0,0,0,0\n"},
		"1027 players are over the limit of 512":                    {"match.json": strings.Replace(header, "[", "["+players.String(), 1)},
		"row 1026: the match is over the limit of 1024 different":   {"ticks.csv": "tick,player,x,y,z,yaw,pitch,weapon\n" + weapons.String()},
		"row 2: weapon is 300 bytes long, over the limit of 256":    {"events.csv": strings.Replace(events, "ak47", strings.Repeat("a", 300), 1)},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := read(with(all))
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), want) || used > memory {
			t.Errorf("got %v after allocating %d bytes\nwant %s", err, used, want)
		}
	}
}

func BenchmarkRefusingTooManySamples(b *testing.B) {
	all := with(files{"ticks.csv": bomb(zstded, ticks, "64,b,10,20,30,0,0,1,\n", match.MaxSamples)})
	b.ReportAllocs()
	for b.Loop() {
		if _, err := read(all); err == nil || !strings.Contains(err.Error(), "over the limit of 60000000 samples") {
			b.Fatal(err)
		}
	}
}

// BenchmarkLargestMatch reads 30 million samples of 200 players over three hours.
func BenchmarkLargestMatch(b *testing.B) {
	const players, each, lastTick = 200, 150_000, 3 * 3600 * 128
	var ids []string
	for p := range players {
		ids = append(ids, fmt.Sprint(76561198000000001+p))
	}
	header := `{"id": "m", "game": "cs2", "tick_rate": 128, "players": [{"id": ` + strings.Join(ids, `}, {"id": `) + `}]}`
	var packed bytes.Buffer
	packer, _ := zstd.NewWriter(&packed, zstd.WithEncoderLevel(zstd.SpeedFastest))
	w := bufio.NewWriter(packer)
	fmt.Fprintln(w, "tick,player,x,y,z,yaw,pitch,health,alive,weapon")
	for i := range each {
		sin, cos := math.Sincos(float64(i) / 100)
		tick, rest := fmt.Sprint(i*(lastTick/players)/(each/players), ","), fmt.Sprintf(",%.2f,%.2f,64.03,%.3f,%.3f,100,1,ak47\n", 2000*sin, 2000*cos, 170*sin, 9*cos)
		for _, id := range ids {
			fmt.Fprint(w, tick, id, rest)
		}
	}
	if w.Flush() != nil || packer.Close() != nil {
		b.Fatal("the ticks could not be packed")
	}
	for b.Loop() {
		m, err := tables.ReadFiles([]*unpack.Source{
			unpack.NewSource(tables.HeaderFile, strings.NewReader(header), int64(len(header))),
			unpack.NewSource(tables.TicksFile, bytes.NewReader(packed.Bytes()), int64(packed.Len())),
		}, match.BuiltinProfiles())
		if err != nil {
			b.Fatal(err)
		}
		if err := m.Validate(); err != nil || m.Players[players-1].Track.Len() != each {
			b.Fatalf("%v, with %d samples of the last player", err, m.Players[players-1].Track.Len())
		}
	}
}
