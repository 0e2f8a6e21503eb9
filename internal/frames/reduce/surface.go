// Package reduce cuts a map's mesh down to a number of triangles, and leaves its
// walls, floors and doorways where they are.
//
// It slides vertices along edges onto their neighbours, those first that move the
// surface least, by Garland and Heckbert's quadric error. So no vertex is new, and
// faces that met still meet. The kept libraries for this are in C++.
package reduce

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A Surface is a mesh whose faces share their vertices.
type Surface struct {
	Vertices []match.Point
	Faces    []Face
	// The mesh is cut into pieces wherever one of its parts starts or ends. Pieces
	// share no vertex, so a door and its frame each keep their outline, and the
	// faces stay in the order of their pieces.
	parts []match.Part
	// pieceOf gives each vertex's piece, by the first triangle that it had.
	pieceOf []int32
}

// A Face is three indices into the vertices.
type Face [3]int32

func (f Face) collapsed() bool { return f[0] == f[1] || f[1] == f[2] || f[2] == f[0] }

// others returns the two corners that are not v.
func (f Face) others(v int32) (int32, int32) {
	switch v {
	case f[0]:
		return f[1], f[2]
	case f[1]:
		return f[2], f[0]
	}
	return f[0], f[1]
}

// Weld joins the corners that lie in one place, once they are rounded to a step,
// unless that is zero. It drops the faces that have no extent or come twice.
func Weld(mesh *match.Mesh, step float64) *Surface {
	s := &Surface{parts: mesh.Parts, Faces: make([]Face, len(mesh.Triangles))}
	cut := make([]bool, len(mesh.Triangles)+1)
	for _, p := range mesh.Parts {
		cut[p.Start], cut[p.End] = true, true
	}
	type corner struct {
		at    match.Point
		piece int32
	}
	known, piece := map[corner]int32{}, int32(0)
	for i, triangle := range mesh.Triangles {
		if cut[i] {
			piece = int32(i)
		}
		for k, at := range triangle {
			c := corner{snapped(at, step), piece}
			v, found := known[c]
			if !found {
				v = count(s.Vertices)
				known[c], s.Vertices, s.pieceOf = v, append(s.Vertices, c.at), append(s.pieceOf, piece)
			}
			s.Faces[i][k] = v
		}
	}
	s.tidy()
	return s
}

func count[T any](list []T) int32 { return int32(len(list)) }

func snapped(p match.Point, step float64) match.Point {
	if step > 0 {
		for axis, v := range p {
			p[axis] = float32(math.Round(float64(v)/step) * step)
		}
	}
	return p
}

// tidy drops collapsed and repeated faces, and sorts the rest, which packs well.
func (s *Surface) tidy() {
	s.Faces = slices.DeleteFunc(s.Faces, Face.collapsed)
	for i, f := range s.Faces {
		low, high := min(f[0], f[1], f[2]), max(f[0], f[1], f[2])
		s.Faces[i] = Face{low, f[0] + f[1] + f[2] - low - high, high}
	}
	slices.SortFunc(s.Faces, func(a, b Face) int { return slices.Compare(a[:], b[:]) })
	s.Faces = slices.Compact(s.Faces)
}

// dropUnused drops the vertices of no face, and returns the old index of each that is left.
func (s *Surface) dropUnused() (kept []int32) {
	index := make([]int32, len(s.Vertices))
	for _, f := range s.Faces {
		index[f[0]], index[f[1]], index[f[2]] = 1, 1, 1
	}
	for v := range count(index) {
		if index[v] != 0 {
			index[v], kept = count(kept), append(kept, v)
		}
	}
	for i, f := range s.Faces {
		s.Faces[i] = Face{index[f[0]], index[f[1]], index[f[2]]}
	}
	s.Vertices, s.pieceOf = pick(s.Vertices, kept), pick(s.pieceOf, kept)
	return kept
}

// pick keeps, in place, the elements at some rising indices.
func pick[T any](list []T, indices []int32) []T {
	for to, from := range indices {
		list[to] = list[from]
	}
	return list[:len(indices)]
}

// Parts returns the mesh's parts as runs of faces, without those that have none.
func (s *Surface) Parts() []match.Part {
	faceAt := func(triangle int) int {
		return sort.Search(len(s.Faces), func(i int) bool { return int(s.pieceOf[s.Faces[i][0]]) >= triangle })
	}
	var runs []match.Part
	for _, p := range s.parts {
		if p.Start, p.End = faceAt(p.Start), faceAt(p.End); p.End > p.Start {
			runs = append(runs, p)
		}
	}
	return runs
}

func (s *Surface) at(v int32) r3.Vec {
	p := s.Vertices[v]
	return r3.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])}
}

// normal is that of the triangle between three vertices, and twice its area long.
func (s *Surface) normal(a, b, c int32) r3.Vec {
	corner := s.at(a)
	return r3.Cross(r3.Sub(s.at(b), corner), r3.Sub(s.at(c), corner))
}

// fans lists the faces around each vertex.
type fans struct {
	starts []int32
	faces  []Face
}

func (s *Surface) fans() fans {
	all := fans{make([]int32, len(s.Vertices)+1), make([]Face, 3*len(s.Faces))}
	for _, f := range s.Faces {
		for _, v := range f {
			all.starts[v]++
		}
	}
	for v := range s.Vertices {
		all.starts[v+1] += all.starts[v]
	}
	for _, f := range s.Faces {
		for _, v := range f {
			all.starts[v]--
			all.faces[all.starts[v]] = f
		}
	}
	return all
}

func (f fans) around(v int32) []Face { return f.faces[f.starts[v]:f.starts[v+1]] }
