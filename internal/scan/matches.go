package scan

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

// Matches keeps one report of each match, however often and in whatever order
// it is given. The zero value is ready to use.
type Matches struct {
	current map[[2]string]*detectors.Report
	// Repeats counts the reports of a match that already had one.
	Repeats int
}

// Add takes over a report. Of two of the same match, it keeps the one that the
// pipeline would: the one with more findings that did not abstain, then the
// longer, then the one that flags fewer players.
func (m *Matches) Add(r *detectors.Report) {
	if m.current == nil {
		m.current = map[[2]string]*detectors.Report{}
	}
	key := [2]string{r.Game, r.Match}
	if other := m.current[key]; other != nil {
		if m.Repeats++; compareReports(r, other) <= 0 {
			return
		}
	}
	m.current[key] = r
}

// Reports returns the reports by game, and then by match.
func (m *Matches) Reports() []*detectors.Report {
	return slices.SortedFunc(maps.Values(m.current), func(a, b *detectors.Report) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Match, b.Match))
	})
}

func compareReports(a, b *detectors.Report) int {
	judgedA, flaggedA := census(a)
	judgedB, flaggedB := census(b)
	bytesA, _ := json.Marshal(a) // a report always encodes
	bytesB, _ := json.Marshal(b)
	return cmp.Or(judgedA-judgedB, cmp.Compare(a.Duration, b.Duration), flaggedB-flaggedA, bytes.Compare(bytesA, bytesB))
}

func census(r *detectors.Report) (judged, flagged int) {
	for i := range r.Players {
		if judged += checksRun(&r.Players[i]); r.Players[i].Flagged {
			flagged++
		}
	}
	return judged, flagged
}

func checksRun(p *detectors.PlayerReport) (ran int) {
	for _, f := range p.Findings {
		if f.Abstained == "" {
			ran++
		}
	}
	return ran
}

// DropEvidence leaves a player's counts, which are small enough to keep for
// thousands of matches.
func DropEvidence(p *detectors.PlayerReport) {
	for i := range p.Findings {
		p.Findings[i].Summary, p.Findings[i].Evidence = "", nil
	}
}
