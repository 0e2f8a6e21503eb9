package scan

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

// A Dossier is what there is to see of one player, flagged or not.
type Dossier struct {
	*Player
	// Moments has the strongest first.
	Moments    []Moment `json:"moments"`
	NotChecked []Gap    `json:"not_checked"`
}

// A Moment is a piece of evidence, and where to find it.
type Moment struct {
	Match    string `json:"match"`
	Name     string `json:"name,omitempty"`
	Detector string `json:"detector"`
	// Flagged means that its detector flagged the player in this match.
	Flagged bool `json:"flagged"`
	// Tick is nil in a match that counts in seconds.
	Tick *int64 `json:"tick"`
	detectors.Evidence

	report   *detectors.Report
	strength float64
}

// A Gap is a detector's reason for not judging a player.
type Gap struct {
	Detector string   `json:"detector"`
	Reason   string   `json:"reason"`
	Matches  []string `json:"matches"`
}

// laterMoment discounts each moment of a finding against the one before, so that
// a single match does not fill the list.
const laterMoment = 0.8

// Dossier returns the player with at most so many moments.
func (p *Player) Dossier(moments int) *Dossier {
	d := &Dossier{Player: p, Moments: []Moment{}, NotChecked: []Gap{}}
	for _, a := range p.Matches {
		for _, f := range a.player.Findings {
			if f.Abstained != "" {
				d.addGap(a.Match, &f)
			}
			for rank, e := range f.Evidence {
				m := Moment{Match: a.Match, Name: a.Name, Detector: f.Detector, Flagged: f.Flagged, Evidence: e, report: a.report}
				if a.report.TickRate > 0 {
					m.Tick = new(int64(math.Round(e.At * a.report.TickRate)))
				}
				if i := slices.IndexFunc(f.Measures, func(m detectors.Measure) bool { return m.Signal == e.Signal }); i >= 0 {
					m.strength = min(f.Score, f.Measures[i].Score()) * math.Pow(laterMoment, float64(rank))
				}
				d.Moments = append(d.Moments, m)
			}
		}
	}
	slices.SortStableFunc(d.Moments, func(a, b Moment) int { return cmp.Compare(b.strength, a.strength) })
	d.Moments = d.Moments[:min(len(d.Moments), moments)]
	return d
}

func (d *Dossier) addGap(match string, f *detectors.Finding) {
	i := slices.IndexFunc(d.NotChecked, func(g Gap) bool { return g.Detector == f.Detector && g.Reason == f.Abstained })
	if i < 0 {
		i, d.NotChecked = len(d.NotChecked), append(d.NotChecked, Gap{Detector: f.Detector, Reason: f.Abstained})
	}
	d.NotChecked[i].Matches = append(d.NotChecked[i].Matches, match)
}

// Find returns the players with an id, or else with a name that only one id wore.
// There are several when the id is in more than one game, or is scoped to a match.
func Find(players []*Player, idOrName string) ([]*Player, error) {
	where := func(fits func(text string) bool) []*Player {
		return slices.DeleteFunc(slices.Clone(players), func(p *Player) bool { return !fits(p.ID) && !slices.ContainsFunc(p.Names, fits) })
	}
	if found := slices.DeleteFunc(slices.Clone(players), func(p *Player) bool { return p.ID != idOrName }); len(found) > 0 {
		return found, nil
	}
	found := where(func(text string) bool { return text == idOrName })
	if len(found) == 0 {
		found = where(func(text string) bool { return strings.EqualFold(text, idOrName) })
	}
	if slices.ContainsFunc(found, func(p *Player) bool { return p.ID != found[0].ID }) {
		return nil, fmt.Errorf("several players go by %q; give one's id: %s", idOrName, listOf(found))
	} else if len(found) > 0 {
		return found, nil
	}
	problem := fmt.Sprintf("no player has the id or name %q", idOrName)
	if near := where(func(text string) bool { return strings.Contains(strings.ToLower(text), strings.ToLower(idOrName)) }); len(near) > 0 {
		problem += "; it is part of " + listOf(near)
	} else if len(players) > 0 {
		problem += "; --by-player lists them all, such as " + listOf(players)
	}
	return nil, errors.New(problem)
}

func listOf(players []*Player) string {
	const most = 5
	var titles []string
	for _, p := range players[:min(len(players), most)] {
		titles = append(titles, p.title())
	}
	if len(players) > most {
		titles = append(titles, fmt.Sprintf("and %d more", len(players)-most))
	}
	return cli.Plain(strings.Join(titles, ", "))
}

// DropPlots leaves of a player's evidence what a [Dossier] shows.
func DropPlots(p *detectors.PlayerReport) {
	for _, f := range p.Findings {
		for i := range f.Evidence {
			f.Evidence[i].Plot = nil
		}
	}
}
