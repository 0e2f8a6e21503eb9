package wasm

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/hindsight-anticheat/hindsight/replay"
)

// A simulation is an instance as a [resim.Simulation] and a [resim.FieldNamer].
type simulation struct {
	*instance
	release  func() error
	argument argument
	texts    texts
}

func (s *simulation) start(h *replay.Header) error {
	s.argument.header(h)
	return s.pass(fnStart)
}

func (s *simulation) Step(in *replay.Input) error {
	s.argument.input(in)
	return s.pass(fnStep)
}

func (s *simulation) Restore(snapshot []byte) error {
	s.argument.raw(snapshot)
	return s.pass(fnRestore, uint32(len(snapshot)))
}

func (s *simulation) Hash() (uint64, error) { return s.call(fnHash) }

func (s *simulation) Snapshot(dst []byte) ([]byte, error) {
	at, err := s.call(fnSnapshot)
	if err != nil {
		return dst, err
	}
	snapshot, err := s.memory.snapshot(uint32(at))
	return append(dst, snapshot...), nonsense(fnSnapshot, err)
}

func (s *simulation) Observe(out *replay.Observation) error {
	at, err := s.call(fnObserve)
	if err != nil {
		return err
	}
	return nonsense(fnObserve, s.memory.observation(uint32(at), s.texts, out))
}

// Field has no error to give, but a module that fails in it fails the next call too.
func (s *simulation) Field(snapshot []byte, offset int) string {
	if s.functions[fnField] != nil {
		s.argument.raw(snapshot)
		if field, _ := s.ask(fnField, uint32(len(snapshot)), uint32(offset)); field != "" {
			return field
		}
	}
	return fmt.Sprintf("byte %d of the snapshot", offset)
}

func (s *simulation) Close() error { return errors.Join(s.close(), s.release()) }

// pass is ask for a function whose answer, if any, is why it refuses.
func (s *simulation) pass(f function, more ...uint32) error {
	reason, err := s.ask(f, more...)
	if reason != "" {
		return fmt.Errorf("in %s, the module refused: %q", f, reason)
	}
	return err
}

// ask calls a function with the argument, and returns the text that it answers with.
func (s *simulation) ask(f function, more ...uint32) (string, error) {
	size := uint32(len(s.argument.bytes))
	result, err := s.call(fnBuffer, size)
	if err != nil {
		return "", err
	}
	at := uint32(result)
	buffer, err := s.memory.array(at, size, 1)
	if err != nil {
		return "", fmt.Errorf("in %s, the module had no room for %d bytes: %w", fnBuffer, size, err)
	}
	s.argument.place(buffer, at)
	if result, err = s.call(f, append([]uint32{at}, more...)...); err != nil || uint32(result) == 0 {
		return "", err
	}
	answer, err := s.memory.text(uint32(result))
	if err == nil && len(answer) == 0 && f != fnField {
		err = errors.New("an empty reason, where success is NULL")
	}
	return string(answer), nonsense(f, err)
}

// name calls a function that gives the game's name or version.
func (in *instance) name(f function) (string, error) {
	at, err := in.call(f)
	if err != nil {
		return "", err
	}
	text, err := in.memory.text(uint32(at))
	name := string(text)
	if err == nil && (name == "" || strings.ContainsFunc(name, unicode.IsControl)) {
		err = fmt.Errorf("%q, which is empty or holds a control character", name)
	}
	return name, nonsense(f, err)
}

// nonsense words what is wrong with a function's result, if anything is.
func nonsense(f function, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("in %s, the module returned %w", f, err)
}
