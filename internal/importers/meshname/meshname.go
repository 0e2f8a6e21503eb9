// Package meshname reads the name of a mesh's file. Unlike a match, a mesh is known by
// its ending, since .tri has no mark of its own.
//
// It parses no mesh, so the API may know a map by it.
package meshname

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// The endings of the formats.
const (
	Tri  = ".tri"
	OBJ  = ".obj"
	GLB  = ".glb"
	GLTF = ".gltf"
	BSP  = ".bsp"
)

var (
	// Formats are in order of preference.
	Formats = []string{Tri, OBJ, GLB, GLTF, BSP}
	// Packings may follow a format's ending.
	Packings = []string{".gz", ".zst"}
)

// A Name is that of a mesh's file, in parts.
type Name struct {
	// Map is what the file is named after: dust for dust.glb.gz.
	Map string
	// Format is one of [Formats].
	Format string
	Packed bool
}

// Parse takes a file's name or slash-separated path, in any letter case. Its error
// lists the formats.
func Parse(file string) (Name, error) {
	stem, ending := cut(path.Base(file))
	packed := slices.Contains(Packings, ending)
	if packed {
		stem, ending = cut(stem)
	}
	if !slices.Contains(Formats, ending) {
		return Name{}, fmt.Errorf("%s: a mesh's name ends in one of %s, with or without %s", file, strings.Join(Formats, ", "), strings.Join(Packings, " or "))
	}
	return Name{Map: stem, Format: ending, Packed: packed}, nil
}

func cut(file string) (stem, ending string) {
	ending = path.Ext(file)
	return strings.TrimSuffix(file, ending), strings.ToLower(ending)
}
