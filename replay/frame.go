package replay

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
)

// A file starts with the magic and its major and minor version. The high byte
// and the line ending are spoilt by a transfer as text, as in PNG.
const (
	magic        = "\x89HSR\r\n"
	major, minor = 1, 0
	preambleSize = len(magic) + 2
)

// Is reports whether a file that starts with head is a replay.
func Is(head []byte) bool { return bytes.HasPrefix(head, []byte(magic[:4])) }

// The limits on one chunk, which bound what reading it can allocate. The limits
// of package match bound the whole file.
const (
	maxChunkSize = 64 << 20 // bytes, packed, and again for each section unpacked
	maxRows      = 1 << 19  // commands, or samples, or events
	maxChunks    = 1 << 20  // in one file
)

// The kinds of chunk. A reader skips an unknown kind that starts in lower case.
const (
	headerChunk = "HEAD"
	rosterChunk = "JOIN"
	dataChunk   = "DATA"
	indexChunk  = "INDX"
)

func optional(initial byte) bool { return initial >= 'a' && initial <= 'z' }

// A frame is the kind, the payload's length and a checksum of both; then the
// payload and its checksum. With a checksum of its own, a damaged length is not
// mistaken for a file cut short.
const (
	frameHeadSize = 12
	frameTailSize = 4
)

var (
	le         = binary.LittleEndian
	castagnoli = crc32.MakeTable(crc32.Castagnoli)

	errCut = errors.New("the file ends inside it")
)

func appendFrame(dst []byte, kind string, payload []byte) []byte {
	start := len(dst)
	dst = le.AppendUint32(append(dst, kind...), uint32(len(payload)))
	dst = le.AppendUint32(dst, crc32.Checksum(dst[start:], castagnoli))
	return le.AppendUint32(append(dst, payload...), crc32.Checksum(payload, castagnoli))
}

// A frame is one chunk as read from a file.
type frame struct {
	kind    string
	payload []byte
	// end is where the next one starts.
	end int64
}

// readFrame reads and checks the frame at an offset.
func readFrame(r *io.SectionReader, offset int64) (frame, error) {
	var head [frameHeadSize]byte
	if offset < 0 || offset > r.Size()-frameHeadSize {
		return frame{}, errCut
	}
	if _, err := io.ReadFull(io.NewSectionReader(r, offset, frameHeadSize), head[:]); err != nil {
		return frame{}, err
	}
	length := int64(le.Uint32(head[4:]))
	f := frame{kind: string(head[:4]), end: offset + frameHeadSize + length + frameTailSize}
	switch {
	case crc32.Checksum(head[:8], castagnoli) != le.Uint32(head[8:]):
		return frame{}, mismatch(r, offset+8, "the checksum of its head")
	case length > maxChunkSize:
		return frame{}, fmt.Errorf("its %d bytes are over the limit of %d MiB", length, maxChunkSize>>20)
	case f.end > r.Size():
		return frame{}, errCut
	}
	body := make([]byte, length+frameTailSize)
	if _, err := io.ReadFull(io.NewSectionReader(r, offset+frameHeadSize, int64(len(body))), body); err != nil {
		return frame{}, err
	}
	if f.payload = body[:length]; crc32.Checksum(f.payload, castagnoli) != le.Uint32(body[length:]) {
		return frame{}, mismatch(r, f.end-frameTailSize, "its checksum")
	}
	return f, nil
}

// mismatch explains the wrong checksum at an offset. After a power cut a file may
// keep its length but end in zeros, and then it is cut short rather than damaged.
func mismatch(r *io.SectionReader, offset int64, checksum string) error {
	rest := bufio.NewReaderSize(io.NewSectionReader(r, offset, r.Size()-offset), 64<<10)
	for {
		switch b, err := rest.ReadByte(); {
		case errors.Is(err, io.EOF):
			return errCut
		case err != nil:
			return err
		case b != 0:
			return errors.New(checksum + " does not match")
		}
	}
}
