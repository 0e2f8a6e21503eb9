package analyzer_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"path/filepath"
	"testing"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/replay"
)

func TestACompressedReplayIsUnpackedToDisk(t *testing.T) {
	want, a := matchtest.Aimbot("m", "a", "b").Match, newAnalyzer(t, analyzer.Options{})
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	if err := errors.Join(replay.WriteMatch(w, want), w.Close()); err != nil {
		t.Fatal(err)
	}
	read := func() (*analyzer.Result, error) {
		return a.Read(t.Context(), "m.hsr.gz", bytes.NewReader(file.Bytes()), int64(file.Len()))
	}
	got, err := read()
	if err != nil {
		t.Fatal(err)
	}
	if diff := matchtest.Diff(want, got.Match); diff != "" {
		t.Error(diff)
	}

	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "absent"))
	if _, err := read(); err == nil || errors.As(err, new(*analyzer.RefusalError)) {
		t.Errorf("without a temporary folder got %v, want an error that is worth a retry", err)
	}
}
