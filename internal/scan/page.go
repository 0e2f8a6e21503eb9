package scan

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/offline"
	"github.com/hindsight-anticheat/hindsight/match"
)

// A Page follows a scan, and then makes the page that plays its moments.
//
// Which those are is known only at the end, and a season's matches do not fit in
// memory. So it keeps reports, and only the matches that it is likeliest to show.
// Any other that it shows, it analyses again.
type Page struct {
	analyzer *analyzer.Analyzer
	format   Format
	matches  Matches
	files    map[*detectors.Report]string
	// flagged holds the first matches that flag someone, by file, up to keptSamples.
	flagged map[string]*analyzer.Result
	samples int
	last    *analyzer.Result
}

// keptSamples is about ten CS2 matches, in 200 MB.
const keptSamples = 4_000_000

// NewPage returns the page of a scan that has yet to start.
func NewPage(a *analyzer.Analyzer, format Format) *Page {
	return &Page{analyzer: a, format: format, files: map[*detectors.Report]string{}, flagged: map[string]*analyzer.Result{}}
}

// Add notes a match. The caller may go on to trim the result's report.
func (p *Page) Add(result *analyzer.Result) {
	p.last = new(*result)
	p.last.Report = copyOf(result.Report)
	if samples := p.samples + weight(result.Match); samples <= keptSamples && len(result.Report.Suspicions()) > 0 {
		p.flagged[result.Name], p.samples = p.last, samples
	}
	brief := copyOf(result.Report)
	for i := range brief.Players {
		DropPlots(&brief.Players[i])
	}
	p.files[brief] = result.Name
	p.matches.Add(brief)
}

// weight is the memory that a match takes, in samples.
func weight(m *match.Match) int {
	const event = 3
	samples := event * len(m.Events)
	for i := range m.Players {
		samples += m.Players[i].Track.Len()
	}
	return samples
}

// copyOf copies a report down to its lists of evidence.
func copyOf(r *detectors.Report) *detectors.Report {
	c := *r
	c.Players = slices.Clone(c.Players)
	for i := range c.Players {
		findings := slices.Clone(c.Players[i].Findings)
		for k := range findings {
			findings[k].Evidence = slices.Clone(findings[k].Evidence)
		}
		c.Players[i].Findings = findings
	}
	return &c
}

// A Choice says which moments a page shows.
type Choice struct {
	// Player is an id or a name, of whom at most Moments are shown, flagged or not.
	// Without one, all flagged moments are.
	Player  string
	Moments int
	// Sums takes in the players who are flagged only by their matches together.
	Sums        bool
	IncludeBots bool
}

// A showing is what is wanted of one match.
type showing struct {
	report   *detectors.Report
	suspects []offline.Suspect
}

// Make returns the page, which has the most suspect matches first.
func (p *Page) Make(ctx context.Context, choice Choice) (*offline.Page, error) {
	showings, err := choice.among(p.matches.Players(choice.IncludeBots))
	if err != nil {
		return nil, err
	}
	page := offline.NewPage(offline.MaxBytes)
	for _, s := range showings {
		if err := page.Add(ctx, s.suspects, func() (*analyzer.Result, error) { return p.resultOf(ctx, s.report) }); err != nil {
			return nil, err
		}
	}
	switch {
	case len(p.files) == 0:
		page.Notices = append(page.Notices, "No match could be read, so there is nothing to play.")
	case len(showings) == 0:
		page.Notices = append(page.Notices, "No one was flagged, so there is nothing to play. That does not show that anyone is clean: "+
			"scan with --player to watch a player's strongest moments anyway.")
	}
	page.Finish()
	return page, nil
}

func (p *Page) resultOf(ctx context.Context, r *detectors.Report) (*analyzer.Result, error) {
	if p.files[r] == p.last.Name {
		return p.last, nil
	}
	if kept := p.flagged[p.files[r]]; kept != nil {
		return kept, nil
	}
	result, err := analyzeFile(ctx, p.analyzer, p.format, p.files[r])
	if err == nil && !slices.EqualFunc(r.Players, result.Report.Players, func(a, b detectors.PlayerReport) bool { return a.ID == b.ID && a.Score == b.Score }) {
		err = fmt.Errorf("%s changed during the scan", p.files[r])
	}
	return result, err
}

func (c Choice) among(players []*Player) (showings []showing, err error) {
	if c.Player != "" {
		if players, err = Find(players, c.Player); err != nil {
			return nil, err
		}
	}
	for _, p := range players {
		moments := c.momentsOf(p)
		byScore := slices.Clone(p.Matches)
		slices.SortStableFunc(byScore, func(a, b Appearance) int { return cmp.Compare(b.Score, a.Score) })
		for rank, a := range byScore {
			suspect := offline.Suspect{ID: p.ID}
			for _, m := range moments {
				if m.report == a.report {
					suspect.Moments = append(suspect.Moments, offline.Moment{Detector: m.Detector, Evidence: m.Evidence})
				}
			}
			// Findings that have no moment, as of a match with events only, are still worth reading.
			if len(suspect.Moments) > 0 || c.flags(p, a) || c.Player != "" && rank == 0 && len(moments) == 0 {
				showings = withSuspect(showings, a.report, suspect)
			}
		}
	}
	return showings, nil
}

func withSuspect(showings []showing, r *detectors.Report, s offline.Suspect) []showing {
	i := slices.IndexFunc(showings, func(s showing) bool { return s.report == r })
	if i < 0 {
		i, showings = len(showings), append(showings, showing{report: r})
	}
	showings[i].suspects = append(showings[i].suspects, s)
	return showings
}

// flags reports whether a match is a reason for showing a player as flagged.
func (c Choice) flags(p *Player, a Appearance) bool {
	return c.Player == "" && (a.Flagged || c.bySum(p, a.Match))
}

func (c Choice) bySum(p *Player, match string) bool {
	return c.Sums && p.Sum != nil && p.Sum.Flagged && slices.Contains(p.Sum.Matches, match)
}

func (c Choice) momentsOf(p *Player) []Moment {
	if c.Player != "" {
		return p.Dossier(c.Moments).Moments
	}
	return slices.DeleteFunc(p.Dossier(math.MaxInt).Moments, func(m Moment) bool {
		alone := m.Flagged && slices.ContainsFunc(p.Matches, func(a Appearance) bool { return a.report == m.report && a.Flagged })
		together := c.bySum(p, m.Match) && slices.ContainsFunc(p.Sum.Findings, func(f detectors.Finding) bool { return f.Detector == m.Detector && f.Flagged })
		return !alone && !together
	})
}
