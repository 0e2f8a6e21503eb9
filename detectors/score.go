package detectors

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// defaultFalseAlarms is the budget of a profile that sets none.
const defaultFalseAlarms = 1.0 / 1000

func (s *Suite) budget() float64 { return cmp.Or(s.Profile.FalseAlarms, defaultFalseAlarms) }

// Rescore sets a player's scores and flags from their measures, by the suite's
// baseline and budget, as [Suite.Run] does. It leaves summaries and evidence alone.
func (s *Suite) Rescore(player *PlayerReport) {
	rarities := map[int]rarity{}
	for i := range player.Findings {
		f := &player.Findings[i]
		if d := s.detector(f.Detector); d != nil && len(f.Measures) > 0 {
			rarities[i], _ = s.weigh(d, f.Measures)
		}
	}
	player.Score, player.Flagged = judge(player.Findings, rarities, s.budget(), s.IncludeBots || !player.Bot)
}

func (s *Suite) detector(name string) *Detector {
	if i := slices.IndexFunc(s.Detectors, func(d *Detector) bool { return d.Name == name }); i >= 0 {
		return s.Detectors[i]
	}
	return nil
}

// weigh sets the measures' norms, and returns how rare they are together and how
// much each speaks against the player.
func (s *Suite) weigh(d *Detector, measures []Measure) (together rarity, against []float64) {
	s.Baseline.setNorms(d, measures)
	if d.Pooled {
		pool := s.Baseline.pool(d)
		sum, parts := pool.sum(d.Signals, measures)
		return pool.rarity(sum), parts
	}
	var rarities []rarity
	for _, m := range measures {
		r := m.Honest.rarity(float64(m.Successes), float64(m.Chances))
		rarities, against = append(rarities, r), append(against, -float64(r))
	}
	return combine(rarities, nil), against
}

// certainShare is a [Detector.Certain] detector's share of the budget, where any other has 1.
const certainShare = 0.05

// judge scores the findings that have a rarity, by index, and then the player.
func judge(findings []Finding, rarities map[int]rarity, budget float64, mayFlag bool) (score float64, flagged bool) {
	var (
		all    []rarity
		shares []float64
	)
	for i := range findings {
		if r, judged := rarities[i]; judged && findings[i].Certain {
			all, shares = append(all, r), append(shares, certainShare)
		} else if judged {
			all, shares = append(all, r), append(shares, 1)
		}
	}
	// Passing only the certain checks says next to nothing.
	if !slices.Contains(shares, 1) {
		all, shares = append(all, unjudged), append(shares, 1)
	}
	overall := combine(all, shares)
	flagged = mayFlag && overall.within(budget)
	for i := range findings {
		r, judged := rarities[i]
		findings[i].Score, findings[i].Flagged = r.score(), judged && flagged && r.within(budget)
	}
	return overall.score(), flagged
}

// A rarity is the natural logarithm of the share of honest players who look at
// least as suspicious. It is zero or less.
type rarity float64

// Under fewestSuccesses, each is never rarer than byAccident, however few the
// chances: a baseline cannot know every way in which a record goes wrong twice.
const (
	fewestSuccesses        = 3
	byAccident      rarity = -2.5 // one in 12
)

func (n Norm) rarity(successes, chances float64) rarity {
	if successes < 1 { // which faded counts can be
		return 0
	}
	r := rarity(n.logTail(successes, chances))
	if successes < fewestSuccesses {
		return max(r, byAccident*rarity(min(successes, fewestSuccesses-1)))
	}
	return r
}

// Score returns what the measure would score alone, on the scale of [PlayerReport.Score].
func (m Measure) Score() float64 {
	return m.Honest.rarity(float64(m.Successes), float64(m.Chances)).score()
}

// unjudged is the rarity of the median honest player, which is all that can be
// said of one who could not be checked.
const unjudged rarity = -math.Ln2

// combine returns the rarity of several together, which is their harmonic
// mean, weighted by any shares. It keeps the budget of false alarms however much they overlap: the
// same fight seen by two detectors is as rare as seen by one, and one rare
// result among many is discounted for the many tries.
func combine(rarities []rarity, shares []float64) rarity {
	// Sums are taken around the rarest, so that neither end loses its digits.
	rarest, terms := slices.Min(rarities), make([]float64, len(rarities))
	for i, r := range rarities {
		terms[i] = math.Expm1(float64(rarest - r))
	}
	return min(0, rarest-rarity(math.Log1p(stat.Mean(terms, shares))))
}

// within reports whether the rarity is inside a budget of false alarms.
func (r rarity) within(budget float64) bool { return float64(r) <= math.Log(budget) }

// score puts a rarity on the scale from 0 to 1: one in 10 is 0.5, one in 1,000
// is 0.9 and one in a million 0.97. It nears 1 so slowly that even the most
// blatant cheats keep their order.
func (r rarity) score() float64 {
	nines := float64(r) / math.Ln10
	return nines * nines / (nines*nines + 1)
}
