// Package wire reads the two encodings that a Source 2 demo is made of: protocol
// buffers, and streams of bits.
package wire

import (
	"encoding/binary"
	"slices"
)

// Bits reads a stream in which each byte's lowest bit comes first. Past the end
// it reads zeros and [Bits.Left] is negative, so a caller checks once, afterwards.
type Bits struct {
	data []byte
	at   int
}

// NewBits returns a reader at the start of data.
func NewBits(data []byte) Bits { return Bits{data: data} }

// Left returns the number of bits not yet read.
func (b *Bits) Left() int { return 8*len(b.data) - b.at }

// Peek returns the next 57 bits or more without reading them.
func (b *Bits) Peek() uint64 {
	if i := b.at >> 3; i+8 <= len(b.data) {
		return binary.LittleEndian.Uint64(b.data[i:]) >> (b.at & 7)
	}
	var tail [8]byte
	copy(tail[:], b.data[min(b.at>>3, len(b.data)):])
	return binary.LittleEndian.Uint64(tail[:]) >> (b.at & 7)
}

// Skip passes over n bits, which must be few enough not to overflow the position.
func (b *Bits) Skip(n int) { b.at += n }

// SkipSpan passes over a number of bits that the stream itself gave, and reports
// whether they were there.
func (b *Bits) SkipSpan(n uint64) bool {
	b.at += int(min(n, uint64(max(b.Left(), 0))+1))
	return b.Left() >= 0
}

// Uint reads n bits, at most 32.
func (b *Bits) Uint(n int) uint32 {
	v := b.Peek() & (1<<(n&63) - 1)
	b.at += n
	return uint32(v)
}

// Bool reads one bit.
func (b *Bits) Bool() bool { return b.Uint(1) == 1 }

// Varint reads a number in groups of seven bits, as protocol buffers have it.
func (b *Bits) Varint() (v uint64) {
	for shift := 0; shift < 64; shift += 7 {
		group := b.Uint(8)
		if v |= uint64(group&0x7f) << shift; group < 0x80 {
			break
		}
	}
	return v
}

// Zigzag reads a signed [Bits.Varint].
func (b *Bits) Zigzag() int64 {
	v := b.Varint()
	return int64(v>>1) ^ -int64(v&1)
}

// Compact reads four bits of a number, and two that say how many more follow.
func (b *Bits) Compact() uint32 {
	head := b.Uint(6)
	return head&15 | b.Uint([4]int{0, 4, 8, 28}[head>>4&3])<<4
}

// Bytes reads n bytes into the storage of buffer. It reports whether they were
// there, and allocates nothing if not.
func (b *Bits) Bytes(buffer []byte, n uint64) ([]byte, bool) {
	if n > uint64(max(b.Left(), 0)/8) {
		return nil, false
	}
	buffer = slices.Grow(buffer[:0], int(n)+8)[:n+8]
	for i := 0; i < int(n); i += 7 {
		binary.LittleEndian.PutUint64(buffer[i:], b.Peek())
		b.at += 8 * min(7, int(n)-i)
	}
	return buffer[:n], true
}

// Text reads bytes up to a zero, and appends as many to buffer as its capacity holds.
func (b *Bits) Text(buffer []byte) []byte {
	for c := b.Uint(8); c != 0; c = b.Uint(8) {
		if len(buffer) < cap(buffer) {
			buffer = append(buffer, byte(c))
		}
	}
	return buffer
}
