package scan

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	notClean   = "Not flagged does not mean clean: careful cheats go unseen, and a check that did not run says nothing."
	notAddedUp = "An id that holds only within its match is not added up, since anyone may wear it next time."
)

// PrintPlayers prints a table of players for each game, and why any sums are flagged.
func PrintPlayers(w io.Writer, players []*Player) error {
	var (
		p     page
		games []string
	)
	for _, pl := range players {
		games = append(games, pl.Game)
	}
	slices.Sort(games)
	for _, game := range slices.Compact(games) {
		p.players(game, slices.DeleteFunc(slices.Clone(players), func(pl *Player) bool { return pl.Game != game }))
	}
	if slices.ContainsFunc(players, (*Player).scopedToMatch) {
		p.Linef(notAddedUp)
	}
	if len(players) > 0 {
		p.Linef(notClean)
		p.Linef("--player ID shows one player's strongest moments, and what could not be checked.")
	}
	return p.Print(w)
}

func (p *page) players(game string, players []*Player) {
	rows, matches := [][]string{{"PLAYER", "MATCHES", "KILLS", "DEATHS", "SCORE", "RESULT"}}, map[string]bool{}
	for _, pl := range players {
		kills, deaths := 0, 0
		for _, a := range pl.Matches {
			kills, deaths, matches[a.Match] = kills+a.player.Kills, deaths+a.player.Deaths, true
		}
		rows = append(rows, []string{pl.title(), right(len(pl.Matches), 7), right(kills, 5), right(deaths, 6), fmt.Sprintf("%.3f", pl.Score), pl.result()})
	}
	p.Linef("%s: %s in %s", game, cli.Count(len(players), "player", "players"), cli.Count(len(matches), "match", "matches"))
	p.Table(rows)
	for _, pl := range players {
		if pl.Sum != nil && pl.Sum.Flagged {
			p.Linef("")
			for _, f := range pl.Sum.Findings {
				if f.Flagged {
					p.Linef("  %s, %s: %s", pl.title(), f.Detector, f.Summary)
				}
			}
		}
	}
	p.Linef("")
}

func (p *Player) scopedToMatch() bool { return p.IDScope == string(match.ScopeMatch) }

func (p *Player) title() string {
	who := detectors.PlayerReport{ID: p.ID, Bot: p.Bot}
	if len(p.Names) > 0 {
		who.Name = p.Names[0]
	}
	if p.scopedToMatch() && !strings.Contains(p.ID, p.Matches[0].Match) {
		return title(&who) + " in " + p.Matches[0].Match
	}
	return title(&who)
}

func (p *Player) result() string {
	if len(p.Matches) == 1 {
		return result(p.Matches[0].player, p.includeBots)
	}
	var (
		how      []string
		findings []detectors.Finding
		alone    int
	)
	for _, a := range p.Matches {
		if a.Flagged {
			alone, findings = alone+1, append(findings, a.player.Findings...)
		}
	}
	if alone > 0 {
		how = append(how, fmt.Sprintf("in %d of %d matches", alone, len(p.Matches)))
	}
	if p.Sum != nil && p.Sum.Flagged {
		how, findings = append(how, "by the sum"), append(findings, p.Sum.Findings...)
	}
	switch {
	case p.Flagged:
		return fmt.Sprintf("FLAGGED %s: %s", strings.Join(how, " and "), reasons(findings))
	case p.ChecksRun == 0:
		return "could not be checked"
	case p.Bot && !p.includeBots:
		return result(p.Matches[0].player, p.includeBots)
	}
	return fmt.Sprintf("not flagged (%d of %d checks ran)", p.ChecksRun, p.Checks)
}

// Print writes the dossier for a terminal.
func (d *Dossier) Print(w io.Writer) error {
	var p page
	p.Linef("%s  (%s, score %.3f): %s", d.title(), d.Game, d.Score, d.result())
	rows := [][]string{{"MATCH", "NAME", "KILLS", "DEATHS", "SCORE", "RESULT"}}
	for _, a := range d.Matches {
		rows = append(rows, []string{a.Match, a.Name, right(a.player.Kills, 5), right(a.player.Deaths, 6), fmt.Sprintf("%.3f", a.Score), result(a.player, d.includeBots)})
	}
	p.Table(d.withoutEmptyNames(rows))
	p.counts(d.Player)
	p.strongestMoments(d)
	if len(d.NotChecked) > 0 {
		p.Linef("")
		p.Linef("  Not checked:")
	}
	for _, gap := range d.NotChecked {
		p.Linef("    %s (%d of %s): %s", gap.Detector, len(gap.Matches), cli.Count(len(d.Matches), "match", "matches"), gap.Reason)
	}
	p.Linef("")
	if d.scopedToMatch() {
		p.Linef(notAddedUp)
	}
	if !d.Flagged {
		p.Linef(notClean)
	}
	return p.Print(w)
}

// withoutEmptyNames drops the second column for a player who has no name.
func (d *Dossier) withoutEmptyNames(rows [][]string) [][]string {
	for i := range rows {
		if len(d.Names) == 0 {
			rows[i] = slices.Delete(rows[i], 1, 2)
		}
	}
	return rows
}

// counts sets the player beside honest players: by the sum, or else by the match
// with the highest score.
func (p *page) counts(pl *Player) {
	best := pl.Matches[0]
	for _, a := range pl.Matches {
		if a.Score > best.Score {
			best = a
		}
	}
	heading, findings := "In "+best.Match, best.player.Findings
	if pl.Sum != nil {
		heading, findings = "Added up", pl.Sum.Findings
	}
	var rows [][]string
	for _, f := range findings {
		if f.Abstained == "" {
			rows = append(rows, []string{"  " + f.Detector, f.Summary})
		}
	}
	if len(rows) > 0 {
		p.Linef("")
		p.Linef("  %s:", heading)
		p.Table(rows)
	}
}

func (p *page) strongestMoments(d *Dossier) {
	p.Linef("")
	if len(d.Moments) == 0 {
		p.Linef("  There is no moment to show.")
		return
	}
	p.Linef("  Strongest moments. Honest players have such moments too; only how often counts.")
	rows := [][]string{{"  MATCH", "NAME", "ROUND", "TICK", "TIME", "DETECTOR", "WHAT HAPPENED"}}
	for _, m := range d.Moments {
		round, tick := right(m.Round, 5), "–"
		if m.Round == 0 {
			round = "    –"
		}
		if m.Tick != nil {
			tick = fmt.Sprint(*m.Tick)
		}
		rows = append(rows, []string{"  " + m.Match, m.Name, round, tick, clock(m.At), m.Detector, describe(m.report, &m.Evidence)})
	}
	p.Table(d.withoutEmptyNames(rows))
}
