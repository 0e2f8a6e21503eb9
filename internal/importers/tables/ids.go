package tables

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hindsight-anticheat/hindsight/match"
)

// player returns the player that a cell names. The cell may be empty; an id
// that match.json does not list gives false.
func (in *importer) player(t *table, c column) (int, bool) {
	id := t.text(c)
	if i, ok := in.players[id]; ok {
		return i, true
	}
	if isMissing(id) {
		return match.Nobody, true
	}
	id = asWhole(id)
	if i, ok := in.players[id]; ok {
		return i, true
	}
	if err := in.checkStranger(id); err != nil {
		t.failf("%s %w", c.name, err)
	}
	return match.Nobody, false
}

// asWhole undoes what is done to a column of ids that is taken for numbers: a
// data frame makes floats of them if it has gaps, and a spreadsheet groups digits.
func asWhole(id string) string {
	if smallFloat.MatchString(id) {
		return id[:len(id)-len(".0")]
	}
	if grouped.MatchString(id) {
		return notDigit.ReplaceAllString(id, "")
	}
	return id
}

// exactDigits is how many digits of a number a spreadsheet or a float64 keeps.
const exactDigits = 15

var (
	smallFloat = regexp.MustCompile(`^\d{1,15}[.,]0$`)
	grouped    = regexp.MustCompile(`^\d{1,3}([,.'’\p{Zs}]\d{3})+$`)
	notDigit   = regexp.MustCompile(`\D`)
	// roundedNumber ends with what 7.65612E+16, the fate of every Steam id, is in full.
	roundedNumber = regexp.MustCompile(`^(\d[.,]\d+[eE]\+?\d+|\d[eE]\+\d+|\d{16,}[.,]0+|76561200000000000)$`)
	steamID       = regexp.MustCompile(`^76561\d{12}$`)
)

func errRounded(id string) error {
	return fmt.Errorf("%s is an id that a spreadsheet or a float has rounded; export it again with the column as text", quote(id))
}

func checkNotRounded(id string) error {
	if roundedNumber.MatchString(id) {
		return errRounded(id)
	}
	return nil
}

// couldBeRounded reports whether an id is a long number that a spreadsheet or a
// float64 would leave as it is, which about one whole id in eight is.
func couldBeRounded(id string) bool {
	if len(id) <= exactDigits || strings.Trim(id, "0123456789") != "" {
		return false
	}
	v, _ := strconv.ParseFloat(id, 64)
	return id == strconv.FormatFloat(v, 'f', -1, 64) || id == strconv.FormatFloat(v, 'f', 0, 64)
}

// checkStranger refuses an id that is no player's because it was spoilt in saving.
func (in *importer) checkStranger(id string) error {
	if !utf8.ValidString(id) {
		return fmt.Errorf("%s is not Unicode; save the table as UTF-8", quote(id))
	}
	if couldBeRounded(id) {
		v, _ := strconv.ParseFloat(id, 64)
		digits := min(len(strings.TrimRight(id, "0")), exactDigits)
		for i := range in.match.Players {
			whole, err := strconv.ParseFloat(in.match.Players[i].ID, 64)
			if err == nil && strconv.FormatFloat(whole, 'e', digits-1, 64) == strconv.FormatFloat(v, 'e', digits-1, 64) {
				return errRounded(id)
			}
		}
	}
	return checkNotRounded(id)
}

// checkNoneRounded finds the rounding that no id shows alone: two players who
// have come to share one, or Steam ids that all look rounded.
func checkNoneRounded(players []match.Player) error {
	const tooMany = 6 // as many whole ids all look rounded in 1 match of 260,000
	seen, steam, suspect := map[string]bool{}, 0, []string(nil)
	for i := range players {
		id := players[i].ID
		if seen[id] && couldBeRounded(id) {
			return fmt.Errorf("two players have one id: %w", errRounded(id))
		}
		if seen[id] = true; steamID.MatchString(id) {
			if steam++; couldBeRounded(id) {
				suspect = append(suspect, id)
			}
		}
	}
	if len(suspect) == steam && steam >= tooMany {
		return fmt.Errorf("all %d Steam ids have lost their last digits: %w", steam, errRounded(suspect[0]))
	}
	return nil
}

// mergedHint is added to a contradiction among the samples under one id.
func mergedHint(id string) string {
	if couldBeRounded(id) {
		return "; has a spreadsheet or a float rounded two ids into this one?"
	}
	return ""
}
