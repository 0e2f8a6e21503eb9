//go:build unix

package cs2

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/names"
	"github.com/hindsight-anticheat/hindsight/match"
)

const peerFolder = "../../../scripts/demoparser2/"

// peerDemos are those that demoparser2 reads. The others are of deathmatch, whose
// rules hang on a pointer with a choice of classes.
var peerDemos = []string{"14132", "14160"}

// askPeer runs demoparser2 on one thread, and decodes what it prints.
func askPeer(t testing.TB, answer any, args ...string) {
	t.Helper()
	if _, err := os.Stat(peerFolder + "node_modules"); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		t.Skip("demoparser2 is not installed; make test-go installs it")
	}
	peer := exec.CommandContext(t.Context(), "node", append([]string{peerFolder + "peer.js"}, args...)...)
	peer.Env, peer.Stderr = append(os.Environ(), "RAYON_NUM_THREADS=1"), os.Stderr
	out, err := peer.Output()
	if err == nil {
		err = json.Unmarshal(out, answer)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryTickAgreesWithDemoparser2(t *testing.T) {
	t.Parallel()
	for _, name := range peerDemos {
		var rows []struct {
			SteamID                     string
			Tick                        float64
			X, Y, Z, Yaw, Pitch, Health float32
			Item                        int64 `json:"item_def_idx"`
		}
		askPeer(t, &rows, realPath(t, name))
		m := mustRead(t, realDemo(t, name))
		p := human(t, m) // it gives no rows for bots
		if len(rows) != p.Track.Len() {
			t.Fatalf("%s: %d samples for its %d rows", name, p.Track.Len(), len(rows))
		}
		for i, row := range rows {
			what, own := name+" at row "+strconv.Itoa(i), &p.Track
			same(t, what, []any{p.ID, own.Time[i] * m.TickRate, own.X[i], own.Y[i], own.Z[i], own.Health[i], m.Text(own.Weapon[i])},
				[]any{row.SteamID, row.Tick, row.X, row.Y, row.Z, row.Health, names.Item(row.Item)})
			// The last place of a float32, and a tenth of the demo's own step.
			near(t, what, 0.00004, []float32{own.Yaw[i], own.Pitch[i]}, float32(match.WrapAngle(float64(row.Yaw))), row.Pitch)
		}
	}
}

func cpuTime(b *testing.B) time.Duration {
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		b.Fatal(err)
	}
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// BenchmarkAgainstDemoparser2 has both read a demo from memory as often, on one core.
func BenchmarkAgainstDemoparser2(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, name := range peerDemos {
		b.Run(name, func(b *testing.B) {
			runtime.GOMAXPROCS(1)
			data, start := realDemo(b, name), cpuTime(b)
			for b.Loop() {
				if _, err := Read(bytes.NewReader(data)); err != nil {
					b.Fatal(err)
				}
			}
			var ours, theirs float64 = (cpuTime(b) - start).Seconds() / float64(b.N), 0
			askPeer(b, &theirs, realPath(b, name), strconv.Itoa(b.N))
			b.ReportMetric(1000*ours, "our-cpu-ms")
			b.ReportMetric(1000*theirs, "their-cpu-ms")
			b.ReportMetric(theirs/ours, "times-as-fast")
		})
	}
}
