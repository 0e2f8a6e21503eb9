package cases

import (
	"context"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

// A MatchSummary is an analysed match, by its current report.
type MatchSummary struct {
	Game      string    `json:"game"`
	ID        string    `json:"id"`
	Map       string    `json:"map"`
	StartedAt time.Time `json:"started_at"`
	// Undated means that the match gives no start, and StartedAt is when it first arrived.
	Undated bool `json:"undated,omitempty"`
	// Duration is in seconds.
	Duration       float64 `json:"duration"`
	PlayerCount    int     `json:"player_count"`
	FlaggedPlayers int     `json:"flagged_players"`
	// TopScore is the highest of its players'.
	TopScore float64  `json:"top_score"`
	Warnings []string `json:"warnings"`
	// Removed is nil while the match can be watched.
	Removed *Removal `json:"removed,omitempty"`
}

// A MatchReport is all that is known of a match.
type MatchReport struct {
	MatchSummary
	// Start is the second, on the match's own clock, at which the record begins.
	Start    float64            `json:"start"`
	TickRate float64            `json:"tick_rate,omitempty"`
	Versions detectors.Versions `json:"versions"`
	// Sealed means that one of its players was erased, so it takes no new report.
	Sealed bool `json:"sealed"`
	// Players are in the order of their seats, which is that of the state replay.
	Players []Seat `json:"players"`
	// Replays has the latest 100 that carried the match, the newest first.
	Replays []Replay `json:"replays"`
}

// A Performance is how one player did in one match.
type Performance struct {
	Team    string  `json:"team"`
	Bot     bool    `json:"bot"`
	Shots   int     `json:"shots"`
	Hits    int     `json:"hits"`
	Kills   int     `json:"kills"`
	Deaths  int     `json:"deaths"`
	Score   float64 `json:"score"`
	Flagged bool    `json:"flagged"`
	// FlaggedBy names the detectors that flagged the player.
	FlaggedBy []string `json:"flagged_by"`
	// Case is the id of the player's case that holds the match, if one does.
	Case *string `json:"case"`
}

// A Seat is one player's part of a [MatchReport].
type Seat struct {
	Player
	// Erased means that PlayerID is only a stand-in.
	Erased bool `json:"erased"`
	Performance
	Findings []detectors.Finding `json:"findings"`
}

// A PlayedMatch is one of a player's matches.
type PlayedMatch struct {
	ID        string    `json:"id"`
	Map       string    `json:"map"`
	StartedAt time.Time `json:"started_at"`
	Undated   bool      `json:"undated,omitempty"`
	Duration  float64   `json:"duration"`
	Performance
	Removed *Removal `json:"removed,omitempty"`
}

// Parts of a query in which m is a match, r its current report and a an appearance.
const (
	currentReports = `matches m JOIN reports r ON (r.match_id, r.digest) = (m.id, m.current_report)`
	matchStart     = `coalesce(r.started_at, m.first_sent_at)`

	startFields   = matchStart + `, r.started_at IS NULL`
	summaryFields = `m.game, m.external_id, r.map, ` + startFields + `, r.duration,
		(SELECT count(*) FROM appearances WHERE report = r.digest),
		(SELECT count(*) FROM appearances WHERE report = r.digest AND flagged),
		(SELECT coalesce(max(score), 0) FROM appearances WHERE report = r.digest),
		r.warnings, ` + removalOfViews
	performanceFields = `a.team, a.bot, a.shots, a.hits, a.kills, a.deaths, a.score, a.flagged, a.flagged_by,
		(SELECT case_id FROM evidence WHERE (match_id, player_id) = (r.match_id, a.player_id))`
)

// A MatchFilter narrows the list of matches. An empty field narrows nothing.
type MatchFilter struct {
	Game, Map string
	// Search is the start of a match's id.
	Search string
	// Flagged asks for those that flag a player.
	Flagged bool
	// Watchable asks for those whose frames are kept.
	Watchable bool
	// Period is that in which they started.
	Period
}

// Matches lists the analysed matches, the latest to arrive first.
func (s *Store) Matches(ctx context.Context, f MatchFilter, paging Paging) (Page[MatchSummary], error) {
	var only sieve
	only.text(`m.game = @game`, "game", f.Game)
	only.text(`r.map = @map`, "map", f.Map)
	only.text(`m.external_id LIKE @search`, "search", startingWith(strings.TrimSpace(f.Search)))
	only.during(matchStart, f.Period)
	if f.Flagged {
		only.where(`EXISTS (SELECT FROM appearances WHERE report = r.digest AND flagged)`, nil)
	}
	if f.Watchable {
		only.where(`EXISTS (SELECT FROM views WHERE report = r.digest AND (stage IS NOT NULL OR source IS NOT NULL))`, nil)
	}
	return listing[MatchSummary]{fields: summaryFields, from: currentReports, order: []sortKey{{`m.id`, "bigint"}}}.page(ctx, s, only, paging)
}

// MatchReport returns one match in full.
func (s *Store) MatchReport(ctx context.Context, game, id string) (m MatchReport, err error) {
	err = s.read(ctx, func(tx pgx.Tx) error {
		key, report, err := findMatch(ctx, tx, game, id)
		if err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, `
			SELECT `+summaryFields+`, r.start, r.tick_rate, r.versions, m.sealed_at IS NOT NULL, NULL::json, NULL::json
			FROM `+currentReports+` WHERE m.id = $1`, key)
		if m, err = pgx.CollectOneRow(rows, pgx.RowToStructByPos[MatchReport]); err != nil {
			return err
		}
		if m.Players, err = seatsOf(ctx, tx, report); err != nil {
			return err
		}
		rows, _ = tx.Query(ctx, selectReplays+`WHERE r.match_id = $1 ORDER BY r.arrival DESC LIMIT 100`, key)
		m.Replays, err = pgx.CollectRows(rows, scanReplay)
		return err
	})
	return m, err
}

func seatsOf(ctx context.Context, tx pgx.Tx, report string) ([]Seat, error) {
	rows, _ := tx.Query(ctx, `
		SELECT `+playerFields+`, p.erased_at IS NOT NULL, `+performanceFields+`, a.findings
		FROM appearances a JOIN reports r ON r.digest = a.report JOIN players p ON p.id = a.player_id
		WHERE a.report = $1 ORDER BY a.seat`, report)
	seats, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Seat])
	ids := make([]string, len(seats))
	for i, seat := range seats {
		ids[i] = seat.PlayerID
	}
	for _, seat := range seats {
		nameTargets(seat.Findings, ids)
	}
	return seats, err
}

// PlayedMatches lists the matches that a player started in a period, the latest first.
func (s *Store) PlayedMatches(ctx context.Context, who PlayerRef, period Period, paging Paging) (Page[PlayedMatch], error) {
	player, err := findPlayer(ctx, s.pool, who)
	if err != nil {
		return Page[PlayedMatch]{}, err
	}
	var only sieve
	only.where(`a.player_id = @player`, pgx.NamedArgs{"player": player})
	only.during(matchStart, period)
	return listing[PlayedMatch]{
		fields: `m.external_id, r.map, ` + startFields + `, r.duration, ` + performanceFields + `, ` + removalOfViews,
		from:   currentReports + ` JOIN appearances a ON a.report = r.digest`,
		order:  []sortKey{{matchStart, "timestamptz"}, {`m.id`, "bigint"}},
	}.page(ctx, s, only, paging)
}
