// Package spreadsheet keeps text in a CSV file from being run or converted.
package spreadsheet

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	// convertible matches what a spreadsheet may take for a number, a date, a
	// time, a truth value or an error, and so round or rewrite.
	convertible = regexp.MustCompile(`(?i)^(?:true|false|#.*|` + numeric + `*\d` + numeric + `*)$`)
	// lateFormula matches one that would start a cell of its own, were the file
	// split at the separators of another locale. Quotes do not prevent that.
	lateFormula        = regexp.MustCompile(`([;\t\r\n][ "]*)('*[=+@-])`)
	guardedLateFormula = regexp.MustCompile(`([;\t\r\n][ "]*)'('*[=+@-])`)
)

const numeric = `(?:\PL|e|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)`

// LooksLikeFormula reports whether a spreadsheet would run the text, were it
// not for any apostrophes in front.
func LooksLikeFormula(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.ContainsAny(text[:1], "=+-@")
}

// Guard returns text as a cell that a spreadsheet neither runs nor converts. It
// only adds apostrophes, and [Unguard] takes exactly those off again.
func Guard(text string) string {
	text = lateFormula.ReplaceAllString(text, "$1'$2")
	if startsUnsafely(text) {
		text = "'" + text
	}
	if endsInSpace(text) {
		text += "'"
	}
	return text
}

// Unguard undoes [Guard], and reports whether the cell had a guard.
func Unguard(cell string) (text string, guarded bool) {
	text = cell
	if endsInSpace(text) {
		text = strings.TrimSuffix(text, "'")
	}
	if startsUnsafely(text) {
		text = strings.TrimPrefix(text, "'")
	}
	text = guardedLateFormula.ReplaceAllString(text, "$1$2")
	return text, text != cell
}

// Both tests look past apostrophes, so they say the same of text and of its guarded form.
func startsUnsafely(text string) bool {
	text = strings.TrimLeft(text, "'")
	return LooksLikeFormula(strings.TrimLeft(text, `'" `)) || convertible.MatchString(text) ||
		strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("＝＋－＠", r) }) == 0
}

func endsInSpace(text string) bool {
	text = strings.TrimRight(text, "'")
	return text != strings.TrimRightFunc(text, unicode.IsSpace)
}
