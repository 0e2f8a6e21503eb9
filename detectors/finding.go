package detectors

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
)

// maxEvidence is how many moments a finding keeps: more than a moderator
// watches before they know.
const maxEvidence = 10

// worthMentioning is the rarity, about one honest player in 20, from which a
// summary speaks of a signal that is not the detector's strongest.
const worthMentioning rarity = -3

// describe fills in a finding from what the pass counted, and returns its rarity.
func (p *Pass) describe(f *Finding, baseline *Baseline) rarity {
	var (
		counted  []int
		rarities []rarity
		rarityOf = map[int]rarity{}
		measures = map[int]Measure{}
	)
	for i, t := range p.tallies {
		if t.chances == 0 {
			continue
		}
		signal := p.detector.Signals[i]
		m := Measure{Signal: signal.Name, Chances: t.chances, Successes: len(t.moments), Honest: baseline.norm(signal)}
		measures[i], rarityOf[i] = m, rarity(m.Honest.logTail(float64(m.Successes), float64(m.Chances)))
		f.Measures, counted, rarities = append(f.Measures, m), append(counted, i), append(rarities, rarityOf[i])
	}
	slices.SortStableFunc(counted, func(a, b int) int { return cmp.Compare(rarityOf[a], rarityOf[b]) })

	var sentences []string
	for rank, i := range counted {
		if rank == 0 || rarityOf[i] <= worthMentioning {
			sentences = append(sentences, p.detector.Signals[i].sentence(measures[i]))
		}
		f.Evidence = p.appendEvidence(f.Evidence, i)
	}
	f.Summary = strings.Join(sentences, " ")
	overall := combine(rarities)
	f.Score = overall.score()
	return overall
}

// sentence states a count beside the honest rate, and the sample behind that.
// It makes no claim of rarity, which a small sample could not support.
func (s *Signal) sentence(m Measure) string {
	count := fmt.Sprintf("%s in %d of %d %s", s.Did, m.Successes, m.Chances, s.Chances)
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
	return strconv.FormatFloat(100*share, 'f', 0, 64) + "%"
}

// appendEvidence adds the strongest moments of one signal, except those that
// another signal already shows.
func (p *Pass) appendEvidence(evidence []Evidence, signal int) []Evidence {
	moments := p.tallies[signal].moments
	slices.SortStableFunc(moments, func(a, b Moment) int { return cmp.Compare(b.Strength, a.Strength) })
	start, _ := p.Match.Span()
	for _, m := range moments {
		if len(evidence) == maxEvidence {
			break
		}
		e := Evidence{
			Start: round(max(m.Start, start), 4), At: round(m.At, 4), End: round(m.End, 4), Round: p.facts.round(m.At),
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
