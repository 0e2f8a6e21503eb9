package level

import "github.com/hindsight-anticheat/hindsight/resim/fixed"

// A Box is a solid whose faces lie along the axes.
type Box struct{ Min, Max fixed.Vec }

// Column returns the square box that stands around a point, between two heights above it.
func Column(at fixed.Vec, halfWidth, bottom, top int64) Box {
	return Box{
		fixed.Vec{X: at.X - halfWidth, Y: at.Y - halfWidth, Z: at.Z + bottom},
		fixed.Vec{X: at.X + halfWidth, Y: at.Y + halfWidth, Z: at.Z + top},
	}
}

func around(a, b fixed.Vec) Box {
	return Box{
		fixed.Vec{X: min(a.X, b.X), Y: min(a.Y, b.Y), Z: min(a.Z, b.Z)},
		fixed.Vec{X: max(a.X, b.X), Y: max(a.Y, b.Y), Z: max(a.Z, b.Z)},
	}
}

// overlaps is false for boxes that only touch.
func (b *Box) overlaps(c *Box) bool {
	return b.Min.X < c.Max.X && b.Max.X > c.Min.X &&
		b.Min.Y < c.Max.Y && b.Max.Y > c.Min.Y &&
		b.Min.Z < c.Max.Z && b.Max.Z > c.Min.Z
}

// crosses reports whether the endless line through two points meets the box. It
// looks for a separating axis, which takes no division.
func (b *Box) crosses(from, to fixed.Vec) bool {
	d, size := to.Sub(from), b.Max.Sub(b.Min)
	m := from.Add(to).Sub(b.Min).Sub(b.Max)
	x, y, z := fixed.Abs(d.X), fixed.Abs(d.Y), fixed.Abs(d.Z)
	return fixed.Abs(m.X*d.Y-m.Y*d.X) <= size.X*y+size.Y*x &&
		fixed.Abs(m.Y*d.Z-m.Z*d.Y) <= size.Y*z+size.Z*y &&
		fixed.Abs(m.Z*d.X-m.X*d.Z) <= size.Z*x+size.X*z
}

// Entry returns the share of the way between two points at which a line enters
// the box, and whether it does.
func (b *Box) Entry(from, to fixed.Vec) (fixed.Ratio, bool) {
	if reach := around(from, to); !b.overlaps(&reach) || !b.crosses(from, to) {
		return 0, false
	}
	axis := func(from, to, low, high int64) fixed.Ratio {
		if gap := max(low-from, from-high); gap > 0 {
			return fixed.Ratio(gap * int64(fixed.One) / fixed.Abs(to-from))
		}
		return 0
	}
	return max(axis(from.X, to.X, b.Min.X, b.Max.X), axis(from.Y, to.Y, b.Min.Y, b.Max.Y), axis(from.Z, to.Z, b.Min.Z, b.Max.Z)), true
}
