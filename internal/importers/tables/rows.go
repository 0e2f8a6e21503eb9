package tables

import (
	"io"

	"github.com/hindsight-anticheat/hindsight/internal/spreadsheet"
)

// ReadRows reads any other CSV file as forgivingly as a match's tables. It
// hands use the cells of the required columns, then those of the optional ones,
// and undoes [spreadsheet.Guard].
func ReadRows(r io.Reader, required, optional []string, use func(cells []string) error) error {
	var l layout
	for _, name := range required {
		l.keys = append(l.keys, oneOf{name})
	}
	t, err := openCSV(asUTF8(r), l)
	if err != nil {
		return err
	}
	var columns []column
	for _, name := range append(required[:len(required):len(required)], optional...) {
		columns = append(columns, t.column(name))
	}
	for t.next() {
		cells := make([]string, len(columns))
		for i, c := range columns {
			if text, guarded := spreadsheet.Unguard(t.cell(c)); guarded {
				cells[i] = text
				continue
			}
			if cells[i] = t.cell(c); cells[i] == "" && i < len(required) {
				t.failf("%s is empty", c.name)
			}
			if err := checkNotRounded(cells[i]); err != nil {
				t.failf("%s %w", c.name, err)
			}
		}
		if t.err == nil {
			if err := use(cells); err != nil {
				t.failf("%w", err)
			}
		}
	}
	return t.err
}
