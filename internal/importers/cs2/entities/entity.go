package entities

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
)

// An Entity is one thing in the game, with the values that are wanted of it.
type Entity struct {
	class  *class
	serial uint32
	// absent is set while the recording leaves the entity out.
	absent bool

	values []Value
	// sent has a bit for each of the values that was ever given.
	sent uint32
	// chosen holds the class that each pointer with a choice has made.
	chosen map[*node]*node
}

// maxChosen bounds the pointers with a choice in one entity. The game has one in all.
const maxChosen = 16

func newEntity(c *class) *Entity {
	e := &Entity{class: c}
	if c.want != nil {
		e.values = make([]Value, len(c.want.Fields))
	}
	return e
}

// Has reports whether the demo has given a field, which is zero until then.
func (e *Entity) Has(field int) bool { return e.sent>>field&1 == 1 }

// Int returns a field of the kind [Integer].
func (e *Entity) Int(field int) int64 { return e.values[field].Int }

// Bool returns whether a field of the kind [Integer] is not zero.
func (e *Entity) Bool(field int) bool { return e.values[field].Int != 0 }

// Float returns a field of the kind [Float].
func (e *Entity) Float(field int) float32 { return e.values[field].Floats[0] }

// Floats returns a field of the kind [Vector] or [Angles].
func (e *Entity) Floats(field int) [3]float32 { return e.values[field].Floats }

// Serial tells apart the entities that have had one index.
func (e *Entity) Serial() uint32 { return e.serial }

// overlay gives e all that a baseline of its class has.
func (e *Entity) overlay(baseline *Entity) {
	for i, v := range baseline.values {
		if baseline.Has(i) {
			e.values[i] = v
		}
	}
	if e.sent |= baseline.sent; baseline.chosen != nil {
		e.chosen = maps.Clone(baseline.chosen)
	}
}

// find returns the field at a path, or nil.
func (e *Entity) find(p *path) *node {
	n := e.class.root
	for _, i := range p.index[:p.depth] {
		if n.choices != nil {
			if n = e.chosen[n]; n == nil {
				return nil
			}
		}
		switch {
		case uint32(i) < uint32(len(n.fields)):
			n = n.fields[i]
		case n.element != nil:
			n = n.element
		default:
			return nil
		}
	}
	return n
}

// choose reads which class a pointer that is set has chosen.
func (e *Entity) choose(pointer *node, b *wire.Bits) error {
	choice := b.Compact()
	if choice >= uint32(len(pointer.choices)) || len(e.chosen) > maxChosen {
		return fmt.Errorf("its field %s points to no known class", pointer.name)
	}
	if e.chosen == nil {
		e.chosen = map[*node]*node{}
	}
	e.chosen[pointer] = pointer.choices[choice]
	return nil
}

// An extent is what is known of where an update ends: how many bits of its stream
// must be left after it. Without known, only the end of the stream will tell.
type extent struct {
	known       bool
	least, most int
}

// update reads the changes to an entity.
func (w *World) update(e *Entity, b *wire.Bits, end extent) (err error) {
	if e.class.root == nil {
		if e.class.root, err = w.schema.class(e.class.name); err != nil {
			return err
		}
	}
	if w.paths, err = readPaths(w.paths[:0], b); err == nil {
		err = w.readValues(e, b)
	}
	if left := b.Left(); err == nil && (left < 0 || end.known && (left < end.least || left > end.most)) {
		err = fmt.Errorf("it does not end where it should, so one of %s is sent in a new way", e.names(w.paths))
	}
	if err != nil {
		return fmt.Errorf("an update of %s cannot be read: %w", e.class.name, err)
	}
	if end.known {
		w.unconfirmed = nil
	}
	return nil
}

func (w *World) readValues(e *Entity, b *wire.Bits) error {
	for i := range w.paths {
		n := e.find(&w.paths[i])
		switch {
		case n == nil:
			return errors.New("it changes a field that the send tables lack")
		case n.read == nil:
			return n.unknown()
		case n.assumed && w.unconfirmed == nil:
			w.unconfirmed = n
		}
		v := n.read(b)
		if n.slot > 0 {
			e.values[n.slot-1] = v
			e.sent |= 1 << (n.slot - 1)
		} else if n.choices != nil && v.Int != 0 {
			if err := e.choose(n, b); err != nil {
				return err
			}
		}
	}
	return nil
}

func (n *node) unknown() error {
	return fmt.Errorf("the field %s is a %s, which is unknown", n.name, n.declared)
}

// names lists the first few fields of an update.
func (e *Entity) names(paths []path) string {
	const most = 8
	var names []string
	for i := range paths {
		if n := e.find(&paths[i]); n != nil && !slices.Contains(names, n.name) {
			if len(names) == most {
				return fmt.Sprintf("the fields %v and those after them", names)
			}
			names = append(names, n.name)
		}
	}
	return fmt.Sprintf("the fields %v", names)
}
