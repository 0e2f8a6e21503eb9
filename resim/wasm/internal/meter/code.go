package meter

// allowance is the work between checkpoints, in bytes of code that might have run
// or of memory that was copied. It is some milliseconds at most.
const allowance = 1 << 24

// An opcode is an instruction's byte, or its prefix and, in the low half, the
// number that follows.
type opcode uint64

const (
	opBlock, opLoop, opIf, opEnd                   = 0x02, 0x03, 0x04, 0x0b
	opBranch, opBranchIf, opBranchTable            = 0x0c, 0x0d, 0x0e
	opCall, opCallIndirect, opTypedSelect          = 0x10, 0x11, 0x1c
	opLocalGet, opGlobalGet, opGlobalSet           = 0x20, 0x23, 0x24
	opTableGet, opTableSet                         = 0x25, 0x26
	opFirstLoad, opLastStore                       = 0x28, 0x3e
	opMemorySize, opMemoryGrow                     = 0x3f, 0x40
	opI32Const, opI64Const, opF32Const, opF64Const = 0x41, 0x42, 0x43, 0x44
	opFirstNumeric, opLastNumeric                  = 0x45, 0xc4
	opI64Less, opI64Sub, opI64FromU32              = 0x53, 0x7d, 0xad
	opRefNull, opRefIsNull, opRefFunc              = 0xd0, 0xd1, 0xd2

	bulk, vector = 0xfc << 32, 0xfd << 32

	opMemoryInit, opDataDrop, opMemoryCopy, opMemoryFill = bulk + 8, bulk + 9, bulk + 10, bulk + 11
	opTableInit, opTableFill                             = bulk + 12, bulk + 17

	noResult = 0x40
)

// meterGlobals are the work that is left, and a place to hold a length.
var meterGlobals = []byte{i64, 1, opI64Const, 0, opEnd, i32, 1, opI32Const, 0, opEnd}

// code returns the code section with every function metered, and the checkpoint
// after them.
func (m *module) code(r *reader) []byte {
	if len(r.rest) > maxCode {
		r.failf("its %d bytes of code are over the limit of %d MiB", len(r.rest), maxCode>>20)
	}
	var bodies []byte
	n := r.each(func() {
		body := &reader{rest: r.sized()}
		if bodies = appendSized(bodies, m.function(body)); body.err != nil {
			r.failf("%w", body.err)
		}
	})
	checkpoint := appendUint(append(appendConstant([]byte{0}, allowance), opGlobalSet), m.globals)
	return appendSized(append(appendUint(nil, n+1), bodies...), append(checkpoint, opEnd))
}

// function meters one function. No more than all of it can run without a call or
// a turn of a loop, so each of those pays for all of it.
func (m *module) function(r *reader) (out []byte) {
	body := r.rest
	copied := func() []byte {
		read := body[:len(body)-len(r.rest)]
		body = r.rest
		return read
	}
	pay := m.payment(appendConstant(nil, len(body)))
	m.declareLocals(r)
	out = append(append(out, copied()...), pay...)
	for len(r.rest) > 0 {
		op := r.opcode()
		switch {
		case op == opGlobalGet || op == opGlobalSet:
			if r.uint() >= m.globals { // it would be the meter's
				r.damaged()
			}
		case op == opTableGet || op == opTableSet || op == opRefFunc || op >= opTableInit && op <= opTableFill:
			r.failf("it works on its tables as it runs, which a module may not")
		default:
			r.immediates(op)
		}
		if op == opMemoryInit || op == opMemoryCopy || op == opMemoryFill {
			length := appendUint([]byte{opGlobalGet}, m.globals+1)
			out = appendUint(append(out, opGlobalSet), m.globals+1)
			out = append(append(out, m.payment(append(length, opI64FromU32))...), length...)
		}
		if out = append(out, copied()...); op == opLoop {
			out = append(out, pay...)
		}
	}
	return out
}

func (m *module) declareLocals(r *reader) {
	var locals uint64
	r.each(func() { locals += uint64(r.uint()); r.valueType() })
	if m.locals += locals; locals > maxLocals || m.locals > maxAllLocals {
		r.failf("it is over the limit of %d local variables in a function, or %d in all", maxLocals, maxAllLocals)
	}
}

// payment returns code that takes a cost off the meter, and calls the checkpoint
// if that leaves less than nothing.
func (m *module) payment(cost []byte) []byte {
	get := appendUint([]byte{opGlobalGet}, m.globals)
	code := append(append([]byte(nil), get...), cost...)
	code = appendUint(append(code, opI64Sub, opGlobalSet), m.globals)
	code = append(append(code, get...), opI64Const, 0, opI64Less, opIf, noResult, opCall)
	return append(appendUint(code, m.functions), opEnd)
}

// appendConstant appends an i64.const of a number that is not negative.
func appendConstant(dst []byte, n int) []byte {
	for dst = append(dst, opI64Const); n >= 0x40; n >>= 7 {
		dst = append(dst, byte(n)|0x80)
	}
	return append(dst, byte(n))
}

func (r *reader) opcode() opcode {
	op := opcode(r.byte())
	if prefix := op << 32; prefix == bulk || prefix == vector {
		// The compiler reads a padded number here as the start of the next
		// instruction, and the two must never disagree on where one starts.
		before := len(r.rest)
		n := r.uint()
		if before-len(r.rest) != len(appendUint(nil, n)) {
			r.damaged()
		}
		return prefix + opcode(n)
	}
	return op
}

// immediates passes over what follows an opcode.
func (r *reader) immediates(op opcode) {
	within := func(first, last opcode) bool { return op >= first && op <= last }
	switch {
	case op <= 0x01, op == 0x05, op == opEnd, op == 0x0f, op == 0x1a, op == 0x1b, // unreachable, nop, else, return, drop, select
		within(opFirstNumeric, opLastNumeric), op == opRefIsNull, within(bulk, opMemoryInit-1):
	case within(opBlock, opIf):
		r.blockType()
	case op == opBranch, op == opBranchIf, op == opCall, within(opLocalGet, opGlobalSet), within(opMemorySize, opI64Const),
		op == opRefFunc, op == opDataDrop, op == opMemoryFill:
		r.skipNumber()
	case op == opCallIndirect, within(opFirstLoad, opLastStore), op == opMemoryInit, op == opMemoryCopy:
		r.skipNumber()
		r.skipNumber()
	case op == opBranchTable:
		r.each(r.skipNumber)
		r.skipNumber()
	case op == opTypedSelect:
		r.each(r.valueType)
	case op == opRefNull:
		r.valueType()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case within(vector, vector+0xff):
		r.vectorImmediates(op - vector)
	default:
		r.unsupported("the instruction %#x", uint64(op))
	}
}

// blockType reads no result, a value's type, or the index of a function's.
func (r *reader) blockType() {
	if len(r.rest) > 0 && r.rest[0] > noResult && r.rest[0] < 0x80 {
		r.valueType()
	} else {
		r.skipNumber()
	}
}

func (r *reader) vectorImmediates(op opcode) {
	if op <= 11 || op >= 84 && op <= 93 { // loads and stores
		r.skipNumber()
		r.skipNumber()
	}
	switch {
	case op == 12 || op == 13: // a constant, a shuffle
		r.take(16)
	case op >= 21 && op <= 34 || op >= 84 && op <= 91: // those of one lane
		r.byte()
	}
}
