package scan

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

// shownMoments is how many moments of a flagged finding the table is followed by.
const shownMoments = 3

type page struct{ cli.Page }

// PrintReport prints a match's players, the most suspicious first, then why any
// are flagged and what could not be checked.
func PrintReport(w io.Writer, file string, r *detectors.Report, includeBots bool) error {
	players := slices.Clone(r.Players)
	slices.SortStableFunc(players, func(a, b detectors.PlayerReport) int { return cmp.Compare(b.Score, a.Score) })

	var p page
	p.Linef("%s  (%s, %s, %s)", r.Match, r.Game, cmp.Or(r.Map, "map unknown"), clock(r.Duration))
	p.Linef("  file: %s", file)
	for _, warning := range r.Warnings {
		p.Linef("  warning: %s", warning)
	}
	rows := [][]string{{"PLAYER", "SHOTS", "HITS", "KILLS", "DEATHS", "SCORE", "RESULT"}}
	for i := range players {
		pl := &players[i]
		rows = append(rows, []string{title(pl), right(pl.Shots, 5), right(pl.Hits, 4), right(pl.Kills, 5), right(pl.Deaths, 6), fmt.Sprintf("%.3f", pl.Score), result(pl, includeBots)})
	}
	p.Table(rows)
	for i := range players {
		for _, f := range players[i].Findings {
			if f.Flagged {
				p.Linef("")
				p.Linef("  %s, %s: %s", title(&players[i]), f.Detector, f.Summary)
				p.moments(r, f.Evidence[:min(len(f.Evidence), shownMoments)])
			}
		}
	}
	p.abstentions(r.Players)
	p.Linef("")
	return p.Print(w)
}

func (p *page) moments(r *detectors.Report, evidence []detectors.Evidence) {
	var rows [][]string
	for _, e := range evidence {
		when := clock(e.At)
		if e.Round > 0 {
			when += fmt.Sprintf(", round %d", e.Round)
		}
		if r.TickRate > 0 {
			when += fmt.Sprintf(", tick %.0f", e.At*r.TickRate)
		}
		rows = append(rows, []string{"  " + when, describe(r, &e)})
	}
	p.Table(rows)
}

func describe(r *detectors.Report, e *detectors.Evidence) string {
	if i := slices.IndexFunc(r.Players, func(p detectors.PlayerReport) bool { return p.ID == e.Target }); i >= 0 {
		return e.Summary + " Enemy: " + title(&r.Players[i])
	}
	return e.Summary
}

// abstentions says, once for each reason, what was not checked.
func (p *page) abstentions(players []detectors.PlayerReport) {
	var reasons []string
	names, affected := map[string][]string{}, map[string]map[string]bool{}
	for _, player := range players {
		for _, f := range player.Findings {
			if f.Abstained == "" {
				continue
			}
			if affected[f.Abstained] == nil {
				reasons, affected[f.Abstained] = append(reasons, f.Abstained), map[string]bool{}
			}
			affected[f.Abstained][player.ID] = true
			if !slices.Contains(names[f.Abstained], f.Detector) {
				names[f.Abstained] = append(names[f.Abstained], f.Detector)
			}
		}
	}
	if len(reasons) > 0 {
		p.Linef("")
		p.Linef("  Not checked:")
	}
	for _, reason := range reasons {
		p.Linef("    %s (%d of %d players): %s", strings.Join(names[reason], ", "), len(affected[reason]), len(players), reason)
	}
}

func title(p *detectors.PlayerReport) string {
	name := p.ID
	if p.Name != "" && p.Name != p.ID {
		name = p.Name + " (" + p.ID + ")"
	}
	if p.Bot {
		name += " [bot]"
	}
	return name
}

// result never says "clean": it says how much was looked at.
func result(p *detectors.PlayerReport, includeBots bool) string {
	ran := checksRun(p)
	switch {
	case p.Flagged:
		return "FLAGGED: " + reasons(p.Findings)
	case ran == 0:
		return "could not be checked"
	case p.Bot && !includeBots:
		return "a bot: never flagged without --include-bots"
	}
	return fmt.Sprintf("not flagged (%d of %d checks ran)", ran, len(p.Findings))
}

// reasons names the detectors that are flagged, each once.
func reasons(findings []detectors.Finding) string {
	var fired []string
	for _, f := range findings {
		if f.Flagged && !slices.Contains(fired, f.Detector) {
			fired = append(fired, f.Detector)
		}
	}
	return strings.Join(fired, ", ")
}

func right(n, width int) string { return fmt.Sprintf("%*d", width, n) }

// clock shows seconds as minutes and seconds.
func clock(seconds float64) string {
	if seconds < 0 {
		return "-" + clock(-seconds)
	}
	tenths := int64(seconds*10 + 0.5)
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}
