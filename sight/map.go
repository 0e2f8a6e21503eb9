package sight

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A Map is a mesh arranged for raycasts, in a bounding volume hierarchy. It
// never changes, so any number of scenes and goroutines can share one.
type Map struct {
	nodes []node
	// faces are in the order of the leaves.
	faces []face
	parts []match.Part
}

// A face is a triangle as the intersection test wants it: a corner and the two
// edges that leave it.
type face struct {
	corner, edge1, edge2 vec
	// triangle is its place in the mesh.
	triangle int32
}

// NewMap builds the hierarchy for a mesh.
func NewMap(mesh *match.Mesh) *Map {
	m := &Map{parts: slices.Clone(mesh.Parts)}
	var order []int32
	m.nodes, order = buildHierarchy(mesh.Triangles)
	m.faces = make([]face, len(order))
	for i, from := range order {
		m.faces[i] = faceOf(mesh.Triangles[from])
		m.faces[i].triangle = from
	}
	return m
}

func faceOf(t match.Triangle) face {
	a, b, c := pointVec(t[0]), pointVec(t[1]), pointVec(t[2])
	return face{corner: a, edge1: b.sub(a), edge2: c.sub(a)}
}

// Triangles returns the size of the mesh.
func (m *Map) Triangles() int { return len(m.faces) }

// Blocked reports whether the mesh lies between two points.
func (m *Map) Blocked(from, to r3.Vec) bool {
	r := rayBetween(from, to)
	return m.blocker(&r, nil) != noFace
}

const noFace = -1

// blocker returns some face that the ray meets, or noFace. It passes through
// the triangles that open marks.
func (m *Map) blocker(r *ray, open func(triangle int32) bool) int32 {
	if len(m.nodes) == 0 {
		return noFace
	}
	slabs := r.slabs()
	var stack [maxDepth]int32
	for at, depth := int32(0), 0; ; {
		if n := &m.nodes[at]; slabs.meet(&n.box) {
			if n.count == 0 {
				stack[depth], at = n.first+1, n.first
				depth++
				continue
			}
			for i := n.first; i < n.first+n.count; i++ {
				if m.faces[i].blocks(r, open) {
					return i
				}
			}
		}
		if depth == 0 {
			return noFace
		}
		depth--
		at = stack[depth]
	}
}

func (f *face) blocks(r *ray, open func(triangle int32) bool) bool {
	return r.meets(f) && (open == nil || !open(f.triangle))
}
