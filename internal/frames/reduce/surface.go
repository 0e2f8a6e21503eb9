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

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A Surface is a mesh whose faces share their vertices.
type Surface struct {
	Vertices []match.Point
	Faces    []Face
	// partOf gives each vertex's place in partNames, where 0 is for no part. Parts
	// share no vertex, so a door and its frame each keep their outline.
	partOf    []int32
	partNames []string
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
	s := &Surface{partNames: []string{""}, Faces: make([]Face, len(mesh.Triangles))}
	partOf, numbers := make([]int32, len(mesh.Triangles)), map[string]int32{}
	for _, p := range mesh.Parts {
		if numbers[p.Name] == 0 {
			numbers[p.Name], s.partNames = count(s.partNames), append(s.partNames, p.Name)
		}
		for i := p.Start; i < p.End; i++ {
			partOf[i] = numbers[p.Name]
		}
	}
	type corner struct {
		at   match.Point
		part int32
	}
	known := map[corner]int32{}
	for i, triangle := range mesh.Triangles {
		for k, at := range triangle {
			c := corner{snapped(at, step), partOf[i]}
			v, found := known[c]
			if !found {
				v = count(s.Vertices)
				known[c], s.Vertices, s.partOf = v, append(s.Vertices, c.at), append(s.partOf, c.part)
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
	s.Vertices, s.partOf = pick(s.Vertices, kept), pick(s.partOf, kept)
	return kept
}

// pick keeps, in place, the elements at some rising indices.
func pick[T any](list []T, indices []int32) []T {
	for to, from := range indices {
		list[to] = list[from]
	}
	return list[:len(indices)]
}

// Parts names the runs of faces that belong to a part of the map.
func (s *Surface) Parts() []match.Part {
	var runs []match.Part
	previous := int32(0)
	for i, f := range s.Faces {
		part := s.partOf[f[0]]
		if part != 0 && part != previous {
			runs = append(runs, match.Part{Name: s.partNames[part], Start: i})
		}
		if part != 0 {
			runs[len(runs)-1].End = i + 1
		}
		previous = part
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
