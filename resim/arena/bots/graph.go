package bots

import (
	"math"
	"sync"

	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/game"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/level"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// A node is a place to stand: one floor of one cell.
type node uint16

// A graph is what a regular knows of a map: the way from anywhere to anywhere,
// and what can be seen from where.
type graph struct {
	level  *level.Level
	places []fixed.Vec
	// inCell lists the nodes of each cell, or the nearest if it has none.
	inCell [][]node
	// toward[goal][n] is the step from n on the shortest way to goal.
	toward [][]node
	// sees[a][b] is whether two standing players see each other, and vista[a] lists each such b.
	sees  [][]bool
	vista [][]node
}

// graphs are built once for each map, as first needed.
var graphs = func() map[string]func() *graph {
	all := map[string]func() *graph{}
	for _, name := range level.Names() {
		all[name] = sync.OnceValue(func() *graph { return newGraph(level.Find(name)) })
	}
	return all
}()

func newGraph(l *level.Level) *graph {
	g := &graph{level: l, inCell: make([][]node, len(l.Floors))}
	for cell, floors := range l.Floors {
		for _, height := range floors {
			g.inCell[cell] = append(g.inCell[cell], node(len(g.places)))
			g.places = append(g.places, l.Middle(cell).Up(height))
		}
	}
	arrivals := g.link()
	for goal := range g.places {
		g.toward = append(g.toward, routesTo(node(goal), arrivals))
	}
	g.survey()
	for cell, nodes := range g.inCell {
		if len(nodes) == 0 {
			g.inCell[cell] = []node{g.nearest(l.Middle(cell))}
		}
	}
	return g
}

func (g *graph) nearest(p fixed.Vec) (best node) {
	least := int64(math.MaxInt64)
	for n, place := range g.places {
		if d := place.Sub(p); d.Dot(d) < least {
			best, least = node(n), d.Dot(d)
		}
	}
	return best
}

type edge struct {
	from node
	cost int64
}

// link returns the edges that arrive at each node.
func (g *graph) link() [][]edge {
	arrivals := make([][]edge, len(g.places))
	exits := map[node]node{}
	for _, t := range g.level.Teleporters {
		exits[g.nodeAt(t.Pad)] = g.nodeAt(t.Exit)
	}
	for n, from := range g.places {
		if exit, ok := exits[node(n)]; ok {
			arrivals[exit] = append(arrivals[exit], edge{node(n), level.Cell})
			continue
		}
		for around := range int64(9) {
			cell := g.level.CellAt(from.Add(fixed.Vec{X: (around%3 - 1) * level.Cell, Y: (around/3 - 1) * level.Cell}))
			for _, to := range g.inCell[cell] {
				if to != node(n) && g.walkable(from, g.places[to]) {
					arrivals[to] = append(arrivals[to], edge{node(n), g.places[to].Sub(from).Len()})
				}
			}
		}
	}
	return arrivals
}

// walkable pushes a body from one place to the next, up steps and off ledges.
func (g *graph) walkable(from, to fixed.Vec) bool {
	const strides, tolerance = 8, 8 * unit
	body := func(at fixed.Vec) level.Box { return level.Column(at, 20*unit, 0, 72*unit) }
	stride := fixed.Vec{X: to.X - from.X, Y: to.Y - from.Y}.Scale(1, strides)
	for range strides {
		if from = from.Add(stride).Up(game.StepHeight); !g.level.Fits(body(from)) {
			return false
		}
		from = from.Add(g.level.Sweep(body(from), fixed.Vec{Z: -g.level.Size().Z}))
	}
	return fixed.Abs(from.Z-to.Z) <= tolerance
}

// routesTo returns each node's step towards a goal, or the node itself if there is none.
func routesTo(goal node, arrivals [][]edge) []node {
	next, distance := make([]node, len(arrivals)), make([]int64, len(arrivals))
	for n := range next {
		next[n], distance[n] = node(n), math.MaxInt64
	}
	distance[goal] = 0
	// Edges are so alike in cost that a plain queue seldom visits a node twice.
	for queue := append(make([]node, 0, 2*len(next)), goal); len(queue) > 0; queue = queue[1:] {
		for _, e := range arrivals[queue[0]] {
			if d := distance[queue[0]] + e.cost; d < distance[e.from] {
				next[e.from], distance[e.from] = queue[0], d
				queue = append(queue, e.from)
			}
		}
	}
	return next
}

func (g *graph) survey() {
	g.sees, g.vista = make([][]bool, len(g.places)), make([][]node, len(g.places))
	var hint level.Hint
	for a := range node(len(g.places)) {
		g.sees[a] = make([]bool, len(g.places))
		g.sees[a][a], g.vista[a] = true, []node{a}
		for b := range a {
			if !g.level.Blocked(g.head(a), g.head(b), &hint) {
				g.sees[a][b], g.sees[b][a] = true, true
				g.vista[a], g.vista[b] = append(g.vista[a], b), append(g.vista[b], a)
			}
		}
	}
}

// head returns where the head of someone who stands at a node would be.
func (g *graph) head(n node) fixed.Vec { return g.places[n].Up(game.StandingEye) }

// nodeAt returns the node under a pair of feet.
func (g *graph) nodeAt(feet fixed.Vec) node {
	nodes := g.inCell[g.level.CellAt(feet)]
	if top := nodes[len(nodes)-1]; g.places[top].Z <= feet.Z+game.StepHeight {
		return top
	}
	return nodes[0]
}

// ahead returns the node some steps along the way to a goal. It stops at a teleporter.
func (g *graph) ahead(from, goal node, steps int) node {
	for range steps {
		next := g.toward[goal][from]
		if d := g.places[next].Sub(g.places[from]); max(fixed.Abs(d.X), fixed.Abs(d.Y)) > level.Cell {
			break
		}
		from = next
	}
	return from
}

// corner returns where someone who comes from a place would first show: the
// first node on the way there that is out of sight.
func (g *graph) corner(from, there node) node {
	n := from
	for g.sees[from][n] && !g.sees[from][there] {
		next := g.ahead(n, there, 1)
		if next == n {
			return n
		}
		n = next
	}
	if n == from {
		return there
	}
	return n
}
