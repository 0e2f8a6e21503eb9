package offline

import (
	"bufio"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/web"
)

// Write writes the page as one HTML file. Whatever came from a match is in base64,
// so that no name can be taken for markup.
func (p *Page) Write(to io.Writer) error {
	before, after, err := web.Offline()
	if err != nil {
		return err
	}
	report, err := frames.PackJSON(p)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(to)
	block := func(id string, packed []byte) {
		fmt.Fprintf(w, "<script type=\"text/plain\" id=\"%s\">%s</script>\n", id, base64.StdEncoding.EncodeToString(packed))
	}
	_, _ = w.Write(before) // Flush returns the first error
	block("report", report)
	for _, id := range slices.Sorted(maps.Keys(p.blocks)) {
		block(id, p.blocks[id])
	}
	_, _ = w.Write(after)
	return w.Flush()
}
