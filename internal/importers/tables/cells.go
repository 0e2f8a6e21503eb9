package tables

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/spreadsheet"
	"github.com/hindsight-anticheat/hindsight/match"
)

// cell returns one of the current row, which is empty if the row lacks it.
func (t *table) cell(c column) string { return strings.TrimSpace(t.raw(c)) }

// raw is cell with its padding.
func (t *table) raw(c column) string {
	if !c.present() || c.index >= len(t.cells) {
		return ""
	}
	return t.cells[c.index]
}

// text returns a cell without its guard against formulas.
func (t *table) text(c column) string {
	cell := t.cell(c)
	if text, guarded := strings.CutPrefix(cell, "'"); guarded && spreadsheet.LooksLikeFormula(text) {
		return text
	}
	return cell
}

// number returns a cell as a finite number, and whether it holds one.
func (t *table) number(c column) (float64, bool) {
	v, pointed, ok := parseDecimal(t.raw(c))
	if !ok {
		if v, pointed, ok = parseDecimal(t.text(c)); !ok {
			return t.oddNumber(c)
		}
	}
	if pointed && t.marks.point == "" {
		t.noteMark(&t.marks.point, c)
	}
	return v, true
}

// oddNumber is number for a cell that is not a plain decimal.
func (t *table) oddNumber(c column) (float64, bool) {
	cell := t.text(c)
	if isMissing(cell) {
		return 0, false
	}
	v, err := strconv.ParseFloat(t.plainNumber(c), 64)
	if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
		t.failf("%s is %s, which is not a finite number", c.name, quote(cell))
		return 0, false
	}
	return v, true
}

// quantity is number for a cell that must fit a track or an event.
func (t *table) quantity(c column) (float64, bool) {
	v, ok := t.number(c)
	if math.Abs(v) > match.MaxMagnitude {
		t.failf("%s is %g, past the limit of ±%g", c.name, v, match.MaxMagnitude)
	}
	return v, ok
}

// parseDecimal is the fast way for nearly every cell: a sign, digits and a
// point. Up to 15 digits are exact in a float64, so the one division rounds as
// strconv does.
func parseDecimal(cell string) (v float64, pointed, ok bool) {
	digits, sign := cell, int64(1)
	if cell != "" && cell[0] == '-' {
		digits, sign = cell[1:], -1
	}
	if len(digits) >= len(powersOfTen) {
		return 0, false, false
	}
	whole, point := int64(0), -1
	for i := range len(digits) {
		if d := digits[i] - '0'; d <= 9 {
			whole = whole*10 + int64(d)
		} else if digits[i] == '.' && point < 0 {
			point = i
		} else {
			return 0, false, false
		}
	}
	if point < 0 {
		return float64(sign * whole), false, digits != ""
	}
	return float64(sign*whole) / powersOfTen[len(digits)-1-point], true, len(digits) > 1
}

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15}

// decimalMarks remembers the first cell with each decimal mark. A table that
// has both uses one of them for thousands, and "1,234" cannot tell which.
type decimalMarks struct {
	point, comma string
	// commaIsDecimal is set once the table has shown that its commas do not mark thousands.
	commaIsDecimal bool
}

var likeThousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)

// doubt is for the end of a table in which every comma could mark thousands.
func (m decimalMarks) doubt() error {
	if m.comma == "" || m.commaIsDecimal {
		return nil
	}
	return fmt.Errorf("the comma of %s may be a decimal mark or a thousands separator; save numbers with a decimal point and no thousands separator", m.comma)
}

func (t *table) noteMark(first *string, c column) {
	if *first != "" {
		return
	}
	*first = fmt.Sprintf("%s (%s in row %d)", quote(t.text(c)), c.name, t.row)
	if t.marks.point != "" && t.marks.comma != "" {
		t.failf("numbers are written both like %s and like %s; save them with one decimal mark and no thousands separator", t.marks.point, t.marks.comma)
	}
}

var numberLitter = strings.NewReplacer("−", "-", " ", "", "\u00a0", "", "\u202f", "", "'", "", "’", "")

// plainNumber respells a number as a spreadsheet shows it for strconv.
func (t *table) plainNumber(c column) string {
	plain := t.text(c)
	if strings.ContainsFunc(plain, func(r rune) bool { return r < '+' || r > 'z' }) {
		plain = numberLitter.Replace(plain)
	}
	switch comma, point := strings.LastIndexByte(plain, ','), strings.LastIndexByte(plain, '.'); {
	case comma > point:
		t.noteMark(&t.marks.comma, c)
		t.marks.commaIsDecimal = t.marks.commaIsDecimal || !likeThousands.MatchString(plain)
		return strings.Replace(strings.ReplaceAll(plain, ".", ""), ",", ".", 1)
	case point > comma:
		t.noteMark(&t.marks.point, c)
		return strings.ReplaceAll(plain, ",", "")
	}
	return plain
}

// isMissing knows how R, SQL and spreadsheets spell an empty cell. NaN is not
// among them: it is a sum gone wrong in the game.
func isMissing(cell string) bool {
	switch cell {
	case "", "NA", "N/A", "n/a", "#N/A", "<NA>", "null", "NULL", "None", `\N`, "-":
		return true
	}
	return false
}

// name returns a cell that names a weapon, a team or the like.
func (t *table) name(c column) string {
	cell := t.text(c)
	if len(cell) > match.MaxText {
		t.failf("%s is %d bytes long, over the limit of %d", c.name, len(cell), match.MaxText)
	}
	return cell
}

// word is name for a column in which "NA" and its like mean an empty cell.
func (t *table) word(c column) string {
	if cell := t.name(c); !isMissing(cell) {
		return cell
	}
	return ""
}

func (t *table) flag(c column) match.Flag {
	flag, ok := parseFlag(t.text(c))
	if !ok {
		t.failf("%s is %s, which is neither 1 nor 0", c.name, quote(t.text(c)))
	}
	return flag
}

func parseFlag(cell string) (match.Flag, bool) {
	switch strings.ToLower(cell) {
	case "1", "1.0", "1,0", "true", "t", "yes", "y":
		return match.Yes, true
	case "0", "0.0", "0,0", "false", "f", "no", "n":
		return match.No, true
	}
	return 0, isMissing(cell)
}
