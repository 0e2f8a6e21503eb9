package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/hindsight-anticheat/hindsight/match"
)

// An encoder builds the bytes of one section.
type encoder struct {
	bytes []byte
	// breaks are where the bytes change their nature. Ending a zstd block there
	// gives each column a Huffman code of its own.
	breaks []int
}

func (e *encoder) uint(v uint64) { e.bytes = binary.AppendUvarint(e.bytes, v) }
func (e *encoder) int(v int64)   { e.bytes = binary.AppendVarint(e.bytes, v) }
func (e *encoder) count(n int)   { e.uint(uint64(n)) }

func (e *encoder) text(s string) {
	e.count(len(s))
	e.bytes = append(e.bytes, s...)
}

func (e *encoder) texts(all []string) {
	e.count(len(all))
	for _, s := range all {
		e.text(s)
	}
}

// minBlock is the fewest bytes that repay the cost of a block and its code.
const minBlock = 256

// block adds bytes that are best compressed apart from the rest.
func (e *encoder) block(b []byte) {
	if len(b) >= minBlock {
		e.breaks = append(e.breaks, len(e.bytes), len(e.bytes)+len(b))
	}
	e.bytes = append(e.bytes, b...)
}

var packers = sync.Pool{New: func() any {
	packer, _ := zstd.NewWriter(nil, // the options are valid
		zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false), zstd.WithWindowSize(1<<17),
		zstd.WithEncoderLevel(zstd.SpeedDefault), zstd.WithAllLitEntropyCompression(true))
	return packer
}}

// packed returns the bytes as one zstd frame.
func (e *encoder) packed() []byte {
	var out bytes.Buffer // which cannot fail, and so neither can the packer
	packer := packers.Get().(*zstd.Encoder)
	defer packers.Put(packer)
	packer.Reset(&out)
	done := 0
	for _, end := range e.breaks {
		_, _ = packer.Write(e.bytes[done:end])
		_ = packer.Flush()
		done = end
	}
	_, _ = packer.Write(e.bytes[done:])
	_ = packer.Close()
	return out.Bytes()
}

var unpacker = sync.OnceValue(func() *zstd.Decoder {
	unpacker, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxChunkSize), zstd.WithDecoderConcurrency(0)) // the options are valid
	return unpacker
})

// A decoder reads what an encoder built. It keeps its first error and from then
// on returns zeros, so that a caller checks once, at the end.
type decoder struct {
	bytes []byte
	err   error
}

func unpack(packed []byte) *decoder {
	d := new(decoder)
	var err error
	d.bytes, err = unpacker().DecodeAll(packed, nil)
	d.fail(err)
	return d
}

// fail keeps an error, if it is one and the first.
func (d *decoder) fail(err error) {
	if d.err == nil && err != nil {
		d.bytes, d.err = nil, err
	}
}

var errShort = errors.New("its contents end too soon")

func (d *decoder) uint() uint64 {
	v, n := binary.Uvarint(d.bytes)
	if n <= 0 {
		d.fail(errShort)
		return 0
	}
	d.bytes = d.bytes[n:]
	return v
}

func (d *decoder) int() int64 {
	v := d.uint()
	return int64(v>>1) ^ -int64(v&1)
}

// count reads a number of things, which may not be above a limit.
func (d *decoder) count(things string, limit int) int {
	n := d.uint()
	if n > uint64(max(limit, 0)) {
		d.fail(fmt.Errorf("it claims %d %s, where there is room for %d", n, things, max(limit, 0)))
		return 0
	}
	return int(n)
}

func (d *decoder) take(n int) []byte {
	if n > len(d.bytes) {
		d.fail(errShort)
		return nil
	}
	taken := d.bytes[:n]
	d.bytes = d.bytes[n:]
	return taken
}

func (d *decoder) text() string { return string(d.take(d.count("bytes of text", match.MaxText))) }

func (d *decoder) texts() []string {
	all := make([]string, d.count("texts", min(len(d.bytes), maxRows)))
	for i := range all {
		all[i] = d.text()
	}
	return all
}
