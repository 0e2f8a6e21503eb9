package tables

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// sortEvents leaves events that are in order of time as they are. If they are
// not, their order within a tick means nothing either, and causes are put
// before their effects.
func sortEvents(events []match.Event) {
	if !slices.IsSortedFunc(events, func(a, b match.Event) int { return cmp.Compare(a.Time, b.Time) }) {
		slices.SortStableFunc(events, byCause)
	}
}

func byCause(a, b match.Event) int {
	return cmp.Or(cmp.Compare(a.Time, b.Time), stage(a.Kind)-stage(b.Kind), a.Player-b.Player, a.Target-b.Target)
}

// stage orders the kinds within a tick. Their numbers do, but for the rounds.
func stage(kind match.Kind) int {
	if kind == match.RoundStart {
		return int(match.RoundEnd) + 1
	}
	return int(kind)
}

// putInOrder sorts a player's samples by time and drops repeats. Two different
// samples of one moment contradict each other; rows says where each came from.
func putInOrder(p *match.Player, rows []int32) error {
	times := p.Track.Time
	rising := true
	for i := 1; i < len(times) && rising; i++ {
		rising = times[i] > times[i-1]
	}
	if rising {
		return nil
	}
	columns := slices.DeleteFunc(p.Track.Columns(), func(c match.Column) bool { return c.Len() == 0 })
	order := make([]int, len(times))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(times[a], times[b]), a-b) })
	kept := order[:1]
	for _, i := range order[1:] {
		last := kept[len(kept)-1]
		if times[i] != times[last] {
			kept = append(kept, i)
		} else if name := difference(columns, last, i); name != "" {
			return fmt.Errorf("row %d: it contradicts row %d, which has the same time but another %s for player %s%s",
				rows[i], rows[last], name, quote(p.ID), mergedHint(p.ID))
		}
	}
	pick(&p.Track.Time, kept)
	for _, c := range columns {
		pick(c.Numbers, kept)
		pick(c.Flags, kept)
		pick(c.Labels, kept)
	}
	return nil
}

// difference names the first column in which two samples differ.
func difference(columns []match.Column, a, b int) string {
	for _, c := range columns {
		if differ(c.Numbers, a, b) || differ(c.Flags, a, b) || differ(c.Labels, a, b) {
			return tableName(c)
		}
	}
	return ""
}

func differ[S ~[]E, E cmp.Ordered](cells *S, a, b int) bool {
	return cells != nil && cmp.Compare((*cells)[a], (*cells)[b]) != 0 // unlike !=, it takes two NaNs for equal
}

func pick[S ~[]E, E any](cells *S, indices []int) {
	if cells == nil {
		return
	}
	picked := make(S, len(indices))
	for i, from := range indices {
		picked[i] = (*cells)[from]
	}
	*cells = picked
}
