package offline

import (
	"bufio"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/web"
)

// The policy lets the page run its own script and style, and reach nothing.
const head = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '%s'; style-src '%s'; img-src data: blob:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>Hindsight</title>
<link rel="icon" href="data:,">
<style>%s</style>
</head>
<body>
<div id="app"></div>
<noscript>This page needs JavaScript to play its moments.</noscript>
`

// Write writes the page as one HTML file. Whatever came from a match is in base64,
// so that no name can be taken for markup.
func (p *Page) Write(to io.Writer) error {
	scriptFile, styleFile, _ := web.Offline()
	report, err := frames.PackJSON(p)
	if err != nil {
		return err
	}
	script, style := inlineScript(scriptFile), asParsed(styleFile)
	w := bufio.NewWriter(to) // Flush returns the first error
	block := func(id string, packed []byte) {
		fmt.Fprintf(w, "<script type=\"text/plain\" id=\"%s\">%s</script>\n", id, base64.StdEncoding.EncodeToString(packed))
	}
	fmt.Fprintf(w, head, hashOf(script), hashOf(style), style)
	block("report", report)
	for _, id := range slices.Sorted(maps.Keys(p.blocks)) {
		block(id, p.blocks[id])
	}
	fmt.Fprintf(w, "<script>%s</script>\n</body>\n</html>\n", script)
	return w.Flush()
}

// markup matches what would end a script element early, or keep it from ending.
var markup = regexp.MustCompile(`(?i)<(/script|!--)`)

// inlineScript escapes markup as the HTML standard advises. A bundle has it only
// in strings and patterns, where the escape means the same.
func inlineScript(file []byte) string { return markup.ReplaceAllString(asParsed(file), `\x3C$1`) }

// asParsed ends lines as a browser does before it hashes them.
func asParsed(file []byte) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(file))
}

func hashOf(text string) string {
	digest := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(digest[:])
}
