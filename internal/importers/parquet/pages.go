package parquet

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/snappy"
	pq "github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
	"github.com/pierrec/lz4/v4"

	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
)

const (
	// maxPageSize is in bytes, unpacked. pyarrow and polars write pages of 1 MiB.
	maxPageSize   = 32 << 20
	maxPageValues = maxPageSize / 8
	// maxPageHeader is in bytes, of which the least and greatest value take most.
	maxPageHeader = 64 << 10
	maxCellSize   = 64 << 10
	// pageCost is the least that a page counts towards the unpacked size, in
	// bytes, so that a file of empty pages cannot take hours.
	pageCost = 4 << 10
)

const oldDictionary = format.PlainDictionary //nolint:staticcheck // writers of version 1.0 still use it

var errPageDamaged = errors.New("a page is damaged")

// A vetter checks that pages are as small as they say, and within the limits.
type vetter struct {
	file     io.ReaderAt
	unpacked int64
}

func (v *vetter) chunk(column *pq.Column, chunk *format.ColumnMetaData) error {
	start := chunk.DataPageOffset
	if chunk.DictionaryPageOffset != 0 {
		start = chunk.DictionaryPageOffset
	}
	if start < 0 || chunk.TotalCompressedSize < 0 {
		return errPageDamaged
	}
	pages := bufio.NewReaderSize(io.NewSectionReader(v.file, start, chunk.TotalCompressedSize), 2*maxPageHeader)
	for {
		head, err := pages.Peek(maxPageHeader)
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		} else if len(head) == 0 {
			return nil
		}
		var h format.PageHeader
		n, err := decode(head, &h)
		if err != nil {
			return err
		}
		_, _ = pages.Discard(n) // they are in the buffer
		values := max(h.DataPageHeader.V.NumValues, h.DataPageHeaderV2.V.NumValues, h.DictionaryPageHeader.V.NumValues)
		if max(h.CompressedPageSize, h.UncompressedPageSize) > maxPageSize || values > maxPageValues {
			return fmt.Errorf("a page is over the limit of %d MiB or %d values", maxPageSize>>20, maxPageValues)
		}
		if v.unpacked += int64(max(h.CompressedPageSize, h.UncompressedPageSize, values, pageCost)); v.unpacked > unpack.MaxSize {
			return unpack.ErrTooLarge
		}
		body := make([]byte, h.CompressedPageSize)
		if _, err := io.ReadFull(pages, body); err != nil {
			return errPageDamaged
		}
		if err := vetPage(column, &h, body); err != nil {
			return err
		}
	}
}

func vetPage(column *pq.Column, h *format.PageHeader, body []byte) (err error) {
	var levels []byte
	codec, encoding := column.Compression().CompressionCodec(), h.DictionaryPageHeader.V.Encoding
	if encoding == oldDictionary { // in a dictionary, this is the old name of plain
		encoding = format.Plain
	}
	if v2 := &h.DataPageHeaderV2.V; h.Type == format.DataPageV2 { // its levels are not compressed
		body = body[v2.RepetitionLevelsByteLength:]
		levels, body, encoding = body[:v2.DefinitionLevelsByteLength], body[v2.DefinitionLevelsByteLength:], v2.Encoding
		if v2.IsCompressed.Valid && !v2.IsCompressed.V {
			codec = format.Uncompressed
		}
	}
	if body, err = decompress(codec, body, int(h.UncompressedPageSize)); err != nil {
		return err
	}
	if v1 := &h.DataPageHeader.V; h.Type == format.DataPage {
		if encoding = v1.Encoding; column.Optional() {
			if v1.DefinitionLevelEncoding != format.RLE {
				return unreadEncoding(v1.DefinitionLevelEncoding)
			}
			end := 4 + binary.LittleEndian.Uint32(body)
			levels, body = body[4:end], body[end:]
		}
	}
	if err := vetRuns(levels, 1); err != nil {
		return err
	}
	return vetValues(encoding, column.Type().Kind(), body)
}

// decompress stops at the size that the page's header gives, as the library's codecs do not.
func decompress(codec format.CompressionCodec, body []byte, size int) ([]byte, error) {
	var contents io.Reader
	switch {
	case codec == format.Uncompressed || len(body) == 0:
		return body, nil
	case codec == format.Snappy:
		if n, err := snappy.DecodedLen(body); err != nil || n > size {
			return nil, errPageDamaged
		}
		return snappy.Decode(nil, body)
	case codec == format.Lz4Raw:
		page := make([]byte, size)
		n, err := lz4.UncompressBlock(body, page)
		return page[:n], err
	case codec == format.Brotli:
		contents = brotli.NewReader(bytes.NewReader(body))
	case codec == format.Gzip || codec == format.Zstd:
		unpacked, err := unpack.Open(bytes.NewReader(body))
		if err != nil || !unpack.Packed(body) {
			return nil, errPageDamaged
		}
		defer unpacked.Close()
		contents = unpacked
	default:
		return nil, fmt.Errorf("it is compressed with %s; save it with snappy, zstd or gzip", codec)
	}
	page, err := io.ReadAll(io.LimitReader(contents, int64(size)+1))
	if err != nil || len(page) > size {
		return nil, errPageDamaged
	}
	return page, nil
}

// vetValues checks the encodings in which a few bytes can stand for any number of values.
func vetValues(encoding format.Encoding, kind pq.Kind, data []byte) error {
	switch {
	case len(data) == 0 || encoding == format.Plain || encoding == format.ByteStreamSplit:
		return nil
	case encoding == format.RLEDictionary || encoding == oldDictionary:
		return vetRuns(data[1:], uint64(data[0]))
	case encoding == format.RLE && kind == pq.Boolean:
		return vetRuns(data[4:], 1)
	case encoding == format.DeltaBinaryPacked || encoding == format.DeltaLengthByteArray:
		header := bytes.NewReader(data)
		for range 3 { // the values in a block, its parts, and the values in all
			if n, err := binary.ReadUvarint(header); err != nil || n > maxPageValues {
				return errPageDamaged
			}
		}
		return nil
	}
	return unreadEncoding(encoding)
}

func unreadEncoding(encoding format.Encoding) error {
	return fmt.Errorf("its encoding, %s, is not read; save it with the plain or dictionary encoding", encoding)
}

// vetRuns counts the values in Parquet's mix of repeated and bit-packed runs.
func vetRuns(data []byte, bits uint64) error {
	for total := uint64(0); len(data) > 0; {
		header, n := binary.Uvarint(data)
		count, size := header>>1, (bits+7)/8
		if n <= 0 || count > maxPageValues {
			return errPageDamaged
		}
		if header&1 == 1 {
			count, size = 8*count, bits*count
		}
		if count == 0 { // no writer has a use for it, and decoders differ on its size
			return errPageDamaged
		}
		if total += count; total > 2*maxPageValues { // the last run is padded
			return errPageDamaged
		}
		data = data[min(uint64(n)+size, uint64(len(data))):]
	}
	return nil
}
