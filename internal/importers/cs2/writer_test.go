package cs2

import (
	"cmp"
	"encoding/binary"
	"io"
	"maps"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/snappy"
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/demo"
)

// pb returns a protocol buffer, from field numbers each followed by its value.
func pb(fields ...any) (b []byte) {
	for i := 0; i < len(fields); i += 2 {
		number := protowire.Number(fields[i].(int))
		switch v := fields[i+1].(type) {
		case int:
			b = protowire.AppendVarint(protowire.AppendTag(b, number, protowire.VarintType), uint64(v))
		case bool:
			b = protowire.AppendVarint(protowire.AppendTag(b, number, protowire.VarintType), protowire.EncodeBool(v))
		case uint64:
			b = protowire.AppendFixed64(protowire.AppendTag(b, number, protowire.Fixed64Type), v)
		case float64:
			b = protowire.AppendFixed32(protowire.AppendTag(b, number, protowire.Fixed32Type), math.Float32bits(float32(v)))
		case string:
			b = protowire.AppendString(protowire.AppendTag(b, number, protowire.BytesType), v)
		case []byte:
			b = protowire.AppendBytes(protowire.AppendTag(b, number, protowire.BytesType), v)
		}
	}
	return b
}

type bitWriter struct {
	data []byte
	n    int
}

func (w *bitWriter) uint(v uint64, width int) {
	for i := range width {
		if w.n%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.n/8] |= byte(v>>i&1) << (w.n % 8)
		w.n++
	}
}

// code writes bits given as text, in order.
func (w *bitWriter) code(digits string) {
	for _, digit := range digits {
		w.uint(uint64(digit-'0'), 1)
	}
}

func (w *bitWriter) bytes(data []byte) {
	for _, c := range data {
		w.uint(uint64(c), 8)
	}
}

func (w *bitWriter) varint(v int) { w.bytes(protowire.AppendVarint(nil, uint64(v))) }
func (w *bitWriter) zigzag(v int) { w.varint(int(protowire.EncodeZigZag(int64(v)))) }
func (w *bitWriter) ladder(v int) { w.code("001"); w.uint(uint64(v), 10) }

func (w *bitWriter) compact(v int) {
	form := min((bits.Len(uint(v>>4))+3)/4, 3)
	w.uint(uint64(v&15|form<<4), 6)
	w.uint(uint64(v>>4), []int{0, 4, 8, 28}[form])
}

// values are an entity's fields by their paths.
type values map[string]any

type thing struct {
	class  string
	serial int
	values values
}

// A writer plays a server that records a demo. What it is told is sent by the next [writer.step].
type writer struct {
	out io.Writer
	setup
	tick, serial int

	things map[int]*thing
	// changes holds the values to send; actions, what else befalls an entity.
	changes map[int]values
	actions map[int]int
	users   map[int][]byte
	// baselines are in the order of their table.
	baselines []thing
	// extra is added to the next packet of entities.
	extra  []byte
	packet bitWriter
}

// A setup is what differs between one demo and another from the start.
type setup struct {
	schema            schema
	events            map[string]string
	client, directory string
	// old builds state no lengths, and list deletions at the end of a packet.
	old, packed bool
}

const demoStart = demo.Magic + "\x00\x00\x00\x00\x00\x00\x00\x00"

const leaves, enters, deleted = 1, 2, 3

func newWriter(out io.Writer, s setup) *writer {
	w := &writer{out: out, setup: s, tick: -1, things: map[int]*thing{}, changes: map[int]values{}, actions: map[int]int{}, users: map[int][]byte{}}
	_, _ = io.WriteString(out, demoStart)
	w.frame(1, pb(1, demo.Magic, 2, 14999, 4, s.client, 5, "workshop/1/de_test", 6, s.directory))
	w.message(44, pb(1, "stale")) // the table is cleared, and takes no number
	w.message(51, nil)
	w.message(44, pb(1, "lightstyles", 2, 1, 7, "never read"))
	w.message(44, pb(1, "instancebaseline", 6, 1, 10, true))
	w.message(44, pb(1, "userinfo", 2, 1, 7, snappy.Encode(nil, []byte{0b0001}), 9, true))
	w.message(40, pb(4, s.client == sourceTV, 13, 1.0/64))
	var list []byte
	for id, name := range slices.Sorted(maps.Keys(s.events)) {
		kind := pb(1, id, 2, name)
		for key := range strings.FieldsSeq(s.events[name]) {
			kind = append(kind, pb(3, pb(2, key))...)
		}
		list = append(list, pb(1, kind)...)
	}
	w.message(205, list)
	w.frame(8, w.takePacket())
	tables, classes := s.schema.encode()
	w.frame(4, pb(1, protowire.AppendBytes(nil, tables)))
	w.frame(5, classes)
	w.tick = 1
	return w
}

func (w *writer) frame(kind int, body []byte) {
	if w.packed {
		kind, body = kind|64, snappy.Encode(nil, body)
	}
	head := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(kind)), uint64(uint32(w.tick)))
	_, _ = w.out.Write(binary.AppendUvarint(head, uint64(len(body)))) // a reader that has failed may have gone
	_, _ = w.out.Write(body)
}

func (w *writer) message(kind int, body []byte) {
	w.packet.compact(kind)
	w.packet.varint(len(body))
	w.packet.bytes(body)
}

func (w *writer) takePacket() []byte {
	defer func() { w.packet = bitWriter{} }()
	return pb(3, w.packet.data)
}

// event takes the values of the event's keys, in order.
func (w *writer) event(name string, keys ...any) {
	body := pb(2, slices.Index(slices.Sorted(maps.Keys(w.events)), name))
	for _, v := range keys {
		field := 5
		switch v.(type) {
		case string:
			field = 2
		case float64:
			field = 3
		case uint64:
			field = 8
		}
		body = append(body, pb(3, pb(field, v))...)
	}
	w.message(207, body)
}

// user sets a slot's entry in the table of users, or with nil empties it.
func (w *writer) user(slot int, info []byte) {
	var entry bitWriter
	if w.users[slot] = info; slot == 0 {
		entry.code("1")
	} else {
		entry.code("0")
		entry.varint(slot - 1)
	}
	if info == nil {
		entry.code("00")
	} else {
		entry.code("01")
		entry.uint(uint64(len(info)), 17)
		entry.bytes(info)
	}
	w.message(45, pb(1, 2, 2, 1, 3, entry.data))
}

// baseline sets a class's usual baseline, or with a suffix another, and returns its
// index. It sends the whole table packed, each key borrowing what it can from the one before.
func (w *writer) baseline(class, suffix string, v values) int {
	key := strconv.Itoa(w.schema.classID(class)) + suffix
	index := slices.IndexFunc(w.baselines, func(b thing) bool { return b.class == key })
	if index < 0 {
		index, w.baselines = len(w.baselines), append(w.baselines, thing{class: key})
	}
	w.baselines[index].values = values{"data": w.schema.fields(class, v).data}
	var entries bitWriter
	for i, b := range w.baselines {
		if i > 0 && strings.HasPrefix(b.class, w.baselines[i-1].class) {
			entries.code("111")
			entries.uint(uint64(min(i-1, 31)), 5)
			entries.uint(uint64(len(w.baselines[i-1].class)), 5)
			entries.bytes([]byte(strings.TrimPrefix(b.class, w.baselines[i-1].class) + "\x00"))
		} else {
			entries.code("110")
			entries.bytes([]byte(b.class + "\x00"))
		}
		data := snappy.Encode(nil, b.values["data"].([]byte))
		entries.code("11")
		entries.compact(len(data))
		entries.bytes(data)
	}
	w.message(45, pb(1, 1, 2, len(w.baselines), 3, entries.data))
	return index
}

// create returns the new entity's handle.
func (w *writer) create(index int, class string, v values) int {
	w.serial += 601 // soon past what a handle holds
	w.things[index], w.actions[index], w.changes[index] = &thing{class, w.serial % (1 << 17), values{}}, enters, values{}
	w.set(index, v)
	return w.handle(index)
}

func (w *writer) handle(index int) int { return w.things[index].serial%1024<<14 | index }

func (w *writer) set(index int, v values) {
	if w.changes[index] == nil {
		w.changes[index] = values{}
	}
	maps.Copy(w.changes[index], v)
	maps.Copy(w.things[index].values, v)
}

func (w *writer) drop(index, action int) {
	if w.actions[index], w.changes[index] = action, nil; action == deleted {
		delete(w.things, index)
	}
}

func (w *writer) writeEntities(changes map[int]values, actions map[int]int, delta bool) {
	var data bitWriter
	var lengths []byte
	var gone []int
	last, count := -1, 0
	for _, index := range slices.Sorted(maps.Keys(changes)) {
		action := actions[index]
		if action == deleted && w.old {
			gone = append(gone, index)
			continue
		}
		data.compact(index - last - 1)
		data.uint(uint64(action), 2)
		if last, count = index, count+1; action == leaves || action == deleted {
			continue
		}
		t := w.things[index]
		if action == enters {
			data.uint(uint64(w.schema.classID(t.class)), bits.Len(uint(len(w.schema))))
			data.uint(uint64(t.serial), 17)
			data.varint(0)
		}
		fields := w.schema.fields(t.class, changes[index])
		for i := 0; i < fields.n; i += 8 {
			data.uint(uint64(fields.data[i/8]), min(8, fields.n-i))
		}
		lengths = protowire.AppendVarint(lengths, uint64(fields.n))
	}
	modern := pb(13, lengths, 19, "")
	if w.old {
		if modern, last = nil, -1; delta {
			data.compact(len(gone))
		}
		for _, index := range gone {
			data.compact(index - last)
			last = index
		}
	}
	w.message(55, slices.Concat(pb(2, count, 3, delta, 7, data.data), modern, w.extra))
	w.extra = nil
}

// step ends a tick, and lets any further ones pass.
func (w *writer) step(ticks ...int) {
	for range cmp.Or(append(ticks, 1)...) {
		w.writeEntities(w.changes, w.actions, w.tick > 1)
		w.frame(7, w.takePacket())
		clear(w.changes)
		clear(w.actions)
		w.tick++
	}
}

// fullPacket sends the whole state and the table of users, in place of a step.
func (w *writer) fullPacket() {
	users, state, actions := pb(1, "userinfo"), map[int]values{}, map[int]int{}
	for slot := range 64 {
		users = append(users, pb(2, pb(1, strconv.Itoa(slot), 2, w.users[slot]))...)
	}
	for index, t := range w.things {
		state[index], actions[index] = t.values, enters
	}
	w.writeEntities(state, actions, false)
	w.frame(13, pb(1, pb(1, users), 2, w.takePacket()))
	clear(w.changes)
	clear(w.actions)
	w.tick++
}

func (w *writer) stop() { w.frame(0, nil) }
