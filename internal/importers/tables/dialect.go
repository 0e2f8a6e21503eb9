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
	"unicode"

	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxRowSize bounds one row, in bytes. The header must lie within as many
// bytes of the first line that is not empty.
const maxRowSize = 64 << 10

var errRowTooLong = fmt.Errorf("the row is over the limit of %d KiB; is a quote left open?", maxRowSize>>10)

// asUTF8 drops a byte-order mark, and decodes UTF-16 with or without one.
func asUTF8(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(2) // an error comes again with the next read
	var fallback transform.Transformer = transform.Nop
	switch {
	case len(head) < 2:
	case head[0] != 0 && head[1] == 0:
		fallback = utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM).NewDecoder()
	case head[0] == 0 && head[1] != 0:
		fallback = utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM).NewDecoder()
	}
	return transform.NewReader(buffered, utf16.BOMOverride(fallback))
}

// canonical gives "View Delay", "view-delay" and "viewDelay" as "view_delay".
func canonical(name string) string {
	var b strings.Builder
	last := '_'
	for _, r := range strings.TrimSpace(name) {
		if unicode.IsSpace(r) || r == '-' {
			r = '_'
		}
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			b.WriteByte('_')
		}
		if r != '_' || last != '_' {
			b.WriteRune(unicode.ToLower(r))
		}
		last = r
	}
	return strings.Replace(b.String(), "hit_group", "hitgroup", 1)
}

// A dialect is how one table was saved.
type dialect struct {
	delimiter rune
	header    []string
	// headerRow is the header's line, counting from 1, and bodyStart the byte after it.
	headerRow, bodyStart int
}

// oneOf is the names under which a header may have a column.
type oneOf []string

var clockColumn = oneOf{"tick", "time"}

func (names oneOf) in(header []string) bool {
	return slices.ContainsFunc(header, func(name string) bool { return slices.Contains(names, canonical(name)) })
}

// sniff finds the header in the first bytes of a table: the first line that,
// split at one of the usual delimiters, has the key columns.
func sniff(head []byte, keys []oneOf) (dialect, error) {
	if len(bytes.TrimSpace(head)) == 0 {
		return dialect{}, errors.New("it is empty")
	}
	var d dialect
	for line := range bytes.Lines(head) {
		d.headerRow++
		d.bodyStart += len(line)
		for _, d.delimiter = range ",;\t|" {
			d.header, _ = newCSVReader(bytes.NewReader(line), d.delimiter).Read() // a title need not be CSV
			if !slices.ContainsFunc(keys, func(key oneOf) bool { return !key.in(d.header) }) {
				return d, nil
			}
		}
	}
	first, _, _ := bytes.Cut(bytes.TrimSpace(head), []byte("\n"))
	var names []string
	for _, key := range keys {
		names = append(names, strings.Join(key, " or "))
	}
	return dialect{}, fmt.Errorf("no row is a header with the columns %s; the first is %s", strings.Join(names, ", "), quote(string(bytes.TrimSpace(first))))
}

func newCSVReader(r io.Reader, delimiter rune) *csv.Reader {
	rows := csv.NewReader(r)
	rows.Comma = delimiter
	rows.FieldsPerRecord = -1
	rows.ReuseRecord = true
	rows.TrimLeadingSpace = delimiter != '\t' // it would swallow empty cells
	return rows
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
	for {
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
}

func endLinesWithLF(text []byte) {
	for i, b := range text {
		if b == '\r' {
			text[i] = '\n'
		}
	}
}
