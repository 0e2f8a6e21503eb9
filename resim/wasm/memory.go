package wasm

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"unicode/utf8"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
)

// The limits on what a module returns.
const (
	// maxSnapshot, in bytes, is the largest keyframe that a replay can hold.
	maxSnapshot = 64 << 20
	// maxEvents is for one tick: over a hundred for each of the most players.
	maxEvents = 1 << 16
	// maxTexts counts different ones in a replay, and keeps them to 16 MiB.
	maxTexts = 1 << 16
)

// A memory is a module's. Nothing in it is trusted, and an error completes the
// words "the module returned".
type memory []byte

func (m memory) array(at, count, size uint32) ([]byte, error) {
	switch end := uint64(at) + uint64(count)*uint64(size); {
	case count == 0:
		return nil, nil
	case at == 0:
		return nil, errors.New("a null pointer")
	case end > uint64(len(m)):
		return nil, fmt.Errorf("a pointer to bytes %d to %d of a memory of %d", at, end, len(m))
	default:
		return m[at:end], nil
	}
}

// text reads a C string, of which a null pointer is the empty one.
func (m memory) text(at uint32) ([]byte, error) {
	if at == 0 {
		return nil, nil
	}
	if _, err := m.array(at, 1, 1); err != nil {
		return nil, err
	}
	rest := m[at:]
	text, _, ended := bytes.Cut(rest[:min(len(rest), match.MaxText+1)], []byte{0})
	if !ended || !utf8.Valid(text) {
		return nil, fmt.Errorf("the text %.40q, which is not UTF-8 that ends within %d bytes", text, match.MaxText)
	}
	return text, nil
}

// list reads the array that a pointer and a count name.
func (m memory) list(field []byte, what string, limit, size uint32) ([]byte, error) {
	count := le.Uint32(field[4:])
	if count > limit {
		return nil, fmt.Errorf("%d %s, over the limit of %d", count, what, limit)
	}
	return m.array(le.Uint32(field), count, size)
}

func (m memory) snapshot(at uint32) ([]byte, error) {
	field, err := m.array(at, 1, bytesSize)
	if err != nil {
		return nil, err
	}
	return m.list(field, "bytes", maxSnapshot, 1)
}

// observation appends an hs_observation to out. Whether its slots and values suit
// the match is for [replay.Assembly] to say.
func (m memory) observation(at uint32, known texts, out *replay.Observation) error {
	head, err := m.array(at, 1, observationSize)
	if err != nil {
		return err
	}
	f := fields{memory: m, texts: known}
	f.rest, f.err = m.list(head, "samples", match.MaxPlayers, sampleSize)
	var sampled [match.MaxPlayers]bool
	for len(f.rest) > 0 && f.err == nil {
		s := f.sample()
		if sampled[s.Slot] {
			f.fail(fmt.Errorf("two samples for slot %d", s.Slot))
		}
		sampled[s.Slot], out.Samples = true, append(out.Samples, s)
	}
	if f.err == nil {
		f.rest, f.err = m.list(head[8:], "events", maxEvents, eventSize)
	}
	for len(f.rest) > 0 && f.err == nil {
		out.Events = append(out.Events, f.event())
	}
	return f.err
}

// texts holds one copy of each text that a module has given.
type texts map[string]string

// fields reads an array of structs, field by field, and keeps the first error.
type fields struct {
	memory memory
	texts  texts
	rest   []byte
	err    error
}

func (f *fields) sample() (s replay.Sample) {
	s.Slot = int(f.upTo("slot", f.word(), match.MaxPlayers-1))
	s.X, s.Y, s.Z, s.Yaw, s.Pitch = f.number("x"), f.number("y"), f.number("z"), f.number("yaw"), f.number("pitch")
	known := f.word()
	// optional reads the next field, whose bit in known is the next too.
	optional := func(name string, value float32) (o match.Optional) {
		if known&1 != 0 {
			o = match.Known(f.usable(name, value))
		}
		known >>= 1
		return o
	}
	s.Health, s.EyeHeight, s.FOV = optional("health", f.float()), optional("eye_height", f.float()), optional("fov", f.float())
	s.Ping, s.ViewDelay = optional("ping", f.float()), optional("view_delay", f.float())
	s.MouseX, s.MouseY = optional("mouse_x", f.float()), optional("mouse_y", f.float())
	s.Buttons = optional("buttons", float32(f.word()))
	flags := f.word()
	flag := func(name string, shift int) match.Flag {
		return match.Flag(f.upTo(name, flags>>shift&0xff, uint32(match.Yes)))
	}
	s.Alive, s.Crouched, s.Scoped, s.Forced = flag("alive", 0), flag("crouched", 8), flag("scoped", 16), flag("forced", 24)
	s.Team, s.Weapon = f.text(), f.text()
	return s
}

func (f *fields) event() (e match.Event) {
	kind := f.word()
	if e.Kind = match.Kind(kind); kind > math.MaxUint8 || e.Kind.String() == "" {
		f.fail(fmt.Errorf("an event of kind %d, which does not exist", kind))
	}
	e.Player, e.Target = int(int32(f.word())), int(int32(f.word()))
	e.Weapon, e.Hitgroup, e.Part = f.text(), f.text(), f.text()
	e.Amount, e.Walls, e.Placed = f.number("amount"), int(int32(f.word())), f.word() != 0
	e.At = match.Point{f.number("x"), f.number("y"), f.number("z")}
	e.Radius, e.Duration = f.number("radius"), f.number("duration")
	return e
}

func (f *fields) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

func (f *fields) word() (w uint32) {
	w, f.rest = le.Uint32(f.rest), f.rest[4:]
	return w
}

func (f *fields) float() float32 { return math.Float32frombits(f.word()) }

func (f *fields) number(name string) float32 { return f.usable(name, f.float()) }

func (f *fields) usable(name string, v float32) float32 {
	if !(v >= -match.MaxMagnitude && v <= match.MaxMagnitude) {
		f.fail(fmt.Errorf("%g as %s, which is not a usable number", v, name))
	}
	return v
}

func (f *fields) upTo(name string, v, limit uint32) uint32 {
	if v > limit {
		f.fail(fmt.Errorf("%d as %s, which is not from 0 to %d", v, name, limit))
		return 0
	}
	return v
}

func (f *fields) text() string {
	raw, err := f.memory.text(f.word())
	f.fail(err)
	text, seen := f.texts[string(raw)]
	switch {
	case seen:
	case len(f.texts) == maxTexts:
		f.fail(fmt.Errorf("over %d different texts", maxTexts))
	default:
		text = string(raw)
		f.texts[text] = text
	}
	return text
}
