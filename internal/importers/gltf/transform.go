package gltf

import (
	"gonum.org/v1/gonum/num/quat"
	"gonum.org/v1/gonum/spatial/r3"
)

// A transform is an affine 4 by 4 matrix, column by column as glTF writes it.
type transform [16]float64

var identity = transform{0: 1, 5: 1, 10: 1, 15: 1}

func (t *transform) apply(p vector) (out [3]float64) {
	for row := range out {
		out[row] = t[row]*p[0] + t[4+row]*p[1] + t[8+row]*p[2] + t[12+row]
	}
	return out
}

// times returns the transform that applies inner first, and then t.
func (t *transform) times(inner transform) (out transform) {
	for i := range out {
		for k := range 4 {
			out[i] += t[4*k+i%4] * inner[i/4*4+k]
		}
	}
	return out
}

// A pose scales, then rotates, then translates. What is nil does nothing.
type pose struct {
	// Rotation is a quaternion's X, Y, Z and W.
	Translation, Rotation, Scale *vector
}

func (p pose) transform() transform {
	t := identity
	if s := p.Scale; s != nil {
		t[0], t[5], t[10] = s[0], s[1], s[2]
	}
	if r := p.Rotation; r != nil {
		q := quat.Number{Imag: r[0], Jmag: r[1], Kmag: r[2], Real: r[3]}
		// A quantised rotation is not quite of unit length.
		turn := r3.Rotation(quat.Scale(1/quat.Abs(q), q))
		for _, column := range [][]float64{t[0:], t[4:], t[8:]} {
			v := turn.Rotate(r3.Vec{X: column[0], Y: column[1], Z: column[2]})
			column[0], column[1], column[2] = v.X, v.Y, v.Z
		}
	}
	if p.Translation != nil {
		copy(t[12:15], p.Translation[:])
	}
	return t
}
