package matchtest

import (
	"math"
	"slices"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/hindsight-anticheat/hindsight/match"
)

// Diff says how two matches differ in meaning, or returns "". The numbering of
// labels makes no difference, nor does a column in which every cell is unknown.
func Diff(want, got *match.Match) string {
	return cmp.Diff(meaning(want), meaning(got), cmpopts.EquateNaNs(), cmpopts.EquateEmpty())
}

func meaning(m *match.Match) map[string]any {
	header := *m
	header.Labels, header.Players = nil, slices.Clone(m.Players)
	parts := map[string]any{"match": &header}
	for i := range header.Players {
		p := &header.Players[i]
		for _, c := range p.Track.Columns() {
			key := p.ID + " " + c.Name
			switch {
			case c.Numbers != nil:
				if slices.ContainsFunc(*c.Numbers, func(v float32) bool { return !math.IsNaN(float64(v)) }) {
					parts[key] = *c.Numbers
				}
			case c.Flags != nil:
				if slices.ContainsFunc(*c.Flags, func(f match.Flag) bool { return f != 0 }) {
					parts[key] = *c.Flags
				}
			case slices.ContainsFunc(*c.Labels, func(l match.Label) bool { return l != 0 }):
				var texts []string
				for _, l := range *c.Labels {
					texts = append(texts, m.Text(l))
				}
				parts[key] = texts
			}
		}
		p.Track = match.Track{Time: p.Track.Time}
	}
	return parts
}
