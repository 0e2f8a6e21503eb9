package gltf

import (
	"fmt"
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
)

// The modes of primitives that have a surface. The lower ones are points and lines.
const triangleList, triangleStrip, triangleFan = 4, 5, 6

// maxMaterialName is in bytes. One name can be repeated for every triangle.
const maxMaterialName = 1024

type mesh struct {
	Primitives []*primitive

	opened bool
	// surfaces are the primitives that have any of the triangles.
	surfaces  []*primitive
	triangles int64
}

type primitive struct {
	Attributes              struct{ Position *int }
	Indices, Material, Mode *int

	// indices is nil when the positions come in order.
	positions, indices *accessor
	material           string
	mode, triangles    int
}

func (f *file) mesh(index int) (*mesh, error) {
	m, err := element(f.Meshes, "mesh", index)
	if err != nil || m.opened {
		return m, err
	}
	m.opened = true
	for _, p := range m.Primitives {
		if p == nil {
			continue
		}
		if err := p.open(f); err != nil {
			return nil, err
		}
		if p.triangles > 0 {
			m.surfaces, m.triangles = append(m.surfaces, p), m.triangles+int64(p.triangles)
		}
	}
	return m, nil
}

func (p *primitive) open(f *file) (err error) {
	if p.mode = triangleList; p.Mode != nil {
		p.mode = *p.Mode
	}
	switch {
	case p.mode < 0 || p.mode > triangleFan:
		return fmt.Errorf("there is no primitive mode %d", p.mode)
	case p.mode < triangleList || p.Attributes.Position == nil:
		return nil
	}
	if p.positions, err = f.accessor(*p.Attributes.Position, "VEC3"); err != nil {
		return err
	}
	corners := p.positions.Count
	if p.Indices != nil {
		if p.indices, err = f.accessor(*p.Indices, "SCALAR"); err != nil {
			return err
		}
		corners = p.indices.Count
	}
	if p.triangles = corners - 2; p.mode == triangleList {
		p.triangles = corners / 3
	}
	if p.Material == nil {
		return nil
	}
	material, err := element(f.Materials, "material", *p.Material)
	if err != nil {
		return err
	}
	if p.material = material.Name; len(p.material) > maxMaterialName {
		return fmt.Errorf("the name of material %d is over the limit of %d bytes", *p.Material, maxMaterialName)
	}
	return nil
}

// corners returns a triangle's places in the primitive's order of vertices. Their
// winding is of no account, here or under a mirroring transform: both sides block sight.
func (p *primitive) corners(triangle int) [3]int {
	switch p.mode {
	case triangleStrip:
		return [3]int{triangle, triangle + 1, triangle + 2}
	case triangleFan:
		return [3]int{0, triangle + 1, triangle + 2}
	default:
		return [3]int{3 * triangle, 3*triangle + 1, 3*triangle + 2}
	}
}

func (p *primitive) addTo(out *match.Mesh, world *transform) error {
	start := len(out.Triangles)
	for i := range p.triangles {
		var t match.Triangle
		for k, vertex := range p.corners(i) {
			if p.indices != nil {
				index := p.indices.at(vertex)[0]
				if !(index >= 0 && index < float64(p.positions.Count)) {
					return fmt.Errorf("the index %.0f is not one of its %d vertices", index, p.positions.Count)
				}
				vertex = int(index)
			}
			for axis, v := range world.apply(p.positions.at(vertex)) {
				if !(math.Abs(v) <= match.MaxMagnitude) {
					return fmt.Errorf("vertex %d comes to the coordinate %g", vertex, v)
				}
				t[k][axis] = float32(v)
			}
		}
		out.Triangles = append(out.Triangles, t)
	}
	if last := len(out.Materials) - 1; last >= 0 && out.Materials[last].Name == p.material && out.Materials[last].End == start {
		out.Materials[last].End = len(out.Triangles)
	} else if p.material != "" {
		out.Materials = append(out.Materials, match.Part{Name: p.material, Start: start, End: len(out.Triangles)})
	}
	return nil
}
