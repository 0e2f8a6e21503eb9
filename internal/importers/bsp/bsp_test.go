package bsp

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

func pack(values ...any) (packed []byte) {
	for _, value := range values {
		packed, _ = binary.Append(packed, le, value) // all have a fixed size
	}
	return packed
}

// squares returns the lumps of a world that has the same unit square once in
// each texture, and once more as a door. The texture "" is missing and unlit.
func squares[Index uint16 | uint32](textures ...string) (lumps [15][]byte) {
	lumps[vertexLump] = pack([]float32{0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0})
	lumps[edgeLump] = pack([]Index{0, 0, 0, 1, 2, 1, 2, 3, 3, 0})
	lumps[faceEdgeLump] = pack([]int32{1, -2, 3, 4})
	lumps[modelLump] = pack(make([]byte, 56), int32(0), int32(len(textures)), make([]byte, 56), int32(len(textures)), int32(1))

	textures = append(textures, "door")
	lumps[textureLump] = pack(int32(len(textures)))
	var names []byte
	for i, name := range textures {
		at, flags := int32(4+4*len(textures)+len(names)), int32(0)
		if name == "" {
			at, flags = -1, 1
		}
		names = append(names, append([]byte(name), make([]byte, 40-len(name))...)...)
		lumps[textureLump] = append(lumps[textureLump], pack(at)...)
		lumps[texinfoLump] = append(lumps[texinfoLump], pack(make([]byte, 32), int32(i), flags)...)
		lumps[faceLump] = append(lumps[faceLump], pack([]Index{0, 0}, int32(0), []Index{4, Index(i)}, make([]byte, 8))...)
	}
	lumps[textureLump] = append(lumps[textureLump], names...)
	return lumps
}

const version29 = "\x1d\x00\x00\x00"

func file(version string, lumps [15][]byte) []byte {
	header, at := []byte(version), headerSize
	for _, lump := range lumps {
		header = append(header, pack(int32(at), int32(len(lump)))...)
		at += len(lump)
	}
	return append(header, slices.Concat(lumps[:]...)...)
}

func TestOnlyTheWorldsOpaqueFacesBlockSight(t *testing.T) {
	textures := []string{"brick", "*water", "brick", "SKY4", "{fence", "", "metal"}
	square := []match.Triangle{{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}}, {{0, 0, 0}, {1, 1, 0}, {0, 1, 0}}}
	for version, lumps := range map[string][15][]byte{version29: squares[uint16](textures...), "BSP2": squares[uint32](textures...)} {
		mesh, err := Read(bytes.NewReader(file(version, lumps)))
		if err != nil {
			t.Fatalf("%q: %v", version, err)
		}
		if !slices.Equal(mesh.Triangles, slices.Repeat(square, 3)) ||
			!slices.Equal(mesh.Materials, []match.Part{{Name: "brick", End: 4}, {Name: "metal", Start: 4, End: 6}}) {
			t.Errorf("%q gave %+v", version, mesh)
		}
	}
}

func TestABadMapIsRefusedWithItsCause(t *testing.T) {
	with := func(place int, lump []byte) []byte {
		lumps := squares[uint32]("brick")
		lumps[place] = lump
		return file("BSP2", lumps)
	}
	whole := file(version29, squares[uint16]("brick"))
	for want, bad := range map[string][]byte{
		"too short":               whole[:50],
		"model lump lies outside": whole[:len(whole)-1],
		"Quake II or III":         file("IBSP", squares[uint16]("brick")),
		`starts with "<htm"`:      file("<htm", squares[uint16]("brick")),
		"model 0, and has 0":      with(modelLump, nil),
		"edge 9, and has 5":       with(faceEdgeLump, pack([]int32{1, 2, 3, -9})),
		"coordinate NaN":          with(vertexLump, pack(slices.Repeat([]float32{float32(math.NaN())}, 12))),
		"over the limit":          with(faceLump, pack([]int32{0, 0, 0, math.MaxInt32, 0, 0, 0})),
	} {
		if _, err := Read(bytes.NewReader(bad)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRealMapsAreRead(t *testing.T) {
	for _, path := range matchtest.Corpus(t, "maps/*.bsp.gz") {
		mesh, err := Read(bytes.NewReader(gunzip(t, path)))
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		liquidOrSky := func(m match.Part) bool { return strings.HasPrefix(m.Name, "*") || strings.HasPrefix(m.Name, "sky") }
		if len(mesh.Triangles) < 100 || slices.ContainsFunc(mesh.Materials, liquidOrSky) {
			t.Errorf("%s has %d triangles, or a liquid or sky among them", path, len(mesh.Triangles))
		}
	}
}

func gunzip(t *testing.T, path string) []byte {
	packed, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	contents, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

func FuzzRead(f *testing.F) {
	f.Add(file(version29, squares[uint16]("brick", "*lava", "")))
	f.Add(file("BSP2", squares[uint32]("brick", "sky1")))
	f.Fuzz(func(t *testing.T, file []byte) {
		mesh, err := Read(bytes.NewReader(file))
		if err != nil {
			return
		}
		end := 0
		for _, material := range mesh.Materials {
			if material.Start != end {
				t.Fatalf("the materials %v have a gap", mesh.Materials)
			}
			end = material.End
		}
		if end != len(mesh.Triangles) || end > match.MaxTriangles {
			t.Errorf("%d triangles, and materials for %d", len(mesh.Triangles), end)
		}
	})
}
