// Package gltf reads the triangles of a glTF 2.0 scene, from a .gltf or a .glb
// file, with the names of their nodes and materials. It never opens an image.
//
// Every count and offset in a file is a claim. The triangles are counted before
// any is made, and nothing else is allocated beyond the bytes that are there.
package gltf

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
)

// An Opener opens a file that a scene refers to, by its relative path.
type Opener func(name string) (io.ReadCloser, error)

// Read reads the default scene, and knows GLB by its content.
func Read(r io.Reader, beside Opener) (*match.Mesh, error) {
	f := &file{beside: beside}
	text, err := f.unwrap(r)
	if err != nil {
		return nil, err
	}
	if err := f.parse(text); err != nil {
		return nil, err
	}
	return f.flatten()
}

// A file is the part of glTF's JSON that places triangles. The fields have the
// specification's names. Lists hold pointers so that a null in one costs little.
type file struct {
	Asset              struct{ Version string }
	ExtensionsRequired []string
	Scene              int
	Scenes             []*struct{ Nodes []int }
	Nodes              []*node
	Meshes             []*mesh
	Materials          []*struct{ Name string }
	Accessors          []*accessor
	BufferViews        []*bufferView
	Buffers            []*buffer

	beside Opener
	// binary is a GLB's own buffer.
	binary []byte
	// bytesRead and sparseValues count towards their limits.
	bytesRead, sparseValues int64
}

// element follows an index into one of the file's lists.
func element[T any](list []*T, kind string, index int) (*T, error) {
	if index < 0 || index >= len(list) || list[index] == nil {
		return nil, fmt.Errorf("there is no %s %d", kind, index)
	}
	return list[index], nil
}

func (f *file) parse(text []byte) error {
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	if err := checkSize(text); err != nil {
		return err
	}
	// A value of the wrong type does not stop the decoder, so it finds version 1 too.
	err := json.Unmarshal(text, f)
	switch version := f.Asset.Version; {
	case version != "" && !strings.HasPrefix(version, "2."):
		return errVersion(version)
	case err != nil:
		return fmt.Errorf("it is not glTF, or is damaged: %w", err)
	case version == "":
		return errors.New("it is not glTF: it has no asset.version")
	}
	for _, extension := range f.ExtensionsRequired {
		if err := checkExtension(extension); err != nil {
			return err
		}
	}
	return nil
}

func errVersion(version string) error {
	return fmt.Errorf("it is glTF %.10s: export it as glTF 2.0", version)
}

// A few bytes of JSON can decode to hundreds, so its objects and values are limited
// too. A node with a mesh of its own takes about 15 objects and 100 values.
const maxObjects, maxValues = 2_000_000, 16_000_000

func checkSize(text []byte) error {
	objects, values, quoted := 0, 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case c == '\\':
			i++
		case c == '{' && !quoted:
			objects++
		case c == ',' && !quoted:
			values++
		}
		if objects > maxObjects || values > maxValues {
			return fmt.Errorf("its JSON is over the limit of %d objects or %d values: join the meshes that never open", maxObjects, maxValues)
		}
	}
	return nil
}

// checkExtension passes those that are read here, and those that change only how
// a surface looks.
func checkExtension(name string) error {
	switch _, subject, _ := strings.Cut(name, "_"); {
	case name == "KHR_mesh_quantization", name == "EXT_mesh_gpu_instancing",
		strings.HasPrefix(subject, "materials_"), strings.HasPrefix(subject, "texture_"), strings.HasPrefix(subject, "lights_"):
		return nil
	case strings.HasSuffix(subject, "_compression"):
		return fmt.Errorf("it is compressed with %.60q: export it without Draco or meshopt compression", name)
	default:
		return fmt.Errorf("it requires the extension %.60q: export it without that", name)
	}
}
