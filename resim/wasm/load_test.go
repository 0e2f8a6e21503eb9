package wasm_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/moduletest"
	"github.com/hindsight-anticheat/hindsight/resim/wasm"
)

func sized(s string) string { return string(binary.AppendUvarint(nil, uint64(len(s)))) + s }

// assemble makes a module of sections, by id. They replace those of one that has a
// memory and hs_abi, which returns 1.
func assemble(changes map[byte]string) []byte {
	sections := map[byte]string{
		1: "\x02\x60\x00\x01\x7f\x60\x00\x00", 3: "\x01\x00", 5: "\x01\x00\x01",
		7: "\x02\x06memory\x02\x00\x06hs_abi\x00\x00", 10: body("\x41\x01"),
	}
	module := "\x00asm\x01\x00\x00\x00"
	for id := range byte(14) {
		section, changed := changes[id]
		if !changed {
			section = sections[id]
		}
		if section != "" {
			module += string(id) + sized(section)
		}
	}
	return []byte(module)
}

func body(code string) string { return "\x01" + sized("\x00"+code+"\x0b") }

const (
	most    = "\xff\xff\xff\xff\x0f" // of a count
	forever = "\x03\x40\x0c\x00\x0b"
)

var badModules = map[string][]byte{
	"not a WebAssembly module":                []byte("(module)"),
	"cut short or damaged":                    assemble(nil)[:30],
	"does not export hs_game, hs_version,":    assemble(nil),
	"built for version 2 of the ABI":          assemble(map[byte]string{10: body("\x41\x02")}),
	"exports hs_abi as () -> (), but":         assemble(map[byte]string{3: "\x01\x01", 10: body("")}),
	"exports hs_hash as () -> (i32), but":     assemble(map[byte]string{7: "\x03\x06memory\x02\x00\x06hs_abi\x00\x00\x07hs_hash\x00\x00"}),
	"does not export its memory":              assemble(map[byte]string{7: "\x01\x06hs_abi\x00\x00"}),
	"it is a program":                         assemble(map[byte]string{7: "\x01\x06_start\x00\x00"}),
	`imports "rand" from "env"`:               assemble(map[byte]string{2: "\x01\x03env\x04rand\x00\x00"}),
	`"nap" is not exported`:                   assemble(map[byte]string{2: "\x01\x16wasi_snapshot_preview1\x03nap\x00\x00", 7: "\x02\x06memory\x02\x00\x06hs_abi\x00\x01"}),
	"starts with 4096 MiB of memory":          assemble(map[byte]string{5: "\x01\x00\x80\x80\x04"}),
	"tables are over the limit":               assemble(map[byte]string{4: "\x01\x70\x00\xff\xff\xff\x3f"}),
	"works on its tables":                     assemble(map[byte]string{4: "\x01\x70\x00\x01", 10: body("\xd0\x70\x41\x7f\xfc\x0f\x00")}),
	"local variables":                         assemble(map[byte]string{10: "\x01" + sized("\x01"+most+"\x7f\x41\x01\x0b")}),
	"a list of 4294967295 items":              assemble(map[byte]string{9: "\x01\x00\x41\x00\x0b" + most}),
	"the instruction 0x12":                    assemble(map[byte]string{10: body("\x12\x00")}),
	"a section of kind 13":                    assemble(map[byte]string{13: "\x00"}),
	"does not compile":                        assemble(map[byte]string{10: body("\x42\x01")}),
	"damaged":                                 assemble(map[byte]string{10: body("\x42\x3f\x24\x00\x41\x01")}), // it sets the meter
	"in hs_abi, the module ran for over":      assemble(map[byte]string{10: body(forever + "\x00")}),
	"in its start, the module ran for over":   withStarter(map[byte]string{8: "\x01"}),
	"in _initialize, the module ran for over": withStarter(map[byte]string{7: "\x03\x06memory\x02\x00\x06hs_abi\x00\x00\x0b_initialize\x00\x01"}),
}

// withStarter adds a second function, which never returns.
func withStarter(changes map[byte]string) []byte {
	changes[3], changes[10] = "\x02\x00\x01", "\x02"+body("\x41\x01")[1:]+body(forever)[1:]
	return assemble(changes)
}

func TestLoadRefusesABadModule(t *testing.T) {
	t.Parallel()
	for words, module := range badModules {
		var limits wasm.Limits
		if bytes.Contains(module, []byte(forever)) {
			limits.Call = 20 * time.Millisecond
		}
		_, err := wasm.Load(t.Context(), module, limits)
		wantError(t, err, words)
	}
	_, err := wasm.Load(t.Context(), make([]byte, wasm.MaxSize+1), wasm.Limits{})
	wantError(t, err, "over the limit of 64 MiB")
}

func TestMeteringLeavesCodeAsItWas(t *testing.T) {
	t.Parallel()
	// Each gives 3, and has that byte, which also starts a loop, in its immediates.
	threes := "\xfd\x0c" + strings.Repeat("\x03", 16)
	for _, code := range []string{
		"\x43\x03\x03\x43\x40\xfc\x00",                             // a float, truncated
		"\x44\x03\x03\x03\x03\x03\x03\x08\x40\xaa",                 // a double
		threes + threes + "\xfd\x0d" + threes[2:] + "\xfd\x16\x03", // a shuffle, and a lane
		"\x41\x00" + threes + "\xfd\x57\x03\x03\x00\xfd\x16\x09",   // a load into a lane
		threes + "\xfd\xa0\x01\xfd\x16\x03",                        // an opcode of two bytes
		"\x41\x00\x41\x03\x41\x04\xfc\x0b\x00\x41\x00\x2d\x00\x03", // a fill, and a load
		"\x03\x7f\x41\x03\x41\x00\x41\x01\x1c\x01\x7f\x0b",         // a loop with a result
		"\x02\x7f\x41\x03\x41\x00\x0e\x03\x00\x00\x00\x00\x0b",     // a table of branches
	} {
		_, err := wasm.Load(t.Context(), assemble(map[byte]string{10: body(code)}), wasm.Limits{})
		wantError(t, err, "built for version 3 of the ABI")
	}
}

func TestLoadEndsWithItsContext(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	_, err := wasm.Load(ctx, withStarter(map[byte]string{8: "\x01"}), wasm.Limits{Call: time.Hour, Total: time.Hour})
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("the error is %v, want the context's", err)
	}
}

func FuzzLoad(f *testing.F) {
	for _, module := range badModules {
		f.Add(module)
	}
	f.Add(must(os.ReadFile(moduletest.Module(f, "-msimd128", "../../examples/module/duel.c"))))
	f.Fuzz(func(t *testing.T, module []byte) {
		m, err := wasm.Load(t.Context(), module, wasm.Limits{Memory: 1 << 20, Call: 10 * time.Millisecond})
		if err != nil {
			return
		}
		defer m.Close()
		if game := m.Game(); game.Name == "" || game.Version == "" {
			t.Errorf("it loaded as version %q of %q", game.Version, game.Name)
		}
	})
}
