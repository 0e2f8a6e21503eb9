package sight

import (
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	// leafSize is the most triangles that a leaf holds, unless they cannot be told apart.
	leafSize = 4
	// bins is how many places along an axis are tried for a split.
	bins = 12
	// maxDepth is the size of a traversal's stack. What is left at that depth becomes one leaf.
	maxDepth = 64
)

// A node is a leaf of count faces from first on, or, when count is zero, the
// parent of the nodes first and first+1.
type node struct {
	box          box
	first, count int32
}

// A box is its lowest and its highest corner.
type box [2]vec

var emptyBox = box{{math.MaxFloat32, math.MaxFloat32, math.MaxFloat32}, {-math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32}}

func (b *box) grow(lo, hi vec) {
	b[0] = vec{smaller(b[0].x, lo.x), smaller(b[0].y, lo.y), smaller(b[0].z, lo.z)}
	b[1] = vec{larger(b[1].x, hi.x), larger(b[1].y, hi.y), larger(b[1].z, hi.z)}
}

// area is half the surface, to which the chance of meeting a ray is proportional.
func (b *box) area() float32 {
	d := b[1].sub(b[0])
	return d.x*d.y + d.y*d.z + d.z*d.x
}

// padded covers the seam around a box's triangles, and rounding in the box test.
func (b *box) padded() box {
	d := b[1].sub(b[0])
	reach := larger(larger(larger(b[1].x, b[1].y), b[1].z), -smaller(smaller(b[0].x, b[0].y), b[0].z))
	pad := 4*seam*(d.x+d.y+d.z) + seam*reach
	return box{b[0].sub(vec{pad, pad, pad}), b[1].sub(vec{-pad, -pad, -pad})}
}

// An item is a triangle waiting for its leaf.
type item struct {
	box      box
	centre   [3]float32
	triangle int32
}

// buildHierarchy returns the nodes, the root first, and the triangles in the
// order in which the leaves refer to them.
func buildHierarchy(triangles []match.Triangle) (nodes []node, order []int32) {
	if len(triangles) == 0 {
		return nil, nil
	}
	b := builder{items: make([]item, len(triangles)), nodes: make([]node, 1, len(triangles))}
	bounds := emptyBox
	for i, t := range triangles {
		own := emptyBox
		for _, p := range t {
			own.grow(pointVec(p), pointVec(p))
		}
		b.items[i] = item{own, [3]float32{(own[0].x + own[1].x) / 2, (own[0].y + own[1].y) / 2, (own[0].z + own[1].z) / 2}, int32(i)}
		bounds.grow(own[0], own[1])
	}
	b.fill(0, 0, len(triangles), bounds, 1)
	order = make([]int32, len(triangles))
	for i := range b.items {
		order[i] = b.items[i].triangle
	}
	return b.nodes, order
}

type builder struct {
	items []item
	nodes []node
}

// fill makes the node at index hold items[start:end].
func (b *builder) fill(index, start, end int, bounds box, depth int) {
	b.nodes[index] = node{bounds.padded(), int32(start), int32(end - start)}
	if end-start <= leafSize || depth == maxDepth {
		return
	}
	count, left, right := split(b.items[start:end])
	if count == 0 {
		return
	}
	children := len(b.nodes)
	b.nodes = append(b.nodes, node{}, node{})
	b.nodes[index].first, b.nodes[index].count = int32(children), 0
	b.fill(children, start, start+count, left, depth+1)
	b.fill(children+1, start+count, end, right, depth+1)
}

// split moves count of the items to the front, parting them along their
// longest axis where the surface area heuristic finds it cheapest. The count
// is zero if their centres coincide.
func split(items []item) (count int, left, right box) {
	axis, low, extent := longestAxis(items)
	if extent < 1e-20 {
		return 0, left, right
	}
	scale := bins / extent
	binOf := func(it *item) int { return min(int((it.centre[axis]-low)*scale), bins-1) }

	type group struct {
		box   box
		count int
	}
	var own, above [bins]group
	for i := range own {
		own[i].box = emptyBox
	}
	for i := range items {
		g := &own[binOf(&items[i])]
		g.box.grow(items[i].box[0], items[i].box[1])
		g.count++
	}
	all := group{box: emptyBox}
	for i := bins - 1; i > 0; i-- {
		all.box.grow(own[i].box[0], own[i].box[1])
		all.count += own[i].count
		above[i] = all
	}
	cut, lowest, below := 0, float32(math.Inf(1)), group{box: emptyBox}
	for i := 1; i < bins; i++ {
		below.box.grow(own[i-1].box[0], own[i-1].box[1])
		below.count += own[i-1].count
		if cost := below.box.area()*float32(below.count) + above[i].box.area()*float32(above[i].count); cost < lowest {
			cut, lowest, left, right = i, cost, below.box, above[i].box
		}
	}
	for i := range items {
		if binOf(&items[i]) < cut {
			items[i], items[count] = items[count], items[i]
			count++
		}
	}
	return count, left, right
}

func longestAxis(items []item) (axis int, low, extent float32) {
	centres := emptyBox
	for i := range items {
		c := pointVec(items[i].centre)
		centres.grow(c, c)
	}
	switch d := centres[1].sub(centres[0]); {
	case d.x >= d.y && d.x >= d.z:
		return 0, centres[0].x, d.x
	case d.y >= d.z:
		return 1, centres[0].y, d.y
	default:
		return 2, centres[0].z, d.z
	}
}
