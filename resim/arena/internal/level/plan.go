package level

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// Heights, in whole units.
const (
	wallHeight = 288
	upperFloor = 128
	doorHeight = 112
	// A low crate hides legs, and can be jumped on. A tall one hides a player.
	lowCrate, tallCrate = 40, 96
	// Each of a flight's four cells climbs a quarter of the way, in four steps.
	stairRise, stepsPerCell = upperFloor / 4, 4
)

// A tile is what one character of a plan stands for, in whole units.
type tile struct {
	blocks []block
	floors []int64
}

type block struct{ halfWidth, bottom, top int64 }

const whole = Cell / Unit / 2

var (
	ground = []int64{0}
	upper  = []int64{upperFloor}
	raised = block{whole, 0, upperFloor}
)

// tiles is the legend of the plans. The digits 1 to 4 are a flight of stairs.
var tiles = map[byte]tile{
	'.': {nil, ground},
	's': {nil, ground},                                                           // spawn
	'T': {[]block{{28, 0, 4}, {28, 104, 120}, {8, 120, wallHeight}}, []int64{4}}, // teleporter
	't': {nil, ground},                                                           // the exit of the other half's teleporter
	'#': {[]block{{whole, 0, wallHeight}}, nil},                                  // wall
	'D': {[]block{{whole, doorHeight, wallHeight}}, ground},                      // doorway
	'W': {[]block{{whole, 0, 44}, {whole, 96, wallHeight}}, nil},                 // window
	'~': {[]block{{whole, upperFloor, wallHeight}}, ground},                      // tunnel
	'c': {[]block{{28, 0, lowCrate}}, nil},
	'C': {[]block{{whole, 0, tallCrate}}, nil},
	'o': {[]block{{20, 0, 208}, {28, 208, 224}}, nil},                           // pillar
	'U': {[]block{raised}, upper},                                               // upper level
	'B': {[]block{{whole, doorHeight, upperFloor}}, []int64{0, upperFloor}},     // bridge
	'E': {[]block{raised, {whole, upperFloor + doorHeight, wallHeight}}, upper}, // upper doorway
	'P': {[]block{raised, {whole, upperFloor, upperFloor + lowCrate}}, nil},     // parapet
	'K': {[]block{raised, {whole, upperFloor, upperFloor + tallCrate}}, nil},    // upper crate
}

// A plan is a map from above, one character a cell.
type plan struct {
	columns int
	cells   []byte
}

// parsePlan reads the northern half of a map. The southern half is the same
// turned about the middle, so that neither team has the better side.
func parsePlan(text string) plan {
	rows := strings.Fields(text)
	slices.Reverse(rows)
	north := []byte(strings.Join(rows, ""))
	south := slices.Clone(north)
	slices.Reverse(south)
	return plan{len(rows[0]), append(south, north...)}
}

func build(name string, p plan) *Level {
	l := &Level{Name: name, Columns: p.columns, Rows: len(p.cells) / p.columns, Floors: make([][]int64, len(p.cells))}
	var solids []Box
	var pads, exits []fixed.Vec
	for cell, c := range p.cells {
		at := l.Middle(cell)
		for _, b := range tiles[c].blocks {
			solids = append(solids, Column(at, b.halfWidth*Unit, b.bottom*Unit, b.top*Unit))
		}
		for _, height := range tiles[c].floors {
			l.Floors[cell] = append(l.Floors[cell], height*Unit)
		}
		switch c {
		case '1', '2', '3', '4':
			steps := p.stairs(cell, at)
			solids = append(solids, steps...)
			l.Floors[cell] = []int64{steps[stepsPerCell/2].Max.Z}
		case 's':
			side := 2 * at.X / l.Size().X
			l.Spawns[side] = append(l.Spawns[side], at)
		case 'T':
			pads = append(pads, at)
		case 't':
			exits = append(exits, at)
		}
	}
	for i, pad := range pads {
		l.Teleporters = append(l.Teleporters, Teleporter{pad, exits[len(exits)-1-i]})
	}
	l.solids = append(merge(merge(solids, fixed.Vec{X: 1}), fixed.Vec{Y: 1}), Box{fixed.Vec{Z: -16 * Unit}, l.Size().Up(-l.Size().Z)})
	slices.SortStableFunc(l.solids, func(a, b Box) int { return cmp.Compare(b.wallArea(), a.wallArea()) })
	l.index()
	return l
}

func (b *Box) wallArea() int64 {
	size := b.Max.Sub(b.Min)
	return (size.X + size.Y) * size.Z
}

// stairs returns the steps in a cell, lowest first. They climb as the digits do.
func (p plan) stairs(cell int, at fixed.Vec) []Box {
	digit := p.cells[cell]
	var uphill fixed.Vec
	for _, way := range []fixed.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		if next := int(way.X) + int(way.Y)*p.columns; p.cells[cell+next] == digit+1 || p.cells[cell-next] == digit-1 {
			uphill = way
		}
	}
	const tread = Cell / stepsPerCell
	half := fixed.Vec{X: Cell / 2, Y: Cell / 2}.Sub(fixed.Vec{X: fixed.Abs(uphill.X), Y: fixed.Abs(uphill.Y)}.Scale(Cell-tread, 2))
	steps := make([]Box, stepsPerCell)
	for i := range int64(stepsPerCell) {
		middle := at.Add(uphill.Scale((2*i+1)*tread-Cell, 2))
		top := (int64(digit-'1')*stepsPerCell + i + 1) * stairRise * Unit / stepsPerCell
		steps[i] = Box{middle.Sub(half), middle.Add(half).Up(top)}
	}
	return steps
}

// merge joins boxes that continue each other along an axis. They must be in order along it.
func merge(boxes []Box, axis fixed.Vec) []Box {
	var merged []Box
	for _, b := range boxes {
		length := func(b Box) fixed.Vec { return axis.Scale(b.Max.Sub(b.Min).Dot(axis), 1) }
		i := slices.IndexFunc(merged, func(m Box) bool { return m.Min.Add(length(m)) == b.Min && m.Max.Add(length(b)) == b.Max })
		if i < 0 {
			merged = append(merged, b)
		} else {
			merged[i].Max = b.Max
		}
	}
	return merged
}

func (l *Level) index() {
	l.near = make([][]Box, len(l.Floors))
	for cell := range l.near {
		reach := Column(l.Middle(cell), Cell/2+Reach, -Cell, l.Size().Z)
		for _, s := range l.solids {
			if s.overlaps(&reach) {
				l.near[cell] = append(l.near[cell], s)
			}
		}
	}
}
