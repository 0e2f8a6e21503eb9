package detectors

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
)

// maxEvidence is how many moments a finding keeps: more than a moderator
// watches before they know.
const maxEvidence = 10

// A summary speaks of a detector's strongest signal, and of up to two more that
// are as rare as one honest player in 20 or, in a pool, add this much to the sum.
const (
	worthMentioning, worthMentioningInPool = 3, 0.25
	mostSentences                          = 3
)

// finding writes down what the pass counted, to be scored afterwards.
func (p *Pass) finding(s *Suite) Finding {
	d := p.detector
	f := Finding{Detector: d.Name, Version: d.Version, Abstained: p.abstained}
	if f.Abstained != "" {
		return f
	}
	var counted []int
	for i, t := range p.tallies {
		if signal := d.Signals[i]; t.chances > 0 {
			counted = append(counted, i)
			f.Measures = append(f.Measures, Measure{Signal: signal.Name, Did: signal.Did, Of: signal.Chances, Chances: t.chances, Successes: len(t.moments)})
		}
	}
	_, against := s.weigh(d, f.Measures)
	least := float64(worthMentioning)
	if d.Pooled {
		least = worthMentioningInPool
	}
	f.Pooled, f.Certain = d.Pooled, d.Certain
	f.Summary = strings.Join(append([]string{summarise(f.Measures, against, least)}, p.notes...), " ")
	for _, i := range strongestFirst(against) {
		f.Evidence = p.appendEvidence(f.Evidence, counted[i])
	}
	return f
}

// strongestFirst returns the indices of the strengths, in falling order of those.
func strongestFirst(strengths []float64) []int {
	order := make([]int, len(strengths))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(strengths[b], strengths[a]) })
	return order
}

func summarise(measures []Measure, against []float64, worthMentioning float64) string {
	var sentences []string
	for rank, i := range strongestFirst(against) {
		if rank == 0 || rank < mostSentences && against[i] >= worthMentioning {
			sentences = append(sentences, measures[i].String())
		}
	}
	return strings.Join(sentences, " ")
}

// String states the count beside the honest rate, and the sample behind that. It
// makes no claim of rarity, which a small sample could not support.
func (m Measure) String() string {
	count := fmt.Sprintf("%s in %d of %d %s", m.Did, m.Successes, m.Chances, m.Of)
	if m.Honest.Sample == 0 {
		return fmt.Sprintf("%s; no honest players have been measured in this game, so %s is assumed.", count, percent(m.Honest.Rate))
	}
	return fmt.Sprintf("%s; honest players manage %s (over %d player-matches).", count, percent(m.Honest.Rate), m.Honest.Sample)
}

func percent(share float64) string {
	switch {
	case share < 0.001:
		return "under 0.1%"
	case share < 0.01:
		return strconv.FormatFloat(100*share, 'f', 1, 64) + "%"
	}
	return strconv.FormatFloat(math.Round(100*share), 'f', 0, 64) + "%"
}

// appendEvidence adds the strongest moments of one signal, except those that
// another signal already shows.
func (p *Pass) appendEvidence(evidence []Evidence, signal int) []Evidence {
	moments := p.tallies[signal].moments
	slices.SortStableFunc(moments, func(a, b Moment) int { return cmp.Compare(b.Strength, a.Strength) })
	for _, m := range moments {
		if len(evidence) == maxEvidence {
			break
		}
		e := Evidence{
			Start: round(max(m.Start, p.facts.start), 4), At: round(m.At, 4), End: round(m.End, 4), Round: p.facts.round(m.At),
			Signal: p.detector.Signals[signal].Name, Summary: m.Summary, Figures: m.Figures,
		}
		if m.Target != match.Nobody {
			e.Target = p.Match.Players[m.Target].ID
		}
		if slices.ContainsFunc(evidence, func(shown Evidence) bool { return shown.Target == e.Target && shown.Start < e.At && e.At < shown.End }) {
			continue
		}
		for name, v := range e.Figures {
			e.Figures[name] = round(v, 2)
		}
		if m.Plot != nil {
			e.Plot = m.Plot()
		}
		evidence = append(evidence, e)
	}
	return evidence
}
