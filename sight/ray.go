package sight

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// vec is a vector in single precision, which is all that meshes have, at half
// the cache.
type vec struct{ x, y, z float32 }

func pointVec(p match.Point) vec { return vec{p[0], p[1], p[2]} }
func narrow(v r3.Vec) vec        { return vec{float32(v.X), float32(v.Y), float32(v.Z)} }

func (a vec) sub(b vec) vec     { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) dot(b vec) float32 { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) cross(b vec) vec {
	return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}

// A ray is the segment from origin to origin+span.
type ray struct{ origin, span vec }

func rayBetween(from, to r3.Vec) ray { return ray{narrow(from), narrow(r3.Sub(to, from))} }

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
	slack := det * seam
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

// invert keeps the inverse finite, since infinity times a zero distance is NaN.
func invert(v float32) (inverse float32, near uint8) {
	const tiny = 1e-20
	if math.Signbit(float64(v)) {
		return 1 / (v - tiny), 1
	}
	return 1 / (v + tiny), 0
}

func (s *slabs) meet(b *box) bool {
	enter := larger(larger((b[s.nearX&1].x-s.origin.x)*s.inverse.x, (b[s.nearY&1].y-s.origin.y)*s.inverse.y),
		larger((b[s.nearZ&1].z-s.origin.z)*s.inverse.z, 0))
	leave := smaller(smaller((b[^s.nearX&1].x-s.origin.x)*s.inverse.x, (b[^s.nearY&1].y-s.origin.y)*s.inverse.y),
		smaller((b[^s.nearZ&1].z-s.origin.z)*s.inverse.z, 1))
	return enter <= leave
}

// larger and smaller are max and min without their care for NaN and signed
// zero, which costs several instructions a call.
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
