package cases

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// A suspect is a player on whom a match's new current report bears.
type suspect struct {
	Player int64
	// Flagged means that the report flags them, in a match not yet ruled on for them.
	Flagged bool
	// Case is their undecided case, if they have one.
	Case *uuid.UUID
}

// reconcileCases makes the undecided cases agree with the report, which has
// just become current. Evidence in a decided case stays as it was ruled on,
// and so can never open another.
func (r *recording) reconcileCases(ctx context.Context) error {
	rows, _ := r.tx.Query(ctx, `
		SELECT p.id,
		       (SELECT flagged FROM appearances WHERE report = $2 AND player_id = p.id) IS TRUE AND
		       (SELECT c.closed_at FROM evidence e JOIN cases c ON c.id = e.case_id
		        WHERE e.match_id = $1 AND e.player_id = p.id) IS NULL,
		       (SELECT id FROM cases WHERE player_id = p.id AND closed_at IS NULL)
		FROM unnest($3::bigint[]) AS p (id)`, r.match, r.digest, r.locked)
	suspects, err := pgx.CollectRows(rows, pgx.RowToStructByPos[suspect])
	if err != nil {
		return err
	}
	for _, s := range suspects {
		if err := r.reconcileCase(ctx, s); err != nil {
			return err
		}
	}
	return nil
}

func (r *recording) reconcileCase(ctx context.Context, s suspect) error {
	sum, err := r.addUp(ctx, s.Player)
	if err != nil {
		return err
	}
	if s.Case == nil {
		if !s.Flagged && sum == nil {
			return nil
		}
		if s.Case, err = r.openCase(ctx, s.Player); err != nil {
			return err
		}
	}
	actions, err := r.amend(ctx, s, sum)
	if err != nil || len(actions) == 0 {
		return err
	}
	return r.revise(ctx, *s.Case, sum, actions)
}

func (r *recording) openCase(ctx context.Context, player int64) (*uuid.UUID, error) {
	// Version 7 sorts by time, so the older of two equal cases comes first.
	id, err := uuid.NewV7()
	if err != nil {
		return nil, err
	}
	if _, err := r.tx.Exec(ctx, `INSERT INTO cases (id, player_id, game) VALUES ($1, $2, $3)`, id, player, r.report.Game); err != nil {
		return nil, err
	}
	return &id, audit(ctx, r.tx, pipeline, "case.opened", id.String(), nil)
}

// amendments bring a case into line with the report and the sum, in this order.
// Each gives a row when it changed what a moderator sees. None touches another
// match that flags the player by itself, of which there may be any number.
var amendments = []struct{ action, sql string }{
	{"evidence.withdrawn", `
		DELETE FROM evidence
		WHERE (case_id = @case AND NOT flagged OR case_id = @case AND match_id = @match AND player_id = @player)
		  AND match_id NOT IN (SELECT id FROM matches WHERE game = @game AND external_id = ANY (@wanted))`},
	{"evidence.replaced", `
		WITH replaced AS (
			UPDATE evidence e SET report = fresh.report, score = fresh.score, flagged = fresh.flagged
			FROM appearances fresh, appearances stale
			WHERE (e.match_id, e.player_id, e.case_id) = (@match, @player, @case)
			  AND (fresh.report, fresh.player_id) = (@report, @player)
			  AND (stale.report, stale.player_id) = (e.report, @player)
			RETURNING (fresh.score, fresh.flagged, fresh.findings::text) <> (stale.score, stale.flagged, stale.findings::text) AS differs
		)
		SELECT FROM replaced WHERE differs`},
	{"evidence.added", `
		INSERT INTO evidence (match_id, player_id, case_id, report, score, flagged)
		SELECT m.id, a.player_id, @case, a.report, a.score, a.flagged
		FROM matches m JOIN appearances a ON (a.report, a.player_id) = (m.current_report, @player)
		WHERE m.game = @game AND m.external_id = ANY (@wanted)
		ON CONFLICT DO NOTHING`},
	{"sum.changed", `
		UPDATE cases SET sum = @sum::text::json WHERE id = @case AND sum::text IS DISTINCT FROM @sum::text`},
}

// amend returns the actions of the amendments that changed the suspect's case.
func (r *recording) amend(ctx context.Context, s suspect, sum *Sum) (actions []string, err error) {
	args := pgx.NamedArgs{"case": s.Case, "player": s.Player, "game": r.report.Game, "match": r.match, "report": r.digest}
	wanted := []string{}
	if s.Flagged {
		wanted = append(wanted, r.report.Match)
	}
	if sum != nil {
		text, err := json.Marshal(sum)
		if err != nil {
			return nil, err
		}
		args["sum"], wanted = string(text), append(wanted, sum.Matches...)
	}
	args["wanted"] = wanted
	for _, a := range amendments {
		changed, err := r.tx.Exec(ctx, a.sql, args)
		if err != nil {
			return nil, err
		}
		if changed.RowsAffected() > 0 {
			actions = append(actions, a.action)
		}
	}
	return actions, nil
}

// revise rescores a case whose evidence has changed and raises its revision. It
// withdraws one that has no evidence left.
func (r *recording) revise(ctx context.Context, id uuid.UUID, sum *Sum, actions []string) error {
	var (
		sumScore float64
		revision int
		empty    bool
	)
	if sum != nil {
		sumScore = sum.Score
	}
	err := r.tx.QueryRow(ctx, `
		UPDATE cases SET evidence_revision = evidence_revision + 1, score = greatest(strongest, $2)
		FROM (SELECT max(score) FROM evidence WHERE case_id = $1) AS e (strongest)
		WHERE id = $1
		RETURNING evidence_revision, strongest IS NULL`, id, sumScore).Scan(&revision, &empty)
	if err != nil {
		return err
	}
	for _, action := range actions {
		if err := audit(ctx, r.tx, pipeline, action, id.String(), detail{"report": r.digest, "evidence_revision": revision}); err != nil {
			return err
		}
	}
	if !empty {
		return nil
	}
	if _, err := r.tx.Exec(ctx, `UPDATE cases SET state = 'withdrawn', closed_at = now() WHERE id = $1`, id); err != nil {
		return err
	}
	return audit(ctx, r.tx, pipeline, "case.withdrawn", id.String(), nil)
}
