package tables

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
)

// csvRows is a table in a CSV file. It splits plain lines itself, several times
// faster than encoding/csv, and leaves the rest of the file to that from the first
// line that is not plain: one with a quote, a very long one or a broken one.
type csvRows struct {
	*table
	delimiter byte
	feed      *feed
	text      *bufio.Reader
	// plain is whole lines that have been taken from text, and not yet split.
	plain string
	// line is the number of the last line that was split, or else the header's.
	line int
	// rest reads on from that line, which ends restStart bytes into the feed.
	rest      *csv.Reader
	restStart int64
}

// blockSize is the most bytes of plain lines that are taken at once. It is well
// under [maxRowSize], so no plain line is over that.
const blockSize = 16 << 10

// openCSV reads as far as the header, which it knows by the key columns.
func openCSV(file io.Reader, l layout) (*csvRows, error) {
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
	feed.lines = t.row
	c := &csvRows{table: t, delimiter: byte(d.delimiter), feed: feed, text: bufio.NewReaderSize(feed, blockSize), line: t.row}
	t.advance = c.read
	return c, nil
}

func (c *csvRows) read() bool {
	for c.err == nil && (c.splitPlain() || c.readRest()) {
		c.feed.unread = 0
		switch cells, width := c.cells, len(c.header); {
		case allBlank(cells) || slices.EqualFunc(cells, c.header, sameCell): // files joined end to end repeat the header
		case len(cells) > width && !allBlank(cells[width:]):
			c.failf("it has %d cells, but the header has %d; is a comma both the delimiter and the decimal mark, or does the header leave out an index column?", len(cells), width)
		case len(cells) < width && c.rest != nil && c.feed.last != '\n' && c.restStart+c.rest.InputOffset() == c.feed.total:
			c.failf("the file is cut short: the last row has %d of %d cells", len(cells), width)
		default:
			return true
		}
	}
	return false
}

func sameCell(a, b string) bool { return strings.TrimSpace(a) == strings.TrimSpace(b) }

// splitPlain puts the next line in cells, and reports whether it is a plain one.
func (c *csvRows) splitPlain() bool {
	var line string
	for line == "" {
		if c.plain == "" && !c.takePlain() {
			return false
		}
		end := strings.IndexByte(c.plain, '\n')
		line, c.plain = strings.TrimSuffix(c.plain[:end], "\r"), c.plain[end+1:]
		c.line++
	}
	cells, start, delimiter := c.cells[:0], 0, c.delimiter
	for i := range len(line) {
		if line[i] == delimiter {
			cells, start = append(cells, line[start:i]), i+1
		}
	}
	cells = append(cells, line[start:])
	c.cells, c.row = cells, c.line
	return true
}

// takePlain fills plain, and reports whether there was anything to fill it with.
func (c *csvRows) takePlain() bool {
	if c.rest != nil {
		return false
	}
	c.feed.unread = 0
	block, _ := c.text.Peek(blockSize) // the feed gives an error again
	block, _, _ = bytes.Cut(block, []byte(`"`))
	c.plain = string(block[:bytes.LastIndexByte(block, '\n')+1])
	_, _ = c.text.Discard(len(c.plain)) // they are in the buffer
	return c.plain != ""
}

// readRest puts the next row in cells, and reports whether there is one.
func (c *csvRows) readRest() bool {
	if c.rest == nil {
		c.rest, c.restStart = newCSVReader(c.text, rune(c.delimiter)), c.feed.total-int64(c.text.Buffered())
		c.feed.unread = c.text.Buffered()
	}
	cells, err := c.rest.Read()
	if err != nil {
		if parse, ok := errors.AsType[*csv.ParseError](err); ok {
			c.row, err = c.line+parse.StartLine-1, parse.Err
		}
		return c.stop(err)
	}
	line, _ := c.rest.FieldPos(0)
	c.cells, c.row = cells, c.line+line
	return true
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
	// check, if set, is told how many lines there have been, and may refuse them.
	check func(lines int) error
	lines int
	// err ends every read after the one that met it.
	err error
}

// feedSize is the most bytes in one read, and so how far a row may get past its limit.
const feedSize = 4 << 10

func (f *feed) Read(p []byte) (int, error) {
	if f.unread > maxRowSize {
		return 0, errRowTooLong
	}
	if f.err != nil {
		return 0, f.err
	}
	n, err := f.r.Read(p[:min(len(p), feedSize)])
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
	if f.lines += bytes.Count(p[:n], []byte("\n")); f.check != nil {
		err = cmp.Or(f.check(f.lines), err)
	}
	f.err = err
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
