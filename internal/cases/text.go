package cases

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// Limits in bytes. The longest account ids of the common platforms are under
// 100; three ids must fit a Postgres index entry of about 2,700.
const (
	maxID   = 256
	maxText = 4096
)

var digestPattern = regexp.MustCompile(`^[0-9a-f]{64}$`)

// storable reports whether Postgres takes s as text.
func storable(s string) bool {
	return utf8.ValidString(s) && !strings.ContainsRune(s, 0)
}

// mend replaces what Postgres would refuse with U+FFFD.
func mend(s string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", "\uFFFD")
}

// label mends a name or a reason and cuts it to maxText. It is never applied
// to an id: two mended ids could become one person.
func label(s string) string {
	s = mend(s)
	if len(s) > maxText {
		return strings.ToValidUTF8(s[:maxText], "") + "…"
	}
	return s
}
