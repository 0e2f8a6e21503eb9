// Package eval measures the detectors against labelled players, and fits
// baselines on them.
package eval

import (
	"fmt"
	"os"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
)

// A Label is what is known of one player in one match.
type Label struct {
	Cheater bool
	// Cheat names the kind, where the file has that column.
	Cheat string
}

// A Seat is one player in one match.
type Seat struct{ Match, Player string }

// Labels holds the players who are known to be honest or to cheat.
type Labels map[Seat]Label

// ReadLabels reads files with the columns match, player and label, where the
// label is honest, cheater or unknown.
func ReadLabels(paths ...string) (Labels, error) {
	labels := Labels{}
	for _, path := range paths {
		if err := labels.read(path); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return labels, nil
}

func (l Labels) read(path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	return tables.ReadRows(f, []string{"match", "player", "label"}, []string{"cheat"}, func(cells []string) error {
		seat, label := Seat{cells[0], cells[1]}, Label{Cheat: cells[3]}
		switch strings.ToLower(cells[2]) {
		case "unknown":
			return nil
		case "cheater":
			label.Cheater = true
		case "honest":
		default:
			return fmt.Errorf("the label %.40q is not honest, cheater or unknown", cells[2])
		}
		if other, ok := l[seat]; ok && other.Cheater != label.Cheater {
			return fmt.Errorf("player %q of match %q is labelled both honest and cheater", seat.Player, seat.Match)
		}
		l[seat] = label
		return nil
	})
}
