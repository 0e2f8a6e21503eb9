package tables_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

// A row of empty quotes is as blank as an empty line, but leaves what follows it to encoding/csv.
func TestPlainLinesAreReadAsEncodingCSVReadsThem(t *testing.T) {
	outcome := func(file string) string {
		var rows [][]string
		err := tables.ReadRows(strings.NewReader(file), []string{"a"}, []string{"b", "c"}, func(cells []string) error {
			rows = append(rows, cells)
			return nil
		})
		return fmt.Sprintf("%q, %v", rows, err)
	}
	pieces := []string{"1,2,3\n", "1,2,3\r\n", "x", "é", ",", " ", "\t", "\n", "\r", `"`, `"q,\n"`, "a, b,c\n", strings.Repeat("4,5,6\n", 2700)}
	matchtest.Check(t, func(t *rapid.T) {
		delimiter := rapid.SampledFrom([]string{",", ";", "\t"}).Draw(t, "delimiter")
		body := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8).Draw(t, "body"), "")
		file := func(blank string) string { return strings.ReplaceAll("a,b,c\n"+blank+"\n7,8,9\n"+body, ",", delimiter) }
		if plain, quoted := outcome(file("")), outcome(file(`""`)); plain != quoted {
			t.Fatalf("plain lines end in\n%s\nand encoding/csv in\n%s", plain[max(0, len(plain)-300):], quoted[max(0, len(quoted)-300):])
		}
	})
}
