// Package entities follows the entities of a Source 2 demo, as the demo's own send
// tables describe them. It keeps the fields that are asked for, by name, and
// passes over every other class unread.
//
// An error means that the values can no longer be trusted, and names the field at
// fault where it can.
package entities

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
)

const (
	indexBits   = 14
	maxEntities = 1 << indexBits
	serialBits  = 17
	// handleSerialBits is how much of the serial number a handle holds, above the index.
	handleSerialBits = 10
)

// A World is the entities at one moment.
type World struct {
	wants   []*Want
	schema  *schema
	classes []class
	// classBits is the width of a class's number.
	classBits int

	entities []*Entity
	// placed holds the indices of each kind that is wanted, in order.
	placed map[*Want][]int
	// baselines are the entries of the string table of that name, and usual says which
	// of them each class starts from.
	baselines     map[int]*baseline
	usual         map[int]*baseline
	baselineBytes int
	// remembered are the two sets of baselines that a server keeps for a player: each
	// entity as it last came into view.
	remembered [2]map[int]*Entity

	paths []path
	// unconfirmed is the first field of an assumed type since an end last proved right.
	unconfirmed *node
}

// A baseline is the values that an entity starts with.
type baseline struct {
	class   int
	data    []byte
	decoded *Entity
}

// NewWorld returns a world without entities.
func NewWorld(wants ...*Want) *World {
	return &World{wants: wants, baselines: map[int]*baseline{}, usual: map[int]*baseline{}}
}

// ReadSendTables takes a CDemoSendTables.
func (w *World) ReadSendTables(m *wire.Message) (err error) {
	data, size := protowire.ConsumeBytes(m.Field[1].Bytes)
	if size < 0 {
		return errSchema
	}
	w.classes, w.entities, w.remembered = nil, nil, [2]map[int]*Entity{}
	w.placed = map[*Want][]int{}
	w.schema, err = parseSchema(bytes.Clone(data))
	return err
}

// ReadClasses takes a CDemoClassInfo, and checks that all that is wanted is there.
func (w *World) ReadClasses(m *wire.Message) error {
	if w.schema == nil || w.classes != nil {
		return errors.New("the list of classes does not follow the send tables")
	}
	err := m.Nested(1, func(m *wire.Message) error {
		id, name := m.Field[1].Uint, m.Field[2]
		if id >= maxMembers || len(name.Bytes) > maxName {
			return errSchema
		}
		w.classes = append(w.classes, make([]class, max(int(id)+1-len(w.classes), 0))...)
		w.classes[id].name = name.Text()
		return nil
	})
	w.classBits = bits.Len(uint(len(w.classes)))
	for _, want := range w.wants {
		if err != nil || want.Class == "" {
			continue
		}
		i := slices.IndexFunc(w.classes, func(c class) bool { return c.name == want.Class })
		if i < 0 {
			return fmt.Errorf("the class %s is missing", want.Class)
		}
		err = w.meet(&w.classes[i])
	}
	return err
}

// SetBaseline takes an entry of the table instancebaseline, and keeps its data. The
// key is a class's number, with a colon and more for an alternative to its usual one.
func (w *World) SetBaseline(index int, key string, data []byte) error {
	number, _, alternative := strings.Cut(key, ":")
	class, _ := strconv.Atoi(number) // a key that is no number is checked below
	if strconv.Itoa(class) != number || class < 0 || class >= maxMembers {
		return nil
	}
	if old := w.baselines[index]; old != nil {
		if w.baselineBytes -= len(old.data); w.usual[old.class] == old {
			delete(w.usual, old.class)
		}
	}
	b := &baseline{class: class, data: data}
	if w.baselines[index] = b; !alternative {
		w.usual[class] = b
	}
	if w.baselineBytes += len(data); w.baselineBytes > wire.MaxSize {
		clear(w.baselines)
		clear(w.usual)
		return fmt.Errorf("it is over the limit of %d bytes", wire.MaxSize)
	}
	return nil
}

// applyBaseline gives a wanted entity the values of a baseline, if there is one.
func (w *World) applyBaseline(e *Entity, b *baseline) error {
	if b == nil || len(b.data) == 0 || e.class.want == nil {
		return nil
	}
	if b.class >= len(w.classes) || &w.classes[b.class] != e.class {
		return fmt.Errorf("a %s is given the baseline of another class", e.class.name)
	}
	if b.decoded == nil || b.decoded.class != e.class {
		stream := wire.NewBits(b.data)
		b.decoded = newEntity(e.class)
		if err := w.update(b.decoded, &stream, extent{known: true, most: 7}); err != nil {
			return err
		}
	}
	e.overlay(b.decoded)
	return nil
}

// At returns the entity with an index if it is present and of the kind wanted, or nil.
func (w *World) At(index int, want *Want) *Entity {
	if e := w.at(index); e != nil && !e.absent && e.class.want == want {
		return e
	}
	return nil
}

// Follow is [World.At] for a handle, which goes stale when its index is reused. It
// returns the index too.
func (w *World) Follow(handle int64, want *Want) (*Entity, int) {
	index := int(handle % maxEntities)
	if e := w.At(index, want); e != nil && int64(e.serial%(1<<handleSerialBits)) == handle>>indexBits%(1<<handleSerialBits) {
		return e, index
	}
	return nil, index
}

// All yields the entities of one kind that are present, with their indices.
func (w *World) All(want *Want) iter.Seq2[int, *Entity] {
	return func(yield func(int, *Entity) bool) {
		for _, index := range w.placed[want] {
			if e := w.At(index, want); e != nil && !yield(index, e) {
				return
			}
		}
	}
}

// place puts an entity at an index, in place of any other. With nil it deletes.
func (w *World) place(index int, e *Entity) {
	if old := w.at(index); old != nil && old.class.want != nil {
		list := w.placed[old.class.want]
		i, _ := slices.BinarySearch(list, index)
		w.placed[old.class.want] = slices.Delete(list, i, i+1)
	}
	w.entities = append(w.entities, make([]*Entity, max(index+1-len(w.entities), 0))...)
	if w.entities[index] = e; e != nil && e.class.want != nil {
		list := w.placed[e.class.want]
		i, _ := slices.BinarySearch(list, index)
		w.placed[e.class.want] = slices.Insert(list, i, index)
	}
}

func (w *World) at(index int) *Entity {
	if index < 0 || index >= len(w.entities) {
		return nil
	}
	return w.entities[index]
}
