package frames_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// decode reads a mesh by the layout in the OpenAPI document.
func decode(t *testing.T, packed []byte) *match.Mesh {
	t.Helper()
	r := must(gzip.NewReader(bytes.NewReader(packed)))
	var head struct {
		Magic            [4]byte
		Version, V, T, P uint32
	}
	must(0, binary.Read(r, binary.LittleEndian, &head))
	vertices, faces := make([]match.Point, head.V), make([][3]uint32, head.T)
	must(0, binary.Read(r, binary.LittleEndian, vertices))
	must(0, binary.Read(r, binary.LittleEndian, faces))
	mesh, parts := &match.Mesh{}, must(io.ReadAll(r))
	must(0, json.Unmarshal(parts, &mesh.Parts))
	if string(head.Magic[:]) != "HSMS" || head.Version != 1 || int(head.P) != len(parts) {
		t.Fatalf("the head is %+v", head)
	}
	for _, f := range faces {
		mesh.Triangles = append(mesh.Triangles, match.Triangle{vertices[f[0]], vertices[f[1]], vertices[f[2]]})
	}
	return mesh
}

func TestASmallMeshStaysExact(t *testing.T) {
	source := matchtest.Wall(0.123456, 1e-3, 700.7, 55.5)
	source.Parts = []match.Part{{Name: "door", Start: 0, End: 2}}
	mesh := must(frames.NewMesh(t.Context(), source, 32))
	if got := decode(t, mesh.Packed); !slices.Equal(got.Triangles, source.Triangles) || !slices.Equal(got.Parts, source.Parts) {
		t.Errorf("got %v, want %v", got, source)
	}
	if !frames.IsMesh(bytes.NewReader(mesh.Packed)) || frames.IsMesh(bytes.NewReader(frames.Pack([]byte("{}  ")))) || frames.IsMesh(strings.NewReader("HSMS")) {
		t.Error("a mesh is not told from other files")
	}
}

func TestALargeMeshIsReduced(t *testing.T) {
	source := &match.Mesh{}
	for i := range 320 * 320 {
		x, y := float32(i%320), float32(i/320)
		source.Triangles = append(source.Triangles, match.Triangle{{x, y}, {x + 1, y}, {x, y + 1}}, match.Triangle{{x + 1, y + 1}, {x + 1, y}, {x, y + 1}})
	}
	mesh := must(frames.NewMesh(t.Context(), source, 32))
	if got := len(decode(t, mesh.Packed).Triangles); got != mesh.Triangles || got > 200_000 || got < 180_000 || mesh.SourceTriangles != 204_800 {
		t.Errorf("%d of %d triangles are left", got, mesh.SourceTriangles)
	}
}

func TestEachVersionOfAMapIsReadOnce(t *testing.T) {
	var meshes frames.Meshes
	reads := 0
	get := func(version string) string {
		return must(meshes.Get(t.Context(), version, func() (*match.Mesh, error) {
			reads++
			return matchtest.Wall(0, 0, float32(reads), 0), nil
		}, 32)).SHA256
	}
	if old, edited := get("old"), get("edited"); old == edited || get("old") != old || reads != 2 {
		t.Errorf("%d reads gave %s and %s", reads, old, edited)
	}
}
