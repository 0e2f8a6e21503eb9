package eval

import (
	"fmt"
	"strconv"

	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

func playerMatches(n int) string { return cli.Count(n, "player-match", "player-matches") }

func oneIn(share float64) string { return fmt.Sprintf("1 in %.0f", 1/share) }

// percent shows a small share with enough digits not to look like none.
func percent(share float64) string {
	switch {
	case share == 0 || share == 1:
		return strconv.FormatFloat(100*share, 'f', 0, 64) + "%"
	case share < 0.00001: // past where the digits below would take an exponent
		return "0.00%"
	case share < 0.01:
		return strconv.FormatFloat(100*share, 'g', 2, 64) + "%"
	}
	return strconv.FormatFloat(min(100*share, 99.9), 'f', 1, 64) + "%"
}

// notes says who was left out.
func (c Census) notes() (notes []string) {
	for _, note := range []struct {
		n    int
		says string
	}{
		{c.Repeats, "Files that repeat a match, which counts once: %d."},
		{c.Unlabelled, "Player-matches left out, as unlabelled or unknown: %d."},
		{c.Bots, "Declared bots left out: %d. --include-bots counts them."},
		{c.Absent, "Labels that name a player whom their match does not have: %d."},
	} {
		if note.n > 0 {
			notes = append(notes, fmt.Sprintf(note.says, note.n))
		}
	}
	return notes
}
