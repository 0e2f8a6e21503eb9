package sight

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

func TestHierarchyAgreesWithBruteForce(t *testing.T) {
	answers := map[bool]int{}
	matchtest.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		// On a grid, triangles are flat along the axes, share edges and
		// coincide, and rays run along the axes too.
		onGrid, offset := rapid.Bool().Draw(t, "on a grid"), rapid.SampledFrom([]float32{0, -5000}).Draw(t, "offset")
		near := func(p match.Point, reach float32) match.Point {
			for axis := range p {
				if step := reach * (2*random.Float32() - 1); onGrid {
					p[axis] += 4 * float32(int(step/4))
				} else {
					p[axis] += step
				}
			}
			return p
		}
		centre := match.Point{offset, offset, offset}
		var mesh match.Mesh
		for range rapid.IntRange(0, 600).Draw(t, "triangles") {
			a := near(centre, 40)
			mesh.Triangles = append(mesh.Triangles, match.Triangle{a, near(a, 12), near(a, 12)})
		}
		m := NewMap(&mesh)
		for range 100 {
			from := near(centre, 45)
			a, b := pointR3(from), pointR3(near(from, 60*random.Float32()))
			r := rayBetween(a, b)
			want := slices.ContainsFunc(mesh.Triangles, func(triangle match.Triangle) bool {
				f := faceOf(&triangle)
				return r.meets(&f)
			})
			if got := m.Blocked(a, b); got != want {
				t.Fatalf("from %v to %v: blocked is %v, by brute force %v", a, b, got, want)
			}
			answers[want]++
		}
	})
	if min(answers[true], answers[false]) < 500 {
		t.Errorf("the rays were too one-sided to prove much: %v", answers)
	}
}

func TestBlocked(t *testing.T) {
	m := NewMap(&match.Mesh{Triangles: matchtest.Wall(100, -250, 100, 250).Triangles[:2]})
	for name, c := range map[string]struct {
		from, to r3.Vec
		want     bool
	}{
		"through":           {r3.Vec{}, r3.Vec{X: 200}, true},
		"from behind":       {r3.Vec{X: 200}, r3.Vec{}, true},
		"along the seam":    {r3.Vec{Z: 150}, r3.Vec{X: 200, Z: 150}, true},
		"stopping short":    {r3.Vec{}, r3.Vec{X: 99}, false},
		"leading away":      {r3.Vec{X: 101}, r3.Vec{X: 200}, false},
		"past the edge":     {r3.Vec{}, r3.Vec{X: 200, Y: 502}, false},
		"over the top":      {r3.Vec{Z: 401}, r3.Vec{X: 200, Z: 401}, false},
		"with no length":    {r3.Vec{X: 50}, r3.Vec{X: 50}, false},
		"in the wall plane": {r3.Vec{X: 100, Y: -300}, r3.Vec{X: 100, Y: 300}, false},
	} {
		if got := m.Blocked(c.from, c.to); got != c.want {
			t.Errorf("%s: blocked is %v", name, got)
		}
	}
}
