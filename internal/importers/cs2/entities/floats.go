package entities

import (
	"math"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
)

// A scalar reads one float.
type scalar func(*wire.Bits) float32

func rawFloat(b *wire.Bits) float32 { return math.Float32frombits(b.Uint(32)) }

// coordinate reads a length in 32nds, whose whole part and fraction may each be absent.
func coordinate(b *wire.Bits) (v float32) {
	whole, fraction := b.Bool(), b.Bool()
	negative := (whole || fraction) && b.Bool()
	if whole {
		v = float32(b.Uint(14) + 1)
	}
	if fraction {
		v += float32(b.Uint(5)) / 32
	}
	if negative {
		return -v
	}
	return v
}

// angle reads degrees as a share of a turn that starts at from.
func angle(bits int, from float64) scalar {
	return func(b *wire.Bits) float32 { return float32(from + math.Ldexp(360*float64(b.Uint(bits)), -bits)) }
}

// The flags of a quantised float.
const (
	exactLow = 1 << iota
	exactHigh
	exactZero
	exactIntegers
)

// A scale spreads a count of bits evenly over a range. Whether it hits a value
// exactly decides the layout of the stream, so its arithmetic is the engine's:
// float32, with conversions that stop the compiler from fusing operations.
type scale struct {
	low, high float32
	bits      int
}

func (s scale) top() float32 { return float32(uint64(1)<<s.bits - 1) }

func (s scale) value(n uint32) float32 {
	return s.low + float32((s.high-s.low)*float32(float32(n)*(1/s.top())))
}

func (s scale) hits(v float32) bool {
	width := s.high - s.low
	perUnit := s.top() / width
	for _, shrink := range [...]float32{0.9999, 0.99, 0.9, 0.8, 0.7} {
		if float32(perUnit*width) <= s.top() {
			break
		}
		perUnit = s.top() / width * shrink
	}
	return s.value(uint32(float32((v-s.low)*perUnit)+0.5)) == v
}

// quantised returns the reader of a float on a scale, or nil if there can be none.
// A value that must be exact and is not on the scale has a bit of its own.
func quantised(s scale, flags int) scalar {
	if !(s.low < s.high && s.high-s.low < 1<<30) {
		return nil
	}
	if flags&exactZero != 0 && !(s.low < 0 && 0 < s.high) {
		if flags &^= exactZero; s.low == 0 {
			flags |= exactLow
		} else if s.high == 0 {
			flags |= exactHigh
		}
	}
	switch width := s.high - s.low; {
	case flags&exactIntegers != 0:
		power := int(math.Ceil(math.Log2(float64(max(width, 1)))))
		s.bits, flags = max(s.bits, power+1), 0
		s.high = s.low + float32(math.Ldexp(1, power)) - float32(math.Ldexp(1, power-s.bits))
	case flags&exactLow != 0:
		s.high -= width / float32(uint64(1)<<s.bits)
	case flags&exactHigh != 0:
		s.low += width / float32(uint64(1)<<s.bits)
	}
	var exceptions []float32
	for i, v := range [...]float32{s.low, s.high, 0} {
		if flags&(exactLow<<i) != 0 && !s.hits(v) {
			exceptions = append(exceptions, v)
		}
	}
	return func(b *wire.Bits) float32 {
		for _, v := range exceptions {
			if b.Bool() {
				return v
			}
		}
		return s.value(b.Uint(s.bits))
	}
}
