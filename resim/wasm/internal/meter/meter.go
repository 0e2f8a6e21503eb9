// Package meter rewrites a WebAssembly module so that it cannot keep a thread to
// itself, and refuses one that would exhaust memory before it even ran.
//
// Compiled code cannot be preempted, so while it runs it also holds up the
// garbage collector, and with that the whole process. The check that wazero
// offers is in loops alone, which recursion escapes, and it leaves compiled code
// at every turn of one. Here every function, loop and bulk copy pays from a
// counter instead, and calls one added function when that runs out.
//
// The encoding is that of https://webassembly.github.io/spec/core/binary/, version 2.
package meter

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The limits on a module's parts. The first two bound what the compiler is given;
// the others are no lower than browsers allow.
const (
	maxCode         = 16 << 20 // bytes
	maxAllLocals    = 16 << 20
	maxLocals       = 50_000 // in one function
	maxParameters   = 1000
	maxItems        = 1_000_000 // types, functions, globals, exports or segments
	maxTableEntries = 10_000_000
)

// WASI is the only module that another may import from.
const WASI = "wasi_snapshot_preview1"

const preamble = "\x00asm\x01\x00\x00\x00"

// The ids of sections.
const (
	customSection byte = iota
	typeSection
	importSection
	functionSection
	tableSection
	memorySection
	globalSection
	exportSection
	startSection
	elementSection
	codeSection
	dataSection
	dataCountSection
)

// order is that in which sections come.
var order = []byte{
	typeSection, importSection, functionSection, tableSection, memorySection, globalSection,
	exportSection, startSection, elementSection, dataCountSection, codeSection, dataSection,
}

// A module is what has been learnt of one so far.
type module struct {
	// These count the module's own, and so are the indices of what is added.
	types, functions, globals uint32
	locals, tableEntries      uint64
}

// Insert returns the module with a meter, and the index of the function that it
// calls every few milliseconds of work. It leaves validation to the compiler.
func Insert(file []byte) (metered []byte, checkpoint uint32, _ error) {
	if !bytes.HasPrefix(file, []byte(preamble)) {
		return nil, 0, errors.New("it is not a WebAssembly module, which is a binary file that starts with \\0asm and version 1")
	}
	sections, names, err := split(file[len(preamble):])
	if err != nil {
		return nil, 0, err
	}
	var m module
	metered = []byte(preamble)
	for _, id := range order {
		r := &reader{rest: sections[id]}
		body := m.section(id, r)
		if r.err != nil {
			return nil, 0, r.err
		}
		if body != nil {
			metered = appendSized(append(metered, id), body)
		}
	}
	if names != nil {
		metered = appendSized(append(metered, customSection), names)
	}
	return metered, m.functions, nil
}

// split finds the sections. Of the custom ones it keeps only the functions'
// names, since debugging information points into code that is about to move.
func split(file []byte) (sections map[byte][]byte, names []byte, _ error) {
	sections = map[byte][]byte{}
	r := &reader{rest: file}
	for last := -1; len(r.rest) > 0; {
		id, body := r.byte(), r.sized()
		switch place := slices.Index(order, id); {
		case id == customSection:
			if found := functionNames(&reader{rest: body}); found != nil {
				names = found
			}
		case place < 0:
			r.unsupported("a section of kind %d", id)
		case place <= last || len(body) == 0:
			r.damaged()
		default:
			sections[id], last = body, place
		}
	}
	return sections, names, r.err
}

// functionNames cuts a name section down to the functions' names. It gives nil
// for any other section, and for a damaged one.
func functionNames(r *reader) []byte {
	const title, ofFunctions = "name", 1
	if string(r.sized()) != title {
		return nil
	}
	for len(r.rest) > 0 {
		if id, body := r.byte(), r.sized(); id == ofFunctions {
			names := &reader{rest: body}
			names.each(func() { names.uint(); names.sized() })
			if names.err == nil && len(names.rest) == 0 {
				return appendSized(append(appendSized(nil, []byte(title)), id), body)
			}
		}
	}
	return nil
}

// section checks a section, which may be absent, and returns what takes its place.
// The compiler allocates for a count before it reads what is counted, so every
// count is followed to its end here first.
func (m *module) section(id byte, r *reader) []byte {
	original := r.rest
	if original == nil {
		r.rest = []byte{0}
	}
	whole := r.rest
	defer r.end()
	switch id {
	case typeSection:
		m.types = r.each(r.functionType)
		return extend(whole, 1, functionForm, 0, 0)
	case importSection:
		m.functions = r.each(r.importedFunction)
	case functionSection:
		m.functions += r.each(func() { r.uint() })
		return extend(whole, 1, appendUint(nil, m.types)...)
	case tableSection:
		r.each(func() { m.table(r) })
	case globalSection:
		m.globals = r.each(func() { r.valueType(); r.byte(); r.constant() })
		return extend(whole, 2, meterGlobals...)
	case exportSection:
		r.each(func() { r.sized(); r.byte(); r.uint() })
	case elementSection:
		r.each(r.elementSegment)
	case codeSection:
		return m.code(r)
	case dataSection:
		r.each(r.dataSegment)
	default: // nothing in it is allocated for
		r.rest = nil
	}
	return original
}

func (m *module) table(r *reader) {
	r.valueType()
	bounded := r.byte() == 1
	if m.tableEntries += uint64(r.uint()); m.tableEntries > maxTableEntries {
		r.failf("its tables are over the limit of %d entries", maxTableEntries)
	}
	if bounded {
		r.uint()
	}
}

// extend returns a vector with n more items.
func extend(vector []byte, n uint32, items ...byte) []byte {
	r := reader{rest: vector}
	count := appendUint(nil, r.uint()+n)
	return slices.Concat(count, r.rest, items)
}

func appendUint(dst []byte, n uint32) []byte { return binary.AppendUvarint(dst, uint64(n)) }

func appendSized(dst, body []byte) []byte { return append(appendUint(dst, uint32(len(body))), body...) }
