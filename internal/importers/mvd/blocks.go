package mvd

import (
	"bufio"
	"cmp"
	"errors"
)

// The kinds of block.
const (
	blockPlain     = 1
	blockSequence  = 2
	blockToSome    = 3
	blockToOne     = 4
	blockStatsOf   = 5
	blockToAll     = 6
	blockKindBits  = 3
	blockKindsMask = 1<<blockKindBits - 1
)

// maxBlock is in bytes. Servers write 8 KiB at most, or 64 with larger limits.
const maxBlock = 128 << 10

// errEndMark is the regular end of a demo.
var errEndMark = errors.New("end of demo")

// A decoder applies a demo's blocks to its server.
type decoder struct {
	in       *bufio.Reader
	server   *server
	recorder *recorder
	dialect  dialect
	greeted  bool
	// to is the seat that the current block is about, or nil.
	to *seat
}

func newDecoder(in *bufio.Reader) *decoder {
	s := newServer()
	return &decoder{in: in, server: s, recorder: newRecorder(s), dialect: plainDialect}
}

func (d *decoder) run() error {
	for {
		if err := d.block(); errors.Is(err, errEndMark) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// take returns the next bytes, which are good until the next call.
func (d *decoder) take(n int) (cursor, error) {
	b, err := d.in.Peek(n)
	_, _ = d.in.Discard(len(b)) // they are in the buffer
	return cursor{rest: b}, err
}

func (d *decoder) block() error {
	head, err := d.take(2)
	if err != nil {
		return err
	}
	elapsed, address := head.uint8(), head.uint8()
	if elapsed > 0 || d.server.frame.full() {
		if err := d.recorder.endFrame(); err != nil {
			return err
		}
		d.server.now += elapsed
	}

	d.to = nil
	public, hidden := false, false
	switch kind := address & blockKindsMask; kind {
	case blockPlain, blockToAll:
		public = true
	case blockToOne, blockStatsOf:
		d.to = &d.server.seats[address>>blockKindBits]
	case blockToSome:
		seats, err := d.take(4)
		if err != nil {
			return err
		}
		hidden = seats.uint32() == 0
	case blockSequence:
		_, err := d.take(8)
		return err
	default:
		return stopf("is damaged (a block of the unknown kind %d)", kind)
	}

	body, err := d.body()
	switch {
	case err != nil:
		return err
	case hidden:
		d.hiddenMessages(&body)
		return nil
	case public:
		return d.messages(&body)
	}
	// Positions come only in public blocks, so no later one depends on this.
	if err := d.messages(&body); err != nil && !errors.Is(err, errEndMark) {
		d.recorder.warn("some messages to single players were left out, since the demo " + err.Error())
	}
	return nil
}

func (d *decoder) body() (cursor, error) {
	c, err := d.take(4)
	size := c.uint32()
	if err != nil || size > maxBlock {
		return cursor{}, cmp.Or(err, stopf("is damaged (a block of %d bytes)", size))
	}
	return d.take(int(size))
}
