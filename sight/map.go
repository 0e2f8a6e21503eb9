package sight

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A Map is a mesh arranged for raycasts, in a bounding volume hierarchy. It
// never changes, so any number of scenes and goroutines can share one.
type Map struct {
	// nodes has the root first. Neither it nor leaves is ever empty.
	nodes     []node
	leaves    []pack
	triangles int
	parts     []match.Part
	// witness, which only tests set, is told of every fan before it is cast.
	witness func(fan, *occluders)
}

// NewMap builds the hierarchy for a mesh.
func NewMap(mesh *match.Mesh) *Map {
	m := &Map{triangles: len(mesh.Triangles), parts: slices.Clone(mesh.Parts)}
	m.nodes, m.leaves = buildHierarchy(mesh.Triangles)
	return m
}

// Triangles returns the size of the mesh.
func (m *Map) Triangles() int { return m.triangles }

// Blocked reports whether the mesh lies between two points.
func (m *Map) Blocked(from, to r3.Vec) bool {
	if m.witness != nil {
		var f fan
		f.join([]r3.Vec{from}, []r3.Vec{to})
		m.witness(f, nil)
	}
	r := rayBetween(from, to)
	_, met := search(m, &r)
	return met != 0
}

// blockers returns some faces of one leaf that stop a ray, or none if it is clear.
func (m *Map) blockers(r *ray, open opening) (*pack, set) {
	leaf, met := search(m, r)
	if met == 0 {
		return nil, 0
	}
	if shut := leaf.shut(met, open); shut != 0 {
		return leaf, shut
	}
	// Few rays pass through an open door, so only the portable search knows of them.
	return searchPortable(m, r, open)
}
