package sight

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// vec is a vector in single precision, which is all that meshes have, at half
// the cache.
//
// Every product is converted before it is added to anything. That stops a
// compiler from fusing the two, so all processors round alike.
type vec struct{ x, y, z float32 }

func pointVec(p match.Point) vec { return vec{p[0], p[1], p[2]} }
func narrow(v r3.Vec) vec        { return vec{float32(v.X), float32(v.Y), float32(v.Z)} }

func (a vec) sub(b vec) vec     { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) min(b vec) vec     { return vec{min(a.x, b.x), min(a.y, b.y), min(a.z, b.z)} }
func (a vec) max(b vec) vec     { return vec{max(a.x, b.x), max(a.y, b.y), max(a.z, b.z)} }
func (a vec) dot(b vec) float32 { return float32(a.x*b.x) + float32(a.y*b.y) + float32(a.z*b.z) }
func (a vec) cross(b vec) vec {
	return vec{float32(a.y*b.z) - float32(a.z*b.y), float32(a.z*b.x) - float32(a.x*b.z), float32(a.x*b.y) - float32(a.y*b.x)}
}

// A ray is the segment from origin to origin+span.
type ray struct{ origin, span vec }

func rayBetween(from, to r3.Vec) ray { return ray{narrow(from), narrow(r3.Sub(to, from))} }

// A face is a triangle as the intersection test wants it: a corner and the two
// edges that leave it. No ray meets the zero face.
type face struct{ corner, edge1, edge2 vec }

func faceOf(t *match.Triangle) face {
	a, b, c := pointVec(t[0]), pointVec(t[1]), pointVec(t[2])
	return face{a, b.sub(a), c.sub(a)}
}

// seam widens every triangle by this share of its size, so that rounding lets
// no ray slip between two that share an edge.
const seam = 1e-5

// meets is Möller and Trumbore's test, for both sides of the face and without
// its division.
func (r *ray) meets(f *face) bool {
	p := r.span.cross(f.edge2)
	det := f.edge1.dot(p)
	offset := r.origin.sub(f.corner)
	if det < 0 {
		det, offset = -det, f.corner.sub(r.origin)
	}
	slack := float32(det * seam)
	u := offset.dot(p)
	if u < -slack || u > det+slack {
		return false
	}
	q := offset.cross(f.edge1)
	if v := r.span.dot(q); v < -slack || u+v > det+slack {
		return false
	}
	along := f.edge2.dot(q)
	return along > 0 && along < det
}

// slabs is a ray prepared for testing against boxes.
type slabs struct {
	origin, inverse vec
	// near says, for each axis, which corner of a box the ray reaches first.
	nearX, nearY, nearZ uint8
}

func (r *ray) slabs() slabs {
	s := slabs{origin: r.origin}
	s.inverse.x, s.nearX = invert(r.span.x)
	s.inverse.y, s.nearY = invert(r.span.y)
	s.inverse.z, s.nearZ = invert(r.span.z)
	return s
}

// tiny keeps an inverse finite, since infinity times a zero distance is NaN.
const tiny = 1e-20

func invert(v float32) (inverse float32, near uint8) {
	if math.Signbit(float64(v)) {
		return 1 / (v - tiny), 1
	}
	return 1 / (v + tiny), 0
}

// meet returns the children of a node whose boxes the ray passes through.
func (s *slabs) meet(n *node) (met set) {
	nearX, nearY, nearZ := &n.corners[s.nearX&1].x, &n.corners[s.nearY&1].y, &n.corners[s.nearZ&1].z
	farX, farY, farZ := &n.corners[^s.nearX&1].x, &n.corners[^s.nearY&1].y, &n.corners[^s.nearZ&1].z
	o, inverse := s.origin, s.inverse
	for i := range lanes {
		enter := larger(larger((nearX[i]-o.x)*inverse.x, (nearY[i]-o.y)*inverse.y), larger((nearZ[i]-o.z)*inverse.z, 0))
		leave := smaller(smaller((farX[i]-o.x)*inverse.x, (farY[i]-o.y)*inverse.y), smaller((farZ[i]-o.z)*inverse.z, 1))
		if enter <= leave {
			met |= 1 << i
		}
	}
	return met
}

// larger and smaller are max and min as vector instructions have them, with no
// care for NaN or signed zero.
func larger(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func smaller(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}
