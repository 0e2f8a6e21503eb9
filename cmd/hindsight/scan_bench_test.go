//go:build linux

package main

import (
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

// A cost is what one process used, from its start to its exit.
type cost struct {
	cpu, wall time.Duration
	megabytes float64
}

func costOf(b *testing.B, program string, args ...string) cost {
	b.Helper()
	cmd, start := exec.CommandContext(b.Context(), program, args...), time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%s: %v", cmd, err)
	}
	used := cmd.ProcessState
	return cost{used.UserTime() + used.SystemTime(), time.Since(start), float64(used.SysUsage().(*syscall.Rusage).Maxrss) / 1024}
}

// scanner builds the command, and returns what runs it on some of the corpus.
func scanner(b *testing.B) func(paths ...string) cost {
	b.Helper()
	maps, program := matchtest.Corpus(b, "maps")[0], filepath.Join(b.TempDir(), "hindsight")
	costOf(b, "go", "build", "-o", program, ".")
	return func(paths ...string) cost {
		return costOf(b, program, append([]string{"scan", "--json", "--maps", maps}, paths...)...)
	}
}

func medianOf(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkScanAgainstUnzip scans a whole CS2 match with its mesh, and by turns
// only unpacks it.
func BenchmarkScanAgainstUnzip(b *testing.B) {
	if _, err := exec.LookPath("unzip"); err != nil {
		b.Skip(err)
	}
	match, scan := matchtest.Corpus(b, "cs2-honest/pro-mirage-1.zip")[0], scanner(b)
	var product, peer, ratios, memory []float64
	for b.Loop() {
		scanned, unzipped := scan(match), costOf(b, "unzip", "-p", match)
		product, peer = append(product, scanned.cpu.Seconds()), append(peer, unzipped.cpu.Seconds())
		ratios, memory = append(ratios, scanned.cpu.Seconds()/unzipped.cpu.Seconds()), append(memory, scanned.megabytes)
	}
	b.ReportMetric(medianOf(product), "scan-cpu-s")
	b.ReportMetric(medianOf(peer), "unzip-cpu-s")
	b.ReportMetric(medianOf(ratios), "scan/unzip")
	b.ReportMetric(slices.Max(memory), "peak-MB")
}

// BenchmarkScanCores reports how many cores a scan keeps busy.
func BenchmarkScanCores(b *testing.B) {
	scan := scanner(b)
	for _, run := range []struct{ name, pattern string }{{"one", "cs2-honest/pro-mirage-1.zip"}, {"many", "cs2-[hp]*/*.zip"}} {
		b.Run(run.name, func(b *testing.B) {
			var cores, memory []float64
			for b.Loop() {
				used := scan(matchtest.Corpus(b, run.pattern)...)
				cores, memory = append(cores, used.cpu.Seconds()/used.wall.Seconds()), append(memory, used.megabytes)
			}
			b.ReportMetric(medianOf(cores), "cpu/wall")
			b.ReportMetric(slices.Max(memory), "peak-MB")
		})
	}
}
