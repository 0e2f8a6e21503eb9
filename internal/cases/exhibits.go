package cases

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

// A Match is one of those that a case rests on.
type Match struct {
	// Handle names the match within this case, and means nothing outside it.
	Handle string `json:"handle"`
	// ID, StartedAt and ReplaySHA256 are zero for a blinded caller.
	ID        string    `json:"id,omitempty"`
	StartedAt time.Time `json:"started_at,omitzero"`
	// Undated means that the match gives no start, and StartedAt is when it first arrived.
	Undated bool `json:"undated,omitempty"`
	// ReplaySHA256 is the first replay that gave the report.
	ReplaySHA256 string  `json:"replay_sha256,omitempty"`
	Map          string  `json:"map"`
	Score        float64 `json:"score"`
	// Flagged means that this match alone would open the case, and Cited that
	// reporters or a moderator named it. One that is neither is part of the sum.
	Flagged bool `json:"flagged"`
	Cited   bool `json:"cited"`
	// MatchEvidence is nil in a list of cases.
	*MatchEvidence

	key    int64
	report string
	seat   int      // the suspect's
	seated []string // the players' ids, by seat
}

// MatchEvidence is what a match's report says of the case's player.
type MatchEvidence struct {
	// Start and Duration are seconds on the match's own clock.
	Start    float64  `json:"start"`
	Duration float64  `json:"duration"`
	TickRate float64  `json:"tick_rate,omitempty"`
	Shots    int      `json:"shots"`
	Hits     int      `json:"hits"`
	Kills    int      `json:"kills"`
	Deaths   int      `json:"deaths"`
	Warnings []string `json:"warnings"`
	// Findings name their targets by id, or for a blinded caller by pseudonym.
	Findings []detectors.Finding `json:"findings"`
}

// addMatches fills in the cases' matches, without their evidence.
func (k secret) addMatches(ctx context.Context, tx pgx.Tx, cases []*Case, withAttached bool) error {
	sources := make([]string, len(cases))
	for i, c := range cases {
		sources[i] = c.source
	}
	rows, _ := tx.Query(ctx, `
		SELECT c.number - 1, e.attached, e.match_id, e.report, a.seat, m.external_id, r.map, `+startFields+`, r.replay, a.score, a.flagged, e.cited
		FROM unnest($1::uuid[]) WITH ORDINALITY AS c (id, number)
		JOIN evidence e ON e.case_id = c.id AND ($2 OR NOT e.attached)
		JOIN appearances a USING (report, player_id)
		JOIN reports r ON r.digest = e.report
		JOIN matches m ON m.id = e.match_id
		ORDER BY a.score DESC, m.external_id`, sources, withAttached)
	var (
		i        int
		attached bool
		m        Match
	)
	fields := []any{&i, &attached, &m.key, &m.report, &m.seat, &m.ID, &m.Map, &m.StartedAt, &m.Undated, &m.ReplaySHA256, &m.Score, &m.Flagged, &m.Cited}
	_, err := pgx.ForEachRow(rows, fields, func() error {
		c := cases[i]
		if m.Handle = k.handle(c.ID, m.key); attached {
			c.attached = append(c.attached, m)
		} else {
			c.Matches = append(c.Matches, m)
		}
		return nil
	})
	return err
}

// loadMatches gives a copy none of what has attached to its original.
func (d *docket) loadMatches(ctx context.Context) error {
	return d.secret.addMatches(ctx, d.tx, []*Case{&d.Case}, !d.isCopy())
}

// loadEvidence reads all that a ruling on the case would cover.
func (d *docket) loadEvidence(ctx context.Context) error {
	if err := d.loadMatches(ctx); err != nil {
		return err
	}
	return d.readEvidence(ctx, d.Matches)
}

// readEvidence fills in that of some of the case's matches. Findings are most of
// a report's bulk. Their targets are still seats.
func (d *docket) readEvidence(ctx context.Context, matches []Match) error {
	var batch pgx.Batch
	for i := range matches {
		m, e := &matches[i], &MatchEvidence{}
		m.MatchEvidence = e
		batch.Queue(`
			SELECT r.start, r.duration, r.tick_rate, a.shots, a.hits, a.kills, a.deaths, r.warnings, a.findings, seated(r.digest)
			FROM reports r JOIN appearances a ON a.report = r.digest WHERE r.digest = $1 AND a.player_id = $2`, m.report, d.player).
			QueryRow(func(row pgx.Row) error {
				return row.Scan(&e.Start, &e.Duration, &e.TickRate, &e.Shots, &e.Hits, &e.Kills, &e.Deaths, &e.Warnings, &e.Findings, &m.seated)
			})
	}
	return d.tx.SendBatch(ctx, &batch).Close()
}
