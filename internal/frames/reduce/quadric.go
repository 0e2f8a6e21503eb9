package reduce

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
)

// A quadric gives the sum of the squared distances from a point to some planes. It
// is the upper half of a symmetric 4×4 matrix, row by row.
type quadric [10]float64

// plane returns the quadric of one plane, or of none if the normal has no length. It
// is weighted by an area, so that a bolt gives way before a railing.
func plane(through, normal r3.Vec, area float64) quadric {
	if r3.Norm2(normal) == 0 {
		return quadric{}
	}
	n := r3.Scale(math.Sqrt(area), r3.Unit(normal))
	d := -r3.Dot(n, through)
	return quadric{n.X * n.X, n.X * n.Y, n.X * n.Z, n.X * d, n.Y * n.Y, n.Y * n.Z, n.Y * d, n.Z * n.Z, n.Z * d, d * d}
}

func (q *quadric) add(other quadric) {
	for i := range q {
		q[i] += other[i]
	}
}

func (q *quadric) at(p r3.Vec) float64 {
	return p.X*(q[0]*p.X+2*(q[1]*p.Y+q[2]*p.Z+q[3])) + p.Y*(q[4]*p.Y+2*(q[5]*p.Z+q[6])) + p.Z*(q[7]*p.Z+2*q[8]) + q[9]
}

// quadrics ties each vertex to the planes of its faces and, where the surface
// ends, to a plane that stands on the rim. Without those a wall could shrink, and
// a doorway close, at no cost.
func (s *Surface) quadrics() []quadric {
	all, fans := make([]quadric, len(s.Vertices)), s.fans()
	for _, f := range s.Faces {
		normal := s.normal(f[0], f[1], f[2])
		flat := plane(s.at(f[0]), normal, r3.Norm(normal))
		for _, v := range f {
			all[v].add(flat)
			if a, b := f.others(v); !s.continues(fans, a, b, v) {
				edge := r3.Sub(s.at(b), s.at(a))
				rim := plane(s.at(a), r3.Cross(edge, normal), r3.Norm2(edge))
				all[a].add(rim)
				all[b].add(rim)
			}
		}
	}
	return all
}

// knifeEdge is the cosine of the angle, 45°, under which two faces are the sides of
// one sheet, whose edge is a rim.
const knifeEdge = 0.7

// continues reports whether the surface goes on past the edge from a to b of the
// face whose third corner is c.
func (s *Surface) continues(fans fans, a, b, c int32) bool {
	if len(fans.around(b)) < len(fans.around(a)) {
		a, b = b, a
	}
	own := s.normal(a, b, c)
	return slices.ContainsFunc(fans.around(a), func(f Face) bool {
		p, q := f.others(a)
		if q == b {
			p, q = q, p
		}
		return p == b && q != c && r3.Cos(own, s.normal(a, b, q)) < knifeEdge
	})
}
