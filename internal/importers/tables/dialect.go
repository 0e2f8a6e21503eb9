package tables

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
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
	case head[0] < 0xef: // no byte-order mark starts so
		return buffered
	}
	return transform.NewReader(buffered, utf16.BOMOverride(fallback))
}

// canonical gives "View Delay", "view_delay" and "VIEWDELAY" one spelling.
func canonical(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune("_-.\u200b\ufeff", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// A dialect is how one table was saved.
type dialect struct {
	delimiter rune
	header    []string
	// headerRow is the header's line, counting from 1, and bodyStart the byte after it.
	headerRow, bodyStart int
}

// sniff finds the header in the first bytes of a table: the first line that,
// split at one of the usual delimiters, has the key columns.
func sniff(head []byte, want layout) (dialect, error) {
	if len(bytes.TrimSpace(head)) == 0 {
		return dialect{}, errors.New("it is empty")
	}
	var d dialect
	for line := range bytes.Lines(head) {
		d.headerRow++
		d.bodyStart += len(line)
		for _, d.delimiter = range ",;\t|" {
			d.header, _ = newCSVReader(bytes.NewReader(line), d.delimiter).Read() // a title need not be CSV
			if want.fits(d.header) {
				return d, nil
			}
		}
	}
	first, _, _ := bytes.Cut(bytes.TrimSpace(head), []byte("\n"))
	return dialect{}, fmt.Errorf("no row is a header with the columns %s; the first is %s", want, quote(string(bytes.TrimSpace(first))))
}

func newCSVReader(r io.Reader, delimiter rune) *csv.Reader {
	rows := csv.NewReader(r)
	rows.Comma = delimiter
	rows.FieldsPerRecord = -1
	rows.ReuseRecord = true
	rows.TrimLeadingSpace = delimiter != '\t' // it would swallow empty cells
	return rows
}
