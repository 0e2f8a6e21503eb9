//go:build unix

package cs2

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
	"github.com/hindsight-anticheat/hindsight/match"
)

const peerFolder = "../../../scripts/demoparser2/"

// peerDemos are those that demoparser2 reads as they are.
var peerDemos = []string{"14132", "14160"}

// forPeer relabels a demo's send tables, and leaves every bit of play as it is. demoparser2
// gives no rows for a player without an account, so a handle that differs for each is
// called the account. And it takes the game's mode, a pointer with a choice of classes,
// always to be of the default class, so the class of deathmatch is made the default.
func forPeer(t *testing.T, data []byte) []byte {
	const account, handle = "m_steamID", "m_hOriginalControllerOfCurrentPawn"
	frames := framesOf(t, data)
	sendTables := &frames[slices.IndexFunc(frames, func(f frame) bool { return f.kind == 4 })]
	parse := func(data []byte) *wire.Message {
		m := new(wire.Message)
		if err := m.Parse(data); err != nil {
			t.Fatal(err)
		}
		return m
	}
	inner, _ := protowire.ConsumeBytes(parse(sendTables.body).Field[1].Bytes)
	old := parse(inner)
	symbols := slices.Collect(old.Each(2))
	symbol := func(text string) int {
		return slices.IndexFunc(symbols, func(v wire.Value) bool { return v.Text() == text })
	}
	relabelled := map[string][]byte{ // the last value of a field stands
		account: pb(2, symbol(handle)), handle: pb(1, symbol("uint64"), 2, symbol(account)),
		"m_pGameModeRules": pb(7, symbol("CCSGameModeRules_Deathmatch")),
	}
	var changed []byte
	for _, list := range []protowire.Number{1, 2, 3} {
		for v := range old.Each(list) {
			if list == 3 {
				v.Bytes = slices.Concat(v.Bytes, relabelled[symbols[parse(v.Bytes).Field[2].Uint].Text()])
			}
			changed = append(changed, pb(int(list), v.Bytes)...)
		}
	}
	sendTables.body = pb(1, protowire.AppendBytes(nil, changed))
	return demoOf(frames, true)
}

// askPeer runs demoparser2 on one thread, and decodes what it prints.
func askPeer(t testing.TB, answer any, demo []byte, args ...string) {
	t.Helper()
	if _, err := os.Stat(peerFolder + "node_modules"); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		t.Skip("demoparser2 is not installed; make test-go installs it")
	}
	peer := exec.CommandContext(t.Context(), "node", append([]string{peerFolder + "peer.js"}, args...)...)
	peer.Env, peer.Stderr = append(os.Environ(), "RAYON_NUM_THREADS=1"), os.Stderr
	peer.Stdin = bytes.NewReader(demo)
	out, err := peer.Output()
	if err == nil {
		err = json.Unmarshal(out, answer)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// agree requires the peer's rows for a demo to be a match's samples, and returns how many there were.
func agree(t *testing.T, m *match.Match, demo []byte) (compared int) {
	var rows []struct {
		Name                        string
		Tick                        float64
		X, Y, Z, Yaw, Pitch, Health float32
		Life                        int `json:"life_state"`
	}
	askPeer(t, &rows, demo)
	for _, row := range rows {
		if row.Life != 0 {
			continue
		}
		own := &m.Players[slices.IndexFunc(m.Players, func(p match.Player) bool { return p.Name == row.Name })].Track
		what, i := fmt.Sprint(row.Name, " at tick ", row.Tick), max(own.Index(row.Tick/m.TickRate), 0)
		same(t, what, []any{own.Time[i] * m.TickRate, own.X[i], own.Y[i], own.Z[i], own.Health[i]},
			[]any{row.Tick, row.X, row.Y, row.Z, row.Health})
		// The last place of a float32, and a tenth of the demo's own step.
		near(t, what, 0.00004, []float32{own.Yaw[i], own.Pitch[i]}, float32(match.WrapAngle(float64(row.Yaw))), row.Pitch)
		compared++
	}
	return compared
}

func TestEveryTickAgreesWithDemoparser2(t *testing.T) {
	t.Parallel()
	for _, name := range append(slices.Clone(peerDemos), "14011") { // in the last, players run and fight
		data := realDemo(t, name)
		m, samples := mustRead(t, data), 0
		if slices.Contains(peerDemos, name) {
			same(t, name+": the human's samples", agree(t, m, data), human(t, m).Track.Len())
		}
		for _, p := range m.Players {
			samples += p.Track.Len()
		}
		same(t, name+": everyone's samples", agree(t, m, forPeer(t, data)), samples)
		t.Log(name, samples, "samples")
	}
}

func cpuTime(b *testing.B) time.Duration {
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		b.Fatal(err)
	}
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// lengthened returns a demo that plays its ticks many times, so that starting up weighs little.
func lengthened(b *testing.B, data []byte, times int) []byte {
	frames := framesOf(b, data)
	stop := slices.IndexFunc(frames, func(f frame) bool { return f.kind == 0 })
	long, tick := slices.Clone(frames[:stop]), frames[stop].tick
	for range times - 1 {
		for _, f := range frames[:stop] {
			if f.kind == 7 && f.tick > 1 {
				tick++
				long = append(long, frame{f.kind, tick, f.body})
			}
		}
	}
	return demoOf(append(long, frame{tick: tick}), true)
}

// BenchmarkAgainstDemoparser2 has both read a demo from memory, as many times. Run it with -cpu 1.
func BenchmarkAgainstDemoparser2(b *testing.B) {
	for _, name := range peerDemos {
		for _, times := range []int{1, 200} {
			b.Run(fmt.Sprintf("%s-x%d", name, times), func(b *testing.B) {
				data := realDemo(b, name)
				if times > 1 {
					data = lengthened(b, data, times)
				}
				same(b, "warnings", mustRead(b, data).Warnings, nil)
				start := cpuTime(b)
				for b.Loop() {
					if _, err := Read(bytes.NewReader(data)); err != nil {
						b.Fatal(err)
					}
				}
				var ours, theirs float64 = (cpuTime(b) - start).Seconds() / float64(b.N), 0
				askPeer(b, &theirs, data, strconv.Itoa(b.N))
				b.ReportMetric(1000*ours, "our-cpu-ms")
				b.ReportMetric(1000*theirs, "their-cpu-ms")
				b.ReportMetric(theirs/ours, "times-as-fast")
			})
		}
	}
}
