package reduce_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/internal/frames/reduce"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

func reduced(tb testing.TB, mesh *match.Mesh, faces int) *match.Mesh {
	tb.Helper()
	s := reduce.Weld(mesh, 1.0/32)
	if err := s.Reduce(tb.Context(), faces); err != nil || len(s.Faces) > faces {
		tb.Fatalf("%d faces are left of %d allowed: %v", len(s.Faces), faces, err)
	}
	left := &match.Mesh{Parts: s.Parts()}
	for _, f := range s.Faces {
		left.Triangles = append(left.Triangles, match.Triangle{s.Vertices[f[0]], s.Vertices[f[1]], s.Vertices[f[2]]})
	}
	return left
}

// tile adds a square of 512 units, in so many tiles each way, but none where the
// middle of the tile is in a gap.
func tile(mesh *match.Mesh, tiles int, place func(u, v float32) match.Point, gap func(u, v float32) bool) {
	side := 512 / float32(tiles)
	for i := range tiles * tiles {
		if u, v := side*float32(i%tiles), side*float32(i/tiles); gap == nil || !gap(u+side/2, v+side/2) {
			a, b, c, d := place(u, v), place(u+side, v), place(u+side, v+side), place(u, v+side)
			mesh.Triangles = append(mesh.Triangles, match.Triangle{a, b, c}, match.Triangle{a, d, c})
		}
	}
}

func inDoorway(y, z float32) bool { return y > 192 && y < 256 && z < 128 }

// house is a closed cube with a rough floor. A wall without thickness halves it at
// X = 256, and has a doorway that the part "door" fills.
func house(tiles int) *match.Mesh {
	mesh := &match.Mesh{}
	for _, side := range []float32{0, 512} {
		tile(mesh, tiles, func(u, v float32) match.Point { return match.Point{side, u, v} }, nil)
		tile(mesh, tiles, func(u, v float32) match.Point { return match.Point{u, side, v} }, nil)
		tile(mesh, tiles, func(u, v float32) match.Point {
			bump := math.Sin(float64(u)*math.Pi/32) * math.Sin(float64(v)*math.Pi/32)
			return match.Point{u, v, side + float32(bump)}
		}, nil)
	}
	middle := func(y, z float32) match.Point { return match.Point{256, y, z} }
	tile(mesh, tiles, middle, inDoorway)
	start := len(mesh.Triangles)
	tile(mesh, tiles, middle, func(y, z float32) bool { return !inDoorway(y, z) })
	mesh.Parts = []match.Part{{Name: "door", Start: start, End: len(mesh.Triangles)}}
	return mesh
}

func TestWallsAndDoorwaysStayAndNoHoleOpens(t *testing.T) {
	mesh := reduced(t, house(64), 1000) // of 57,344
	if len(mesh.Parts) != 1 || mesh.Parts[0].Name != "door" {
		t.Fatalf("the parts are %v", mesh.Parts)
	}
	shut, open := sight.NewMap(mesh), sight.NewMap(&match.Mesh{Triangles: mesh.Triangles[:mesh.Parts[0].Start]})
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		y, z := 4+504*random.Float64(), 4+504*random.Float64()
		near, far := r3.Vec{X: 255, Y: y, Z: z}, r3.Vec{X: 257, Y: y, Z: z}
		if !shut.Blocked(near, far) {
			t.Fatalf("with the door shut, the wall has moved or has a hole at %v", near)
		}
		if want := inDoorway(float32(y), float32(z)); want != inDoorway(float32(y+0.1), float32(z+0.1)) || want != inDoorway(float32(y-0.1), float32(z-0.1)) {
			continue // on the door's frame
		} else if open.Blocked(near, far) == want {
			t.Fatalf("with the door open, the doorway has moved at %v", near)
		}
		outside := r3.Add(near, r3.Scale(2000, r3.Unit(r3.Vec{X: random.NormFloat64(), Y: random.NormFloat64(), Z: random.NormFloat64()})))
		if !open.Blocked(near, outside) {
			t.Fatalf("there is a hole between %v and %v", near, outside)
		}
	}
}

func TestATangleStillMeetsItsBudget(t *testing.T) {
	random, mesh := rand.New(rand.NewPCG(3, 4)), &match.Mesh{}
	corner := func() match.Point {
		return match.Point{float32(random.IntN(8)), float32(random.IntN(8)), float32(random.IntN(8))}
	}
	for range 5000 {
		mesh.Triangles = append(mesh.Triangles, match.Triangle{corner(), corner(), corner()})
	}
	if left := len(reduced(t, mesh, 500).Triangles); left < 250 {
		t.Errorf("only %d faces are left", left)
	}
}

func TestReduceStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := reduce.Weld(house(8), 0).Reduce(ctx, 10); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkReduceTwoMillion(b *testing.B) {
	mesh := house(384)
	for b.Loop() {
		reduced(b, mesh, 200_000)
	}
}
