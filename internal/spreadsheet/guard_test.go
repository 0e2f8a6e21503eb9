package spreadsheet_test

import (
	"bytes"
	"encoding/csv"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
	"github.com/hindsight-anticheat/hindsight/internal/spreadsheet"
)

func TestGuardMarksWhatASpreadsheetWouldChange(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"=1+1", "-x", "+x", "@x", "＝x", "\t=x", "'=x", "76561198000000001", "007", "1e5", "1-2", "3:15", "50%", "$5", "MAR1", "1 pm", "True", "#N/A",
	} {
		if got := spreadsheet.Guard(text); !strings.HasPrefix(got, "'") || got == text {
			t.Errorf("%q became %q", text, got)
		}
	}
	for _, text := range []string{"", "p1", "m-1842", "игрок", "玩家1", "a,b", "'tis", "0af3c", "STEAM_0:1:5"} {
		if got := spreadsheet.Guard(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestGuardedTextIsInertAndReadsBack(t *testing.T) {
	t.Parallel()
	var (
		random  = rand.New(rand.NewPCG(1, 2))
		pieces  = []string{"'", "=", "-", "@", "1", "e", "x", " ", ";", ",", `"`, "\t", "\n", "я", "true", ".", "7.65612E+16"}
		formula = regexp.MustCompile(`(^|[;\t\n])[ "]*[=+@-]`)
		file    bytes.Buffer
		want    []string
	)
	out := csv.NewWriter(&file)
	rows := [][]string{{"id", "other"}}
	for range 20_000 {
		text := ""
		for range 1 + random.IntN(6) {
			text += pieces[random.IntN(len(pieces))]
		}
		cell := spreadsheet.Guard(text)
		if formula.MatchString(cell) {
			t.Fatalf("%q became %q, which may be run", text, cell)
		}
		rows, want = append(rows, []string{cell, "x"}), append(want, text)
	}
	if err := out.WriteAll(rows); err != nil {
		t.Fatal(err)
	}
	var got []string
	err := tables.ReadRows(&file, []string{"id"}, nil, func(cells []string) error {
		if got = append(got, cells[0]); cells[0] != want[len(got)-1] {
			t.Fatalf("%q read back as %q", want[len(got)-1], cells[0])
		}
		return nil
	})
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("read %d of %d: %v", len(got), len(want), err)
	}
}
