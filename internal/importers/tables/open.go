package tables

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/hindsight-anticheat/hindsight/internal/importers/parquet"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
)

// readTable hands a file to read, unless it has more rows than the limit. A file
// that is absent has no rows.
func readTable(source *unpack.Source, l layout, read func(*table) error) error {
	if source == nil {
		return nil
	}
	return blame(source, withTable(source, l, func(t *table, limited limiter) error { return limited(func() error { return read(t) }) }))
}

// A limiter calls read, and refuses a table that has too many rows.
type limiter func(read func() error) error

// hasLayout reports whether a file is a table with the layout's key columns.
func hasLayout(source *unpack.Source, l layout) bool {
	return source != nil && withTable(source, l, func(*table, limiter) error { return nil }) == nil
}

// blame names the file in an error.
func blame(source *unpack.Source, err error) error {
	if err == nil || source == nil || source.Name == "" {
		return err
	}
	return fmt.Errorf("%s: %w", path.Base(source.Name), err)
}

// withTable opens a table as far as its header, in whichever form it was saved.
func withTable(source *unpack.Source, l layout, use func(*table, limiter) error) error {
	contents, err := source.Open()
	if err != nil {
		return damaged(err)
	}
	defer contents.Close()
	text := bufio.NewReader(asUTF8(contents))
	head, _ := text.Peek(64) // an error comes again with the next read
	switch {
	case bytes.HasPrefix(head, []byte(parquet.Magic)):
		return withParquet(source, l, use)
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return errors.New("it is a workbook or a zip; save the table as CSV or Parquet")
	case isJSON(head):
		t, err := openJSON(text, l)
		if err != nil {
			return err
		}
		return use(t, func(read func() error) error { return read() }) // it counts as it goes
	}
	rows, err := openCSV(text, l)
	if err != nil {
		return err
	}
	return use(rows.table, func(read func() error) error { return readCounted(source, l, rows, read) })
}

func withParquet(source *unpack.Source, l layout, use func(*table, limiter) error) error {
	file, err := source.File()
	if err != nil {
		return damaged(err)
	}
	defer file.Close()
	rows, err := parquet.Open(file, file.Size())
	if err != nil {
		return err
	}
	if !l.fits(rows.Columns) {
		return fmt.Errorf("it needs the columns %s, and has %s", l, quote(strings.Join(rows.Columns, ", ")))
	}
	t := newTable(rows.Columns, l)
	t.advance = func() bool {
		for {
			if t.cells, err = rows.Read(t.wanted); err != nil {
				return t.stop(err)
			}
			if t.row++; !allBlank(t.cells) {
				return true
			}
		}
	}
	return use(t, func(read func() error) error {
		if rows.Rows > int64(l.maxRows) {
			return l.tooManyRows()
		}
		return read()
	})
}

// readCounted counts a file's lines first only if it has room for more than the
// limit of rows that would be kept, since that means unpacking it twice. Nearly
// every file is far smaller, and is counted only once something is amiss.
func readCounted(source *unpack.Source, l layout, rows *csvRows, read func() error) error {
	count := sync.OnceValue(func() error { return countLines(source, l) })
	size, known := source.Size()
	if !known || size > int64(l.maxRows*l.shortestRow) {
		if err := count(); err != nil {
			return err
		}
	}
	if known {
		rows.progress = func() float64 { return min(float64(rows.feed.total)/float64(size), 1) }
	}
	rows.feed.check = func(lines int) error {
		if lines > l.maxRows {
			return count()
		}
		return nil
	}
	if err := read(); err != nil {
		return cmp.Or(count(), err)
	}
	return nil
}

// countLines refuses a text that is past a limit before any of it is kept, and
// many times faster than parsing would. It leaves damage to the parser, which
// can name the row.
func countLines(source *unpack.Source, l layout) error {
	const titleRoom = 1000 // lines, for the header and what stands above it
	contents, err := source.Open()
	if err != nil {
		return err
	}
	defer contents.Close()
	lines := bufio.NewScanner(asUTF8(contents))
	lines.Buffer(make([]byte, 2*maxRowSize), 0)
	lines.Split(splitLines)
	for filled, blank := 0, 0; lines.Scan(); {
		if len(bytes.TrimLeft(lines.Bytes(), " \t\r,;|\"")) > 0 {
			filled++
		} else {
			blank++
		}
		if filled > l.maxRows+titleRoom {
			return l.tooManyRows()
		} else if blank > l.maxRows {
			return errBlankRows(l.maxRows)
		}
	}
	if errors.Is(lines.Err(), unpack.ErrTooLarge) {
		return unpack.ErrTooLarge
	}
	return nil
}

func errBlankRows(limit int) error { return fmt.Errorf("it is over the limit of %d blank rows", limit) }

// splitLines is [bufio.ScanLines] for a text that may end its lines with a bare CR.
func splitLines(data []byte, atEOF bool) (int, []byte, error) {
	if len(data) > maxRowSize && bytes.IndexByte(data, '\n') < 0 {
		endLinesWithLF(data)
	}
	return bufio.ScanLines(data, atEOF)
}
