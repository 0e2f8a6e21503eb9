package mvd

import (
	"bytes"
	"encoding/binary"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A cursor reads the fields of messages. Once one is missing or impossible, it
// is bad, and everything reads as zero.
type cursor struct {
	rest []byte
	bad  bool
}

func (c *cursor) fail() { c.rest, c.bad = nil, true }

func (c *cursor) skip(n int) []byte {
	if n < 0 || n > len(c.rest) {
		c.fail()
		return nil
	}
	b := c.rest[:n]
	c.rest = c.rest[n:]
	return b
}

func (c *cursor) number(size int) uint32 {
	var b [4]byte
	copy(b[:], c.skip(size))
	return binary.LittleEndian.Uint32(b[:])
}

func (c *cursor) uint8() int     { return int(c.number(1)) }
func (c *cursor) uint16() int    { return int(c.number(2)) }
func (c *cursor) int16() int     { return int(int16(c.number(2))) }
func (c *cursor) uint32() uint32 { return c.number(4) }

// text reads up to a zero byte.
func (c *cursor) text() []byte {
	b := c.skip(bytes.IndexByte(c.rest, 0))
	c.skip(1)
	return b
}

// coordinate reads a length, in eighths of a unit in two bytes or as a float in four.
func (c *cursor) coordinate(size int) float64 {
	if size == 2 {
		return float64(c.int16()) / 8
	}
	v := float64(math.Float32frombits(c.uint32()))
	if !(math.Abs(v) < match.MaxMagnitude/2) {
		c.fail()
		return 0
	}
	return v
}

func (c *cursor) point(size int) r3.Vec {
	return r3.Vec{X: c.coordinate(size), Y: c.coordinate(size), Z: c.coordinate(size)}
}

// angle reads degrees from 65,536ths of a turn.
func (c *cursor) angle() float64 { return float64(c.int16()) * 360 / (1 << 16) }
