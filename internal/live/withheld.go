package live

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// Withheld returns the replays that might tell of a streamed match inside its delay,
// by their SHA-256, each with whether it is queued.
//
// One that is analysed has waited already. Of any other the match may be unknown, so it
// waits one delay if a stream that it could belong to is in progress, as spectators see it.
// While it is queued, any stream of the last day will do: the analyzers may be down, and
// have yet to store the first part of another.
func (s *Store) Withheld(ctx context.Context) (map[string]bool, error) {
	// last_sent_at is never before first_sent_at, and has an index.
	rows, _ := s.pool.Query(ctx, `
		WITH streamed AS MATERIALIZED (
			SELECT game, `+waited+` AS waited, last_end > `+waited+` AS in_progress FROM (
				SELECT game, max(CASE WHEN state IN ('open', 'silent') AND cleared_at IS NULL THEN 'infinity' ELSE ended_at END) AS last_end
				FROM live_matches GROUP BY game
			) m
		)
		SELECT r.sha256, r.status = 'queued' FROM streamed JOIN replays r ON r.named_game IN ('', game)
		WHERE (r.status = 'queued' OR r.status = 'rejected' AND in_progress)
		  AND r.removed_at IS NULL AND r.last_sent_at > waited AND r.first_sent_at > waited
		UNION
		SELECT r.sha256, true FROM live_holds h JOIN replays r ON r.sha256 = h.replay WHERE r.status = 'queued'`, s.args(nil))
	var (
		withheld = map[string]bool{}
		sha256   string
		queued   bool
	)
	_, err := pgx.ForEachRow(rows, []any{&sha256, &queued}, func() error {
		withheld[sha256] = queued
		return nil
	})
	return withheld, err
}
