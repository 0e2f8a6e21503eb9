package entities

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
)

// stream returns a reader of bits that are written in the order read, and how many pad it.
func stream(digits string) (b *wire.Bits, padding int) {
	digits = strings.ReplaceAll(digits, " ", "")
	data := make([]byte, len(digits)/8+1)
	for i, digit := range digits {
		data[i/8] |= byte(digit-'0') << (i % 8)
	}
	bits := wire.NewBits(data)
	return &bits, bits.Left() - len(digits)
}

func TestEncodings(t *testing.T) {
	float := func(bits int, low, high float32, flags int) encoding {
		return encoding{base: "float32", scale: scale{low, high, bits}, flags: flags}
	}
	for name, c := range map[string]struct {
		encoding
		bits string
		want Value
	}{
		"a scale":                 {float(2, 0, 3, 0), "01", Value{Floats: [3]float32{2}}},
		"rounded down":            {float(3, 0, 8, exactLow), "111", Value{Floats: [3]float32{7}}},
		"rounded up":              {float(3, 0, 8, exactHigh), "000", Value{Floats: [3]float32{1}}},
		"a top missed by a hair":  {float(10, 0, 102.3, exactHigh), "1111111111", Value{Floats: [3]float32{102.3}}},
		"zero, off the scale":     {float(2, -3, 3, exactZero), "1", Value{}},
		"not zero":                {float(2, -3, 3, exactZero), "0 01", Value{Floats: [3]float32{1}}},
		"zero at the scale's end": {float(3, 0, 8, exactZero), "100", Value{Floats: [3]float32{1}}},
		"whole numbers":           {float(3, 0, 4, exactIntegers), "011", Value{Floats: [3]float32{3}}},
		"a coordinate":            {encoding{base: "float32", encoder: "coord"}, "111 01000000000000 00001", Value{Floats: [3]float32{-3.5}}},
		"a normal":                {encoding{base: "Vector", encoder: "normal"}, "01 010101010101 1", Value{}},
		"coarse angles":           {encoding{base: "QAngle", encoder: "qangle", scale: scale{bits: 2}}, "10 01 11", Value{Floats: [3]float32{90, 180, 270}}},
		"a yaw alone":             {encoding{base: "QAngle", encoder: "qangle_precise"}, "010 00000000000000000011", Value{Floats: [3]float32{0, 90}}},
		"a signed byte":           {encoding{base: "int8", encoder: "fixed8"}, "01111111", Value{Int: -2}},
		"a block":                 {encoding{base: "CUtlBinaryBlock"}, "10000000 11111111", Value{}},
	} {
		b, padding := stream(c.bits)
		got := c.codec().read(b)
		alike := slices.EqualFunc(got.Floats[:], c.want.Floats[:], func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 })
		if got.Int != c.want.Int || !alike || b.Left() != padding {
			t.Errorf("%s: got %v with %d bits left, want %v", name, got, b.Left()-padding, c.want)
		}
	}
}

func TestAPointersChoiceDecidesItsFields(t *testing.T) {
	deathmatch := &node{fields: []*node{{codec: unsigned, slot: 1}}}
	root := &node{fields: []*node{{codec: flag, choices: []*node{{}, deathmatch}}}}
	e := newEntity(&class{root: root, want: &Want{Fields: make([]Field, 1)}})
	// The paths 0 and 0/0; the pointer is set, to class 1; its field is 5.
	b, padding := stream("0 110111011 0 100000 100 10  1 100000 10100000")
	if err := NewWorld().update(e, b, extent{true, padding, padding}); err != nil || e.Int(0) != 5 {
		t.Errorf("got %d and the error %v", e.Int(0), err)
	}
}
