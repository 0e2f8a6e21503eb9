package importers_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/importers/meshname"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// oneTriangle is a glTF scene whose buffer is at a URI. Its texture is nowhere.
func oneTriangle(uri string) string {
	return fmt.Sprintf(`{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "images": [{"uri": "missing.png"}],
		"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
		"bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": %q}]}`, uri)
}

func TestMeshFormatsAgree(t *testing.T) {
	want := []match.Triangle{{{0, 0, 0}, {1.5, 0, 0}, {0, 1, 2}}}
	tri, _ := binary.Append(nil, binary.LittleEndian, want)
	packer, _ := zstd.NewWriter(nil)
	maps := fstest.MapFS{
		"a.tri":               {Data: tri},
		"cs2/b.tri.zst":       {Data: packer.EncodeAll(tri, nil)},
		"b.obj":               file("another game's map of the same name"),
		"c.obj":               file("\ufeffv 0 0 0 # origin\r\nv 1,5 0 0\r\nvn 0 0 1\r\nv 0 1 \\\r\n2\r\nf 1/1/1 2//1 -1\r\n"),
		"CS2/D[1].OBJ":        file("v 0 0 0\nv 1.5 0 0\nv 0 1 2\nf 1 2 3 \\"),
		"e.glb.zst":           {Data: packer.EncodeAll(matchtest.GLB(oneTriangle(""), tri), nil)},
		"cs2/f.gltf":          file(oneTriangle("../shared/my%20level.bin")),
		"shared/my level.bin": {Data: tri},
		"g.gltf":              file("\ufeff" + oneTriangle("data:application/octet-stream;base64,"+base64.StdEncoding.EncodeToString(tri))),
	}
	for _, name := range []string{"a", "b", "c", "d[1]", "e", "f", "g"} {
		found, _ := importers.FindMesh(maps, "cs2", name)
		mesh, err := importers.ReadMesh(maps, found)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, mesh.Triangles); diff != "" {
			t.Errorf("%s: %s", found, diff)
		}
	}
}

func TestAMapNameCannotLeaveTheFolder(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"secret.obj": file(""), "maps/cs2/a.obj": file("")}); err != nil {
		t.Fatal(err)
	}
	if found, ok := importers.FindMesh(os.DirFS(filepath.Join(dir, "maps")), "cs2", "../secret"); ok {
		t.Errorf("found %s", found)
	}
}

func TestAConcaveFaceKeepsItsDoorway(t *testing.T) {
	corners := []string{"0 0 0", "0 4 0", "0 4 3", "0 6 3", "0 6 0", "0 10 0", "0 10 5", "0 0 5"}
	for first := range corners {
		text := "o arch\nv " + strings.Join(slices.Concat(corners[first:], corners[:first]), "\nv ") + "\nf 1 2 3 4 5 6 7 8\n"
		mesh, err := importers.ReadMesh(fstest.MapFS{"m.obj": file(text)}, "m.obj")
		if err != nil {
			t.Fatal(err)
		}
		if want := []match.Part{{Name: "arch", End: 6}}; !slices.Equal(mesh.Parts, want) {
			t.Errorf("parts %v, want %v", mesh.Parts, want)
		}
		walls := sight.NewMap(mesh)
		for y := 0.25; y < 10; y += 0.5 {
			for z := 0.25; z < 5; z += 0.5 {
				doorway := y > 4 && y < 6 && z < 3
				if walls.Blocked(r3.Vec{X: -1, Y: y, Z: z}, r3.Vec{X: 1, Y: y, Z: z}) == doorway {
					t.Fatalf("starting from corner %d, the wall is wrong at y %g, z %g", first, y, z)
				}
			}
		}
	}
}

func TestBadMeshesAreNamed(t *testing.T) {
	nan, _ := binary.Append(nil, binary.LittleEndian, [9]float32{4: float32(math.NaN())})
	for want, contents := range map[string]string{
		"m.tri: triangle 2 is cut short":           strings.Repeat("\x00", 40),
		"m.tri: triangle 1 has the coordinate NaN": string(nan),
		"m.tri: the mesh has no triangles":         "",
		`m.obj: line 2: the corner "2"`:            "v 0 0 0\nf 1 2 3",
		`m.obj: line 1: the coordinate "nan"`:      "v 0 nan 0",
	} {
		name := want[:5]
		if _, err := importers.ReadMesh(fstest.MapFS{name: file(contents)}, name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestABufferComesOnlyFromTheFolder(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"secret.bin": {Data: make([]byte, 36)}, "maps/short.bin": file("abc")}); err != nil {
		t.Fatal(err)
	}
	for uri, want := range map[string]string{
		"../secret.bin":                  "is not in the folder of maps",
		"%2e%2e%2fsecret.bin":            "is not in the folder of maps",
		filepath.Join(dir, "secret.bin"): "is not a file beside the scene",
		"file:secret.bin":                "is not a file beside the scene",
		"short.bin":                      "cut short after 3 of 36 bytes",
	} {
		if err := os.WriteFile(filepath.Join(dir, "maps", "m.gltf"), []byte(oneTriangle(uri)), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := importers.ReadMesh(os.DirFS(filepath.Join(dir, "maps")), "m.gltf"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", uri, err, want)
		}
	}
	if _, err := importers.DecodeMesh(strings.NewReader(oneTriangle("m.bin")), "m.gltf"); err == nil || !strings.Contains(err.Error(), "as one .glb") {
		t.Errorf("a file that came alone gave %v", err)
	}
}

func TestEveryMeshNameHasItsReader(t *testing.T) {
	if name, err := meshname.Parse("maps/Dust.v2.GLB.gz"); name != (meshname.Name{Map: "Dust.v2", Format: meshname.GLB, Packed: true}) || err != nil {
		t.Errorf("got %+v, %v", name, err)
	}
	for _, file := range []string{"dust.fbx", "dust.obj.xz", "dust.gz", ""} {
		if _, err := meshname.Parse(file); err == nil || !strings.Contains(err.Error(), ".obj, .glb") {
			t.Errorf("%q: %v", file, err)
		}
	}
	for _, format := range meshname.Formats {
		if _, err := importers.DecodeMesh(strings.NewReader(""), "empty"+format); err == nil {
			t.Errorf("an empty %s was read", format)
		}
	}
}

func TestAnOBJNamesItsObjectsGroupsAndMaterials(t *testing.T) {
	text := "v 0 0 0;v 1 0 0;v 0 1 0;o Old Gate;usemtl oak;f 1 2 3;g leaf moving;f 1 2 3;usemtl Glass;f 1 2 3;o Floor;f 1 2 3"
	mesh, err := importers.DecodeMesh(strings.NewReader(strings.ReplaceAll(text, ";", "\n")), "m.obj")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprint(mesh.Parts, mesh.Materials), "[{leaf moving 1 3} {leaf 1 3} {moving 1 3} {Old Gate 0 3} {Floor 3 4}] [{oak 0 2} {Glass 2 4}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// fuzzMesh checks that whatever a format reads can be placed and built.
func fuzzMesh(f *testing.F, name string, seed []byte) {
	f.Add(seed)
	f.Fuzz(func(t *testing.T, contents []byte) {
		mesh, err := importers.DecodeMesh(bytes.NewReader(contents), name)
		if err != nil {
			return
		}
		placed := mesh.Placed(match.MeshFormat{SeeThrough: []string{"glass"}})
		if sight.NewMap(placed).Triangles() != len(placed.Triangles) {
			t.Error("the map lost triangles")
		}
	})
}

func FuzzOBJ(f *testing.F) {
	fuzzMesh(f, "m.obj", []byte("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\no gate\ng door\nf 1 2 3 4\nusemtl glass\nf -1/1 2 \\\n3\n"))
}

func FuzzTri(f *testing.F) { fuzzMesh(f, "m.tri", bytes.Repeat([]byte("\x00\x00\x80\x3f"), 9)) }

func FuzzGLB(f *testing.F) { fuzzMesh(f, "m.glb", matchtest.GLB(oneTriangle(""), make([]byte, 36))) }
