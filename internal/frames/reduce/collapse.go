package reduce

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
)

// Of a pass's moves, the cheapest are tried: at most one in mostShare, so that
// costly ones wait for cheaper ones to turn up, and at least one in leastShare, so
// that the last passes get somewhere.
const mostShare, leastShare = 2, 50

// lengthCost makes the shorter of two moves the cheaper on a flat surface, where
// nothing else tells them apart. Faces then stay stout, and fans small.
const lengthCost = 1e-6

// Reduce leaves at most so many faces. A surface that has no more is not changed.
func (s *Surface) Reduce(ctx context.Context, faces int) error {
	if len(s.Faces) <= faces {
		return nil
	}
	quadrics := s.quadrics()
	for careful := true; len(s.Faces) > faces; {
		if err := ctx.Err(); err != nil {
			return err
		}
		before := len(s.Faces)
		p := pass{Surface: s, quadrics: quadrics, fans: s.fans(), careful: careful}
		p.run(before - faces)
		s.tidy()
		quadrics = pick(quadrics, s.dropUnused())
		// In a tangle, nearly every move folds some face. The budget still holds.
		careful = before-len(s.Faces) > before/1000
	}
	return nil
}

// A pass makes many moves at once, no two of which share a vertex.
type pass struct {
	*Surface
	quadrics []quadric
	fans     fans
	// careful forbids a move that folds a face over.
	careful bool
	// now is where each vertex has gone.
	now []int32
}

// A move slides one vertex onto a neighbour.
type move struct {
	from, to int32
	cost     float64
}

func (p *pass) run(excess int) {
	p.now = make([]int32, len(p.Vertices))
	for v := range count(p.now) {
		p.now[v] = v
	}
	moves := p.cheapestMoves()
	// A move takes away two faces.
	tried := max(min(excess/2, len(moves)/mostShare), len(moves)/leastShare) + 1
	used := make([]bool, len(p.Vertices))
	for _, m := range moves[:min(tried, len(moves))] {
		if !used[m.from] && !used[m.to] && !p.folds(m.from, m.to) {
			p.now[m.from], used[m.from], used[m.to] = m.to, true, true
			p.quadrics[m.to].add(p.quadrics[m.from])
		}
	}
	for i, f := range p.Faces {
		p.Faces[i] = Face{p.now[f[0]], p.now[f[1]], p.now[f[2]]}
	}
}

// cheapestMoves returns the best move of each vertex, the cheapest first.
func (p *pass) cheapestMoves() []move {
	moves := make([]move, 0, len(p.Vertices))
	for from := range count(p.Vertices) {
		best := move{cost: math.Inf(1)}
		for _, f := range p.fans.around(from) {
			a, b := f.others(from)
			for _, to := range [...]int32{a, b} {
				square := r3.Norm2(r3.Sub(p.at(to), p.at(from)))
				cost := p.quadrics[from].at(p.at(to)) + lengthCost*square*square
				if cost < best.cost && !p.folds(from, to) {
					best = move{from, to, cost}
				}
			}
		}
		if best.from != best.to {
			moves = append(moves, best)
		}
	}
	slices.SortFunc(moves, func(a, b move) int { return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.from, b.from)) })
	return moves
}

// folds reports whether a move would turn a face over, which could then hang
// across an opening.
func (p *pass) folds(from, to int32) bool {
	return p.careful && slices.ContainsFunc(p.fans.around(from), func(f Face) bool {
		a, b := f.others(from)
		if a, b = p.now[a], p.now[b]; a == to || b == to {
			return false
		}
		before := p.normal(from, a, b)
		return r3.Norm2(before) > 0 && r3.Dot(before, p.normal(to, a, b)) <= 0
	})
}
