package cases

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// Statistics say how the desk is doing. Copies of known answers count nowhere.
type Statistics struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
	// Backlog is as of now, whatever the period. It has each undecided state, in
	// the queue's order, and then "appealed" for the pending appeals.
	Backlog []Waiting `json:"backlog"`
	// Opened, Expired and Withdrawn count the cases to which that happened in the period.
	Opened    int `json:"opened"`
	Expired   int `json:"expired"`
	Withdrawn int `json:"withdrawn"`
	// Live and Shadow never mix, since a ruling in shadow convicts no one.
	Live   Rulings `json:"live"`
	Shadow Rulings `json:"shadow"`
}

// Waiting is one part of the backlog.
type Waiting struct {
	State  string     `json:"state"`
	Cases  int        `json:"cases"`
	Oldest *time.Time `json:"oldest"`
}

// A Tally counts each case once, by what has become of it.
type Tally struct {
	// Convicted were ruled cheating, and that stands.
	Convicted  int `json:"convicted"`
	Overturned int `json:"overturned"`
	Legitimate int `json:"legitimate"`
	// Inconclusive have had no other ruling yet.
	Inconclusive int `json:"inconclusive"`
	// ConvictionRate is Convicted's share of all but Inconclusive, or nil of none.
	ConvictionRate *float64 `json:"conviction_rate"`
}

// Rulings are the cases whose last ruling by vote fell in a period. A later
// overturn so counts against the period of its conviction.
type Rulings struct {
	Tally
	// The seconds from a case's opening to its ruling of cheating or legitimate.
	MedianSeconds *float64        `json:"median_seconds"`
	P90Seconds    *float64        `json:"p90_seconds"`
	Origins       []OriginTally   `json:"origins"`
	Detectors     []DetectorTally `json:"detectors"`
}

// An OriginTally is of the cases that opened in one way.
type OriginTally struct {
	Origin Origin `json:"origin"`
	Tally
}

// A DetectorTally is of the cases whose ruling rested on a detector, among
// others or alone.
type DetectorTally struct {
	Name string `json:"name"`
	// Version is nil for all of its versions together, which come first.
	Version *int `json:"version"`
	Tally
}

// statisticsDays is the period's length when it has no start.
const statisticsDays = 30

// Statistics are of one game or, given none, of all. By default the period ends
// now and lasts 30 days.
func (s *Store) Statistics(ctx context.Context, game string, period Period) (Statistics, error) {
	st := Statistics{From: period.From.UTC(), To: period.To.UTC()}
	err := s.read(ctx, func(tx pgx.Tx) error {
		if st.To.IsZero() {
			if err := tx.QueryRow(ctx, `SELECT now()`).Scan(&st.To); err != nil {
				return err
			}
		}
		if st.From.IsZero() {
			st.From = st.To.AddDate(0, 0, -statisticsDays)
		}
		var only sieve
		only.where(`c.player_id IS NOT NULL`, nil)
		only.text(`c.game = @game`, "game", game)
		ours := only.clause()
		if only.during(`v.decided_at`, Period{st.From, st.To}); only.err != nil {
			return only.err
		}
		if err := st.countCases(ctx, tx, ours, only.args); err != nil {
			return err
		}
		if err := st.Live.count(ctx, tx, only.clause()+`AND NOT v.shadow`, only.args); err != nil {
			return err
		}
		return st.Shadow.count(ctx, tx, only.clause()+`AND v.shadow`, only.args)
	})
	return st, err
}

func (st *Statistics) countCases(ctx context.Context, tx pgx.Tx, where string, args pgx.NamedArgs) (err error) {
	rows, _ := tx.Query(ctx, `
		SELECT coalesce(s::text, 'appealed'), cases, oldest FROM (
			SELECT s, waiting.* FROM `+undecidedStates+` AS s,
			       LATERAL (SELECT count(*), min(opened_at) FROM cases c `+where+` AND c.state = s) waiting
			UNION ALL
			SELECT NULL, count(*), min(a.filed_at) FROM appeals a JOIN cases c ON c.id = a.case_id `+where+` AND a.state = 'pending'
		) backlog (s, cases, oldest)
		ORDER BY s`, args)
	if st.Backlog, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Waiting]); err != nil {
		return err
	}
	counted := `SELECT count(*) FROM cases c ` + where
	return tx.QueryRow(ctx, `
		SELECT (`+counted+` AND c.opened_at >= @from AND c.opened_at < @to),
		       (`+counted+` AND c.state = 'expired' AND c.closed_at >= @from AND c.closed_at < @to),
		       (`+counted+` AND c.state = 'withdrawn' AND c.closed_at >= @from AND c.closed_at < @to)`,
		args).Scan(&st.Opened, &st.Expired, &st.Withdrawn)
}

// tallyFields are those of a [Tally], from rows that each have a case's outcome.
const tallyFields = `
	count(*) FILTER (WHERE outcome = 'cheating'), count(*) FILTER (WHERE outcome = 'overturned'),
	count(*) FILTER (WHERE outcome = 'legitimate'), count(*) FILTER (WHERE outcome = 'inconclusive'),
	avg((outcome = 'cheating')::integer) FILTER (WHERE outcome <> 'inconclusive')::double precision`

func (r *Rulings) count(ctx context.Context, tx pgx.Tx, where string, args pgx.NamedArgs) (err error) {
	ruled := `
		WITH ruled AS (
			SELECT c.id, c.origin, v.detectors, CASE c.state WHEN 'overturned' THEN 'overturned' ELSE v.ruling END AS outcome,
			       CASE WHEN v.ruling <> 'inconclusive' THEN date_part('epoch', v.decided_at - c.opened_at) END AS seconds
			FROM verdicts v JOIN cases c ON c.id = v.case_id ` + where + ` AND v.vote_id IS NOT NULL
			  AND NOT EXISTS (SELECT FROM verdicts later WHERE later.case_id = v.case_id AND later.number > v.number AND later.vote_id IS NOT NULL)
		)`
	rows, _ := tx.Query(ctx, ruled+`
		SELECT `+tallyFields+`, percentile_cont(0.5) WITHIN GROUP (ORDER BY seconds), percentile_cont(0.9) WITHIN GROUP (ORDER BY seconds),
		       NULL::json, NULL::json
		FROM ruled`, args)
	if *r, err = pgx.CollectOneRow(rows, pgx.RowToStructByPos[Rulings]); err != nil {
		return err
	}
	rows, _ = tx.Query(ctx, ruled+`SELECT origin, `+tallyFields+` FROM ruled GROUP BY origin ORDER BY origin`, args)
	if r.Origins, err = pgx.CollectRows(rows, pgx.RowToStructByPos[OriginTally]); err != nil {
		return err
	}
	// DISTINCT counts a case once for a detector of which it has two versions.
	rows, _ = tx.Query(ctx, ruled+`
		SELECT name, version, `+tallyFields+` FROM (
			SELECT DISTINCT ruled.id, outcome, d.name, each.version
			FROM ruled, jsonb_to_recordset(detectors) AS d (name text, version bigint), LATERAL (VALUES (d.version), (NULL)) AS each (version)
		) rests
		GROUP BY name, version ORDER BY name, version NULLS FIRST`, args)
	r.Detectors, err = pgx.CollectRows(rows, pgx.RowToStructByPos[DetectorTally])
	return err
}
