package tables

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// csvRows is what a table needs to read on in a CSV file.
type csvRows struct {
	*table
	feed *feed
	rows *csv.Reader
	// headerRow is the header's line, counting from 1.
	headerRow int
}

// openCSV reads as far as the header, which it knows by the key columns.
func openCSV(file io.Reader, l layout) (*table, error) {
	r := bufio.NewReader(file)
	skipped, err := skipEmptyLines(r)
	if err != nil {
		return nil, damaged(err)
	}
	head, err := io.ReadAll(io.LimitReader(r, maxRowSize))
	if err != nil {
		return nil, damaged(err)
	}
	feed := &feed{bareCR: !bytes.Contains(head, []byte("\n"))}
	if feed.bareCR {
		endLinesWithLF(head)
	}
	d, err := sniff(head, l)
	if err != nil {
		return nil, err
	}
	feed.r = io.MultiReader(bytes.NewReader(head[d.bodyStart:]), r)
	t := newTable(d.header, l)
	t.row, t.marks.commaIsDecimal = skipped+d.headerRow, d.delimiter == ';'
	t.advance = csvRows{t, feed, newCSVReader(feed, d.delimiter), t.row}.read
	return t, nil
}

func (c csvRows) read() bool {
	for c.err == nil {
		cells, err := c.rows.Read()
		if err != nil {
			if parse, ok := errors.AsType[*csv.ParseError](err); ok {
				c.row, err = c.headerRow+parse.StartLine-1, parse.Err
			}
			return c.stop(err)
		}
		line, _ := c.rows.FieldPos(0)
		c.cells, c.row, c.feed.unread = cells, c.headerRow+line, 0
		switch width := len(c.header); {
		case allBlank(cells) || slices.Equal(cells, c.header): // files joined end to end repeat the header
		case len(cells) > width && !allBlank(cells[width:]):
			c.failf("it has %d cells, but the header has %d; is a comma both the delimiter and the decimal mark, or does the header leave out an index column?", len(cells), width)
		case len(cells) < width && c.feed.last != '\n' && c.rows.InputOffset() == c.feed.total:
			c.failf("the file is cut short: the last row has %d of %d cells", len(cells), width)
		default:
			return true
		}
	}
	return false
}

// A feed hands a table to encoding/csv, which would buffer a row of any length
// and does not know the bare CR that ends lines in a Macintosh CSV.
type feed struct {
	r      io.Reader
	bareCR bool
	// unread counts the bytes handed over since the last whole row.
	unread int
	// quoted is whether the last byte handed over lies within quotes.
	quoted bool
	// last is the last byte handed over, and total their number.
	last  byte
	total int64
}

func (f *feed) Read(p []byte) (int, error) {
	if f.unread > maxRowSize {
		return 0, errRowTooLong
	}
	n, err := f.r.Read(p)
	if f.bareCR {
		endLinesWithLF(p[:n])
	}
	if n > 0 {
		f.unread, f.last, f.total = f.unread+n, p[n-1], f.total+int64(n)
	}
	f.quoted = f.quoted != (bytes.Count(p[:n], []byte(`"`))%2 == 1)
	if !f.quoted && bytes.Contains(p[:n], []byte("\n")) && len(bytes.TrimLeft(p[:n], "\r\n")) == 0 {
		f.unread = 0 // encoding/csv skips empty lines without returning
	}
	return n, err
}

// skipEmptyLines reads past the line endings at the start, and counts the lines.
func skipEmptyLines(r *bufio.Reader) (int, error) {
	var cr, lf int
	for max(cr, lf) <= match.MaxEvents {
		switch b, err := r.ReadByte(); {
		case errors.Is(err, io.EOF):
			return max(cr, lf), nil
		case err != nil:
			return 0, err
		case b == '\r':
			cr++
		case b == '\n':
			lf++
		default:
			return max(cr, lf), r.UnreadByte()
		}
	}
	return 0, errBlankRows(match.MaxEvents)
}

func endLinesWithLF(text []byte) {
	for i, b := range text {
		if b == '\r' {
			text[i] = '\n'
		}
	}
}
