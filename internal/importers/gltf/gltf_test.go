package gltf_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/hindsight-anticheat/hindsight/internal/importers/gltf"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// scene draws the triangle a, b, c. The tests edit it to use its other accessors.
const scene = `{"asset": {"version": "2.0"}, "extensionsRequired": [], "scene": 0,
"scenes": [{"nodes": [0]}, {"nodes": [1]}],
"nodes": [{"mesh": 0}, {"mesh": 0, "translation": [0, 0, 7]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
"materials": [{"name": "glass"}],
"accessors": [
	{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
	{"bufferView": 1, "componentType": 5121, "count": 3, "type": "SCALAR"},
	{"bufferView": 2, "byteOffset": 2, "componentType": 5122, "count": 3, "type": "VEC3"},
	{"bufferView": 3, "componentType": 5120, "normalized": true, "count": 1, "type": "VEC4"},
	{"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 1, "type": "VEC3"}],
"bufferViews": [
	{"buffer": 0, "byteLength": 60},
	{"buffer": 0, "byteOffset": 60, "byteLength": 4},
	{"buffer": 0, "byteOffset": 64, "byteLength": 24, "byteStride": 8},
	{"buffer": 0, "byteOffset": 88, "byteLength": 4}],
"buffers": [{"byteLength": 92}, {"byteLength": 4000000000, "uri": "animations.bin"}]}`

var a, b, c, d = match.Point{1, 0, 0}, match.Point{0, 2, 0}, match.Point{0, 0, 3}, match.Point{4, 4, 4}

var buffer, _ = binary.Append(nil, binary.LittleEndian, struct {
	Points    [5]match.Point
	Indices   [4]uint8
	Quantised [12]int16
	Turn      [4]int8
}{
	[5]match.Point{a, b, c, d, {float32(math.NaN())}}, [4]uint8{0, 1, 2, 9},
	[12]int16{9, -32768, 0, 0, 9, 0, 32767, 0, 9, 0, 0, 0}, [4]int8{0, 0, 90, 90},
})

// Places in the scene that many tests edit.
const (
	root      = `{"mesh": 0}`
	primitive = `"POSITION": 0}, "indices": 1`
	positions = `"count": 4`
)

func instanced(attributes string) string {
	return `{"mesh": 0, "translation": [0, 0, 10], "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {` + attributes + `}}}}`
}

func sparse(indexAt, count int) string {
	return fmt.Sprintf(`%s, "sparse": {"count": %d, "values": {"bufferView": 0, "byteOffset": 36},
		"indices": {"bufferView": 1, "byteOffset": %d, "componentType": 5121}}`, positions, count, indexAt)
}

func edited(edits ...string) string { return strings.NewReplacer(edits...).Replace(scene) }

func read(file []byte) (*match.Mesh, error) {
	return gltf.Read(bytes.NewReader(file), func(name string) (io.ReadCloser, error) {
		if name != "animations.bin" {
			return nil, fs.ErrNotExist
		}
		return io.NopCloser(strings.NewReader("")), nil
	})
}

type triangles = []match.Triangle

var readable = map[string]struct {
	scene string
	want  triangles
}{
	"plain":         {scene, triangles{{a, b, c}}},
	"another scene": {edited(`"scene": 0`, `"scene": 1`), triangles{{{1, 0, 7}, {0, 2, 7}, {0, 0, 10}}}},
	"no default":    {edited(`"scene": 0,`, ``), triangles{{a, b, c}}},
	"scaled, turned, then moved": {
		edited(root, `{"mesh": 0, "scale": [-2, 1, 1], "rotation": [0, 0, 0.7071068, 0.7071068], "translation": [10, 0, 0]}`),
		triangles{{{10, -2, 0}, {8, 0, 0}, {10, 0, 3}}},
	},
	"a child of a matrix": {
		edited(root, `{"children": [1], "matrix": [1,0,0,0, 0,0,1,0, 0,-1,0,0, 5,0,0,1]}`),
		triangles{{{6, -7, 0}, {5, -7, 2}, {5, -10, 0}}},
	},
	"skinned":   {edited(root, `{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}`), triangles{{a, b, c}}},
	"unindexed": {edited(primitive, `"POSITION": 0}`), triangles{{a, b, c}}},
	"a strip":   {edited(primitive, `"POSITION": 0}, "mode": 5`), triangles{{a, b, c}, {b, c, d}}},
	"a fan":     {edited(primitive, `"POSITION": 0}, "mode": 6`), triangles{{a, b, c}, {a, c, d}}},
	"lines":     {edited(primitive, `"POSITION": 0}, "mode": 1`), nil},
	"sparse":    {edited(positions, sparse(1, 1)), triangles{{a, d, c}}},
	"sparse over zeros": {
		edited(`"bufferView": 0, "componentType": 5126, `+positions, `"componentType": 5126, `+sparse(1, 1)),
		triangles{{{}, d, {}}},
	},
	"quantised and interleaved": {
		edited(primitive, `"POSITION": 2}`, `[],`, `["KHR_mesh_quantization", "KHR_texture_basisu"],`),
		triangles{{{-32768, 0, 0}, {0, 32767, 0}, {}}},
	},
	"normalised": {edited(primitive, `"POSITION": 2}`, `5122`, `5122, "normalized": true`), triangles{{{-1, 0, 0}, {0, 1, 0}, {}}}},
	"a turned instance": {
		edited(root, instanced(`"TRANSLATION": 4, "ROTATION": 3`)),
		triangles{{{0, 3, 10}, {-2, 2, 10}, {0, 2, 13}}},
	},
	"scaled instances": {
		edited(root, instanced(`"SCALE": 0`), positions, `"count": 3`),
		triangles{{{1, 0, 10}, {0, 0, 10}, {0, 0, 10}}, {{0, 0, 10}, {0, 4, 10}, {0, 0, 10}}, {{0, 0, 10}, {0, 0, 10}, {0, 0, 19}}},
	},
}

func TestTrianglesLandWhereTheSpecificationPutsThem(t *testing.T) {
	for name, c := range readable {
		mesh, err := read(matchtest.GLB(c.scene, buffer))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if diff := cmp.Diff(c.want, mesh.Triangles, cmpopts.EquateApprox(0, 1e-5), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestANodeIsAPartWithItsChildren(t *testing.T) {
	mesh, err := read(matchtest.GLB(edited(
		root, `{"name": "door", "mesh": 0, "children": [1]}`, `"translation"`, `"name": "pane", "translation"`, primitive, primitive+`, "material": 0`,
	), buffer))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprint(mesh.Parts, mesh.Materials), "[{pane 1 2} {door 0 2}] [{glass 0 2}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadFilesAreRefusedInLittleMemory(t *testing.T) {
	var chain strings.Builder
	for i := range 1001 {
		fmt.Fprintf(&chain, `{"children": [%d]},`, i+1)
	}
	glb := func(edits ...string) []byte { return matchtest.GLB(edited(edits...), buffer) }
	for want, file := range map[string][]byte{
		"it is not glTF":                   []byte("solid level"),
		"it has no asset.version":          []byte("{}"),
		"it is glTF 1.0":                   []byte(`{"nodes": {}, "asset": {"version": "1.0"}}`),
		"cut short after 100":              glb()[:100],
		"over the limit of 1 GiB":          []byte("glTF\x02\x00\x00\x00\xff\xff\xff\xff"),
		"cut short after 12 of 1073741824": []byte("glTF\x02\x00\x00\x00\x00\x00\x00\x40"),
		"whole JSON chunk":                 []byte("glTF\x02\x00\x00\x00\x14\x00\x00\x00\xff\xff\xff\xffJSON"),
		"its JSON is over the limit":       []byte(`{"nodes": [` + strings.Repeat("{},", 2_000_000) + "{}]}"),
		"buffer 0: its bytes are missing":  []byte(scene),
		"buffer 1: it is over the limit":   glb(`"buffer": 0`, `"buffer": 1`),
		"without Draco":                    glb(`[],`, `["KHR_draco_mesh_compression"],`),
		"or meshopt":                       glb(`[],`, `["EXT_meshopt_compression"],`),
		`requires the extension "X_y"`:     glb(`[],`, `["X_y"],`),
		"there is no scene 2":              glb(`"scene": 0`, `"scene": 2`),
		"there is no node 0":               glb(root, `null`),
		`node "gate": there is no mesh -1`: glb(root, `{"name": "gate", "mesh": -1}`),
		"is its own ancestor":              glb(root, `{"children": [0]}`),
		"it has two parents":               glb(root, `{"children": [1, 1]}`),
		"nested past the limit":            glb(root, chain.String()+root),
		"the index 9 is not one of its 4":  glb(`"bufferView": 1,`, `"bufferView": 1, "byteOffset": 1,`),
		"the coordinate NaN":               glb(primitive, `"POSITION": 0}, "mode": 5`, positions, `"count": 5`),
		"the coordinate 1e+30":             glb(root, `{"mesh": 0, "scale": [1e30, 1, 1]}`),
		"40000000 elements do not fit":     glb(positions, `"count": 40000000`),
		"is outside the limit":             glb(positions, `"count": 2000000000`),
		"lies outside the 92 bytes":        glb(`"byteLength": 60`, `"byteOffset": 9223372036854775807, "byteLength": 60`),
		"a stride of 4 bytes":              glb(`"byteLength": 60`, `"byteStride": 4, "byteLength": 60`),
		`holds "SCALAR", where VEC3`:       glb(primitive, `"POSITION": 1}`),
		"sparse indices do not rise":       glb(positions, sparse(2, 2)),
		"instances differ in length":       glb(root, instanced(`"SCALE": 0, "ROTATION": 3`)),
		"counting every instance": glb(root, instanced(`"SCALE": 0`),
			`"bufferView": 0, "componentType": 5126, `+positions, `"componentType": 5126, "count": 16000001`),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := read(file)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		allowed := uint64(4<<20 + 4*len(file))
		if matchtest.Racing() {
			allowed *= 2
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > allowed {
			t.Errorf("%s: a file of %d bytes took %d", want, len(file), used)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range readable {
		f.Add(c.scene, buffer)
	}
	f.Fuzz(func(t *testing.T, scene string, buffer []byte) {
		mesh, err := read(matchtest.GLB(scene, buffer))
		if err != nil {
			return
		}
		if len(mesh.Triangles) != cap(mesh.Triangles) {
			t.Errorf("%d triangles were counted, and %d made", cap(mesh.Triangles), len(mesh.Triangles))
		}
		for _, run := range append(mesh.Parts, mesh.Materials...) {
			if run.Start >= run.End || run.End > len(mesh.Triangles) {
				t.Errorf("%v is no run of %d triangles", run, len(mesh.Triangles))
			}
		}
	})
}
