package cli

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

// A Page is text on its way to a terminal. Whatever is printed into it stays
// text, as by [Plain].
type Page struct{ text bytes.Buffer }

// Linef adds a line.
func (p *Page) Linef(format string, args ...any) {
	p.text.WriteString(Plain(fmt.Sprintf(format, args...)) + "\n")
}

// Table adds indented rows, with their columns lined up.
func (p *Page) Table(rows [][]string) {
	var table strings.Builder
	w := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row {
			_, _ = io.WriteString(w, Plain(cell)+"\t") // a buffer does not fail
		}
		_, _ = io.WriteString(w, "\n")
	}
	_ = w.Flush()
	for line := range strings.Lines(table.String()) {
		p.text.WriteString(strings.TrimRight("  "+line, " \n") + "\n")
	}
}

// Print writes the page.
func (p *Page) Print(w io.Writer) error {
	_, err := p.text.WriteTo(w)
	return err
}

// Count words a number of things: "1 match", "2 matches".
func Count(n int, one, several string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, several)
}
