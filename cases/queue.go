package cases

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

// A Case is the suspicion of one player, as the queue shows it.
type Case struct {
	ID    string `json:"id"`
	State State  `json:"state"`
	// Score is the highest of its matches' scores and its sum's.
	Score float64 `json:"score"`
	// EvidenceRevision starts at 1 and rises whenever the evidence changes.
	EvidenceRevision int `json:"evidence_revision"`
	Player
	// Detectors names those that flagged the player, in a match or in the sum,
	// in alphabetical order.
	Detectors []string `json:"detectors"`
	// Verdict is the latest ruling, or empty before the first.
	Verdict   Ruling     `json:"verdict,omitempty"`
	OpenedAt  time.Time  `json:"opened_at"`
	DecidedAt *time.Time `json:"decided_at,omitempty"`
	// Matches has the strongest first.
	Matches []Match `json:"matches"`
	// Sum is nil unless the player's matches flag them when added up.
	Sum *Sum `json:"sum,omitempty"`

	place float64
}

// A Match is one of those that a case rests on.
type Match struct {
	ID  string `json:"id"`
	Map string `json:"map"`
	// StartedAt is the time of first arrival when the match gives none.
	StartedAt time.Time `json:"started_at"`
	// ReplaySHA256 is the first replay that gave the report.
	ReplaySHA256 string  `json:"replay_sha256"`
	Score        float64 `json:"score"`
	// Flagged means that this match alone would open the case. One that would
	// not is part of the sum.
	Flagged bool `json:"flagged"`
	// MatchEvidence is nil in a list of cases.
	*MatchEvidence
}

// MatchEvidence is what a match's report says of the case's player.
type MatchEvidence struct {
	// Start and Duration are seconds on the match's own clock.
	Start    float64             `json:"start"`
	Duration float64             `json:"duration"`
	TickRate float64             `json:"tick_rate,omitempty"`
	Shots    int                 `json:"shots"`
	Hits     int                 `json:"hits"`
	Kills    int                 `json:"kills"`
	Deaths   int                 `json:"deaths"`
	Warnings []string            `json:"warnings"`
	Findings []detectors.Finding `json:"findings"`
}

// A File is a case with all of its evidence and its votes, the oldest first.
type File struct {
	Case
	Votes []Vote `json:"votes"`
}

// queueKey is a case's position in the index cases_queue.
type queueKey struct {
	State State
	Place float64
	ID    uuid.UUID
}

// Cases lists the cases in one state or, given none, all that are not
// withdrawn: the open ones and then those in further review, each by falling
// score, and then the decided ones, the latest first.
func (s *Store) Cases(ctx context.Context, state State, paging Paging) (Page[Case], error) {
	first, last := state, state
	if state == "" {
		first, last = AwaitingReview, Decided
	} else if !slices.Contains(states, state) {
		return Page[Case]{}, refuse(ErrInvalid, "state must be open, further_review, decided or withdrawn")
	}
	after := queueKey{State: first, Place: -math.MaxFloat64}
	limit, err := paging.start(&after)
	if err != nil {
		return Page[Case]{}, err
	}
	if !slices.Contains(states, after.State) || state != "" && after.State != state {
		return Page[Case]{}, errCursor
	}

	var found []Case
	err = s.read(ctx, func(tx pgx.Tx) (err error) {
		rows, _ := tx.Query(ctx, selectCases+`
			WHERE (c.state, c.place, c.id) > ($1, $2, $3) AND c.state <= $4
			ORDER BY c.state, c.place, c.id LIMIT $5`,
			after.State, after.Place, after.ID, last, limit+1)
		if found, err = pgx.CollectRows(rows, scanCase); err != nil {
			return err
		}
		for _, c := range found {
			if c.Sum != nil {
				c.Sum.Findings = nil
			}
		}
		return addMatches(ctx, tx, found, false)
	})
	if err != nil {
		return Page[Case]{}, fmt.Errorf("list cases: %w", err)
	}
	return paginate(found, limit, func(c Case) any { return queueKey{c.State, c.place, uuid.MustParse(c.ID)} })
}

// File returns one case in full.
func (s *Store) File(ctx context.Context, id string) (File, error) {
	key, err := uuid.Parse(id)
	if err != nil {
		return File{}, noCase(id)
	}
	var f File
	err = s.read(ctx, func(tx pgx.Tx) (err error) {
		if f.Case, err = loadCase(ctx, tx, key); err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, `
			SELECT a.name, v.ruling, v.categories, v.note, v.evidence_revision, v.cast_at
			FROM votes v JOIN accounts a ON a.id = v.account_id
			WHERE v.case_id = $1 ORDER BY v.id`, key)
		f.Votes, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Vote])
		return err
	})
	return f, err
}

func noCase(id string) error { return refuse(ErrNotFound, "there is no case %.64q", id) }

// loadCase reads a case with its evidence.
func loadCase(ctx context.Context, tx pgx.Tx, id uuid.UUID) (Case, error) {
	rows, _ := tx.Query(ctx, selectCases+`WHERE c.id = $1`, id)
	c, err := pgx.CollectOneRow(rows, scanCase)
	if errors.Is(err, pgx.ErrNoRows) {
		return c, noCase(id.String())
	} else if err != nil {
		return c, err
	}
	one := []Case{c}
	err = addMatches(ctx, tx, one, true)
	return one[0], err
}

const selectCases = `
	SELECT c.id, c.state, c.score, c.evidence_revision, c.opened_at, c.place, c.sum,
	       CASE c.state WHEN 'decided' THEN c.closed_at END,
	       coalesce((SELECT ruling FROM standing_verdicts WHERE case_id = c.id), ''),
	       p.game, p.external_id, p.name, CASE WHEN p.scope IS NULL THEN 'account' ELSE 'match' END
	FROM cases c
	JOIN players p ON p.id = c.player_id
	`

func scanCase(row pgx.CollectableRow) (Case, error) {
	c := Case{Detectors: []string{}, Matches: []Match{}}
	err := row.Scan(&c.ID, &c.State, &c.Score, &c.EvidenceRevision, &c.OpenedAt, &c.place, &c.Sum,
		&c.DecidedAt, &c.Verdict, &c.Game, &c.PlayerID, &c.PlayerName, &c.IDScope)
	for _, f := range c.reasons() {
		c.Detectors = distinct(append(c.Detectors, f.Detector))
	}
	return c, err
}

// addMatches fills in the cases' matches and detectors. The findings are most
// of a report's bulk, so they are read only on request.
func addMatches(ctx context.Context, tx pgx.Tx, cases []Case, withEvidence bool) error {
	ids := make([]string, len(cases))
	for i, c := range cases {
		ids[i] = c.ID
	}
	rows, err := tx.Query(ctx, `
		SELECT c.number - 1, a.flagged_by,
		       m.external_id, r.map, coalesce(r.started_at, m.first_sent_at), r.replay, a.score, a.flagged,
		       r.start, r.duration, r.tick_rate, a.shots, a.hits, a.kills, a.deaths, r.warnings,
		       CASE WHEN $2 THEN a.findings END
		FROM unnest($1::uuid[]) WITH ORDINALITY AS c (id, number)
		JOIN evidence e ON e.case_id = c.id
		JOIN appearances a USING (report, player_id)
		JOIN reports r ON r.digest = e.report
		JOIN matches m ON m.id = e.match_id
		ORDER BY a.score DESC, m.external_id`, ids, withEvidence)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var (
			i         int
			flaggedBy []string
			m         Match
			e         MatchEvidence
		)
		err := rows.Scan(&i, &flaggedBy, &m.ID, &m.Map, &m.StartedAt, &m.ReplaySHA256, &m.Score, &m.Flagged,
			&e.Start, &e.Duration, &e.TickRate, &e.Shots, &e.Hits, &e.Kills, &e.Deaths, &e.Warnings, &e.Findings)
		if err != nil {
			return err
		}
		if withEvidence {
			m.MatchEvidence = &e
		}
		c := &cases[i]
		c.Matches = append(c.Matches, m)
		c.Detectors = distinct(append(c.Detectors, flaggedBy...))
	}
	return rows.Err()
}

// distinct sorts names and drops the repeats, in place.
func distinct(names []string) []string {
	slices.Sort(names)
	return slices.Compact(names)
}
