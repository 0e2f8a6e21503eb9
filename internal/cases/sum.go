package cases

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

// A Sum is a player's latest matches added up, when together they flag the player.
type Sum struct {
	// Score is on the scale of a match's.
	Score float64 `json:"score"`
	// Summary says what was added up, in plain words.
	Summary string `json:"summary"`
	// Added is how many matches were added up.
	Added int `json:"added"`
	// Matches has the ids of those that count against the player. The case holds each.
	Matches []string `json:"matches"`
	// Findings have plain totals and no evidence. They are nil in a list of cases.
	Findings []detectors.Finding `json:"findings,omitempty"`
}

// rewriteHistory files the report, which has just become current, under each of
// its accounts.
//
// A match that gives no start, or one in the future, would fade the others
// wrongly. It is dated by the day of its first arrival and not by the instant,
// so that the order within a batch plays no part.
func (r *recording) rewriteHistory(ctx context.Context) error {
	const day = 24 * time.Hour
	playedAt := r.sentAt.Truncate(day).Add(day - time.Second)
	if start := r.report.StartedAt; !start.IsZero() && start.Before(playedAt) {
		playedAt = start
	}
	var batch pgx.Batch
	batch.Queue(`DELETE FROM history WHERE match_id = $1`, r.match)
	for _, p := range r.report.Players {
		if counts := countsOf(p.Findings); len(counts) > 0 && !p.Bot && r.report.IDScope != "match" && !r.report.Fragment {
			batch.Queue(`INSERT INTO history (match_id, player_id, report, played_at, counts) VALUES ($1, $2, $3, $4, $5)`,
				r.match, r.players[p.ID], r.digest, playedAt, counts)
		}
	}
	return r.tx.SendBatch(ctx, &batch).Close()
}

func countsOf(findings []detectors.Finding) (counts []detectors.Finding) {
	for _, f := range findings {
		if len(f.Measures) > 0 {
			f.Summary, f.Evidence = "", nil
			counts = append(counts, f)
		}
	}
	return counts
}

// A pastMatch is one row of a player's history.
type pastMatch struct {
	detectors.Appearance
	FalseAlarms float64
}

// addUp returns the player's sum, or nil unless it flags them. It depends on the
// current reports and the rulings alone, never on an earlier sum.
func (r *recording) addUp(ctx context.Context, player int64) (*Sum, error) {
	rows, _ := r.tx.Query(ctx, `
		SELECT (SELECT external_id FROM matches WHERE id = h.match_id), h.played_at, h.counts,
		       (SELECT false_alarms FROM reports WHERE digest = h.report)
		FROM (SELECT * FROM history WHERE player_id = $1 ORDER BY played_at DESC, report DESC LIMIT $2) h
		WHERE (SELECT case_id FROM ruled_evidence e WHERE (e.match_id, e.player_id) = (h.match_id, h.player_id)) IS NULL
		ORDER BY h.played_at DESC, h.report DESC`, player, detectors.SumWindow)
	past, err := pgx.CollectRows(rows, pgx.RowToStructByPos[pastMatch])
	if err != nil || len(past) == 0 {
		return nil, err
	}
	appearances := make([]detectors.Appearance, len(past))
	for i, m := range past {
		appearances[i] = m.Appearance
	}
	latest, earliest := past[0], past[len(past)-1]
	sum := detectors.AddUp(appearances, latest.FalseAlarms)
	if !sum.Flagged {
		return nil, nil
	}
	return &Sum{
		Score: sum.Score, Added: len(past), Matches: sum.Matches, Findings: sum.Findings,
		Summary: fmt.Sprintf("Adds up %d matches %s, of which %d count against the player. Older ones weigh less.",
			len(past), period(earliest.PlayedAt, latest.PlayedAt), len(sum.Matches)),
	}, nil
}

func period(from, to time.Time) string {
	const date = "2 Jan 2006"
	first, last := from.Format(date), to.Format(date)
	if first == last {
		return "on " + first
	}
	return "from " + first + " to " + last
}
