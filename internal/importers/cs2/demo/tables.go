package demo

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
)

// The limits on string tables. The game has 13, with some hundreds of baselines.
const (
	maxTables  = 256
	maxEntries = 1 << 14
	maxKey     = 64 // bytes kept; the keys that are read are numbers
	// MaxSlots is how many can be connected. An event gives a slot in one byte.
	MaxSlots = 255
)

// The string tables that are read.
const (
	usersTable     = "userinfo"
	baselinesTable = "instancebaseline"
)

// A User is who is connected in a slot. For an empty slot it is zero.
type User struct {
	Connected bool
	Name      string
	// Account is a 64-bit Steam id, or whatever a server without Steam puts there.
	Account uint64
	// Connection differs each time that a slot is taken.
	Connection    int
	Bot, SourceTV bool
}

// A stringTable is a list of keys with data, which the server sends changes to.
type stringTable struct {
	name string
	// packable data may be packed, and compactSizes says how its length is given.
	packable, compactSizes bool

	keys map[int]string
}

// stringTables are in order of creation, with nil for those that are not read.
type stringTables []*stringTable

var errTable = errors.New("it is malformed or over the limits")

func (r *Reader) clearTables(*wire.Message) error {
	r.tables = nil
	return nil
}

// createTable reads a CSVCMsg_CreateStringTable.
func (r *Reader) createTable(m *wire.Message) (err error) {
	const name, count, isFixed, flags, data, packed, compactSizes = 1, 2, 3, 6, 7, 9, 10
	if len(r.tables) == maxTables {
		return fmt.Errorf("there are more than %d string tables", maxTables)
	}
	f := &m.Field
	t := &stringTable{name: f[name].Text(), packable: f[flags].Uint&1 != 0, compactSizes: f[compactSizes].Bool()}
	if t.name != usersTable && t.name != baselinesTable {
		r.tables = append(r.tables, nil)
		return nil
	}
	for i, old := range r.tables {
		if old != nil && old.name == t.name {
			r.tables[i] = nil
		}
	}
	r.tables, t.keys = append(r.tables, t), map[int]string{}
	if f[isFixed].Bool() { // neither table can be, as their entries differ in length
		return r.tableError(t, errTable)
	}
	entries := f[data].Bytes
	if f[packed].Bool() {
		entries, err = wire.Unpack(nil, entries)
	}
	if err == nil {
		err = r.readEntries(t, f[count].Int(), entries)
	}
	return r.tableError(t, err)
}

// updateTable reads a CSVCMsg_UpdateStringTable.
func (r *Reader) updateTable(m *wire.Message) error {
	id := m.Field[1].Uint
	if id >= uint64(len(r.tables)) || r.tables[id] == nil {
		return nil
	}
	return r.tableError(r.tables[id], r.readEntries(r.tables[id], m.Field[2].Int(), m.Field[3].Bytes))
}

// readTableSnapshots reads a CDemoStringTables, which gives some tables whole.
func (r *Reader) readTableSnapshots(m *wire.Message) error {
	return m.Nested(1, func(snapshot *wire.Message) error {
		for _, t := range r.tables {
			if t == nil || t.name != string(snapshot.Field[1].Bytes) {
				continue
			}
			index := -1
			return r.tableError(t, snapshot.Nested(2, func(item *wire.Message) error {
				index++
				key := item.Field[1].Bytes
				return r.setEntry(t, index, string(key[:min(len(key), maxKey)]), bytes.Clone(item.Field[2].Bytes))
			}))
		}
		return nil
	})
}

// tableError lets the events go on without baselines, but not without knowing who is who.
func (r *Reader) tableError(t *stringTable, err error) error {
	if err == nil {
		return nil
	}
	if err = fmt.Errorf("the table %s cannot be read: %w", t.name, err); t.name == usersTable {
		return err
	}
	if r.Broken == nil {
		r.Broken = err
	}
	return nil
}

func (r *Reader) readEntries(t *stringTable, count int, data []byte) error {
	const historyBits = 5
	var history []string // a key may start like one of the last 32
	stream, index := wire.NewBits(data), -1
	for range count {
		if index++; !stream.Bool() {
			index += 1 + int(min(stream.Varint(), maxEntries))
		}
		key := t.keys[index]
		if stream.Bool() {
			start := make([]byte, 0, maxKey)
			if stream.Bool() {
				if which, length := int(stream.Uint(historyBits)), int(stream.Uint(historyBits)); which < len(history) {
					start = append(start, history[which][:min(length, len(history[which]))]...)
				}
			}
			key = string(stream.Text(start))
		}
		if history = append(history, key); len(history) > 1<<historyBits {
			history = history[1:]
		}
		value, err := t.readValue(&stream)
		if err != nil {
			return err
		}
		if err := r.setEntry(t, index, key, value); err != nil {
			return err
		}
	}
	return nil
}

func (t *stringTable) readValue(stream *wire.Bits) ([]byte, error) {
	size, packed := 0, false
	switch {
	case !stream.Bool():
	case t.compactSizes:
		packed, size = t.packable && stream.Bool(), int(min(stream.Compact(), wire.MaxSize))
	default:
		packed, size = t.packable && stream.Bool(), int(stream.Uint(17))
	}
	value, whole := stream.Bytes(nil, uint64(size))
	if !whole || stream.Left() < 0 {
		return nil, errTable
	}
	if packed {
		return wire.Unpack(nil, value)
	}
	return value, nil
}

func (r *Reader) setEntry(t *stringTable, index int, key string, value []byte) error {
	if index >= maxEntries {
		return errTable
	}
	if t.keys[index] = key; t.name == baselinesTable {
		return r.world.SetBaseline(index, key, value)
	}
	var m wire.Message // a CMsgPlayerInfo
	if err := m.Parse(value); err != nil || index >= MaxSlots {
		return errTable
	}
	f := &m.Field
	r.tick.Users[index] = User{
		Connected: len(value) > 0, Name: short(f[1].Bytes), Account: f[2].Uint, Connection: f[3].Int(), Bot: f[5].Bool(), SourceTV: f[6].Bool(),
	}
	return nil
}

// short returns at most the 128 bytes that the game allows a name.
func short(text []byte) string { return string(text[:min(len(text), 128)]) }
