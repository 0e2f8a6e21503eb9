package entities

import (
	"fmt"
	"slices"
	"strings"
)

// A Want names the entities of which some fields are to be kept.
type Want struct {
	// Class is the name of their class. Without one, they are of any class that has
	// the field Marker, and all their Fields are optional.
	Class, Marker string
	// Fields are at most 32. An [Entity] gives their values by their indices here.
	Fields []Field
}

// A Field is one value that is wanted.
type Field struct {
	// Path is its name, led by those of what holds it, with dots between. In a list,
	// it means whichever element was sent last.
	Path string
	Kind Kind
	// Optional fields may be missing, but not of another kind.
	Optional bool
}

type class struct {
	name string
	// root and want are known once the class is first met. A class that is not
	// wanted has a root only if it has to be decoded to find its end.
	met  bool
	root *node
	want *Want
}

// meet finds out whether a class is wanted, and if so where its fields are.
func (w *World) meet(c *class) (err error) {
	if c.met {
		return nil
	}
	c.met = true
	for _, want := range w.wants {
		if want.Class == c.name || want.Class == "" && w.schema.hasField(c.name, want.Marker) {
			c.want = want
			break
		}
	}
	if c.want == nil {
		return nil
	}
	if c.root, err = w.schema.class(c.name); err != nil {
		return err
	}
	for i, f := range c.want.Fields {
		root, leaf := c.root.marked(f.Path, i+1)
		switch {
		case leaf == nil && (f.Optional || c.want.Class == ""):
		case leaf == nil:
			return fmt.Errorf("the field %s.%s is missing", c.name, f.Path)
		case leaf.kind != f.Kind:
			return fmt.Errorf("the field %s.%s is now a %s", c.name, f.Path, leaf.declared)
		default:
			c.root = root
		}
	}
	return nil
}

func (s *schema) class(name string) (*node, error) {
	return s.table(tableKey{name, s.newest[name]}, 1)
}

func (s *schema) hasField(class, name string) bool {
	root, err := s.class(class)
	return err == nil && slices.ContainsFunc(root.fields, func(f *node) bool { return f.name == name })
}

// marked returns a copy of n in which the field at a path has a slot, and that
// field, or nil if there is none. Classes share nodes, so n itself stays as it is.
func (n *node) marked(path string, slot int) (root, leaf *node) {
	own := *n
	switch {
	case n.element != nil:
		own.element, leaf = n.element.marked(path, slot)
		return &own, leaf
	case path == "":
		own.slot = slot
		return &own, &own
	}
	for i, f := range n.fields {
		rest, within := strings.CutPrefix(path, f.name)
		if !within || rest != "" && rest[0] != '.' {
			continue
		}
		if f, leaf = f.marked(strings.TrimPrefix(rest, "."), slot); leaf != nil {
			own.fields = slices.Clone(n.fields)
			own.fields[i] = f
			break
		}
	}
	return &own, leaf
}
