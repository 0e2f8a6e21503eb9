package tables

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// A table is a file being read, a row at a time. Its methods for cells keep the
// first error, so that a row is checked once, after all of them.
type table struct {
	// header is as the file spells it, and names the same in our canonical words.
	header, names []string
	// wanted marks the header's columns that somebody asked for.
	wanted []bool
	// advance puts the next row in cells, and reports whether there is one.
	advance func() bool
	// progress, if set, gives the share of the file that has been read.
	progress func() float64

	cells []string
	row   int
	err   error

	marks decimalMarks
	span  span
}

// A layout is what a table is known by.
type layout struct {
	// keys are the columns that its header must have.
	keys []oneOf
	// rename, if set, gives our name for a cell of the header.
	rename func(string) string
	// maxRows is the limit on the rows, which are so many of unit.
	maxRows int
	unit    string
	// shortestRow is the fewest bytes of CSV in a row that is kept.
	shortestRow int
}

// oneOf is the names under which a header may have a column.
type oneOf []string

var clockColumn = oneOf{"tick", "time"}

func (names oneOf) has(canonicalName string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return canonical(name) == canonicalName })
}

func (l layout) names(header []string) []string {
	names := make([]string, len(header))
	for i, name := range header {
		if l.rename != nil {
			name = l.rename(name)
		}
		names[i] = canonical(name)
	}
	return names
}

func (l layout) fits(header []string) bool {
	names := l.names(header)
	return !slices.ContainsFunc(l.keys, func(key oneOf) bool { return !slices.ContainsFunc(names, key.has) })
}

// String lists the key columns.
func (l layout) String() string {
	var keys []string
	for _, key := range l.keys {
		keys = append(keys, strings.Join(key, " or "))
	}
	return strings.Join(keys, ", ")
}

func (l layout) tooManyRows() error {
	return fmt.Errorf("the match is over the limit of %d %s", l.maxRows, l.unit)
}

func newTable(header []string, l layout) *table {
	return &table{header: header, names: l.names(header), wanted: make([]bool, len(header))}
}

// A column is a name and its place in a row, which is -1 if the table lacks it.
type column struct {
	name  string
	index int
}

func (c column) present() bool { return c.index >= 0 }

// column finds a column by its name, or else by another that it goes under.
func (t *table) column(name string, others ...string) column {
	c, wanted := column{name, -1}, canonical(name)
	for i := range t.names {
		if t.names[i] != wanted {
			continue
		}
		if c.present() {
			t.failf("two columns are named %s", name)
		}
		c.index, t.wanted[i] = i, true
	}
	if !c.present() && len(others) > 0 {
		return t.column(others[0], others[1:]...)
	}
	return c
}

// indexColumn is the names that data frames and spreadsheets give to the row's number.
var indexColumn = oneOf{"", "#", "index", "row", "level_0", "Unnamed: 0", "Unnamed: 0.1", "__index_level_0__"}

// unwanted lists the columns that nobody asked for.
func (t *table) unwanted() []string {
	var names []string
	for i, name := range t.header {
		if !t.wanted[i] && !indexColumn.has(t.names[i]) {
			names = append(names, strings.TrimSpace(name))
		}
	}
	return names
}

// next moves to the next row that holds data, and reports whether there is one.
func (t *table) next() bool {
	if t.err == nil && t.advance() {
		return t.err == nil
	}
	if t.err == nil {
		t.err = t.marks.doubt()
	}
	return false
}

// stop ends the table at the error of a read, which is about the row to come.
func (t *table) stop(err error) bool {
	if err != io.EOF { //nolint:errorlint // a wrapped EOF is a file cut short
		t.row++
		t.failf("%w", damaged(err))
	}
	return false
}

func (t *table) failf(format string, args ...any) {
	if t.err == nil {
		t.err = fmt.Errorf("row %d: %w", t.row, fmt.Errorf(format, args...))
	}
}

func damaged(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the file is cut short")
	}
	return err
}

func allBlank(cells []string) bool {
	for _, cell := range cells {
		if strings.TrimSpace(cell) != "" {
			return false
		}
	}
	return true
}
