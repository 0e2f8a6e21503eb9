// Package fixed is the maths of a deterministic simulation: ratios, angles,
// vectors and random numbers, in integers alone. Floating point will not do,
// because processors fuse its operations and round its functions differently.
package fixed

import "math/bits"

// A Ratio is a fixed-point number with 16 bits of fraction.
type Ratio int64

// One is the Ratio 1.
const One Ratio = 1 << 16

// Of returns that share of v. It rounds to the nearest, and halves away from
// zero, so that no direction is favoured. v must be within ±2^46 for a Ratio up to [One].
func (r Ratio) Of(v int64) int64 { return Div(v*int64(r), int64(One)) }

// Div returns a/b for a positive b, rounded as [Ratio.Of] rounds.
func Div(a, b int64) int64 {
	if a < 0 {
		return (a - b/2) / b
	}
	return (a + b/2) / b
}

// Abs returns the size of v.
func Abs[T ~int64](v T) T { return max(v, -v) }

// Clamp returns the value from low to high that is nearest to v.
func Clamp[T ~int64](v, low, high T) T { return min(max(v, low), high) }

// Sqrt returns the square root of v rounded down, or zero for a negative v.
func Sqrt(v int64) int64 {
	if v <= 0 {
		return 0
	}
	// Newton's method falls to the root from any guess above it.
	half := (bits.Len64(uint64(v)) + 1) / 2
	root := (1<<half + v>>half) / 2
	for {
		next := (root + v/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}

// Hypot returns the length of (x, y) rounded down. Each must be within ±2^30.
func Hypot(x, y int64) int64 { return Sqrt(x*x + y*y) }

// A Vec is a place or a movement, with Z up. Its parts must be within ±2^30.
type Vec struct{ X, Y, Z int64 }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v times num/den, for a positive den.
func (v Vec) Scale(num, den int64) Vec {
	return Vec{Div(v.X*num, den), Div(v.Y*num, den), Div(v.Z*num, den)}
}

// Up returns v raised by a height.
func (v Vec) Up(height int64) Vec { return Vec{v.X, v.Y, v.Z + height} }

// Dot returns the scalar product of v and w.
func (v Vec) Dot(w Vec) int64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Len returns the length of v, rounded down.
func (v Vec) Len() int64 { return Sqrt(v.Dot(v)) }

// Flat returns the length of v over the ground, rounded down.
func (v Vec) Flat() int64 { return Hypot(v.X, v.Y) }
