// Package level holds the arena's maps, and answers what blocks a body or a line in them.
package level

import (
	"embed"
	"sync"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// Lengths are counted in 64ths of the unit that the game's profile uses.
const (
	Unit = 64
	// Cell is the side of one square of a plan.
	Cell = 64 * Unit
	// Reach is how far from its centre a body may extend, over the ground, at
	// the end of a [Level.Sweep].
	Reach = Cell / 2
)

// A Level is one map. It never changes, so matches share it.
type Level struct {
	Name string
	// Columns and Rows count cells along X and Y, from the origin.
	Columns, Rows int
	// Floors lists for each cell the heights at which one can stand in its middle, lowest first.
	Floors [][]int64
	// Spawns holds the places to come to life in the west, then in the east.
	Spawns      [2][]fixed.Vec
	Teleporters []Teleporter

	// solids has the largest first, as the likeliest to block a line.
	solids []Box
	// near lists for each cell the solids within Reach of it.
	near [][]Box
}

// A Teleporter moves whoever stands in the cell of its Pad to its Exit.
type Teleporter struct{ Pad, Exit fixed.Vec }

// Names lists the maps. Replays depend on every detail of them.
func Names() []string { return []string{"kiln", "aqueduct"} }

//go:embed plans/*.txt
var plans embed.FS

var levels = sync.OnceValue(func() map[string]*Level {
	all := map[string]*Level{}
	for _, name := range Names() {
		text, _ := plans.ReadFile("plans/" + name + ".txt") // it is in the binary
		all[name] = build(name, parsePlan(string(text)))
	}
	return all
})

// Find returns a map, or nil if there is none of that name.
func Find(name string) *Level { return levels()[name] }

// CellAt returns the index of the cell that is nearest to a point.
func (l *Level) CellAt(p fixed.Vec) int {
	return int(fixed.Clamp(p.Y/Cell, 0, int64(l.Rows-1)))*l.Columns + int(fixed.Clamp(p.X/Cell, 0, int64(l.Columns-1)))
}

// Middle returns the middle of a cell, on the ground.
func (l *Level) Middle(cell int) fixed.Vec {
	return fixed.Vec{X: int64(cell%l.Columns)*Cell + Cell/2, Y: int64(cell/l.Columns)*Cell + Cell/2}
}

// Size returns the corner of the map that is opposite the origin.
func (l *Level) Size() fixed.Vec {
	return fixed.Vec{X: int64(l.Columns) * Cell, Y: int64(l.Rows) * Cell, Z: wallHeight * Unit}
}

// Inward returns the yaw that faces the middle of the map from a point.
func (l *Level) Inward(p fixed.Vec) fixed.Angle {
	return fixed.Atan2(l.Size().Y/2-p.Y, l.Size().X/2-p.X)
}

// Fits reports whether a body is clear of every solid.
func (l *Level) Fits(body Box) bool {
	near := l.nearTo(&body)
	for i := range near {
		if near[i].overlaps(&body) {
			return false
		}
	}
	return true
}

func (l *Level) nearTo(body *Box) []Box {
	return l.near[l.CellAt(fixed.Vec{X: (body.Min.X + body.Max.X) / 2, Y: (body.Min.Y + body.Max.Y) / 2})]
}

// Sweep returns as much of a move along one axis as a body can make.
func (l *Level) Sweep(body Box, move fixed.Vec) fixed.Vec {
	if move == (fixed.Vec{}) {
		return move
	}
	path := Box{around(body.Min, body.Min.Add(move)).Min, around(body.Max, body.Max.Add(move)).Max}
	near := l.nearTo(&body)
	for i := range near {
		if s := &near[i]; s.overlaps(&path) {
			ahead, behind := s.Min.Sub(body.Max), s.Max.Sub(body.Min)
			move = fixed.Vec{X: clip(move.X, behind.X, ahead.X), Y: clip(move.Y, behind.Y, ahead.Y), Z: clip(move.Z, behind.Z, ahead.Z)}
		}
	}
	return move
}

func clip(move, behind, ahead int64) int64 { return fixed.Clamp(move, min(behind, 0), max(ahead, 0)) }

// A Hint remembers the solid that last blocked a line, to try it first on a
// line nearby. It changes the speed of an answer, never the answer.
type Hint uint16

// Blocked reports whether a solid lies between two points.
func (l *Level) Blocked(from, to fixed.Vec, hint *Hint) bool {
	reach := around(from, to)
	if s := &l.solids[*hint]; s.overlaps(&reach) && s.crosses(from, to) {
		return true
	}
	for i := range l.solids {
		if s := &l.solids[i]; s.overlaps(&reach) && s.crosses(from, to) {
			*hint = Hint(i)
			return true
		}
	}
	return false
}

// Point returns a place in the profile's units, with no rounding.
func Point(v fixed.Vec) match.Point {
	return match.Point{float32(v.X) / Unit, float32(v.Y) / Unit, float32(v.Z) / Unit}
}

// Mesh returns the faces of the solids, wound anticlockwise as seen from outside.
func (l *Level) Mesh() *match.Mesh {
	// The bits of a corner's number choose the far side in X, Y and Z.
	faces := [6][4]int{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}
	mesh := &match.Mesh{}
	for _, s := range l.solids {
		sides := [2]match.Point{Point(s.Min), Point(s.Max)}
		corner := func(n int) match.Point { return match.Point{sides[n&1][0], sides[n>>1&1][1], sides[n>>2][2]} }
		for _, f := range faces {
			mesh.Triangles = append(mesh.Triangles,
				match.Triangle{corner(f[0]), corner(f[1]), corner(f[2])},
				match.Triangle{corner(f[0]), corner(f[2]), corner(f[3])})
		}
	}
	return mesh
}
