package match

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// yUp is what an exporter such as Blender's makes of [OwnAxes], since glTF has Y up.
const yUp Axes = "forward up right"

// Space returns the space in which a format takes the mesh to be. Where it gives no
// axes, a glTF has Y up, unless it was plainly written without being turned: a
// level is wider than it is tall.
func (m *Mesh) Space(format MeshFormat) Space {
	if m.GLTF && format.Axes == "" && m.extent(1) <= m.extent(2) {
		format.Axes = yUp
	}
	return format.Space
}

func (m *Mesh) extent(axis int) float32 {
	low, high := float32(math.MaxFloat32), float32(-math.MaxFloat32)
	for _, t := range m.Triangles {
		for _, p := range t {
			low, high = min(low, p[axis]), max(high, p[axis])
		}
	}
	return high - low
}

// Placed returns the mesh in the axes and units of a [Match], without what is
// see-through. It leaves m as it is. A part that is all see-through stays, as an
// empty run, since events may still name it.
func (m *Mesh) Placed(format MeshFormat) *Mesh {
	// change[i] is how many more see-through runs hold triangle i than the one before.
	change := make([]int32, len(m.Triangles)+1)
	for _, pattern := range format.SeeThrough {
		for _, run := range m.named(pattern) {
			change[run.Start]++
			change[run.End]--
		}
	}
	placed := &Mesh{Triangles: make([]Triangle, 0, len(m.Triangles))}
	to, moved := m.Space(format).Transform(), make([]int32, len(m.Triangles)+1)
	within := int32(0)
	for i, t := range m.Triangles {
		if within += change[i]; within == 0 {
			placed.Triangles = append(placed.Triangles, Triangle{to.Point(t[0]), to.Point(t[1]), to.Point(t[2])})
		}
		moved[i+1] = int32(len(placed.Triangles))
	}
	for _, p := range m.Parts {
		placed.Parts = append(placed.Parts, Part{p.Name, int(moved[p.Start]), int(moved[p.End])})
	}
	return placed
}

// Unmatched returns the format's see-through patterns that name nothing in a mesh
// that is not yet placed.
func (m *Mesh) Unmatched(format MeshFormat) []string {
	return slices.DeleteFunc(slices.Clone(format.SeeThrough), func(pattern string) bool { return len(m.named(pattern)) > 0 })
}

// copyMarks are what Blender and Unity add to the name of a copy.
const copyMarks = `(\.\d{3,}| ?\((\d+|instance|clone)\))*`

// named returns the parts and materials that a see-through pattern names.
func (m *Mesh) named(pattern string) (runs []Part) {
	literal := regexp.QuoteMeta(strings.ToValidUTF8(pattern, "*"))
	expression, err := regexp.Compile(`(?is)^` + strings.ReplaceAll(literal, `\*`, `.*`) + copyMarks + `$`)
	if err != nil { // it is megabytes long
		return nil
	}
	for _, list := range [][]Part{m.Parts, m.Materials} {
		for _, run := range list {
			if expression.MatchString(run.Name) {
				runs = append(runs, run)
			}
		}
	}
	return runs
}
