package cases

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
)

// A Rerun is one match, or one rejected replay, of a [Reanalysis].
type Rerun struct {
	// Attempt counts from 1 the tries that were not put off.
	Attempt int
	// Replays are the files to analyse. There are none if they have been removed.
	Replays []Upload

	id int64
	// match is zero for a rejected replay.
	match int64
}

// The outcomes of a rerun.
const (
	changed   = "changed"
	unchanged = "unchanged"
	failed    = "failed"
	skipped   = "skipped"
)

// TakeRerun gives an analyzer the rerun that has waited longest, for the length of a
// lease, or nil. Those of one match take turns, so that the last asked for is the last
// recorded.
func (s *Store) TakeRerun(ctx context.Context, lease time.Duration) (*Rerun, error) {
	var r Rerun
	err := s.pool.QueryRow(ctx, `
		UPDATE reruns u SET attempts = attempts + 1, due_at = now() + $1
		WHERE id = (
			SELECT id FROM reruns next
			WHERE outcome = 'waiting' AND due_at <= now()
			  AND NOT EXISTS (SELECT FROM reruns WHERE match_id = next.match_id AND id < next.id AND outcome = 'waiting')
			ORDER BY due_at, id LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
		RETURNING id, attempts, coalesce(match_id, 0), (
			SELECT json_agg(json_build_object('SHA256', sha256, 'Size', size, 'Name', name) ORDER BY sha256) FROM replays
			WHERE sha256 = ANY (ARRAY(`+keptReplays(`u.match_id`)+`) || u.replay) AND removed_at IS NULL
			  AND NOT EXISTS (SELECT FROM matches WHERE id = u.match_id AND sealed_at IS NOT NULL))`,
		lease).Scan(&r.id, &r.Attempt, &r.match, &r.Replays)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return &r, nil
}

// HoldRerun renews the lease on a rerun.
func (s *Store) HoldRerun(ctx context.Context, r *Rerun, lease time.Duration) error {
	_, err := s.pool.Exec(ctx, `UPDATE reruns SET due_at = now() + $2 WHERE id = $1`, r.id, lease)
	return err
}

// PutOffRerun hands back a rerun that failed through no fault of its replays.
func (s *Store) PutOffRerun(ctx context.Context, r *Rerun, pause time.Duration) error {
	_, err := s.pool.Exec(ctx, `UPDATE reruns SET attempts = attempts - 1, due_at = now() + $2 WHERE id = $1`, r.id, pause)
	return err
}

// SkipRerun ends a rerun whose bytes are not to be had.
func (s *Store) SkipRerun(ctx context.Context, r *Rerun) error {
	return s.settleRerun(ctx, r, func(pgx.Tx) (string, error) { return skipped, nil })
}

// FailRerun ends a rerun with the reason that one of its replays was refused. A match
// keeps its report, and a rejected replay stays so.
func (s *Store) FailRerun(ctx context.Context, r *Rerun, reason string) error {
	return s.settleRerun(ctx, r, func(tx pgx.Tx) (string, error) {
		// The reason may name a player, so it is not written where an erasure has been.
		_, err := tx.Exec(ctx, `
			WITH rejected AS (
				UPDATE replays SET reason = $2
				WHERE sha256 = (SELECT replay FROM reruns WHERE id = $1) AND status = 'rejected' AND strpos(name || reason, $4) = 0
			)
			UPDATE reruns SET reason = $2 WHERE id = $1 AND EXISTS (SELECT FROM matches WHERE id = $3 AND sealed_at IS NULL FOR SHARE)`,
			r.id, label(reason), r.match, erased)
		return failed, err
	})
}

// settleRerun gives a rerun the outcome that f returns. It does not call f for one
// that was cancelled, or that another analyzer has finished.
func (s *Store) settleRerun(ctx context.Context, r *Rerun, f func(pgx.Tx) (outcome string, _ error)) error {
	return s.writeAfresh(ctx, func(tx pgx.Tx) error {
		waiting, err := tx.Exec(ctx, `SELECT FROM reruns WHERE id = $1 AND outcome = 'waiting' FOR NO KEY UPDATE`, r.id)
		if err != nil || waiting.RowsAffected() == 0 {
			return err
		}
		outcome, err := f(tx)
		if err == nil {
			_, err = tx.Exec(ctx, `UPDATE reruns SET outcome = $2 WHERE id = $1`, r.id, outcome)
		}
		return err
	})
}
