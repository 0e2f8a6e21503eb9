package importers

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"unicode"

	"github.com/hindsight-anticheat/hindsight/internal/importers/bsp"
	"github.com/hindsight-anticheat/hindsight/internal/importers/gltf"
	"github.com/hindsight-anticheat/hindsight/internal/importers/meshname"
	"github.com/hindsight-anticheat/hindsight/internal/importers/obj"
	"github.com/hindsight-anticheat/hindsight/internal/importers/tri"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/match"
)

type meshReader func(r io.Reader, beside gltf.Opener) (*match.Mesh, error)

var meshReaders = map[string]meshReader{
	meshname.Tri:  alone(tri.Read),
	meshname.OBJ:  alone(obj.Read),
	meshname.GLB:  gltf.Read,
	meshname.GLTF: gltf.Read,
	meshname.BSP:  alone(bsp.Read),
}

// alone adapts a format that refers to no other file.
func alone(read func(io.Reader) (*match.Mesh, error)) meshReader {
	return func(r io.Reader, _ gltf.Opener) (*match.Mesh, error) { return read(r) }
}

// FindMesh returns the file in maps that holds a game's map, in any letter case,
// and whether there is one. The game's own folder comes first.
func FindMesh(maps fs.FS, game, name string) (string, bool) {
	for _, stem := range []string{game + "/" + name, name} {
		// The names come from the match, but an fs.FS refuses a path that climbs out.
		files, _ := fs.Glob(maps, anyCase(stem)+".*") // the pattern is well formed
		for _, format := range meshname.Formats {
			for _, packing := range append([]string{""}, meshname.Packings...) {
				wanted := stem + format + packing
				for _, file := range append([]string{wanted}, files...) {
					if strings.EqualFold(file, wanted) && isFile(maps, file) {
						return file, true
					}
				}
			}
		}
	}
	return "", false
}

func isFile(files fs.FS, name string) bool {
	info, err := fs.Stat(files, name)
	return err == nil && !info.IsDir()
}

// anyCase returns the pattern that matches a path in any letter case.
func anyCase(name string) string {
	var pattern strings.Builder
	for _, r := range name {
		if r == '/' {
			pattern.WriteRune(r)
		} else {
			fmt.Fprintf(&pattern, `[\%c\%c]`, unicode.ToLower(r), unicode.ToUpper(r))
		}
	}
	return pattern.String()
}

// ReadMesh reads a file that [FindMesh] found, with any that it refers to in maps.
// The mesh is in the file's own axes until it is [match.Mesh.Placed].
func ReadMesh(maps fs.FS, name string) (*match.Mesh, error) {
	f, err := maps.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return decodeMesh(f, name, func(other string) (io.ReadCloser, error) {
		file := path.Join(path.Dir(name), other)
		if !isFile(maps, file) {
			return nil, fmt.Errorf("the file %.80q is not in the folder of maps: put it there, or export the scene as one .glb", file)
		}
		return maps.Open(file)
	})
}

// DecodeMesh is [ReadMesh] for a file that comes alone, such as an upload. Its name
// gives the format.
func DecodeMesh(r io.Reader, name string) (*match.Mesh, error) {
	return decodeMesh(r, name, func(other string) (io.ReadCloser, error) {
		return nil, fmt.Errorf("it needs the separate file %.80q: export the scene as one .glb", other)
	})
}

func decodeMesh(r io.Reader, name string, beside gltf.Opener) (*match.Mesh, error) {
	parsed, err := meshname.Parse(name)
	if err != nil {
		return nil, err
	}
	contents, err := openMesh(r, parsed)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	defer contents.Close()
	mesh, err := meshReaders[parsed.Format](contents, beside)
	if err == nil && len(mesh.Triangles) == 0 {
		err = errors.New("the mesh has no triangles")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return mesh, nil
}

// meshCounters are for the formats that do not say how many triangles they hold.
var meshCounters = map[string]func(io.Reader) int{meshname.Tri: tri.Count, meshname.OBJ: obj.Count}

// smallMesh is the bytes under which a file is read at once: it cannot have too many triangles.
const smallMesh = 8 << 20

// openMesh returns a mesh's file unpacked. It refuses one that is past the limit before
// any of it is kept, but leaves one that cannot be rewound to its reader's own count.
func openMesh(r io.Reader, name meshname.Name) (io.ReadCloser, error) {
	open := func() (io.ReadCloser, error) {
		if name.Packed {
			return unpack.Open(r)
		}
		return io.NopCloser(r), nil
	}
	count := meshCounters[name.Format]
	file, rewinds := r.(io.Seeker)
	if count == nil || !rewinds {
		return open()
	}
	contents, err := open()
	if err != nil {
		return nil, err
	}
	defer contents.Close()
	head, err := io.ReadAll(io.LimitReader(contents, smallMesh))
	switch {
	case err != nil: // its reader will say where
	case len(head) < smallMesh:
		return io.NopCloser(bytes.NewReader(head)), nil
	case count(io.MultiReader(bytes.NewReader(head), contents)) > match.MaxTriangles:
		return nil, fmt.Errorf("the mesh is over the limit of %d triangles", match.MaxTriangles)
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	return open()
}
