package cases

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// retentionBatch is how many rejected replays one transaction removes.
const retentionBatch = 500

// dueMatch is the condition that the files of the match m should go. Its time
// runs from when it was last sent, or when a case of it last closed.
const dueMatch = `
	NOT EXISTS (SELECT FROM held_matches WHERE match_id = m.id)
	AND NOT EXISTS (SELECT FROM replays WHERE match_id = m.id AND status = 'queued')
	AND (m.sealed_at IS NOT NULL OR greatest(
		(SELECT max(last_sent_at) FROM replays WHERE match_id = m.id),
		(SELECT max(c.closed_at) FROM evidence e JOIN cases c ON c.id = e.case_id WHERE e.match_id = m.id)
	) < (SELECT now() - make_interval(days => keep_replays_days) FROM game_settings WHERE game = m.game AND keep_replays_days > 0))`

// ApplyRetention removes the replays whose time is up, and those of erased
// players that no case needs any more. It returns how many. Their files are then
// owed to [Store.DeleteReleased]. Several processes may run it at once.
func (s *Store) ApplyRetention(ctx context.Context) (removed int, err error) {
	// One pass finds the candidates, which takes no locks. Each is judged under them.
	rows, _ := s.pool.Query(ctx, `
		SELECT m.id FROM matches m WHERE m.id IN (
			SELECT r.match_id FROM game_settings g
			JOIN replays r ON r.removed_at IS NULL AND r.last_sent_at < now() - make_interval(days => g.keep_replays_days)
			JOIN matches ON (matches.id, matches.game) = (r.match_id, g.game)
			WHERE g.keep_replays_days > 0
			UNION
			SELECT r.match_id FROM matches JOIN replays r ON r.match_id = matches.id WHERE sealed_at IS NOT NULL AND r.removed_at IS NULL
		) AND NOT EXISTS (SELECT FROM held_matches WHERE match_id = m.id)`)
	matches, err := pgx.CollectRows(rows, pgx.RowTo[int64])
	if err != nil {
		return 0, fmt.Errorf("find the matches that are due: %w", err)
	}
	if removed, err = s.removeMatches(ctx, matches); err != nil {
		return removed, err
	}
	for {
		n, err := s.removeRejected(ctx)
		if removed += n; err != nil || n < retentionBatch {
			return removed, err
		}
	}
}

// removeMatches removes the replays of those matches that are due, and counts them.
func (s *Store) removeMatches(ctx context.Context, matches []int64) (removed int, _ error) {
	for _, match := range matches {
		var replays []string
		err := s.write(ctx, func(tx pgx.Tx) (err error) {
			replays, err = removeMatch(ctx, tx, match)
			return err
		})
		if err != nil {
			return removed, fmt.Errorf("remove a match's replays: %w", err)
		}
		removed += len(replays)
	}
	return removed, nil
}

// removeMatch takes the locks of a recording, in the same order. Cases change
// only under the lock on their player, so one that opens on the match either
// commits first and is seen here, or finds the match removed.
func removeMatch(ctx context.Context, tx pgx.Tx, match int64) (removed []string, _ error) {
	rows, _ := tx.Query(ctx, `SELECT sha256 FROM replays WHERE match_id = $1 AND removed_at IS NULL ORDER BY sha256 FOR NO KEY UPDATE`, match)
	replays, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil || len(replays) == 0 {
		return nil, err
	}
	var (
		batch pgx.Batch
		by    *string
	)
	batch.Queue(`SELECT FROM matches WHERE id = $1 FOR NO KEY UPDATE`, match)
	batch.Queue(`
		SELECT FROM players WHERE id IN (SELECT player_id FROM appearances JOIN reports ON digest = report WHERE match_id = $1)
		ORDER BY id FOR NO KEY UPDATE`, match)
	// A replay that joined the match after the first statement is not locked.
	batch.Queue(`
		SELECT CASE WHEN `+dueMatch+` AND NOT EXISTS (SELECT FROM replays WHERE match_id = m.id AND removed_at IS NULL AND sha256 <> ALL ($2))
		       THEN CASE WHEN m.sealed_at IS NULL THEN 'retention' ELSE 'erasure' END END
		FROM matches m WHERE m.id = $1`, match, replays).QueryRow(func(row pgx.Row) error { return row.Scan(&by) })
	if err := tx.SendBatch(ctx, &batch).Close(); err != nil || by == nil {
		return nil, err
	}
	if _, err := tx.Exec(ctx, `DELETE FROM views WHERE report IN (SELECT digest FROM reports WHERE match_id = $1)`, match); err != nil {
		return nil, err
	}
	return replays, releaseFiles(ctx, tx, replays, *by)
}

// removeRejected removes a batch of rejected replays. They could be of any game,
// so they get the longest time of all, and stay while any game keeps for ever.
func (s *Store) removeRejected(ctx context.Context) (removed int, _ error) {
	games, err := s.Games(ctx)
	if err != nil {
		return 0, err
	}
	var replays []string
	err = s.write(ctx, func(tx pgx.Tx) (err error) {
		rows, _ := tx.Query(ctx, `
			SELECT sha256 FROM replays
			WHERE status = 'rejected' AND match_id IS NULL AND removed_at IS NULL AND greatest(last_sent_at, settled_at) < (
				SELECT now() - make_interval(days => max(keep_replays_days))
				FROM unnest($1::text[]) AS game LEFT JOIN game_settings USING (game)
				HAVING bool_and(coalesce(keep_replays_days, 0) > 0))
			LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED`, games, retentionBatch)
		if replays, err = pgx.CollectRows(rows, pgx.RowTo[string]); err != nil {
			return err
		}
		return releaseFiles(ctx, tx, replays, "retention")
	})
	if err != nil {
		return 0, fmt.Errorf("remove rejected replays: %w", err)
	}
	return len(replays), nil
}
