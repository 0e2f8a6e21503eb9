package wasm

import (
	"encoding/binary"
	"math"

	"github.com/hindsight-anticheat/hindsight/replay"
)

// The sizes, in bytes, of the structs of hindsight.h.
const (
	headerSize      = 40
	playerSize      = 20
	inputSize       = 24
	bytesSize       = 8
	observationSize = 16
	sampleSize      = 72
	eventSize       = 56
)

var le = binary.LittleEndian

// An argument is a struct and all that it points to, laid out before the module
// has said where it goes.
type argument struct {
	bytes []byte
	// pointers lists where bytes holds an offset, which is to become an address.
	pointers []int
}

func (a *argument) raw(bytes []byte) {
	a.bytes, a.pointers = append(a.bytes[:0], bytes...), a.pointers[:0]
}

func (a *argument) header(h *replay.Header) {
	var startedAt int64
	if !h.StartedAt.IsZero() {
		startedAt = h.StartedAt.UnixMilli()
	}
	a.raw(make([]byte, headerSize))
	le.PutUint64(a.bytes, h.Seed)
	le.PutUint64(a.bytes[8:], math.Float64bits(h.TickRate))
	le.PutUint64(a.bytes[16:], uint64(startedAt))
	a.players(32, h.Players)
	a.text(24, h.MatchID)
	a.text(28, h.Map)
}

func (a *argument) input(in *replay.Input) {
	a.raw(make([]byte, inputSize))
	a.array(16, len(in.Commands))
	for i := range in.Commands {
		c := &in.Commands[i]
		a.words(int32(c.Buttons), c.MouseX, c.MouseY, c.Sensitivity, c.Ping, c.ViewDelay, bit(c.Missing))
		a.words(c.Extra[:]...)
	}
	a.array(8, len(in.Leaves))
	for _, slot := range in.Leaves {
		a.words(int32(slot))
	}
	a.players(0, in.Joins)
}

// players must follow every other array, since its texts spoil the alignment.
func (a *argument) players(field int, players []replay.Player) {
	a.array(field, len(players))
	first := len(a.bytes)
	for _, p := range players {
		a.words(0, 0, 0, 0, bit(p.Bot))
	}
	for i, p := range players {
		for j, text := range [...]string{p.ID, p.Name, p.Team, string(p.Device)} {
			a.text(first+i*playerSize+4*j, text)
		}
	}
}

// array points a field at what is appended next, and sets the count that follows it.
func (a *argument) array(field, count int) {
	a.point(field)
	le.PutUint32(a.bytes[field+4:], uint32(count))
}

func (a *argument) text(field int, text string) {
	a.point(field)
	a.bytes = append(append(a.bytes, text...), 0)
}

func (a *argument) point(field int) {
	le.PutUint32(a.bytes[field:], uint32(len(a.bytes)))
	a.pointers = append(a.pointers, field)
}

func (a *argument) words(values ...int32) {
	for _, v := range values {
		a.bytes = le.AppendUint32(a.bytes, uint32(v))
	}
}

// place copies the argument into a buffer that the module has at an address.
func (a *argument) place(buffer []byte, address uint32) {
	copy(buffer, a.bytes)
	for _, field := range a.pointers {
		le.PutUint32(buffer[field:], address+le.Uint32(a.bytes[field:]))
	}
}

func bit(b bool) int32 {
	if b {
		return 1
	}
	return 0
}
