package importers_test

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

func file(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

func TestFind(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"b.ZIP": file(""), "labels.csv": file(""), "._b.zip": file(""), ".git/x.zip": file(""), "empty/notes.txt": file(""),
		"a/one/match.json": file(""), "a/one/backup.zip": file(""), "a/two/ticks.csv": file(""),
	})
	if err != nil {
		t.Fatal(err)
	}
	found, err := importers.Find(dir)
	if want := []string{filepath.Join(dir, "a", "one"), filepath.Join(dir, "a", "two"), filepath.Join(dir, "b.ZIP")}; err != nil || !slices.Equal(found, want) {
		t.Errorf("found %q, %v; want %q", found, err, want)
	}
	if _, err := importers.Find(filepath.Join(dir, "empty")); err == nil || !strings.Contains(err.Error(), "no match") {
		t.Errorf("an empty folder gave %v", err)
	}
}

func TestAFolderPacksToTheSameBytes(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"match.json": file(`{"id": "m", "game": "cs2", "players": [{"id": "a"}]}`), "events.csv": file("time,kind,player\n1,shot,a\n"),
	})
	if err != nil {
		t.Fatal(err)
	}
	pack := func() []byte {
		f, err := importers.Open(dir)
		if err != nil {
			t.Fatal(err)
		}
		defer f.Close()
		packed, err := io.ReadAll(io.NewSectionReader(f, 0, f.Size()))
		if err != nil {
			t.Fatal(err)
		}
		return packed
	}
	first := pack()
	if err := os.Chtimes(filepath.Join(dir, "events.csv"), time.Time{}, time.Unix(1e9, 0)); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(first, pack()) {
		t.Error("a file's date changed the zip")
	}
	if m, err := importers.ReadMatch(bytes.NewReader(first), int64(len(first)), match.BuiltinProfiles()); err != nil || len(m.Events) != 1 {
		t.Errorf("reading the zip: %v", err)
	}
}

func TestMeshFormatsAgree(t *testing.T) {
	want := []match.Triangle{{{0, 0, 0}, {1.5, 0, 0}, {0, 1, 2}}}
	tri, _ := binary.Append(nil, binary.LittleEndian, want)
	packer, _ := zstd.NewWriter(nil)
	maps := fstest.MapFS{
		"a.tri":         {Data: tri},
		"cs2/b.tri.zst": {Data: packer.EncodeAll(tri, nil)},
		"b.obj":         file("another game's map of the same name"),
		"c.obj":         file("\ufeffv 0 0 0 # origin\r\nv 1,5 0 0\r\nvn 0 0 1\r\nv 0 1 \\\r\n2\r\nf 1/1/1 2//1 -1\r\n"),
	}
	for _, name := range []string{"a", "b", "c"} {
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

func FuzzReadMesh(f *testing.F) {
	f.Add("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\ng door\nf 1 2 3 4\n")
	f.Add(strings.Repeat("\x00\x00\x80\x3f", 9))
	f.Fuzz(func(t *testing.T, contents string) {
		for _, name := range []string{"m.obj", "m.tri"} {
			mesh, err := importers.ReadMesh(fstest.MapFS{name: file(contents)}, name)
			if err == nil && sight.NewMap(mesh).Triangles() != len(mesh.Triangles) {
				t.Error("the map lost triangles")
			}
		}
	})
}
