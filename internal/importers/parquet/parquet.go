// Package parquet reads the flat columns of a Parquet file as rows of text, a
// page at a time.
//
// The library that decodes them believes every size in a file, and running out
// of memory is the one failure that Go cannot recover from. So it is shown
// nothing that has not been vetted first.
package parquet

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"

	pq "github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
)

// Magic starts and ends a Parquet file.
const Magic = "PAR1"

// batch is how many values of a column are taken from its page at once.
const batch = 512

// A Reader reads one file.
type Reader struct {
	// Columns names the columns, apart from lists and other nested ones.
	Columns []string
	// Rows is the number of rows.
	Rows int64

	file   *pq.File
	leaves []*pq.Column
	vetter vetter

	// group is the next row group, and left the rows of the one before it.
	group   int
	left    int64
	cursors []*cursor
	cells   []string
}

// Open reads a file's footer.
func Open(r io.ReaderAt, size int64) (_ *Reader, err error) {
	defer explain(&err)
	if err := vetFooter(r, size); err != nil {
		return nil, err
	}
	file, err := pq.OpenFile(r, size, pq.SkipPageIndex(true), pq.SkipBloomFilters(true))
	if err != nil {
		return nil, err
	}
	reader := &Reader{file: file, vetter: vetter{file: r}}
	for _, c := range file.Root().Columns() {
		if c.Leaf() && !c.Repeated() {
			reader.Columns, reader.leaves = append(reader.Columns, c.Name()), append(reader.leaves, c)
		}
	}
	for _, group := range file.RowGroups() {
		if group.NumRows() < 0 || group.NumRows() > math.MaxInt64-reader.Rows {
			return nil, errors.New("its count of rows is impossible")
		}
		reader.Rows += group.NumRows()
	}
	reader.cells = make([]string, len(reader.leaves))
	return reader, nil
}

// Read returns the next row, or [io.EOF]. It decodes only the wanted columns,
// which must be the same in every call. A null is an empty cell.
func (r *Reader) Read(wanted []bool) (_ []string, err error) {
	defer explain(&err)
	for r.left == 0 {
		if r.group == len(r.file.RowGroups()) {
			return nil, io.EOF
		}
		if err := r.openGroup(wanted); err != nil {
			return nil, err
		}
	}
	r.left--
	for _, c := range r.cursors {
		if r.cells[c.place], err = c.next(); err != nil {
			return nil, fmt.Errorf("column %.60q: %w", r.Columns[c.place], err)
		}
	}
	return r.cells, nil
}

func (r *Reader) openGroup(wanted []bool) error {
	group, chunks := r.file.RowGroups()[r.group], r.file.Metadata().RowGroups[r.group].Columns
	r.group, r.left, r.cursors = r.group+1, group.NumRows(), nil
	for place, leaf := range r.leaves {
		if !wanted[place] || r.left == 0 {
			continue
		}
		spell, err := speller(leaf.Type())
		if err == nil {
			err = r.vetter.chunk(leaf, &chunks[leaf.Index()].MetaData)
		}
		if err != nil {
			return fmt.Errorf("column %.60q: %w", leaf.Name(), err)
		}
		r.cursors = append(r.cursors, &cursor{place: place, pages: group.ColumnChunks()[leaf.Index()].Pages(), spell: spell})
	}
	return nil
}

// explain names the format in an error, and makes one of the library's panic at
// a damaged file.
func explain(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("it is damaged (%v)", cause)
	}
	if *err != nil && *err != io.EOF { //nolint:errorlint // only the bare EOF is the end
		*err = fmt.Errorf("the Parquet cannot be read: %w", *err)
	}
}

// A cursor is the place reached in one column of a row group.
type cursor struct {
	place  int
	spell  func(pq.Value) string
	pages  pq.Pages
	page   pq.Page
	values pq.ValueReader
	unread []pq.Value
	buffer [batch]pq.Value
}

func (c *cursor) next() (string, error) {
	for len(c.unread) == 0 {
		if err := c.fill(); errors.Is(err, io.EOF) {
			return "", errors.New("it has fewer values than the table has rows")
		} else if err != nil {
			return "", err
		}
	}
	v := c.unread[0]
	if c.unread = c.unread[1:]; v.IsNull() {
		return "", nil
	}
	if v.Kind() == pq.ByteArray && len(v.ByteArray()) > maxCellSize {
		return "", fmt.Errorf("a cell is over the limit of %d KiB", maxCellSize>>10)
	}
	return c.spell(v), nil
}

// fill takes more values from the page, or else turns to the next one.
func (c *cursor) fill() (err error) {
	if c.page != nil {
		n, err := c.values.ReadValues(c.buffer[:])
		if c.unread = c.buffer[:n]; n > 0 {
			return nil
		} else if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		pq.Release(c.page)
	}
	if c.page, err = c.pages.ReadPage(); err == nil {
		c.values = c.page.Values()
	}
	return err
}

// speller returns how to write the values of a type as a CSV file would have them.
func speller(t pq.Type) (func(pq.Value) string, error) {
	var logical format.LogicalTypeValue
	if l := t.LogicalType(); l != nil {
		logical = l.Value
	}
	exponent := ""
	if decimal, ok := logical.(*format.DecimalType); ok && decimal.Scale != 0 {
		exponent = fmt.Sprint("e", -decimal.Scale)
	}
	whole, _ := logical.(*format.IntType)
	unsigned := whole != nil && !whole.IsSigned

	switch kind := t.Kind(); {
	case kind == pq.Boolean:
		return func(v pq.Value) string { return strconv.FormatBool(v.Boolean()) }, nil
	case kind == pq.Int32 && unsigned:
		return func(v pq.Value) string { return strconv.FormatUint(uint64(v.Uint32()), 10) }, nil
	case kind == pq.Int64 && unsigned:
		return func(v pq.Value) string { return strconv.FormatUint(v.Uint64(), 10) }, nil
	case kind == pq.Int32:
		return func(v pq.Value) string { return strconv.Itoa(int(v.Int32())) + exponent }, nil
	case kind == pq.Int64:
		return func(v pq.Value) string { return strconv.FormatInt(v.Int64(), 10) + exponent }, nil
	case kind == pq.Float:
		return func(v pq.Value) string { return spellFloat(float64(v.Float()), 32, 1<<24) }, nil
	case kind == pq.Double:
		return func(v pq.Value) string { return spellFloat(v.Double(), 64, 1<<53) }, nil
	case kind == pq.ByteArray && exponent == "":
		return func(v pq.Value) string { return string(v.ByteArray()) }, nil
	}
	return nil, fmt.Errorf("its type, %s, is not read; save it as text, integers or floats", t)
}

// spellFloat gives an exponent to a number too large for its last digits to be
// exact, so that an id that has been through a float is seen to be rounded.
func spellFloat(v float64, bits int, exactBelow float64) string {
	if math.Abs(v) >= exactBelow {
		return strconv.FormatFloat(v, 'e', -1, bits)
	}
	return strconv.FormatFloat(v, 'f', -1, bits)
}
