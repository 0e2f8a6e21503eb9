package gltf

import (
	"errors"
	"fmt"

	"github.com/hindsight-anticheat/hindsight/match"
)

// maxDepth bounds how deeply nodes nest, and so the stack.
const maxDepth = 1000

type node struct {
	pose
	Name       string
	Children   []int
	Mesh, Skin *int
	Matrix     *transform
	Extensions struct {
		Instancing struct {
			Attributes struct{ Translation, Rotation, Scale *int }
		} `json:"EXT_mesh_gpu_instancing"`
	}

	reached bool
	// The mesh is drawn so many times, each with a pose from these accessors, or nil.
	mesh                            *mesh
	instances                       int
	translations, rotations, scales *accessor
}

func (n *node) blame(index int, err error) error {
	if n.Name == "" {
		return fmt.Errorf("node %d: %w", index, err)
	}
	return fmt.Errorf("node %.60q: %w", n.Name, err)
}

// flatten returns every triangle of the default scene where its nodes put it.
func (f *file) flatten() (*match.Mesh, error) {
	if len(f.Scenes) == 0 {
		return nil, errors.New("it has no scene: export the level, not a library of meshes")
	}
	scene, err := element(f.Scenes, "scene", f.Scene)
	if err != nil {
		return nil, err
	}
	triangles, err := f.survey(scene.Nodes, 1)
	if err != nil {
		return nil, err
	}
	out := &match.Mesh{Triangles: make([]match.Triangle, 0, triangles), GLTF: true}
	if err := f.place(out, scene.Nodes, &identity); err != nil {
		return nil, err
	}
	return out, nil
}

// survey checks some nodes and all below them, and counts their triangles.
func (f *file) survey(nodes []int, depth int) (triangles int64, err error) {
	for _, index := range nodes {
		n, err := element(f.Nodes, "node", index)
		if err != nil {
			return 0, err
		}
		if err := n.open(f, depth); err != nil {
			return 0, n.blame(index, err)
		}
		below, err := f.survey(n.Children, depth+1)
		if err != nil {
			return 0, err
		}
		if triangles += below; n.instances > 0 {
			triangles += int64(n.instances) * min(n.mesh.triangles, match.MaxTriangles+1)
		}
		if triangles > match.MaxTriangles {
			return 0, fmt.Errorf("the mesh is over the limit of %d triangles, counting every instance", match.MaxTriangles)
		}
	}
	return triangles, nil
}

func (n *node) open(f *file, depth int) (err error) {
	switch {
	case n.reached:
		return errors.New("it has two parents, or is its own ancestor")
	case depth > maxDepth:
		return fmt.Errorf("it is nested past the limit of %d deep", maxDepth)
	}
	if n.reached = true; n.Mesh == nil {
		return nil
	}
	if n.mesh, err = f.mesh(*n.Mesh); err != nil || n.mesh.triangles == 0 {
		return err
	}
	n.instances = 1
	counted, attributes := false, n.Extensions.Instancing.Attributes
	for _, attribute := range []struct {
		index       *int
		elementType string
		into        **accessor
	}{
		{attributes.Translation, "VEC3", &n.translations},
		{attributes.Rotation, "VEC4", &n.rotations},
		{attributes.Scale, "VEC3", &n.scales},
	} {
		if attribute.index == nil {
			continue
		}
		a, err := f.accessor(*attribute.index, attribute.elementType)
		if err != nil {
			return err
		}
		if counted && a.Count != n.instances {
			return errors.New("the attributes of its instances differ in length")
		}
		*attribute.into, n.instances, counted = a, a.Count, true
	}
	return nil
}

// place adds the triangles of nodes that have been surveyed. Going depth first
// makes one run of each node with its children.
func (f *file) place(out *match.Mesh, nodes []int, parent *transform) error {
	for _, index := range nodes {
		n, start := f.Nodes[index], len(out.Triangles)
		local := n.transform()
		if n.Matrix != nil {
			local = *n.Matrix
		}
		world := parent.times(local)
		if err := n.addTo(out, world); err != nil {
			return n.blame(index, err)
		}
		if err := f.place(out, n.Children, &world); err != nil {
			return err
		}
		if end := len(out.Triangles); n.Name != "" && end > start {
			out.Parts = append(out.Parts, match.Part{Name: n.Name, Start: start, End: end})
		}
	}
	return nil
}

func (n *node) addTo(out *match.Mesh, world transform) error {
	if n.Skin != nil { // its node does not move a skinned mesh, which stays as it was bound
		world = identity
	}
	for i := range n.instances {
		of := func(a *accessor) *vector {
			if a == nil {
				return nil
			}
			return new(a.at(i))
		}
		instance := world.times(pose{of(n.translations), of(n.rotations), of(n.scales)}.transform())
		for _, p := range n.mesh.surfaces {
			if err := p.addTo(out, &instance); err != nil {
				return err
			}
		}
	}
	return nil
}
