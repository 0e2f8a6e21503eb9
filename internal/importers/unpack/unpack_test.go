package unpack

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// bzipped is "tick" as bzip2 packs it, since Go has no writer of that format.
const bzipped = "\x42\x5a\x68\x39\x31\x41\x59\x26\x53\x59\x5e\x23\xe4\x56\x00\x00\x01\x81\x80\x08\x28\x04\x00\x20\x00\x21\x9a\x68\x33\x4d\x07\x3c\x5d\xc9\x14\xe1\x42\x41\x78\x8f\x91\x58"

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer does not fail
	_ = w.Close()
	return packed.Bytes()
}

func zstded(data []byte) []byte {
	packer, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1))
	return packer.EncodeAll(data, nil)
}

// zipped returns a zip of files that hold "tick", whatever their headers claim.
func zipped(headers ...zip.FileHeader) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, h := range headers {
		h.CompressedSize64 = 4
		w, _ := archive.CreateRaw(&h)
		_, _ = w.Write([]byte("tick"))
	}
	_ = archive.Close()
	return file.Bytes()
}

func tarred(headers ...tar.Header) []byte {
	var file bytes.Buffer
	archive := tar.NewWriter(&file)
	for _, h := range headers {
		_ = archive.WriteHeader(&h)
		_, _ = archive.Write([]byte(h.Name))
	}
	_ = archive.Close()
	return file.Bytes()
}

func source(file []byte) *Source { return NewSource("", bytes.NewReader(file), int64(len(file))) }

func TestEveryCompressionIsRemoved(t *testing.T) {
	tick := []byte("tick")
	for name, file := range map[string][]byte{
		"none": tick, "gzip": gzipped(tick), "zstd": zstded(tick), "bzip2": []byte(bzipped),
		"pzstd": append([]byte("\x50\x2a\x4d\x18\x01\x00\x00\x00?"), zstded(tick)...),
	} {
		whole, err := source(file).File()
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got, err := io.ReadAll(io.NewSectionReader(whole, 0, whole.Size())); err != nil || string(got) != "tick" || whole.Close() != nil {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestABombStopsAtTheLimit(t *testing.T) {
	const limit = 1 << 20
	for _, pack := range []func([]byte) []byte{gzipped, zstded} {
		for size, want := range map[int]error{limit: nil, limit + 1: ErrTooLarge} {
			contents, err := Open(bytes.NewReader(pack(make([]byte, size))))
			if err != nil {
				t.Fatal(err)
			}
			contents.(*limited).left = limit
			if _, err := io.Copy(io.Discard, contents); !errors.Is(err, want) {
				t.Errorf("%d bytes gave %v, want %v", size, err, want)
			}
		}
	}
}

func TestAnEndlessInputIsRefusedAndLeavesNoFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	_, err := spool(func(w io.Writer) error { _, err := io.Copy(w, rand.Reader); return err }, 1<<20)
	if left, _ := os.ReadDir(dir); !errors.Is(err, ErrFileTooLarge) || len(left) > 0 {
		t.Errorf("got %v, and the files %v", err, left)
	}
}

func TestArchivesPastALimitAreRefused(t *testing.T) {
	many := func(n, nameLength int) (zips []zip.FileHeader, tars []tar.Header) {
		for i := range n {
			zips, tars = append(zips, zip.FileHeader{Name: strings.Repeat("a", nameLength) + strconv.Itoa(i)}), append(tars, tar.Header{Name: "a"})
		}
		return zips, tars
	}
	openZip := func(headers ...zip.FileHeader) error {
		file := zipped(headers...)
		files, err := Zip(bytes.NewReader(file), int64(len(file)))
		if err == nil {
			_, err = files[0].Head(16)
		}
		return err
	}
	listTar := func(headers ...tar.Header) error { _, err := Tar(source(tarred(headers...))); return err }
	zips, tars := many(MaxEntries+1, 0)
	long, _ := many(150, 60_000)
	for name, c := range map[string]struct{ got, want error }{
		"a zip of many files": {openZip(zips...), errTooManyEntries},
		"a zip of long names": {openZip(long...), errTooManyEntries},
		"a zip bomb":          {openZip(zip.FileHeader{Name: "a", UncompressedSize64: uint64(MaxSize + 1)}), ErrTooLarge},
		"a tar of many files": {listTar(tars...), errTooManyEntries},
		"a tar bomb":          {listTar(tar.Header{Name: "a", Size: MaxSize + 1}), ErrTooLarge},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("%s gave %v, want %v", name, c.got, c.want)
		}
	}
	if err := openZip(zip.FileHeader{Name: "a", UncompressedSize64: 1}); err == nil {
		t.Error("a file that is larger than its zip says was read")
	}
}

func FuzzUnpack(f *testing.F) {
	inTar := tarred(tar.Header{Name: "m/._a", Size: 5}, tar.Header{Name: "m/a", Size: 3})
	for _, seed := range [][]byte{gzipped(inTar), zstded(inTar), inTar, []byte(bzipped), zipped(zip.FileHeader{Name: `m\a`, UncompressedSize64: 4})} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		const most = 1 << 16
		if head, _ := source(file).Head(most); len(head) == most {
			t.Skip("a bomb only slows the fuzzer down")
		}
		zips, _ := Zip(bytes.NewReader(file), int64(len(file)))
		tars, _ := Tar(source(file))
		for _, entry := range append(zips, tars...) {
			first, _ := entry.Head(most)
			if again, _ := entry.Head(most); !bytes.Equal(first, again) || strings.Contains(entry.Name, `\`) {
				t.Errorf("%q reads differently the second time, or kept a backslash", entry.Name)
			}
		}
	})
}
