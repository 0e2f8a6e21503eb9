package demo

import (
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
)

// The limits on events, each far above what the game has.
const (
	maxEventKinds    = 1 << 12
	maxKeys          = 64
	maxEventsPerTick = 1 << 13
)

// An Event is one of the game's own, such as player_death.
type Event struct {
	Name   string
	keys   []string
	values []Value
}

// A Value is what an event has under one key, in the member that suits it.
type Value struct {
	Int    int
	Uint64 uint64
	Float  float32
	Text   string
}

// Has reports whether the event has a key.
func (e *Event) Has(key string) bool { return slices.Contains(e.keys[:len(e.values)], key) }

// Get returns the value of a key, or zero.
func (e *Event) Get(key string) Value {
	if i := slices.Index(e.keys[:len(e.values)], key); i >= 0 {
		return e.values[i]
	}
	return Value{}
}

// An eventList describes events by their numbers, which differ between builds.
type eventList struct {
	wanted func(name string) bool
	// kinds has nil for an event that is not wanted.
	kinds map[int]*Event
}

// readEventList reads a CMsgSource1LegacyGameEventList.
func (r *Reader) readEventList(m *wire.Message) error {
	r.events.kinds = map[int]*Event{}
	return m.Nested(1, func(m *wire.Message) error {
		if len(r.events.kinds) == maxEventKinds {
			return fmt.Errorf("there are more than %d kinds of event", maxEventKinds)
		}
		id, name := m.Field[1].Int(), m.Field[2].Text()
		if r.events.kinds[id] = nil; !r.events.wanted(name) {
			return nil
		}
		kind := &Event{Name: name}
		r.events.kinds[id] = kind
		return m.Nested(3, func(key *wire.Message) error {
			if len(kind.keys) < maxKeys {
				kind.keys = append(kind.keys, short(key.Field[2].Bytes))
			}
			return nil
		})
	})
}

// readEvent reads a CMsgSource1LegacyGameEvent.
func (r *Reader) readEvent(m *wire.Message) error {
	kind, described := r.events.kinds[m.Field[2].Int()]
	if !described {
		r.Nameless++
	}
	if kind == nil {
		return nil
	}
	if len(r.tick.Events) == maxEventsPerTick {
		return fmt.Errorf("one tick has more than %d events", maxEventsPerTick)
	}
	e := *kind
	err := m.Nested(3, func(key *wire.Message) error {
		const text, float, long, word, octet, flag, wide = 2, 3, 4, 5, 6, 7, 8
		if f := &key.Field; len(e.values) < len(e.keys) {
			number := f[long].Int() | f[word].Int() | f[octet].Int() | f[flag].Int() // only one is set
			e.values = append(e.values, Value{number, f[wide].Uint, f[float].Float(), short(f[text].Bytes)})
		}
		return nil
	})
	if err == nil {
		r.tick.Events = append(r.tick.Events, e)
	}
	return err
}
