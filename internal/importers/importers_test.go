package importers_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/match"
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
