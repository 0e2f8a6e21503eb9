package entities

import (
	"errors"
	"fmt"
	"maps"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
)

// The fields of CSVCMsg_PacketEntities.
const (
	packetCount          = 2
	packetIsDelta        = 3
	packetRemember       = 4
	packetBaselineSet    = 5
	packetData           = 7
	packetLengths        = 13
	packetAlternatives   = 15
	packetHasVisibility  = 16
	packetNotTransmitted = 19
	packetOutOfView      = 23
)

// An action is what a packet does to one entity.
type action uint8

const (
	change action = iota
	leave
	enter
	remove
	// hide is a change that a packet with visibility bits does not send.
	hide
)

// A record is the head of one entity's part in a packet.
type record struct {
	index  int
	action action
	// class and serial are given when an entity enters.
	class, serial uint32
}

func (r *record) hasFields() bool { return r.action == change || r.action == enter }

// A packet is one CSVCMsg_PacketEntities being read.
type packet struct {
	*World
	message *wire.Message
	stream  wire.Bits
	// alternatives gives some entities a baseline other than their class's usual one.
	alternatives map[int]*baseline
	// recalled is the set of remembered baselines to start from, and kept the one to add to.
	recalled, kept map[int]*Entity
}

var errEnd = errors.New("a packet of entities does not end where it should")

// ReadPacket takes a CSVCMsg_PacketEntities.
func (w *World) ReadPacket(m *wire.Message) error {
	w.unconfirmed = nil
	err := w.readPacket(m)
	if err != nil && w.unconfirmed != nil {
		return w.unconfirmed.unknown()
	}
	return err
}

func (w *World) readPacket(m *wire.Message) error {
	if w.classes == nil {
		return errors.New("entities come before the send tables")
	}
	p := packet{World: w, message: m, stream: wire.NewBits(m.Field[packetData].Bytes)}
	if err := p.chooseBaselines(); err != nil {
		return err
	}
	if !m.Field[packetIsDelta].Bool() {
		for _, e := range w.entities {
			if e != nil {
				e.absent = true
			}
		}
	}
	if err := p.readRecords(); err != nil {
		return err
	}
	if err := m.Nested(packetOutOfView, p.readOutOfView); err != nil {
		return err
	}
	if !p.readEnd(&p.stream, func(index int) { w.place(index, nil) }) {
		return errEnd
	}
	return nil
}

func (p *packet) chooseBaselines() error {
	m := p.message
	if !m.Field[packetIsDelta].Bool() {
		p.remembered = [2]map[int]*Entity{}
	}
	set := m.Field[packetBaselineSet].Uint & 1
	if p.recalled = p.remembered[set]; m.Field[packetRemember].Bool() {
		p.kept = map[int]*Entity{}
		maps.Copy(p.kept, p.recalled)
		p.remembered[1-set] = p.kept
	}
	return m.Nested(packetAlternatives, func(m *wire.Message) error {
		if p.alternatives == nil {
			p.alternatives = map[int]*baseline{}
		}
		p.alternatives[m.Field[1].Int()%maxEntities] = p.baselines[m.Field[2].Int()]
		return nil
	})
}

// readIndex reads how far on the next record's entity is, and reports whether it can exist.
func (r *record) readIndex(b *wire.Bits) bool {
	r.index += 1 + int(min(b.Compact(), maxEntities))
	return r.index < maxEntities && b.Left() >= 0
}

func (p *packet) readAction(r *record, b *wire.Bits) {
	switch r.action = action(b.Uint(2)); {
	case r.action == enter:
		p.readIdentity(r, b)
	case r.action == change && p.message.Field[packetHasVisibility].Bool() && b.Uint(2)&1 == 1:
		r.action = hide
	}
}

func (p *packet) readIdentity(r *record, b *wire.Bits) {
	r.class, r.serial = b.Uint(p.classBits), b.Uint(serialBits)
	b.Varint() // its spawn group
}

// lengthsFit reports whether the packet states the length of every record's fields,
// in a way that adds up. Then what is not wanted need not be decoded.
func (p *packet) lengthsFit() bool {
	stream, lengths, r := p.stream, p.message.Field[packetLengths].Bytes, record{index: -1}
	for range p.message.Field[packetCount].Int() {
		if !r.readIndex(&stream) {
			return false
		}
		if p.readAction(&r, &stream); r.hasFields() {
			length, size := protowire.ConsumeVarint(lengths)
			if size < 0 || !stream.SkipSpan(length) {
				return false
			}
			lengths = lengths[size:]
		}
	}
	return len(lengths) == 0 && p.readEnd(&stream, func(int) {})
}

func (p *packet) readRecords() error {
	measured, lengths, r := p.lengthsFit(), p.message.Field[packetLengths].Bytes, record{index: -1}
	for range p.message.Field[packetCount].Int() {
		if !r.readIndex(&p.stream) {
			return errEnd
		}
		var end extent
		if p.readAction(&r, &p.stream); measured && r.hasFields() {
			length, size := protowire.ConsumeVarint(lengths)
			left := p.stream.Left() - int(length)
			end, lengths = extent{true, left, left}, lengths[size:]
		}
		if err := p.apply(&r, end); err != nil {
			return err
		}
	}
	return nil
}

// readOutOfView reads the changes that a player is sent of entities that they
// cannot see. What ends the packet then follows these.
func (p *packet) readOutOfView(m *wire.Message) error {
	p.stream = wire.NewBits(m.Field[2].Bytes)
	r := record{index: -1}
	for range m.Field[1].Int() {
		if !r.readIndex(&p.stream) {
			return errEnd
		}
		if r.action = change; p.stream.Bool() {
			r.action = enter
			p.readIdentity(&r, &p.stream)
		}
		if err := p.apply(&r, extent{}); err != nil {
			return err
		}
		p.entities[r.index].absent = true
	}
	return nil
}

// readEnd reads the deletions with which older builds end a packet, and reports
// whether nothing but padding is left.
func (p *packet) readEnd(b *wire.Bits, deleted func(index int)) bool {
	const shortestCount = 6 // bits
	if m := p.message; m.Field[packetIsDelta].Bool() && !m.Field[packetNotTransmitted].Set && b.Left() >= shortestCount {
		index := -1
		for range b.Compact() {
			step := int(min(b.Compact(), maxEntities+1))
			if index += step; step == 0 || index >= maxEntities {
				return false
			}
			deleted(index)
		}
	}
	return b.Left() >= 0 && b.Left() < 8
}

func (p *packet) apply(r *record, end extent) (err error) {
	e := p.at(r.index)
	switch {
	case r.action == remove:
		p.place(r.index, nil)
		return nil
	case !r.hasFields():
		if e != nil {
			e.absent = true
		}
		return nil
	case r.action == enter:
		if e, err = p.create(r); err != nil {
			return err
		}
	case e == nil:
		return fmt.Errorf("entity %d is changed, but does not exist", r.index)
	}
	if e.absent = false; e.class.want == nil && end.known {
		p.stream.Skip(p.stream.Left() - end.least)
		return nil
	}
	if err := p.applyBaseline(e, p.alternatives[r.index]); err != nil {
		return err
	}
	err = p.update(e, &p.stream, end)
	if r.action == enter && p.kept != nil {
		p.kept[r.index] = newEntity(e.class)
		p.kept[r.index].overlay(e)
	}
	return err
}

func (p *packet) create(r *record) (*Entity, error) {
	if r.class >= uint32(len(p.classes)) {
		return nil, fmt.Errorf("entity %d is of class %d, which does not exist", r.index, r.class)
	}
	c := &p.classes[r.class]
	if err := p.meet(c); err != nil {
		return nil, err
	}
	e := newEntity(c)
	e.serial = r.serial
	p.place(r.index, e)
	if last := p.recalled[r.index]; last != nil && last.class == c {
		e.overlay(last)
		return e, nil
	}
	return e, p.applyBaseline(e, p.usual[int(r.class)])
}
