package sight

import (
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	// From evenDepth on, a node's triangles are dealt out evenly, so that no
	// mesh takes more than maxDepth levels.
	evenDepth, maxDepth = 20, 32
	// stackSize is more children than a search can ever have waiting. The frame
	// of searchAVX2 has room for as many.
	stackSize = lanes * maxDepth
)

// A node has a child, and the box around it, for each lane. A search tries the
// last lane first.
type node struct {
	// corners are the lowest and the highest.
	corners  [2]vecs
	children [lanes]child
}

// A child is the index of a node, or the complement of that of a leaf.
type child int32

// A box is its lowest and its highest corner.
type box [2]vec

var emptyBox = box{{math.MaxFloat32, math.MaxFloat32, math.MaxFloat32}, {-math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32}}

func (b *box) grow(lo, hi vec) { b[0], b[1] = b[0].min(lo), b[1].max(hi) }

// padded covers the seam around a box's triangles, and rounding in the box test.
func (b *box) padded() box {
	d := b[1].sub(b[0])
	reach := max(b[1].x, b[1].y, b[1].z, -min(b[0].x, b[0].y, b[0].z))
	pad := float32(4*seam*(d.x+d.y+d.z)) + float32(seam*reach)
	return box{b[0].sub(vec{pad, pad, pad}), b[1].sub(vec{-pad, -pad, -pad})}
}

// tiers part a mesh by the size of its triangles: into the largest 128th, the
// rest of the largest 32nd, and so on. Each has a tree of its own, and they are
// searched in this order. So most rays end in a small tree, at a face that is
// large enough to stop their neighbours and successors too.
var tiers = [...]int{128, 32, 8, 1}

// leastTier is the fewest triangles that get a tree of their own, which every
// clear ray must search. Fewer join the next tier.
const leastTier = 512

type builder struct {
	sorter
	nodes  []node
	leaves [][]item
}

// buildHierarchy returns the nodes, the root first, and the leaves.
//
// Within a tier it parts triangles by place alone. The surface area heuristic
// saves the rays of real matches about a tenth of their time, but makes the build,
// which a single scan pays for in full, four times as long.
func buildHierarchy(triangles []match.Triangle) ([]node, []pack) {
	b := builder{
		sorter: sorter{triangles, make([]item, len(triangles))},
		nodes:  make([]node, 0, len(triangles)/20+1), leaves: make([][]item, 0, len(triangles)/5+1),
	}
	var groups [][]item
	items, start := b.bySize(), 0
	for _, share := range tiers {
		if end := len(items) / share; end-start >= leastTier || end == len(items) {
			b.byPlace(items[start:end])
			groups, start = slices.Insert(groups, 0, items[start:end]), end
		}
	}
	b.addNode(groups, 0)
	leaves := make([]pack, max(len(b.leaves), 1))
	for i, items := range b.leaves {
		for lane, it := range items {
			leaves[i].put(lane, faceOf(&triangles[it.triangle]), it.triangle)
		}
	}
	return b.nodes, leaves
}

// addNode adds a node with a child for each group.
func (b *builder) addNode(groups [][]item, depth int) (child, box) {
	index, whole := len(b.nodes), emptyBox
	b.nodes = append(b.nodes, node{})
	for lane := range lanes {
		// A ray that is not finite may meet even an empty box, so that too leads to a leaf.
		c, bounds := ^child(0), emptyBox
		if lane < len(groups) {
			c, bounds = b.add(groups[lane], depth+1)
			whole.grow(bounds[0], bounds[1])
			bounds = bounds.padded()
		}
		n := &b.nodes[index]
		n.children[lane] = c
		n.corners[0].put(lane, bounds[0])
		n.corners[1].put(lane, bounds[1])
	}
	return child(index), whole
}

// add adds a leaf or a tree for items that are sorted by place.
func (b *builder) add(items []item, depth int) (child, box) {
	if len(items) <= lanes {
		b.leaves = append(b.leaves, items)
		return ^child(len(b.leaves) - 1), b.bounds(items)
	}
	groups := append(make([][]item, 0, lanes), items)
	for len(groups) < lanes {
		largest := 0
		for i := range groups {
			if len(groups[i]) > len(groups[largest]) {
				largest = i
			}
		}
		group := groups[largest]
		if len(group) <= lanes {
			break
		}
		cut := len(group) / 2
		if depth < evenDepth {
			cut = b.boundary(group)
		}
		groups[largest], groups = group[:cut], append(groups, group[cut:])
	}
	return b.addNode(groups, depth)
}

func (b *builder) bounds(items []item) box {
	lo, hi := emptyBox[0], emptyBox[1]
	for _, it := range items {
		for i := range 3 {
			p := pointVec(b.triangles[it.triangle][i])
			lo, hi = lo.min(p), hi.max(p)
		}
	}
	return box{lo, hi}
}
