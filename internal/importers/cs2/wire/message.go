package wire

import (
	"errors"
	"fmt"
	"iter"
	"math"

	"github.com/klauspost/compress/snappy"
	"google.golang.org/protobuf/encoding/protowire"
)

// MaxSize is the most bytes in a frame or any part of one, also once unpacked.
// The largest seen, a snapshot of every entity, has under 100 KB.
const MaxSize = 16 << 20

// ErrMalformed is the error for bytes that are no protocol buffer.
var ErrMalformed = errors.New("a message is malformed")

// A Value is one field of a protocol buffer: a number or bytes, as its wire type has it.
type Value struct {
	Uint  uint64
	Bytes []byte
	Set   bool
}

// Int returns the value of a field of 32 bits, signed.
func (v Value) Int() int { return int(int32(v.Uint)) }

// Bool returns the value of a bool.
func (v Value) Bool() bool { return v.Uint != 0 }

// Float returns the value of a float.
func (v Value) Float() float32 { return math.Float32frombits(uint32(v.Uint)) }

// Text returns a copy of the value of a string.
func (v Value) Text() string { return string(v.Bytes) }

// A Message is a protocol buffer whose fields have numbers below 24, as all do
// that are read here. It refers to the bytes that it was parsed from.
type Message struct {
	// Field holds the last value of each field, by its number.
	Field [24]Value
	data  []byte
}

// Parse replaces the message with the one in data.
func (m *Message) Parse(data []byte) error {
	*m = Message{data: data}
	for len(data) > 0 {
		number, value, size := nextField(data)
		if size < 0 {
			return ErrMalformed
		}
		if data = data[size:]; int(number) < len(m.Field) {
			m.Field[number] = value
		}
	}
	return nil
}

// Each yields every value of a repeated field.
func (m *Message) Each(field protowire.Number) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for data := m.data; len(data) > 0; {
			number, value, size := nextField(data)
			if size < 0 || number == field && !yield(value) {
				return
			}
			data = data[size:]
		}
	}
}

// Nested calls visit with every message of a repeated field, until one fails.
func (m *Message) Nested(field protowire.Number, visit func(*Message) error) error {
	if !m.Field[field].Set {
		return nil
	}
	var inner Message
	for value := range m.Each(field) {
		if err := inner.Parse(value.Bytes); err != nil {
			return err
		}
		if err := visit(&inner); err != nil {
			return err
		}
	}
	return nil
}

// nextField returns a negative size if the data does not start with a field.
func nextField(data []byte) (number protowire.Number, v Value, size int) {
	number, kind, head := protowire.ConsumeTag(data)
	if head < 0 {
		return 0, v, head
	}
	switch data = data[head:]; kind {
	case protowire.VarintType:
		v.Uint, size = protowire.ConsumeVarint(data)
	case protowire.Fixed64Type:
		v.Uint, size = protowire.ConsumeFixed64(data)
	case protowire.BytesType:
		v.Bytes, size = protowire.ConsumeBytes(data)
	case protowire.Fixed32Type:
		var word uint32
		word, size = protowire.ConsumeFixed32(data)
		v.Uint = uint64(word)
	default:
		size = -1
	}
	if v.Set = true; size < 0 {
		return 0, v, size
	}
	return number, v, head + size
}

// Unpack returns what a Snappy block holds, in the storage of buffer if it fits.
func Unpack(buffer, block []byte) ([]byte, error) {
	const bestRatio = 22 // Snappy's longest copy, 64 bytes, takes three to write
	size, err := snappy.DecodedLen(block)
	if err == nil && size > min(MaxSize, bestRatio*len(block)) {
		return nil, fmt.Errorf("%d packed bytes claim to hold %d, which is over the limit", len(block), size)
	}
	if buffer, err = snappy.Decode(buffer[:cap(buffer)], block); err != nil {
		return nil, errors.New("packed data is corrupt")
	}
	return buffer, nil
}
