package cli

import (
	"strconv"
	"strings"
	"unicode"
)

// Plain makes text from a file safe to print on a terminal: control
// characters, which could move the cursor or forge a line, are spelled out.
func Plain(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return b.String()
}
