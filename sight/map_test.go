package sight

import (
	"math"
	"math/rand/v2"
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
		for range rapid.SampledFrom([]int{0, 1, 9, 70, 300, 600, 9 * leastTier}).Draw(t, "triangles") {
			a := near(centre, 40)
			mesh.Triangles = append(mesh.Triangles, match.Triangle{a, near(a, 12), near(a, 12)})
		}
		var open opening
		if rapid.Bool().Draw(t, "doors") {
			open = func(triangle int32) bool { return triangle%3 == 0 }
		}
		m, recent := NewMap(&mesh), new(occluders)
		for range 10 {
			eye := near(centre, 45)
			eyes, body := []r3.Vec{pointR3(eye), pointR3(near(eye, 5))}, near(eye, 60*random.Float32())
			points := make([]r3.Vec, 1+random.IntN(len(outline)))
			for i := range points {
				points[i] = pointR3(near(body, 9))
			}
			var (
				whole fan
				want  set
			)
			whole.join(eyes, points)
			for i := range len(eyes) * len(points) {
				from, to := eyes[i/len(points)], points[i%len(points)]
				r := rayBetween(from, to)
				blocked := bruteForce(&mesh, r, nil)
				bothWays(func() {
					if m.Blocked(from, to) != blocked {
						t.Fatalf("from %v to %v, vectorised %v: by brute force, blocked is %v", from, to, vectorised, blocked)
					}
				})
				if answers[blocked]++; !bruteForce(&mesh, r, open) {
					want |= 1 << i
				}
			}
			var after []occluders
			bothWays(func() {
				f, own, got := whole, *recent, set(0)
				for i, found := m.nextClear(&f, &own, open); found; i, found = m.nextClear(&f, &own, open) {
					got |= 1 << i
				}
				if after = append(after, own); got != want {
					t.Fatalf("from %v to %v, vectorised %v: %b are clear, by brute force %b", eyes, points, vectorised, got, want)
				}
			})
			if *recent = after[0]; after[0] != after[1] {
				t.Fatal("the two ways found different faces")
			}
		}
	})
	if min(answers[true], answers[false]) < 500 {
		t.Errorf("the rays were too one-sided to prove much: %v", answers)
	}
}

// bothWays runs a check as this processor casts rays, and then portably.
func bothWays(check func()) {
	check()
	Portably(check)
}

func bruteForce(mesh *match.Mesh, r ray, open opening) bool {
	for i := range mesh.Triangles {
		if f := faceOf(&mesh.Triangles[i]); r.meets(&f) && (open == nil || !open(int32(i))) {
			return true
		}
	}
	return false
}

// The rays are aimed at the very rim of a face, where the last bit decides.
// The count at the end is what amd64 gives, so a platform that rounds otherwise fails.
func TestEveryPlatformRoundsAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	point := func() vec {
		return vec{float32(random.IntN(1<<20)) / 1024, float32(random.IntN(1<<20)) / 1024, float32(random.IntN(1<<20)) / 1024}
	}
	scaled := func(v vec, by float32) vec { return vec{float32(v.x * by), float32(v.y * by), float32(v.z * by)} }
	met := 0
	for i := range 20_000 {
		f, origin, lane := face{point(), point(), point()}, point(), i%lanes
		r := ray{origin, scaled(f.corner.sub(scaled(f.edge1, seam)).sub(scaled(f.edge2, -0.5)).sub(origin), 2)}
		var p pack
		p.put(lane, f, 0)
		rays := fan{unanswered: 1}
		rays.bundles[0].origin.put(0, r.origin)
		rays.bundles[0].span.put(0, r.span)
		want := r.meets(&f)
		if (facesMet(&p, &r) == 1<<lane) != want || (raysStopped(&rays, &p, lane) == 1) != want {
			t.Fatalf("%v and %v: one at a time, meets is %v", r, f, want)
		}
		if want {
			met++
		}
	}
	if met != 10_026 {
		t.Errorf("%d rays met their face", met)
	}
}

// The search in assembly checks no bounds, so no mesh may make a deeper tree
// than its stack allows, and no ray may lead it astray.
func TestOddMeshesAndRaysStayInBounds(t *testing.T) {
	var nested, heaped match.Mesh
	for i := range 20_000 {
		at := float32(math.Ldexp(1, i%240-120))
		nested.Triangles = append(nested.Triangles, match.Triangle{{at, 0, 0}, {at, 1, 0}, {at, 0, 1}})
		heaped.Triangles = append(heaped.Triangles, match.Triangle{{1, 0, 0}, {1, 1, 0}, {1, 0, 1}})
	}
	for _, mesh := range []*match.Mesh{&nested, &heaped, {}} {
		m := NewMap(mesh)
		var depth func(child) int
		depth = func(c child) (levels int) {
			for lane := 0; c >= 0 && lane < lanes; lane++ {
				levels = max(levels, 1+depth(m.nodes[c].children[lane]))
			}
			return levels
		}
		if depth(0) > maxDepth {
			t.Errorf("a tree has %d levels", depth(0))
		}
		for _, x := range []float64{-1, 2, 1e30, math.Inf(1), math.NaN()} {
			from, to := r3.Vec{X: -2, Y: 0.25, Z: 0.25}, r3.Vec{X: x, Y: 0.25, Z: 0.25}
			bothWays(func() {
				if want := bruteForce(mesh, rayBetween(from, to), nil); m.Blocked(from, to) != want {
					t.Errorf("to %v: by brute force, blocked is %v", to, want)
				}
			})
		}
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

func BenchmarkNewMap(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 0))
	mesh := &match.Mesh{Triangles: make([]match.Triangle, 10_000_000)}
	for i := range mesh.Triangles {
		x, y, z := float32(i%4000), float32(i/4000), 20*random.Float32()
		mesh.Triangles[i] = match.Triangle{{x, y, z}, {x + random.Float32(), y, z}, {x, y + random.Float32(), z + 1}}
	}
	b.ReportAllocs()
	for b.Loop() {
		NewMap(mesh)
	}
}
