package sight

import (
	"math"
	"math/bits"
	"sort"

	"github.com/hindsight-anticheat/hindsight/match"
)

// An item is a triangle waiting for its leaf.
type item struct {
	// key is what it was last sorted by.
	key      uint32
	triangle int32
}

// A sorter puts a mesh's triangles in order, in linear time.
type sorter struct {
	triangles []match.Triangle
	// spare has room for them all.
	spare []item
}

// Keys are sorted a digit at a time.
const digitBits, lastDigit = 10, 1<<10 - 1

// bySize returns all the triangles, roughly from the largest to the smallest.
func (s *sorter) bySize() []item {
	items := make([]item, len(s.triangles))
	for i := range items {
		f := faceOf(&s.triangles[i])
		normal := f.edge1.cross(f.edge2)
		normal.z /= 4 // players look along floors more than through them
		// After its sign, the first bits of a float are its logarithm.
		items[i] = item{^math.Float32bits(normal.dot(normal)) >> (31 - digitBits) & lastDigit, int32(i)}
	}
	s.byKey(items, 1)
	return items
}

// byPlace sorts items along Morton's curve, which finishes each half of a cube,
// and each half of that, before it enters the other.
func (s *sorter) byPlace(items []item) {
	lo, hi := emptyBox[0], emptyBox[1]
	for _, it := range items {
		p := s.place(it)
		lo, hi = lo.min(p), hi.max(p)
	}
	size := hi.sub(lo)
	scale := lastDigit / max(size.x, size.y, size.z, tiny)
	for i, it := range items {
		p := s.place(it).sub(lo)
		items[i].key = spread(p.x*scale)<<2 | spread(p.y*scale)<<1 | spread(p.z*scale)
	}
	s.byKey(items, 3)
}

// place returns a triangle's centre, three times over.
func (s *sorter) place(it item) vec {
	t := &s.triangles[it.triangle]
	return vec{t[0][0] + t[1][0] + t[2][0], t[0][1] + t[1][1] + t[2][1], t[0][2] + t[1][2] + t[2][2]}
}

// spread moves the bits of a digit to every third place.
func spread(digit float32) uint32 {
	n := uint32(int32(digit)) & lastDigit
	n = (n | n<<16) & 0x030000ff
	n = (n | n<<8) & 0x0300f00f
	n = (n | n<<4) & 0x030c30c3
	return (n | n<<2) & 0x09249249
}

// boundary returns where two or more items, sorted by place, cross from one half
// of their cube to the other.
func (s *sorter) boundary(items []item) int {
	last := len(items) - 1
	if items[0].key == items[last].key && len(items) > lanes*lanes {
		s.byPlace(items) // on a finer grid
	}
	differing := bits.Len32(items[0].key ^ items[last].key)
	if differing == 0 {
		return len(items) / 2
	}
	return sort.Search(last, func(i int) bool { return items[i].key>>(differing-1)&1 == 1 })
}

// byKey is a radix sort, for keys of so many digits.
func (s *sorter) byKey(items []item, digits int) {
	from, to := items, s.spare[:len(items)]
	for shift := uint(0); digits > 0; shift, digits = shift+digitBits, digits-1 {
		var starts [lastDigit + 2]int32
		for _, it := range from {
			starts[it.key>>shift&lastDigit+1]++
		}
		for digit := range lastDigit {
			starts[digit+1] += starts[digit]
		}
		for _, it := range from {
			at := &starts[it.key>>shift&lastDigit]
			to[*at] = it
			*at++
		}
		from, to = to, from
	}
	copy(items, from)
}
