// Package wasm runs a game's simulation from a WebAssembly module, so that a game
// in any language can be resimulated. The module exports the functions of
// hindsight.h, which docs/modules.md describes.
//
// A module has no clock, randomness, files or network. Each replay gets a fresh
// instance of it, within [Limits]. Whatever goes wrong in there is an error of
// that replay, and touches no other.
package wasm

import (
	"cmp"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/wasm/internal/meter"
)

// Headers holds hindsight.h, which declares what a module exports, and
// hindsight_record.h, with which a server in C or C++ records its replays.
//
//go:embed hindsight.h hindsight_record.h
var Headers embed.FS

// MaxSize is the most bytes in a module.
const MaxSize = 64 << 20

// Limits bound what one replay may cost. A field left at zero takes its default,
// which is far above what a game that runs in real time needs.
type Limits struct {
	// Memory is the most bytes of linear memory, by default 512 MiB.
	Memory int64
	// Call is the longest that the module may take over one call, such as a tick
	// or its start. The default is 5 seconds.
	Call time.Duration
	// Total is the longest that all calls may take together, by default 10 minutes.
	Total time.Duration
}

// ErrClosed is the error of starting a replay in a [Module] that was closed.
var ErrClosed = errors.New("wasm: the module is closed")

// A Module is one version of one game, compiled. Any number of replays may run in
// it at once.
type Module struct {
	game     resim.Game
	limits   Limits
	runtime  wazero.Runtime
	compiled wazero.CompiledModule

	mu      sync.Mutex
	closed  bool
	running int
}

// Load compiles a module, and asks it which game and version it is. The context
// is for the loading alone. The caller must close the module.
func Load(ctx context.Context, module []byte, limits Limits) (*Module, error) {
	if limits.Memory < 0 || limits.Call < 0 || limits.Total < 0 {
		return nil, errors.New("wasm: a limit cannot be negative")
	}
	if len(module) > MaxSize {
		return nil, fmt.Errorf("the module is over the limit of %d MiB", MaxSize>>20)
	}
	digest := sha256.Sum256(module)
	m := &Module{
		limits: Limits{
			Memory: cmp.Or(limits.Memory, 512<<20),
			Call:   cmp.Or(limits.Call, 5*time.Second),
			Total:  cmp.Or(limits.Total, 10*time.Minute),
		},
		runtime: wazero.NewRuntime(ctx),
	}
	m.game = resim.Game{Digest: hex.EncodeToString(digest[:]), New: m.start}
	err := m.compile(ctx, module)
	if err == nil {
		err = m.identify(ctx)
	}
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

func (m *Module) compile(ctx context.Context, module []byte) (err error) {
	metered, checkpoint, err := meter.Insert(module)
	if err != nil {
		return err
	}
	// Unless it is given the host's, wazero's WASI has no files or sockets, and
	// clocks and random bytes that are the same in every instance.
	if _, err := wasi_snapshot_preview1.Instantiate(watching(ctx, func(uint32) bool { return true }), m.runtime); err != nil {
		return err
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it does not compile: %v", cause)
		}
	}()
	m.compiled, err = m.runtime.CompileModule(watching(ctx, func(function uint32) bool { return function == checkpoint }), metered)
	if err != nil {
		return fmt.Errorf("it does not compile: %w", err)
	}
	return nil
}

// identify runs the module once, which also shows that it can start.
func (m *Module) identify(ctx context.Context) (err error) {
	if err := checkFrame(m.compiled, m.limits); err != nil {
		return err
	}
	in, err := m.instantiate(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, in.close()) }()
	// Another ABI has other exports, so its version is the better thing to report.
	version, err := in.call(fnABI)
	if err == nil && uint32(version) != abiVersion {
		err = fmt.Errorf("it is built for version %d of the ABI, and this Hindsight runs version %d", uint32(version), abiVersion)
	}
	if err = cmp.Or(err, checkExports(m.compiled, fnGame, functionCount)); err != nil {
		return err
	}
	if m.game.Name, err = in.name(fnGame); err == nil {
		m.game.Version, err = in.name(fnVersion)
	}
	return err
}

// Game returns the module's game, for a [resim.Registry]. It has no maps built in.
func (m *Module) Game() resim.Game { return m.game }

func (m *Module) start(h *replay.Header) (resim.Simulation, error) {
	m.mu.Lock()
	if m.closed {
		m.mu.Unlock()
		return nil, ErrClosed
	}
	m.running++
	m.mu.Unlock()

	in, err := m.instantiate(context.Background())
	if err != nil {
		return nil, errors.Join(err, m.release())
	}
	s := &simulation{instance: in, release: sync.OnceValue(m.release), texts: texts{}}
	if err := s.start(h); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (m *Module) release() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.running--
	return m.freeIfIdle()
}

// Close frees the compiled code, once the replays under way have finished.
func (m *Module) Close() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.closed = true
	return m.freeIfIdle()
}

func (m *Module) freeIfIdle() error {
	if !m.closed || m.running > 0 {
		return nil
	}
	return m.runtime.Close(context.Background())
}
