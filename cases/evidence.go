package cases

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// An accusation sets what a match's new current report says of a player beside
// what their cases hold of that match.
type accusation struct {
	Player  int64
	Flagged bool
	// Case is the undecided case that holds the match already, if one does.
	Case *uuid.UUID
	// Same means that both reports have the same findings on the player.
	Same bool
}

// reconcileEvidence makes the undecided cases agree with the report, which has
// just become current. Evidence in a decided case stays as it was ruled on,
// and so can never open another.
func (r *recording) reconcileEvidence(ctx context.Context) error {
	rows, _ := r.tx.Query(ctx, `
		WITH flagged AS (
			SELECT player_id, score, findings::text FROM appearances WHERE report = $2 AND flagged
		), held AS (
			SELECT e.player_id, e.case_id, c.closed_at, a.score, a.findings::text
			FROM evidence e
			JOIN cases c ON c.id = e.case_id
			JOIN appearances a ON (a.report, a.player_id) = (e.report, e.player_id)
			WHERE e.match_id = $1
		)
		SELECT player_id, flagged.score IS NOT NULL, held.case_id,
		       (flagged.score, flagged.findings) IS NOT DISTINCT FROM (held.score, held.findings)
		FROM flagged FULL JOIN held USING (player_id)
		WHERE held.closed_at IS NULL
		ORDER BY player_id`, r.match, r.digest)
	accusations, err := pgx.CollectRows(rows, pgx.RowToStructByPos[accusation])
	if err != nil {
		return err
	}
	for _, a := range accusations {
		switch {
		case a.Case == nil:
			err = r.addEvidence(ctx, a)
		case a.Flagged:
			err = r.replaceEvidence(ctx, a)
		default:
			err = r.withdrawEvidence(ctx, a)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *recording) addEvidence(ctx context.Context, a accusation) error {
	id, err := r.undecidedCase(ctx, a.Player)
	if err != nil {
		return err
	}
	_, err = r.tx.Exec(ctx, `INSERT INTO evidence (match_id, player_id, case_id, report) VALUES ($1, $2, $3, $4)`,
		r.match, a.Player, id, r.digest)
	if err != nil {
		return err
	}
	return r.revise(ctx, id, "evidence.added")
}

// undecidedCase returns the player's one undecided case, opening it if need be.
func (r *recording) undecidedCase(ctx context.Context, player int64) (id uuid.UUID, err error) {
	err = r.tx.QueryRow(ctx, `SELECT id FROM cases WHERE player_id = $1 AND closed_at IS NULL`, player).Scan(&id)
	if !errors.Is(err, pgx.ErrNoRows) {
		return id, err
	}
	// Version 7 sorts by time, so the older of two equal cases comes first.
	if id, err = uuid.NewV7(); err != nil {
		return id, err
	}
	if _, err := r.tx.Exec(ctx, `INSERT INTO cases (id, player_id) VALUES ($1, $2)`, id, player); err != nil {
		return id, err
	}
	return id, audit(ctx, r.tx, pipeline, "case.opened", id.String(), nil)
}

func (r *recording) replaceEvidence(ctx context.Context, a accusation) error {
	_, err := r.tx.Exec(ctx, `UPDATE evidence SET report = $3 WHERE match_id = $1 AND player_id = $2`, r.match, a.Player, r.digest)
	if err != nil || a.Same {
		return err
	}
	return r.revise(ctx, *a.Case, "evidence.replaced")
}

// withdrawEvidence takes back a match whose better report no longer flags the
// player, and with it a case that rested on nothing else.
func (r *recording) withdrawEvidence(ctx context.Context, a accusation) error {
	if _, err := r.tx.Exec(ctx, `DELETE FROM evidence WHERE match_id = $1 AND player_id = $2`, r.match, a.Player); err != nil {
		return err
	}
	if err := r.revise(ctx, *a.Case, "evidence.withdrawn"); err != nil {
		return err
	}
	closed, err := r.tx.Exec(ctx, `
		UPDATE cases SET state = 'withdrawn', closed_at = now()
		WHERE id = $1 AND NOT EXISTS (SELECT FROM evidence WHERE case_id = $1)`, a.Case)
	if err != nil || closed.RowsAffected() == 0 {
		return err
	}
	return audit(ctx, r.tx, pipeline, "case.withdrawn", a.Case.String(), nil)
}

// revise rescores a case whose evidence has changed and raises its revision.
func (r *recording) revise(ctx context.Context, id uuid.UUID, action string) error {
	var revision int
	err := r.tx.QueryRow(ctx, `
		UPDATE cases SET
			evidence_revision = evidence_revision + 1,
			score = (
				SELECT coalesce(max(a.score), 0)
				FROM evidence e JOIN appearances a USING (report, player_id)
				WHERE e.case_id = $1
			)
		WHERE id = $1
		RETURNING evidence_revision`, id).Scan(&revision)
	if err != nil {
		return err
	}
	return audit(ctx, r.tx, pipeline, action, id.String(), detail{"report": r.digest, "evidence_revision": revision})
}
