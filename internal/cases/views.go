package cases

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// ErrRemoved means that retention or erasure has removed the bytes asked for.
var ErrRemoved = errors.New("removed")

// Views returns those of a match's current report. When they were removed, the
// error is an [ErrRemoved] that says why and when.
func (s *Store) Views(ctx context.Context, game, match string) (views Views, err error) {
	err = s.read(ctx, func(tx pgx.Tx) error {
		_, report, err := findMatch(ctx, tx, game, match)
		if err == nil {
			views, err = viewsOf(ctx, tx, report)
		}
		return err
	})
	return views, err
}

// viewsOf is [Store.Views] for any report.
func viewsOf(ctx context.Context, tx pgx.Tx, report string) (Views, error) {
	var (
		views   Views
		removal *Removal
	)
	err := tx.QueryRow(ctx, `
		SELECT coalesce(v.state_replay, ''), coalesce(v.knowledge, ''), coalesce(v.stage, ''), v.source IS NOT NULL, `+removalOfViews+`
		FROM reports r LEFT JOIN views v ON v.report = r.digest
		WHERE r.digest = $1`, report).Scan(&views.StateReplay, &views.Knowledge, &views.Stage, &views.Deferred, &removal)
	if views.Deferred {
		views.report = report
	}
	if err == nil && removal != nil {
		err = refusal.New(ErrRemoved, "the match's replay was removed by %s on %s", removal.By, removal.At.Format(time.DateOnly))
	}
	return views, err
}

// removalOfViews is the [Removal] that took the views of the report r, or null.
const removalOfViews = `(
	SELECT removal(upload) FROM replays upload
	WHERE upload.sha256 = r.replay AND NOT EXISTS (SELECT FROM views WHERE report = r.digest))`

// findMatch returns a match's key and the digest of its current report.
func findMatch(ctx context.Context, tx pgx.Tx, game, id string) (key int64, report string, err error) {
	err = pgx.ErrNoRows
	if storable(game) && storable(id) {
		err = tx.QueryRow(ctx, `SELECT id, current_report FROM matches WHERE game = $1 AND external_id = $2`, game, id).Scan(&key, &report)
	}
	if errors.Is(err, pgx.ErrNoRows) {
		err = refusal.New(ErrNotFound, "no match %.64q of %.64q has been analysed", id, game)
	}
	return key, report, err
}
