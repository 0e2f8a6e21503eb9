package entities

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
)

// The limits on send tables, each some ten times what the game has.
const (
	maxDefinitions = 1 << 15 // symbols, fields or tables
	maxMembers     = 1 << 11 // fields in a table, or classes
	maxName        = 256     // bytes
)

var errSchema = errors.New("the send tables are malformed or over the limits")

// A node is a field, or a class. A path may end at any node, which then has a
// value: for a list its length, and for a pointer whether it is set.
type node struct {
	codec
	// name is led by the structures that the field is flattened out of, with dots between.
	name string
	// declared is the type and encoder, for messages.
	declared string

	// At most one of these says what lies below: fields, the element of a list, or
	// the classes among which a pointer chooses.
	fields  []*node
	element *node
	choices []*node

	// slot is where an entity keeps the value, counting from 1, if it is wanted.
	slot int
}

type tableKey struct {
	name    string
	version int
}

// A schema is a demo's send tables. A table or a field is worked out when first
// needed, and most never are.
type schema struct {
	symbols   []string
	rawFields [][]byte
	rawTables map[tableKey][]byte
	newest    map[string]int

	fields []*node
	tables map[tableKey]*node
}

// parseSchema reads a CSVCMsg_FlattenedSerializer, which it goes on referring to.
func parseSchema(data []byte) (*schema, error) {
	const tables, symbols, fields = 1, 2, 3
	var m wire.Message
	if err := m.Parse(data); err != nil {
		return nil, errSchema
	}
	s := &schema{rawTables: map[tableKey][]byte{}, newest: map[string]int{}, tables: map[tableKey]*node{}}
	for v := range m.Each(symbols) {
		if s.symbols = append(s.symbols, v.Text()); len(s.symbols) > maxDefinitions || len(v.Bytes) > maxName {
			return nil, errSchema
		}
	}
	for v := range m.Each(fields) {
		if s.rawFields = append(s.rawFields, v.Bytes); len(s.rawFields) > maxDefinitions {
			return nil, errSchema
		}
	}
	s.fields = make([]*node, len(s.rawFields))
	var table wire.Message
	for v := range m.Each(tables) {
		if table.Parse(v.Bytes) != nil || len(s.rawTables) == maxDefinitions {
			return nil, errSchema
		}
		key := s.key(table.Field[1], table.Field[2])
		s.rawTables[key], s.newest[key.name] = v.Bytes, max(s.newest[key.name], key.version)
	}
	return s, nil
}

func (s *schema) symbol(v wire.Value) string {
	if !v.Set || v.Uint >= uint64(len(s.symbols)) {
		return ""
	}
	return s.symbols[v.Uint]
}

func (s *schema) key(name, version wire.Value) tableKey {
	return tableKey{s.symbol(name), version.Int()}
}

// members returns the indices of a table's fields, which may be packed or not.
func (s *schema) members(key tableKey) (indices []uint64, err error) {
	raw, exists := s.rawTables[key]
	var m wire.Message
	if !exists || m.Parse(raw) != nil {
		return nil, fmt.Errorf("the send tables lack %s", key.name)
	}
	for v := range m.Each(3) {
		if v.Bytes == nil {
			indices = append(indices, v.Uint)
		}
		for packed := v.Bytes; len(packed) > 0 && len(indices) <= maxMembers; {
			index, size := protowire.ConsumeVarint(packed)
			if size < 0 {
				return nil, errSchema
			}
			indices, packed = append(indices, index), packed[size:]
		}
		if len(indices) > maxMembers {
			return nil, errSchema
		}
	}
	if len(indices) > 0 && slices.Max(indices) >= uint64(len(s.fields)) {
		return nil, errSchema
	}
	return indices, nil
}

func (s *schema) table(key tableKey, depth int) (*node, error) {
	if t := s.tables[key]; t != nil {
		return t, nil
	}
	indices, err := s.members(key)
	if err != nil {
		return nil, err
	}
	if depth > maxDepth { // as a table that holds itself is
		return nil, errSchema
	}
	t := &node{name: key.name, fields: make([]*node, len(indices))}
	for i, index := range indices {
		if s.fields[index] == nil {
			if s.fields[index], err = s.field(s.rawFields[index], depth); err != nil {
				return nil, err
			}
		}
		t.fields[i] = s.fields[index]
	}
	s.tables[key] = t
	return t, nil
}

// The fields of ProtoFlattenedSerializerField_t.
const (
	fieldType = 1 + iota
	fieldName
	fieldBits
	fieldLow
	fieldHigh
	fieldFlags
	fieldTable
	fieldTableVersion
	fieldParent
	fieldEncoder
	fieldChoices
)

var listTypes = []string{"CUtlVector", "CNetworkUtlVectorBase", "CUtlVectorEmbeddedNetworkVar"}

func (s *schema) field(raw []byte, depth int) (*node, error) {
	var m wire.Message
	if err := m.Parse(raw); err != nil {
		return nil, errSchema
	}
	declared, name := s.symbol(m.Field[fieldType]), s.symbol(m.Field[fieldName])
	base, parameter := splitType(declared)
	isList := slices.Contains(listTypes, base)
	if isList {
		base, _ = splitType(parameter)
	}
	e := encoding{
		base: base, encoder: s.symbol(m.Field[fieldEncoder]), flags: m.Field[fieldFlags].Int(),
		scale: scale{m.Field[fieldLow].Float(), 1, m.Field[fieldBits].Int()},
		ticks: name == "m_flSimulationTime" || name == "m_flAnimTime",
	}
	if high := m.Field[fieldHigh]; high.Set {
		e.high = high.Float()
	}
	if parent := s.symbol(m.Field[fieldParent]); parent != "" && parent != "(root)" {
		name = parent + "." + name
	}
	n := &node{name: name, declared: declared}
	if e.encoder != "" {
		n.declared += " encoded as " + e.encoder
	}
	if !m.Field[fieldTable].Set {
		n.codec = e.codec()
	} else if err := s.point(n, &m, depth); err != nil {
		return nil, err
	}
	switch {
	case isList:
		return &node{name: name, declared: n.declared, codec: codec{read: unsigned.read}, element: n}, nil
	case strings.HasSuffix(declared, "]") && base != "char":
		return &node{name: name, declared: n.declared, element: n}, nil
	}
	return n, nil
}

// point makes n a pointer to the table that its definition names, or to one of several.
func (s *schema) point(n *node, definition *wire.Message, depth int) error {
	own, err := s.table(s.key(definition.Field[fieldTable], definition.Field[fieldTableVersion]), depth+1)
	if err != nil {
		return err
	}
	if n.read = flag.read; !definition.Field[fieldChoices].Set {
		n.fields = own.fields
		return nil
	}
	n.choices = []*node{own}
	return definition.Nested(fieldChoices, func(m *wire.Message) error {
		choice, err := s.table(s.key(m.Field[1], m.Field[2]), depth+1)
		n.choices = append(n.choices, choice)
		return err
	})
}

// splitType returns "CUtlVector" and "uint8 >" for "CUtlVector< uint8 >".
func splitType(declared string) (base, rest string) {
	declared = strings.TrimSpace(declared)
	if end := strings.IndexAny(declared, "<[* "); end >= 0 {
		return declared[:end], declared[end+1:]
	}
	return declared, ""
}
