package wasm

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

// abiVersion is HS_ABI in hindsight.h.
const abiVersion = 1

// A function is one that a module exports.
type function int

const (
	fnInitialize function = iota
	fnABI
	fnGame
	fnVersion
	fnBuffer
	fnStart
	fnStep
	fnHash
	fnObserve
	fnSnapshot
	fnRestore
	fnField
	functionCount
)

var exports = [functionCount]struct {
	name, signature string
	optional        bool
}{
	fnInitialize: {"_initialize", "() -> ()", true},
	fnABI:        {"hs_abi", "() -> (i32)", false},
	fnGame:       {"hs_game", "() -> (i32)", false},
	fnVersion:    {"hs_version", "() -> (i32)", false},
	fnBuffer:     {"hs_buffer", "(i32) -> (i32)", false},
	fnStart:      {"hs_start", "(i32) -> (i32)", false},
	fnStep:       {"hs_step", "(i32) -> (i32)", false},
	fnHash:       {"hs_hash", "() -> (i64)", false},
	fnObserve:    {"hs_observe", "() -> (i32)", false},
	fnSnapshot:   {"hs_snapshot", "() -> (i32)", false},
	fnRestore:    {"hs_restore", "(i32, i32) -> (i32)", false},
	fnField:      {"hs_field", "(i32, i32, i32) -> (i32)", true},
}

func (f function) String() string { return exports[f].name }

const (
	memoryName = "memory"
	pageSize   = 1 << 16 // bytes
)

// checkFrame checks what a module needs, whatever its ABI, to be started and
// asked which that is.
func checkFrame(module wazero.CompiledModule, limits Limits) error {
	functions, memory := module.ExportedFunctions(), module.ExportedMemories()[memoryName]
	switch {
	case functions["_start"] != nil && functions[fnInitialize.String()] == nil:
		return errors.New("it is a program, with _start; build it as a library, with -mexec-model=reactor in clang or -buildmode=c-shared in Go")
	case memory == nil:
		return fmt.Errorf("it does not export its memory as %q", memoryName)
	case int64(memory.Min())*pageSize > limits.Memory:
		return fmt.Errorf("it starts with %s of memory, over the limit of %s", mebibytes(int64(memory.Min())*pageSize), mebibytes(limits.Memory))
	}
	return checkExports(module, fnInitialize, fnGame)
}

// checkExports checks the functions from first until end.
func checkExports(module wazero.CompiledModule, first, end function) error {
	var missing []string
	functions := module.ExportedFunctions()
	for _, want := range exports[first:end] {
		switch got := functions[want.name]; {
		case got == nil && !want.optional:
			missing = append(missing, want.name)
		case got != nil && signature(got) != want.signature:
			return fmt.Errorf("it exports %s as %.80s, but hindsight.h has %s", want.name, signature(got), want.signature)
		}
	}
	if missing != nil {
		return fmt.Errorf("it does not export %s; see hindsight.h", strings.Join(missing, ", "))
	}
	return nil
}

func signature(f api.FunctionDefinition) string {
	list := func(types []api.ValueType) string {
		names := make([]string, len(types))
		for i, t := range types {
			names[i] = api.ValueTypeName(t)
		}
		return "(" + strings.Join(names, ", ") + ")"
	}
	return list(f.ParamTypes()) + " -> " + list(f.ResultTypes())
}

func mebibytes(bytes int64) string { return fmt.Sprintf("%.5g MiB", float64(bytes)/(1<<20)) }
