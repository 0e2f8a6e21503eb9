//go:build unix

package sight_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

const (
	// passes is how often each side casts a match's rays. Its fastest counts.
	passes = 3
	// grazing is how close, in the map's units, a ray must come to changing its
	// answer for the two sides to be let differ. A player is 32 wide in CS2.
	grazing = 0.01
)

// BenchmarkLineOfSight casts the rays of real matches, in the order in which
// Hindsight does, with Hindsight and with Embree's rtcOccluded1.
func BenchmarkLineOfSight(b *testing.B) {
	matchtest.Corpus(b, "maps")
	peer := buildEmbree(b)
	for _, game := range []struct{ name, files string }{
		{"cs2", "cs2-honest/*.zip"}, {"assaultcube", "assaultcube/*.zip"}, {"quakeworld", "quakeworld/*.gz"},
	} {
		for _, work := range []struct {
			name string
			play func(testing.TB, *match.Match, *sight.Map)
		}{{"detectors", detect}, {"knowledge", writeKnowledge}} {
			b.Run(game.name+"/"+work.name, func(b *testing.B) {
				var c contest
				for b.Loop() {
					c = contest{}
					for _, path := range matchtest.Corpus(b, game.files) {
						m := readMatch(b, path)
						if mesh := readMesh(b, m.Game, m.Map); mesh != nil {
							c.run(b, peer, mesh, func(walls *sight.Map) { work.play(b, m, walls) })
						}
					}
				}
				c.report(b)
			})
		}
	}
}

func detect(t testing.TB, m *match.Match, walls *sight.Map) {
	suite := detectors.Suite{Detectors: detectors.Builtin(), Profile: match.BuiltinProfiles()[m.Game]}
	if _, err := suite.Run(t.Context(), m, walls); err != nil {
		t.Fatal(err)
	}
}

func writeKnowledge(t testing.TB, m *match.Match, walls *sight.Map) {
	written(t, sight.NewScene(m, match.BuiltinProfiles()[m.Game], walls))
}

// A contest adds up the results of several matches.
type contest struct {
	rays, blocked float64
	// These are CPU seconds.
	embree, fans, oneByOne, portable, embreeBuild, build float64
	// The two sides differ on rays that pass a triangle's edge, or end on its surface.
	atEdge, atEnd float64
	// widest is the largest margin of such a ray.
	widest float64
}

func (c *contest) run(b *testing.B, peer string, mesh *match.Mesh, play func(*sight.Map)) {
	var walls *sight.Map
	c.build += cpuSeconds(b, 1, func() { walls = sight.NewMap(mesh) })
	rec := walls.Record(func() { play(walls) })
	answers := make([]bool, 0, len(rec.Rays))
	timed := func(cast func([]bool) []bool) float64 {
		seconds := cpuSeconds(b, passes, func() { answers = cast(answers[:0]) })
		if !slices.Equal(answers, rec.Blocked) {
			b.Fatal("the same rays got other answers")
		}
		return seconds
	}
	c.fans += timed(rec.AsFans)
	theirs := runEmbree(b, peer, mesh, rec)
	c.embree, c.embreeBuild = c.embree+theirs.Cast, c.embreeBuild+theirs.Build
	c.oneByOne += timed(rec.OneByOne)
	sight.Portably(func() { c.portable += timed(rec.AsFans) })

	c.rays += float64(len(rec.Rays))
	for i, blocked := range rec.Blocked {
		if blocked {
			c.blocked++
		}
		if blocked == (theirs.blocked[i] == 1) {
			continue
		}
		from, to := rec.Ends(i)
		margin, atEnd := marginOf(mesh, from, to)
		if c.widest = max(c.widest, math.Abs(margin)); math.Abs(margin) > grazing {
			b.Errorf("from %v to %v: blocked is %v, but not for Embree, with a margin of %g", from, to, blocked, margin)
		}
		if atEnd {
			c.atEnd++
		} else {
			c.atEdge++
		}
	}
}

func (c *contest) report(b *testing.B) {
	for unit, value := range map[string]float64{
		"ns/op": 0, "rays": c.rays, "%-blocked": 100 * c.blocked / c.rays,
		"M/cpu-s": c.rays / c.fans / 1e6, "embree-M/cpu-s": c.rays / c.embree / 1e6,
		"x-embree": c.embree / c.fans, "x-embree-one-by-one": c.embree / c.oneByOne, "x-embree-portable": c.embree / c.portable,
		"build-ms": 1e3 * c.build, "embree-build-ms": 1e3 * c.embreeBuild,
		"differ-at-edge": c.atEdge, "differ-at-end": c.atEnd, "widest-margin": c.widest,
	} {
		b.ReportMetric(value, unit)
	}
}

// marginOf returns how far a ray must move to pass the triangle that blocks it
// most surely, or, as a negative number, to meet the one that it misses most
// narrowly. atEnd says that it is an end of the ray that comes so close.
func marginOf(mesh *match.Mesh, from, to r3.Vec) (margin float64, atEnd bool) {
	margin, span := math.Inf(-1), r3.Sub(to, from)
	for _, points := range mesh.Triangles {
		var t r3.Triangle
		for i, p := range points {
			t[i] = r3.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])}
		}
		normal := r3.Unit(t.Normal())
		if r3.Dot(normal, span) < 0 {
			t[1], t[2], normal = t[2], t[1], r3.Scale(-1, normal)
		}
		ends, edges := min(r3.Dot(normal, r3.Sub(t[0], from)), r3.Dot(normal, r3.Sub(to, t[0]))), math.Inf(1)
		for i := range t {
			inward := r3.Unit(r3.Cross(span, r3.Sub(t[(i+1)%3], t[i])))
			edges = min(edges, r3.Dot(inward, r3.Sub(from, t[i])))
		}
		if own := min(ends, edges); own > margin {
			margin, atEnd = own, ends < edges
		}
	}
	return margin, atEnd
}

// cpuSeconds returns the least that one of some runs took.
func cpuSeconds(b *testing.B, runs int, run func()) float64 {
	used := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	least := math.Inf(1)
	for range runs {
		runtime.GC()
		start := used()
		run()
		least = min(least, (used() - start).Seconds())
	}
	return least
}

// buildEmbree compiles the peer, and returns its path.
func buildEmbree(b *testing.B) string {
	probe := exec.CommandContext(b.Context(), "cc", "-E", "-include", "embree3/rtcore.h", "-x", "c", "/dev/null")
	if err := probe.Run(); err != nil {
		b.Skipf("this needs a C compiler and Embree 3, which is libembree-dev in Debian 12: %v", err)
	}
	peer := filepath.Join(b.TempDir(), "embree")
	compile := exec.CommandContext(b.Context(), "cc", "-O2", "-march=native", "-o", peer, "testdata/embree.c", "-lembree3", "-lm")
	if output, err := compile.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return peer
}

type embreeSeconds struct{ Build, Cast float64 }

type embreeResult struct {
	embreeSeconds
	blocked []byte
}

func runEmbree(b *testing.B, peer string, mesh *match.Mesh, rec *sight.Recording) (result embreeResult) {
	var input, output, complaints bytes.Buffer
	for _, floats := range []any{mesh.Triangles, rec.Rays} {
		if err := binary.Write(&input, binary.NativeEndian, floats); err != nil {
			b.Fatal(err)
		}
	}
	cmd := exec.CommandContext(b.Context(), peer, strconv.Itoa(len(mesh.Triangles)), strconv.Itoa(len(rec.Rays)), strconv.Itoa(passes))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = &input, &output, &complaints
	if err := cmd.Run(); err != nil {
		b.Fatalf("Embree: %v: %s", err, &complaints)
	}
	if err := binary.Read(&output, binary.NativeEndian, &result.embreeSeconds); err != nil {
		b.Fatal(err)
	}
	result.blocked = output.Bytes()
	return result
}
