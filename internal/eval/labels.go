// Package eval measures the detectors against labelled players, and fits
// baselines on them.
package eval

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/detectors"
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
// label is honest, cheater or unknown. Without any file the labels are nil.
func ReadLabels(paths ...string) (Labels, error) {
	if len(paths) == 0 {
		return nil, nil
	}
	labels := Labels{}
	for _, path := range paths {
		if err := labels.read(path); err != nil {
			return nil, err
		}
	}
	if len(labels) == 0 {
		return nil, errors.New("the labels call no player honest or a cheater")
	}
	return labels, nil
}

func (l Labels) read(path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	err = tables.ReadRows(f, []string{"match", "player", "label"}, []string{"cheat"}, func(cells []string) error {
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
		label.Cheat = max(label.Cheat, l[seat].Cheat) // whichever file comes first
		l[seat] = label
		return nil
	})
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// mismatch sets a label beside a match, for labels that fit no player.
func (l Labels) mismatch(r *detectors.Report) error {
	seat := slices.MinFunc(slices.Collect(maps.Keys(l)), func(a, b Seat) int {
		return cmp.Or(cmp.Compare(a.Match, b.Match), cmp.Compare(a.Player, b.Player))
	})
	has := "no players"
	if len(r.Players) > 0 {
		has = fmt.Sprintf("player %q", r.Players[0].ID)
	}
	return fmt.Errorf("no label is of a player in these matches: the labels have match %q with player %q, and the files have match %q with %s. Labels use the ids inside a match, not its file's name",
		seat.Match, seat.Player, r.Match, has)
}
