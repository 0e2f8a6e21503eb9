package entities

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
)

const (
	maxDepth = 7 // the engine's own
	// maxPaths is the most fields in one update. A smoke's voxels take some thousands.
	maxPaths = 1 << 17
)

// A path leads to a field: an index into the class, then into each thing within.
type path struct {
	index [maxDepth]int32
	depth int32
}

// An operand is a number that a move takes from the stream: its form, plus a constant.
type operand struct {
	// form is a count of bits, or one of the forms below.
	form, plus int32
}

const (
	ladder  = -1 - iota // flags, of which the first that is set says how many bits follow
	compact             // [wire.Bits.Compact]
	zigzag              // [wire.Bits.Zigzag]
)

// read is kept small enough to be inlined, as most operands are constants.
func (o operand) read(b *wire.Bits) int32 {
	if o.form == 0 {
		return o.plus
	}
	return o.decode(b)
}

func (o operand) decode(b *wire.Bits) int32 {
	switch o.form {
	case compact:
		return int32(b.Compact()) + o.plus
	case zigzag:
		return int32(b.Zigzag()) + o.plus
	case ladder:
		for _, bits := range [...]int{2, 4, 10, 17} {
			if b.Bool() {
				return int32(b.Uint(bits)) + o.plus
			}
		}
		return int32(b.Uint(31)) + o.plus
	}
	return int32(b.Uint(int(o.form))) + o.plus
}

// A move turns one path of an update into the next. Its parts happen in the order
// of these fields.
type move struct {
	// weight is how common the move is, which decides its Huffman code.
	weight int
	// rise is the levels left. It stops at the top.
	rise operand
	// scatter is added to each level whose flag is set.
	scatter operand
	// levels is how many are entered.
	levels operand
	// step is added to the last level, and parent to the one above it.
	step   operand
	parent int32
	// entry is the index in each level entered.
	entry operand
}

func just(n int32) operand { return operand{plus: n} }

var (
	anyNumber = operand{form: ladder}
	fiveBits  = operand{form: 5}
	toTop     = just(maxDepth)
	longStep  = operand{compact, 2}
)

// moves are in the engine's order, which breaks ties between weights. The last ends the list.
var moves = [...]move{
	{weight: 36271, step: just(1)},
	{weight: 10334, step: just(2)},
	{weight: 1375, step: just(3)},
	{weight: 646, step: just(4)},
	{weight: 4128, step: operand{ladder, 5}},

	{weight: 35, levels: just(1)},
	{weight: 3, levels: just(1), entry: anyNumber},
	{weight: 521, levels: just(1), step: just(1)},
	{weight: 2942, levels: just(1), step: just(1), entry: anyNumber},
	{weight: 560, levels: just(1), step: anyNumber},
	{weight: 471, levels: just(1), step: operand{ladder, 2}, entry: operand{ladder, 1}},
	{weight: 10530, levels: just(1), step: operand{3, 2}, entry: operand{3, 1}},
	{weight: 251, levels: just(1), step: operand{4, 2}, entry: operand{4, 1}},

	{weight: 1, levels: just(2), entry: anyNumber},
	{weight: 1, levels: just(2), entry: fiveBits},
	{weight: 1, levels: just(3), entry: anyNumber},
	{weight: 1, levels: just(3), entry: fiveBits},
	{weight: 1, levels: just(2), step: just(1), entry: anyNumber},
	{weight: 1, levels: just(2), step: just(1), entry: fiveBits},
	{weight: 1, levels: just(3), step: just(1), entry: anyNumber},
	{weight: 1, levels: just(3), step: just(1), entry: fiveBits},
	{weight: 1, levels: just(2), step: longStep, entry: anyNumber},
	{weight: 1, levels: just(2), step: longStep, entry: fiveBits},
	{weight: 1, levels: just(3), step: longStep, entry: anyNumber},
	{weight: 1, levels: just(3), step: longStep, entry: fiveBits},
	{weight: 1, levels: operand{form: compact}, step: operand{form: compact}, entry: anyNumber},
	{weight: 310, scatter: operand{zigzag, 1}, levels: operand{form: compact}, entry: anyNumber},

	{weight: 2, rise: just(1), step: just(1)},
	{weight: 1, rise: just(1), step: operand{ladder, 1}},
	{weight: 1837, rise: toTop, step: just(1)},
	{weight: 149, rise: toTop, step: operand{ladder, 1}},
	{weight: 300, rise: toTop, step: operand{3, 1}},
	{weight: 634, rise: toTop, step: operand{6, 1}},
	{weight: 1, rise: anyNumber, step: just(1)},
	{weight: 1, rise: anyNumber, step: operand{form: zigzag}},
	{weight: 1, rise: anyNumber, scatter: operand{form: zigzag}},

	{weight: 76, scatter: operand{form: zigzag}},
	{weight: 271, parent: 1},
	{weight: 99, scatter: operand{4, -7}},
	{weight: 25474},
}

// apply reports whether the move leads to a path that can exist.
func (m *move) apply(p *path, b *wire.Bits) bool {
	p.depth = max(p.depth-m.rise.read(b), 1)
	if m.scatter.form != 0 {
		for level := range p.depth {
			if b.Bool() {
				p.index[level] += m.scatter.read(b)
			}
		}
	}
	levels := m.levels.read(b)
	if levels < 0 || levels > maxDepth-p.depth || m.parent >= p.depth {
		return false
	}
	p.index[p.depth-1] += m.step.read(b)
	p.index[p.depth-1-m.parent] += m.parent
	for range levels {
		p.index[p.depth] = m.entry.read(b)
		p.depth++
	}
	return true
}

// forks is the Huffman tree. A node below len(moves) is that move; any other is a
// fork, which a bit leads on from. The root is the last.
var forks = func() (tree [2*len(moves) - 1][2]uint8) {
	var weights, loose []int
	for node := range moves {
		weights, loose = append(weights, moves[node].weight), append(loose, node)
	}
	for node := len(moves); node < len(tree); node++ {
		slices.SortFunc(loose, func(a, b int) int { return cmp.Or(weights[a]-weights[b], b-a) })
		tree[node] = [2]uint8{uint8(loose[0]), uint8(loose[1])}
		weights, loose = append(weights, weights[loose[0]]+weights[loose[1]]), append(loose[2:], node)
	}
	return tree
}()

// descend follows the bits of a code from a node, at most so many, until they lead to a move.
func descend(node int, code uint64, most int) (reached, length int) {
	for ; node >= len(moves) && length < most; length++ {
		node, code = int(forks[node][code&1]), code>>1
	}
	return node, length
}

// shortcuts says where each first byte of a code leads. Nearly all codes are shorter.
var shortcuts = func() (table [256]struct{ node, length uint8 }) {
	for code := range table {
		node, length := descend(len(forks)-1, uint64(code), 8)
		table[code].node, table[code].length = uint8(node), uint8(length)
	}
	return table
}()

var errPaths = errors.New("its list of changed fields is malformed")

// readPaths appends the paths of the fields that an update changes.
func readPaths(paths []path, b *wire.Bits) ([]path, error) {
	p := path{index: [maxDepth]int32{-1}, depth: 1}
	for len(paths) < maxPaths && b.Left() > 0 {
		code := b.Peek()
		start := shortcuts[uint8(code)]
		node, more := descend(int(start.node), code>>8, len(moves))
		b.Skip(int(start.length) + more)
		switch {
		case node == 0: // two moves in five
			p.index[p.depth-1]++
		case node == len(moves)-1:
			return paths, nil
		case !moves[node].apply(&p, b):
			return paths, errPaths
		}
		paths = append(paths, p)
	}
	return paths, errPaths
}
