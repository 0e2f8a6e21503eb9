package wasm

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/sys"
)

// An instance is one run of a module, held to its limits.
type instance struct {
	ctx       context.Context
	limits    Limits
	module    api.Module
	functions [functionCount]api.Function
	memory    memory
	printed   transcript
	stack     [3]uint64

	// began is when the call under way did, and spent is the time of those before.
	began time.Time
	spent time.Duration
	// broken is why the instance cannot be called again.
	broken error
}

// A limitError ends a call from outside the module, as a panic that wazero recovers.
type limitError string

func (e limitError) Error() string { return string(e) }

type instanceKey struct{}

func (m *Module) instantiate(ctx context.Context) (*instance, error) {
	in := &instance{limits: m.limits}
	in.ctx = context.WithValue(ctx, instanceKey{}, in)
	allocator := experimental.MemoryAllocatorFunc(func(_, _ uint64) experimental.LinearMemory { return in })
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions().WithStdout(&in.printed).WithStderr(&in.printed)

	var err error
	in.began = time.Now()
	if in.module, err = m.runtime.InstantiateModule(experimental.WithMemoryAllocator(in.ctx, allocator), m.compiled, config); err != nil {
		return nil, in.explain("its start", err)
	}
	in.spent = time.Since(in.began)
	for f, export := range exports {
		in.functions[f] = in.module.ExportedFunction(export.name)
	}
	if in.functions[fnInitialize] != nil {
		if _, err := in.call(fnInitialize); err != nil {
			return nil, errors.Join(err, in.close())
		}
	}
	return in, nil
}

func (in *instance) close() error {
	in.broken = errors.New("wasm: the simulation is closed")
	return in.module.Close(context.Background())
}

func (in *instance) call(f function, arguments ...uint32) (uint64, error) {
	if in.broken != nil {
		return 0, in.broken
	}
	for i, argument := range arguments {
		in.stack[i] = uint64(argument)
	}
	in.printed, in.began = in.printed[:0], time.Now()
	err := in.functions[f].CallWithStack(in.ctx, in.stack[:])
	took := time.Since(in.began)
	if in.spent += took; err == nil && in.spent > in.limits.Total {
		err = in.outOfTime()
	}
	if err != nil {
		in.broken = in.explain(f.String(), err)
	}
	return in.stack[0], in.broken
}

// watching has the chosen functions of a module that is compiled with the context
// check the time whenever they are called.
func watching(ctx context.Context, chosen func(index uint32) bool) context.Context {
	check := experimental.FunctionListenerFunc(func(ctx context.Context, _ api.Module, _ api.FunctionDefinition, _ []uint64, _ experimental.StackIterator) {
		in := ctx.Value(instanceKey{}).(*instance)
		switch took := time.Since(in.began); {
		case ctx.Err() != nil:
			panic(ctx.Err())
		case took > in.limits.Call:
			panic(limitError(fmt.Sprintf("ran for over %v, the limit for one call", in.limits.Call)))
		case in.spent+took > in.limits.Total:
			panic(in.outOfTime())
		}
	})
	return experimental.WithFunctionListenerFactory(ctx, experimental.FunctionListenerFactoryFunc(func(f api.FunctionDefinition) experimental.FunctionListener {
		if !chosen(f.Index()) {
			return nil
		}
		return check
	}))
}

func (in *instance) outOfTime() error {
	return limitError(fmt.Sprintf("ran for over %v in all, the limit for one replay", in.limits.Total))
}

// Reallocate implements [experimental.LinearMemory]. Growth past the limit ends the
// replay: a module that was only told no might play on, and play another match.
func (in *instance) Reallocate(size uint64) []byte {
	if size > uint64(in.limits.Memory) {
		panic(limitError(fmt.Sprintf("asked for %s of memory, over the limit of %s", mebibytes(int64(size)), mebibytes(in.limits.Memory))))
	}
	in.memory = append(in.memory, make([]byte, int(size)-len(in.memory))...)
	return in.memory
}

// Free implements [experimental.LinearMemory].
func (in *instance) Free() { in.memory = nil }

// explain words the end of a call for the module's author.
func (in *instance) explain(where string, err error) error {
	var what string
	if limit, ok := errors.AsType[limitError](err); ok {
		what = string(limit)
	} else if exit, ok := errors.AsType[*sys.ExitError](err); ok {
		what = fmt.Sprintf("exited with status %d", exit.ExitCode())
	} else {
		what = "failed: " + trap(err)
	}
	if len(in.printed) > 0 {
		what += fmt.Sprintf("; it had printed %q", strings.TrimSpace(string(in.printed)))
	}
	return fmt.Errorf("in %s, the module %s", where, what)
}

// trap cuts one of wazero's errors down to its cause and the innermost function.
func trap(err error) string {
	cause, stack, _ := strings.Cut(err.Error(), "\nwasm stack trace:\n\t")
	cause = fmt.Sprintf("%.200s", strings.Replace(cause, "wasm error: ", "", 1))
	if innermost, _, _ := strings.Cut(stack, "("); innermost != "" && !strings.HasPrefix(innermost, ".$") {
		cause += fmt.Sprintf(" at %.80s", strings.TrimPrefix(innermost, "."))
	}
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(cause, "?"), unicode.IsControl), " ")
}

// A transcript keeps the start of what a module prints during a call, which is
// where a failed assertion or a panic gives its reason.
type transcript []byte

const maxTranscript = 200 // bytes

func (t *transcript) Write(p []byte) (int, error) {
	*t = append(*t, p[:min(len(p), maxTranscript-len(*t))]...)
	return len(p), nil
}
