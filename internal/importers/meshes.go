package importers

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/importers/obj"
	"github.com/hindsight-anticheat/hindsight/internal/importers/tri"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/match"
)

// meshFormats are in order of preference. Unlike a match, a mesh is known by
// its suffix, since .tri has no mark of its own.
var meshFormats = []struct {
	suffix string
	read   func(io.Reader) (*match.Mesh, error)
}{
	{".tri", tri.Read},
	{".obj", obj.Read},
}

var packedSuffixes = []string{"", ".gz", ".zst"}

// FindMesh returns the file in maps that holds a game's map, and whether there
// is one. The game's own folder comes first.
func FindMesh(maps fs.FS, game, name string) (string, bool) {
	for _, stem := range []string{game + "/" + name, name} {
		for _, format := range meshFormats {
			for _, packed := range packedSuffixes {
				// The names come from the match, but an fs.FS refuses a path that climbs out.
				file := stem + format.suffix + packed
				if info, err := fs.Stat(maps, file); err == nil && !info.IsDir() {
					return file, true
				}
			}
		}
	}
	return "", false
}

// ReadMesh reads a file that [FindMesh] found.
func ReadMesh(maps fs.FS, name string) (*match.Mesh, error) {
	f, err := maps.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	mesh, err := readMesh(f, name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return mesh, nil
}

func readMesh(r io.Reader, name string) (*match.Mesh, error) {
	if suffix := path.Ext(name); suffix == ".gz" || suffix == ".zst" {
		contents, err := unpack.Open(r)
		if err != nil {
			return nil, err
		}
		defer contents.Close()
		r, name = contents, strings.TrimSuffix(name, suffix)
	}
	for _, format := range meshFormats {
		if format.suffix != path.Ext(name) {
			continue
		}
		mesh, err := format.read(r)
		if err == nil && len(mesh.Triangles) == 0 {
			err = errors.New("the mesh has no triangles")
		}
		return mesh, err
	}
	return nil, errors.New("the mesh's format is unknown")
}
