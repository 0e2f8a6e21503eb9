// Package unpack removes the compression and the archives that files travel in,
// and bounds what comes out.
package unpack

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// MaxSize is the most bytes that one file may unpack to.
const MaxSize int64 = 8 << 30

// maxWindow bounds the memory of the zstd decoder. It is what `zstd --long` writes.
const maxWindow = 128 << 20

// ErrTooLarge is what reading past [MaxSize] gives.
var ErrTooLarge = fmt.Errorf("it unpacks to more than the limit of %d GiB", MaxSize>>30)

// magicSize is how many bytes tell a compression.
const magicSize = 4

var (
	gzipMagic  = []byte{0x1f, 0x8b}
	zstdMagic  = []byte{0x28, 0xb5, 0x2f, 0xfd}
	bzip2Magic = []byte("BZh")
	// skipMagic starts the frame that pzstd writes before each of zstd's own.
	skipMagic = []byte{0x50, 0x2a, 0x4d, 0x18}
)

func isZstd(head []byte) bool {
	return bytes.HasPrefix(head, zstdMagic) || bytes.HasPrefix(head, skipMagic)
}

// TrimSuffix returns a file's name without the suffix of its compression.
func TrimSuffix(name string) string {
	switch suffix := path.Ext(name); strings.ToLower(suffix) {
	case ".gz", ".gzip", ".zst", ".zstd", ".bz2":
		return strings.TrimSuffix(name, suffix)
	}
	return name
}

// Packed reports whether a file that starts with head is compressed.
func Packed(head []byte) bool {
	return bytes.HasPrefix(head, gzipMagic) || isZstd(head) || bytes.HasPrefix(head, bzip2Magic)
}

// Open returns the contents of r, unpacked if it is gzip, zstd or bzip2.
// Closing the result does not close r.
func Open(r io.Reader) (io.ReadCloser, error) {
	buffered := bufio.NewReaderSize(r, 64<<10)
	head, err := buffered.Peek(magicSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	var contents io.ReadCloser
	switch {
	case bytes.HasPrefix(head, gzipMagic):
		if contents, err = gzip.NewReader(buffered); err != nil {
			return nil, err
		}
	case isZstd(head):
		decoder, err := zstd.NewReader(buffered, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
		if err != nil {
			return nil, err
		}
		contents = decoder.IOReadCloser()
	case bytes.HasPrefix(head, bzip2Magic):
		contents = io.NopCloser(bzip2.NewReader(buffered))
	default:
		contents = io.NopCloser(buffered)
	}
	return &limited{contents, MaxSize}, nil
}

// limited differs from [io.LimitedReader] in failing at the limit, where that
// would pass a cut file off as a whole one.
type limited struct {
	io.ReadCloser
	left int64
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.ReadCloser.Read(p)
	if l.left -= int64(n); l.left < 0 {
		return 0, ErrTooLarge
	}
	return n, err
}
