package tables

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// A table is a CSV file being read, a row at a time. Its methods for cells
// keep the first error, so that a row is checked once, after all of them.
type table struct {
	dialect
	feed *feed
	rows *csv.Reader
	// wanted marks the header's columns that somebody asked for.
	wanted []bool

	cells []string
	row   int
	err   error

	marks decimalMarks
}

// A column is a name and its place in a row, which is -1 if the table lacks it.
type column struct {
	name  string
	index int
}

func (c column) present() bool { return c.index >= 0 }

// openTable reads as far as the header, which it knows by the key columns.
func openTable(file io.Reader, keys ...oneOf) (*table, error) {
	r := bufio.NewReader(file)
	skipped, err := skipEmptyLines(r)
	if err != nil {
		return nil, damaged(err)
	}
	head, err := io.ReadAll(io.LimitReader(r, maxRowSize))
	if err != nil {
		return nil, damaged(err)
	}
	t := &table{feed: &feed{bareCR: !bytes.Contains(head, []byte("\n"))}}
	if t.feed.bareCR {
		endLinesWithLF(head)
	}
	if t.dialect, err = sniff(head, keys); err != nil {
		return nil, err
	}
	t.feed.r = io.MultiReader(bytes.NewReader(head[t.bodyStart:]), r)
	t.rows = newCSVReader(t.feed, t.delimiter)
	t.wanted = make([]bool, len(t.header))
	t.headerRow += skipped
	t.row = t.headerRow
	return t, nil
}

// column finds a column by its canonical name.
func (t *table) column(name string) column {
	c := column{name, -1}
	for i, header := range t.header {
		if canonical(header) != name {
			continue
		}
		if c.present() {
			t.failf("two columns are named %s", name)
		}
		c.index, t.wanted[i] = i, true
	}
	return c
}

// unwanted lists the named columns that nobody asked for. A nameless one is
// the row index that data frames write.
func (t *table) unwanted() []string {
	var names []string
	for i, name := range t.header {
		if name = strings.TrimSpace(name); !t.wanted[i] && name != "" && name != "Unnamed: 0" {
			names = append(names, name)
		}
	}
	return names
}

// next moves to the next row that holds data, and reports whether there is one.
func (t *table) next() bool {
	for t.err == nil {
		cells, err := t.rows.Read()
		if err != nil {
			t.stop(err)
			break
		}
		line, _ := t.rows.FieldPos(0)
		t.cells, t.row, t.feed.unread = cells, t.headerRow+line, 0
		switch width := len(t.header); {
		case allBlank(cells) || slices.Equal(cells, t.header): // files joined end to end repeat the header
		case len(cells) > width && !allBlank(cells[width:]):
			t.failf("it has %d cells, but the header has %d; is a comma both the delimiter and the decimal mark?", len(cells), width)
		case len(cells) < width && t.feed.last != '\n' && t.rows.InputOffset() == t.feed.total:
			t.failf("the file is cut short: the last row has %d of %d cells", len(cells), width)
		default:
			return true
		}
	}
	return false
}

func (t *table) stop(err error) {
	if err == io.EOF { //nolint:errorlint // a wrapped EOF is a file cut short
		return
	}
	t.row++
	if parse, ok := errors.AsType[*csv.ParseError](err); ok {
		t.row, err = t.headerRow+parse.StartLine, parse.Err
	}
	t.failf("%w", damaged(err))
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
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}
