package importers_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/klauspost/compress/zstd"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	smallHeader = `{"id": "m", "game": "cs2", "players": [{"id": "a"}]}`
	smallEvents = "time,kind,player\n1,shot,a\n"
	demoTicks   = "X,Y,Z,pitch,yaw,tick,steamid\n1,2,3,4,5,6,Player_1\n"
	demoShots   = "tick,user_steamid\n6,Player_1\n"
	demoEvents  = `{"weapon_fire": [{"tick": 6, "user_steamid": "Player_1"}]}`
)

func readMatch(file []byte) (*match.Match, error) {
	return importers.ReadMatch(bytes.NewReader(file), int64(len(file)), match.BuiltinProfiles())
}

func inGzip(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer does not fail
	_ = w.Close()
	return packed.Bytes()
}

// wrappings returns one match in each kind of file.
func wrappings(t testing.TB) map[string][]byte {
	zipped := matchtest.Zip(map[string]string{"match.json": smallHeader, "events.csv": smallEvents})
	var tarred bytes.Buffer
	archive := tar.NewWriter(&tarred)
	err := archive.AddFS(fstest.MapFS{"m/._match.json": file("litter"), "m/match.json": file(smallHeader), "m/events.csv.gz": {Data: inGzip([]byte(smallEvents))}})
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	packer, _ := zstd.NewWriter(nil)
	return map[string][]byte{
		"zip": zipped, "zip.gz": inGzip(zipped), "zip.zst": packer.EncodeAll(zipped, nil),
		"tar": tarred.Bytes(), "tar.gz": inGzip(tarred.Bytes()),
	}
}

func TestAMatchIsKnownInsideAnyWrapping(t *testing.T) {
	for name, file := range wrappings(t) {
		if m, err := readMatch(file); err != nil || m.ID != "m" || len(m.Events) != 1 {
			t.Errorf("%s: %v", name, err)
		}
	}
	packed := wrappings(t)["zip.gz"]
	for want, file := range map[string][]byte{
		"the file is empty":           inGzip(nil),
		"the file cannot be unpacked": packed[:len(packed)-4],
		"the format is unknown":       []byte(smallHeader),
	} {
		if _, err := readMatch(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestPairsAreFoundAndSentTogether(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"1.csv.gz": {Data: inGzip([]byte(demoTicks))}, "1.json": file(demoEvents), "10.parquet": file(""), "10.json": file("{}"),
		"labels.csv": file("match,player,label\n"), "labels.json": file("{}"),
		"one/final.csv": file(demoTicks), "one/weapon_fire.csv": file(demoShots),
		"two/ticks.csv": file(demoTicks), "two/events.json": file(demoEvents),
		"pair/7.csv": file(demoTicks), "pair/7.json": file(demoEvents),
		"prefix/a_ticks.csv": file(demoTicks), "prefix/a_weapon_fire.parquet": file(demoShots), "prefix/b_weapon_fire.csv": file("spoilt"),
		"under/ticks.csv": file(demoTicks), "under/events/weapon_fire.csv": file(demoShots),
	})
	if err != nil {
		t.Fatal(err)
	}
	at := func(name string) string { return filepath.Join(dir, name) }
	if found, err := importers.Find(dir); err != nil || !slices.Equal(found, []string{at("1.csv.gz"), at("10.parquet"), at("one"), at("pair/7.csv"), at("prefix/a_ticks.csv"), at("two"), at("under")}) {
		t.Errorf("found %q, %v", found, err)
	}
	for _, name := range []string{"1.csv.gz", "1.json", "one", "two", "two/ticks.csv", "pair", "prefix/a_ticks.csv", "under"} {
		f, err := importers.Open(at(name))
		if err != nil {
			t.Fatal(err)
		}
		m, err := importers.ReadMatch(f, f.Size(), match.BuiltinProfiles())
		if err := errors.Join(err, f.Close()); err != nil || len(m.Events) != 1 || m.Players[0].Track.Len() != 1 {
			t.Errorf("%s: %v, %+v", name, err, m)
		}
	}
}

func TestAFileOverTheLimitIsRefusedUnread(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "ticks.csv")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, unpack.MaxSize+1)); err != nil { // a hole takes no disk
		t.Fatal(err)
	}
	for path, want := range map[string]error{path: unpack.ErrFileTooLarge, dir: unpack.ErrTooLarge} {
		if _, err := importers.Open(path); !errors.Is(err, want) {
			t.Errorf("%s gave %v, want %v", path, err, want)
		}
	}
}

func FuzzReadMatch(f *testing.F) {
	for _, file := range wrappings(f) {
		f.Add(file)
	}
	f.Add([]byte(demoTicks))
	f.Add([]byte(demoEvents))
	f.Fuzz(func(t *testing.T, file []byte) {
		if m, err := readMatch(file); err == nil && m.ValidateHeader() != nil {
			t.Errorf("the header was let through: %v", m.ValidateHeader())
		}
	})
}
