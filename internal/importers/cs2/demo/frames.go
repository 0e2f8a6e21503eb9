package demo

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
)

// The kinds of frame that are read, from EDemoCommands.
const (
	frameStop         = 0
	frameHeader       = 1
	frameSendTables   = 4
	frameClasses      = 5
	frameStringTables = 6
	framePacket       = 7
	frameSignOn       = 8
	frameFullPacket   = 13

	framePacked = 64
)

// A ReadError is a failure of the stream that a demo comes from. Any other error
// is the demo's own.
type ReadError struct{ error }

func (e ReadError) Unwrap() error { return e.error }

// ErrCutShort is the error for a demo that ends before its last frame.
var ErrCutShort = errors.New("the demo is cut short")

func streamError(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return ErrCutShort
	}
	return ReadError{err}
}

// frames reads the outer layer of a demo, holding one frame at a time.
type frames struct {
	stream *bufio.Reader
	// kind, tick and size are of the frame whose body comes next. Before play, the tick is -1.
	kind, tick, size int
	packed           bool

	raw, unpacked []byte
}

func (f *frames) readHead() error {
	var head [3]uint64
	for i := range head {
		bytes, err := f.stream.Peek(binary.MaxVarintLen32)
		var size int
		if head[i], size = binary.Uvarint(bytes); size == 0 && err != nil {
			return streamError(err)
		} else if size == 0 {
			return errors.New("a frame's head is malformed")
		}
		_, _ = f.stream.Discard(size) // it was peeked
	}
	if head[2] > wire.MaxSize {
		return fmt.Errorf("a frame of %d bytes is over the limit of %d", head[2], wire.MaxSize)
	}
	f.kind, f.packed = int(head[0]&^framePacked), head[0]&framePacked != 0
	f.tick, f.size = int(int32(head[1])), int(head[2])
	return nil
}

func (f *frames) skipBody() error {
	if _, err := f.stream.Discard(f.size); err != nil {
		return streamError(err)
	}
	return nil
}

// readBody parses the frame into m, which is good until the next one.
func (f *frames) readBody(m *wire.Message) (err error) {
	const step = 256 << 10 // the buffer grows as bytes arrive, and not on the frame's word
	for f.raw = f.raw[:0]; len(f.raw) < f.size; {
		have, more := len(f.raw), min(f.size-len(f.raw), step)
		f.raw = slices.Grow(f.raw, more)[:have+more]
		if _, err := io.ReadFull(f.stream, f.raw[have:]); err != nil {
			return streamError(err)
		}
	}
	if !f.packed {
		return m.Parse(f.raw)
	}
	if f.unpacked, err = wire.Unpack(f.unpacked, f.raw); err != nil {
		return err
	}
	return m.Parse(f.unpacked)
}
