package doctor

import (
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/importers/meshname"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// keptTriangles bounds the meshes that a [Doctor] keeps, at about 200 MB.
const keptTriangles = 2_000_000

// A mesh is a map, placed as some format says.
type mesh struct {
	name  string
	walls *sight.Map
	// raw is as the file has it. It is nil for a map that is built into a
	// simulation, which no setting moves.
	raw *match.Mesh
}

// mesh finds a map where the analyzer does. It returns nil if there is none.
func (d *Doctor) mesh(m *match.Match, name string, format match.MeshFormat) (*mesh, error) {
	key := fmt.Sprintf("%q %q %q %#v", m.Game, m.GameVersion, name, format)
	if kept := d.meshes[key]; kept != nil {
		return kept, nil
	}
	found := &mesh{name: name}
	var placed *match.Mesh
	for _, game := range d.games {
		if game.Name == m.Game && game.Version == m.GameVersion && game.Mesh != nil {
			placed = game.Mesh(name)
		}
	}
	if placed == nil {
		if d.maps == nil || name == "" {
			return nil, nil
		}
		file, ok := importers.FindMesh(d.maps, m.Game, name)
		if !ok {
			return nil, nil
		}
		raw, err := importers.ReadMesh(d.maps, file)
		if err != nil {
			return nil, err
		}
		found.raw, placed = raw, raw.Placed(format)
	}
	found.walls = sight.NewMap(placed)
	if d.triangles += found.walls.Triangles(); d.triangles > keptTriangles {
		clear(d.meshes)
		d.triangles = found.walls.Triangles()
	}
	d.meshes[key] = found
	return found, nil
}

// otherMaps lists the maps that a match could have named instead, those that
// begin like its own first.
func (d *Doctor) otherMaps(m *match.Match) (names []string) {
	if m.Game == arena.Name {
		names = arena.Maps()
	}
	if d.maps != nil {
		for _, dir := range []string{path.Clean(m.Game), "."} {
			entries, _ := fs.ReadDir(d.maps, dir) // a game need not have a folder
			for _, entry := range entries {
				if name, err := meshname.Parse(entry.Name()); err == nil && !slices.Contains(names, name.Map) {
					names = append(names, name.Map)
				}
			}
		}
	}
	shared := func(name string) (n int) {
		for n < min(len(name), len(m.Map)) && name[n] == m.Map[n] {
			n++
		}
		return n
	}
	slices.SortStableFunc(names, func(a, b string) int { return shared(b) - shared(a) })
	return slices.DeleteFunc(names, func(name string) bool { return name == m.Map })
}
