package importers_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

func TestADemoIsOneMatchHoweverItIsPacked(t *testing.T) {
	check := func(err error) {
		if err != nil {
			t.Helper()
			t.Fatal(err)
		}
	}
	read := func(file []byte) (*match.Match, error) {
		return importers.ReadMatch(bytes.NewReader(file), int64(len(file)), match.BuiltinProfiles())
	}
	for _, path := range slices.Concat(matchtest.Corpus(t, "cs2-demos/14090.dem"), matchtest.Corpus(t, "quakeworld/bots-dm4.mvd.gz")) {
		stored, err := os.ReadFile(path)
		check(err)
		contents, err := unpack.Open(bytes.NewReader(stored))
		check(err)
		demo, err := io.ReadAll(contents)
		check(err)
		want, err := read(demo)
		check(err)
		if want.ID != fmt.Sprintf("%x", sha256.Sum256(demo)) {
			t.Errorf("%s has the id %s", path, want.ID)
		}

		var gzipped bytes.Buffer
		w := gzip.NewWriter(&gzipped)
		_, err = w.Write(demo)
		check(err)
		check(w.Close())
		zstded := zstd.EncodeTo(nil, demo)
		zipped := matchtest.Zip(map[string]string{"demos/final.DEM.gz": gzipped.String(), "readme.txt": "gg"})
		for name, file := range map[string][]byte{"gzip": gzipped.Bytes(), "zstd": zstded, "zip": zipped} {
			got, err := read(file)
			check(err)
			if diff := matchtest.Diff(want, got); diff != "" {
				t.Errorf("%s as %s: %s", path, name, diff)
			}
		}

		for name, file := range map[string][]byte{"itself": demo, "gzip": gzipped.Bytes(), "zstd": zstded} {
			cut, err := read(file[:len(file)*3/4])
			check(err)
			if cut.ID == want.ID || len(cut.Events) == 0 || !strings.Contains(fmt.Sprint(cut.Warnings), "cut short") {
				t.Errorf("%s as %s, cut: %d events, and %q", path, name, len(cut.Events), cut.Warnings)
			}
		}

		damaged := gzipped.Bytes()
		damaged[len(damaged)-6] ^= 1
		for cause, file := range map[string][]byte{
			"checksum":             damaged,
			"holds 2 demos":        matchtest.Zip(map[string]string{"a.dem": "", "b.mvd": ""}),
			"cut short before any": zstded[:100],
		} {
			if _, err := read(file); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%s: got %v, want %q", path, err, cause)
			}
		}
	}
}
