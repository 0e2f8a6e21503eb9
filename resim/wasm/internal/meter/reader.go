package meter

import (
	"encoding/binary"
	"fmt"
	"math"
)

// The encodings of types.
const (
	i32, i64, v128     = 0x7f, 0x7e, 0x7b
	funcref, externref = 0x70, 0x6f
	functionForm       = 0x60
)

// A reader takes a module apart. After its first error it has nothing left, and
// gives zeros.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) failf(format string, args ...any) {
	if r.rest = nil; r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

func (r *reader) damaged() { r.failf("it is cut short or damaged") }

func (r *reader) unsupported(format string, args ...any) {
	r.failf("it has %s, which is not in WebAssembly 2.0; build it without threads, exceptions and tail calls", fmt.Sprintf(format, args...))
}

// end checks that everything was read.
func (r *reader) end() {
	if len(r.rest) > 0 {
		r.damaged()
	}
}

func (r *reader) take(n uint32) (taken []byte) {
	if uint64(n) > uint64(len(r.rest)) {
		r.damaged()
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if b := r.take(1); b != nil {
		return b[0]
	}
	return 0
}

func (r *reader) uint() uint32 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || size > binary.MaxVarintLen32 || n > math.MaxUint32 {
		r.damaged()
		return 0
	}
	r.rest = r.rest[size:]
	return uint32(n)
}

// skipNumber passes over a number of any width and sign.
func (r *reader) skipNumber() {
	for more := true; more; {
		more = r.byte() >= 0x80
	}
}

func (r *reader) sized() []byte { return r.take(r.uint()) }

// each reads a vector, and returns its length.
func (r *reader) each(item func()) uint32 {
	n := r.uint()
	if n > maxItems {
		r.failf("it has a list of %d items, over the limit of %d", n, maxItems)
	}
	for i := uint32(0); i < n && r.err == nil; i++ {
		item()
	}
	return n
}

func (r *reader) valueType() {
	if t := r.byte(); (t < v128 || t > i32) && t != funcref && t != externref {
		r.unsupported("the type %#x", t)
	}
}

func (r *reader) functionType() {
	if form := r.byte(); form != functionForm {
		r.unsupported("the type %#x", form)
	}
	if max(r.each(r.valueType), r.each(r.valueType)) > maxParameters {
		r.failf("a function is over the limit of %d parameters or results", maxParameters)
	}
}

func (r *reader) importedFunction() {
	from, name, isFunction := r.sized(), r.sized(), r.byte() == 0
	if string(from) != WASI || !isFunction {
		r.failf("it imports %.60q from %.60q, but a module may import only the functions of %s; link in whatever else it needs", name, from, WASI)
	}
	r.uint()
}

// constant reads an expression outside a function.
func (r *reader) constant() {
	r.immediates(r.opcode())
	if r.opcode() != opEnd {
		r.unsupported("a constant of several instructions")
	}
}

func (r *reader) elementSegment() {
	const inactive, explicit, expressions = 1, 2, 4
	flags := r.uint()
	if flags&inactive == 0 {
		if flags&explicit != 0 {
			r.uint()
		}
		r.constant()
	}
	switch typed := flags&(inactive|explicit) != 0; {
	case flags&expressions == 0:
		if typed {
			r.byte()
		}
		r.each(func() { r.uint() })
	case typed:
		r.valueType()
		fallthrough
	default:
		r.each(r.constant)
	}
}

func (r *reader) dataSegment() {
	const passive, explicit = 1, 2
	flags := r.uint()
	if flags == explicit {
		r.uint()
	}
	if flags != passive {
		r.constant()
	}
	r.sized()
}
