package worker

import (
	"cmp"
	"encoding/binary"
	"io"
	"strings"

	"github.com/klauspost/compress/zip"
	"github.com/klauspost/compress/zstd"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2"
	"github.com/hindsight-anticheat/hindsight/internal/importers/mvd"
	"github.com/hindsight-anticheat/hindsight/internal/importers/parquet"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	hsr "github.com/hindsight-anticheat/hindsight/replay"
)

// These allow about twice the heap that an analysis and its views were seen to need, since
// the collector lets it grow that far. BenchmarkFootprint sets them against real matches.
const (
	// baseMemory is in bytes, for any match.
	baseMemory = 16 << 20
	// These are bytes of memory for each of a file, once it is unpacked.
	perByteOfText    = 3
	perByteOfMVD     = 8
	perByteOfCS2     = 2  // most of a CS2 demo is of no interest
	perByteOfColumns = 80 // an .hsr, or Parquet
	// perSample is in bytes, for each player and tick that is simulated.
	perSample = 200
	// usualPacking is how many times larger a file is taken to unpack, when it does not say.
	usualPacking = 10
)

// footprint estimates the memory that a replay needs, from what the file says of itself.
// One that lies can still exhaust a worker, and is then treated like any that crashes it.
func footprint(file io.ReaderAt, size int64) (bytes int64) {
	// A file that makes a reader panic must do so in its analysis, where the attempt counts.
	defer func() {
		if recover() != nil {
			bytes = baseMemory
		}
	}()
	return baseMemory + int64(min(need(file, size), float64(1<<50)))
}

func need(file io.ReaderAt, size int64) float64 {
	const enoughToTell = 4 << 10
	head, _ := unpack.NewSource("", file, size).Head(enoughToTell) // the analysis refuses what is damaged
	unpacked, packed := unpackedSize(file, size)
	switch {
	case hsr.Is(head):
		return max(unpacked*perByteOfColumns, simulated(file, size)*perSample)
	case strings.HasPrefix(string(head), "PK") && packed:
		return unpacked * usualPacking * perByteOfText
	case strings.HasPrefix(string(head), "PK"):
		return needOfZip(file, size)
	case strings.HasPrefix(string(head), parquet.Magic):
		return unpacked * perByteOfColumns
	case cs2.Is(head):
		return unpacked * perByteOfCS2
	case mvd.Is(head):
		return unpacked * perByteOfMVD
	}
	return unpacked * perByteOfText
}

// unpackedSize reads gzip's last bytes and zstd's first, and unpacks nothing.
func unpackedSize(file io.ReaderAt, size int64) (bytes float64, packed bool) {
	head, _ := io.ReadAll(io.NewSectionReader(file, 0, zstd.HeaderMaxSize))
	if !unpack.Packed(head) {
		return float64(size), false
	}
	var (
		stated uint64
		frame  zstd.Header
		tail   [4]byte
	)
	if frame.Decode(head) == nil {
		stated = frame.FrameContentSize
	} else if _, err := file.ReadAt(tail[:], max(0, size-4)); err == nil && strings.HasPrefix(string(head), "\x1f\x8b") {
		stated = uint64(binary.LittleEndian.Uint32(tail[:]))
	}
	if stated < uint64(size) { // it tells only of one part of several
		stated = 0
	}
	return cmp.Or(float64(stated), float64(size)*usualPacking), true
}

// needOfZip goes by the entries' names.
func needOfZip(file io.ReaderAt, size int64) (bytes float64) {
	if _, err := unpack.Zip(file, size); err != nil { // which bounds the list of files
		return 0
	}
	archive, _ := zip.NewReader(file, size) // it comes with a complaint about a path too
	if archive == nil {
		return 0
	}
	for _, entry := range archive.File {
		unpacked, name := float64(entry.UncompressedSize64), strings.ToLower(unpack.TrimSuffix(entry.Name))
		if len(name) < len(entry.Name) {
			unpacked *= usualPacking
		}
		switch {
		case strings.HasSuffix(name, ".parquet"):
			bytes += unpacked * perByteOfColumns
		case strings.HasSuffix(name, ".dem"):
			bytes += unpacked * perByteOfCS2
		case strings.HasSuffix(name, ".mvd"):
			bytes += unpacked * perByteOfMVD
		default:
			bytes += unpacked * perByteOfText
		}
	}
	return bytes
}

// simulated counts the samples that resimulating a replay makes, or none for one of states.
func simulated(file io.ReaderAt, size int64) float64 {
	f, err := hsr.Open(file, size)
	if err != nil || f.Header.Mode == hsr.StateOnly {
		return 0
	}
	return float64(f.Ticks()) * float64(len(f.Header.Players))
}
