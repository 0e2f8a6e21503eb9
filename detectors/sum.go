package detectors

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"
)

// halfLife is how long evidence takes to count half as much.
const halfLife = 30 * 24 * time.Hour

// SumWindow is how many of a player's latest matches Hindsight gives to [AddUp].
// It bounds what one more match costs.
const SumWindow = 50

// An Appearance is what one match's report says of one player.
type Appearance struct {
	Match string
	// PlayedAt may be zero for all of a player's matches, and then none fades.
	PlayedAt time.Time
	Findings []Finding
}

// A Sum is one player's matches added up.
type Sum struct {
	// Score and Flagged are as in [PlayerReport], for all the matches together.
	// A single match may be flagged although the sum is not.
	Score   float64 `json:"score"`
	Flagged bool    `json:"flagged"`
	// Findings have measures whose counts are the plain totals, and no evidence.
	Findings []Finding `json:"detectors"`
	// Matches lists those with a success in a signal that is a reason for the flag.
	Matches []string `json:"matches,omitempty"`
}

// AddUp judges a player on several matches of one game, within a budget of false
// alarms, where zero is the default. Order and repeats make no difference.
//
// It adds chances and successes, not scores, so more matches only pin down the
// player's own rate: a careful cheater's stands out in the end, and an honest
// regular's never does. Counts fade with their age before the latest match, whose
// norms and detector versions are the ones used. Pooled detectors are left out,
// since in the long run they measure skill.
//
// A sum flags only when two matches or more count against the player. What
// happened in one alone has been judged already, by its report.
func AddUp(appearances []Appearance, falseAlarms float64) Sum {
	appearances = slices.Clone(appearances)
	slices.SortFunc(appearances, func(a, b Appearance) int {
		return cmp.Or(cmp.Compare(a.Match, b.Match), a.PlayedAt.Compare(b.PlayedAt))
	})
	appearances = slices.CompactFunc(appearances, func(a, b Appearance) bool { return a.Match == b.Match })
	slices.SortStableFunc(appearances, func(a, b Appearance) int { return b.PlayedAt.Compare(a.PlayedAt) })

	var ledgers []*ledger
	for _, a := range appearances {
		weight := math.Exp2(-appearances[0].PlayedAt.Sub(a.PlayedAt).Hours() / halfLife.Hours())
		for _, f := range a.Findings {
			if f.Pooled || len(f.Measures) == 0 {
				continue
			}
			i := slices.IndexFunc(ledgers, func(l *ledger) bool { return l.detector == f.Detector })
			if i < 0 {
				i, ledgers = len(ledgers), append(ledgers, &ledger{detector: f.Detector, version: f.Version, certain: f.Certain})
			}
			if ledgers[i].version == f.Version {
				ledgers[i].add(a.Match, weight, f.Measures)
			}
		}
	}

	sum, rarities, budget := Sum{Findings: []Finding{}}, map[int]rarity{}, cmp.Or(falseAlarms, defaultFalseAlarms)
	for i, l := range ledgers {
		var f Finding
		f, rarities[i] = l.settle()
		sum.Findings = append(sum.Findings, f)
	}
	sum.Score, sum.Flagged = judge(sum.Findings, rarities, budget, true)
	for i, l := range ledgers {
		for _, t := range l.totals {
			if sum.Findings[i].Flagged && t.rarity.within(budget) {
				sum.Matches = append(sum.Matches, t.matches...)
			}
		}
	}
	slices.Sort(sum.Matches)
	if sum.Matches = slices.Compact(sum.Matches); len(sum.Matches) < 2 {
		sum.Flagged, sum.Matches = false, nil
		for i := range sum.Findings {
			sum.Findings[i].Flagged = false
		}
	}
	return sum
}

// A ledger is one detector's measures over many matches.
type ledger struct {
	detector         string
	version, matches int
	certain          bool
	totals           []*total
}

type total struct {
	Measure
	// chances and successes are faded.
	chances, successes float64
	// matches lists those with a success.
	matches []string
	rarity  rarity
}

func (l *ledger) add(match string, weight float64, measures []Measure) {
	l.matches++
	for _, m := range measures {
		i := slices.IndexFunc(l.totals, func(t *total) bool { return t.Signal == m.Signal })
		if i < 0 {
			i, l.totals = len(l.totals), append(l.totals, &total{Measure: Measure{Signal: m.Signal, Did: m.Did, Of: m.Of, Honest: m.Honest}})
		}
		t := l.totals[i]
		t.Chances, t.chances = t.Chances+m.Chances, t.chances+weight*float64(m.Chances)
		t.Successes, t.successes = t.Successes+m.Successes, t.successes+weight*float64(m.Successes)
		if m.Successes > 0 {
			t.matches = append(t.matches, match)
		}
	}
}

func (l *ledger) settle() (Finding, rarity) {
	f := Finding{Detector: l.detector, Version: l.version, Certain: l.certain}
	var (
		rarities []rarity
		against  []float64
	)
	for _, t := range l.totals {
		t.rarity = t.Honest.rarity(t.successes, t.chances)
		f.Measures, rarities, against = append(f.Measures, t.Measure), append(rarities, t.rarity), append(against, -float64(t.rarity))
	}
	f.Summary = fmt.Sprintf("Over %d matches: %s", l.matches, summarise(f.Measures, against, worthMentioning))
	return f, combine(rarities, nil)
}
