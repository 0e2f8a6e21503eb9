package scan

import (
	"cmp"
	"slices"
	"time"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/match"
)

// A Player is one id's matches, added up.
type Player struct {
	Game    string `json:"game"`
	ID      string `json:"id"`
	IDScope string `json:"id_scope"`
	// Names has each name that the player wore, the latest first.
	Names []string `json:"names"`
	// Bot is set for one who was a declared bot in every match.
	Bot bool `json:"bot"`
	// Score is that of the sum, or of a flagged match if that is higher. Without
	// a sum it is that of the best match.
	Score float64 `json:"score"`
	// Flagged means that one match or the sum opens a case. A player who is not
	// flagged has not been shown to be clean.
	Flagged bool `json:"flagged"`
	// Checks is how many findings the matches have, and ChecksRun how many of
	// those did not abstain.
	Checks    int `json:"checks"`
	ChecksRun int `json:"checks_run"`
	// Sum is nil unless there are several matches to add up.
	Sum *detectors.Sum `json:"sum"`
	// Matches has the latest first.
	Matches []Appearance `json:"matches"`

	includeBots bool
}

// An Appearance is a player's part in one match.
type Appearance struct {
	Match   string  `json:"match"`
	Name    string  `json:"name,omitempty"`
	Score   float64 `json:"score"`
	Flagged bool    `json:"flagged"`

	report   *detectors.Report
	player   *detectors.PlayerReport
	playedAt time.Time
}

// Players adds up the matches as the pipeline does, and returns the flagged
// players first, then by falling score. Declared bots are added up only if included.
func (m *Matches) Players(includeBots bool) []*Player {
	var all []*Player
	known := map[[3]string]*Player{}
	for _, r := range m.Reports() {
		for i := range r.Players {
			pl := &r.Players[i]
			key := [3]string{r.Game, pl.ID}
			if r.IDScope == string(match.ScopeMatch) {
				key[2] = r.Match
			}
			if known[key] == nil {
				known[key] = &Player{Game: r.Game, ID: pl.ID, IDScope: r.IDScope, Names: []string{}, Bot: true, includeBots: includeBots}
				all = append(all, known[key])
			}
			known[key].Matches = append(known[key].Matches, Appearance{Match: r.Match, Name: pl.Name, Score: pl.Score, Flagged: pl.Flagged, report: r, player: pl})
		}
	}
	for _, p := range all {
		p.orderMatches()
		p.addUp()
	}
	rank := map[bool]int{true: 1}
	slices.SortStableFunc(all, func(a, b *Player) int {
		return cmp.Or(rank[b.Flagged]-rank[a.Flagged], cmp.Compare(b.Score, a.Score))
	})
	return all
}

// orderMatches takes a match with no start, or one in the future, to be as late
// as the player's latest. The pipeline dates those by their arrival, which files
// do not have.
func (p *Player) orderMatches() {
	var latest time.Time
	now := time.Now()
	for i := range p.Matches {
		if a := &p.Matches[i]; a.report.StartedAt.Before(now) {
			if a.playedAt = a.report.StartedAt; a.playedAt.After(latest) {
				latest = a.playedAt
			}
		}
	}
	for i := range p.Matches {
		if a := &p.Matches[i]; a.playedAt.IsZero() {
			a.playedAt = latest
		}
	}
	slices.SortStableFunc(p.Matches, func(a, b Appearance) int { return b.playedAt.Compare(a.playedAt) })
}

func (p *Player) addUp() {
	var (
		counted []detectors.Appearance
		best    float64
	)
	for _, a := range p.Matches {
		if a.Name != "" && !slices.Contains(p.Names, a.Name) {
			p.Names = append(p.Names, a.Name)
		}
		ran := checksRun(a.player)
		p.Bot, p.Checks, p.ChecksRun, best = p.Bot && a.player.Bot, p.Checks+len(a.player.Findings), p.ChecksRun+ran, max(best, a.Score)
		if a.Flagged {
			p.Flagged, p.Score = true, max(p.Score, a.Score)
		}
		if ran > 0 && !a.report.Fragment && (p.includeBots || !a.player.Bot) && len(counted) < detectors.SumWindow {
			counted = append(counted, detectors.Appearance{Match: a.Match, PlayedAt: a.playedAt, Findings: a.player.Findings})
		}
	}
	sum := detectors.AddUp(counted, p.Matches[0].report.FalseAlarms)
	if len(counted) < 2 || len(sum.Findings) == 0 {
		p.Score = best
		return
	}
	p.Sum, p.Score, p.Flagged = &sum, max(p.Score, sum.Score), p.Flagged || sum.Flagged
}
