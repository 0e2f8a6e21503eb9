package cases

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// stale selects the weak cases that no one has reached in time. One that a
// moderator opened is never weak, and a copy waits for its reviewer.
const stale = `
	SELECT c.id FROM cases c LEFT JOIN game_settings s USING (game)
	WHERE c.state = 'open' AND c.origin <> 'manual' AND c.copy_of IS NULL
	  AND c.score < coalesce(s.expire_below_score, @score)
	  AND c.revised_at < now() - make_interval(days => nullif(coalesce(s.expire_after_days, @days), 0))
	  AND (c.claimed_by IS NULL OR c.claimed_until < now())
	  AND NOT EXISTS (SELECT FROM votes WHERE case_id = c.id)`

// Expire closes, without a verdict, the cases that their games' settings call
// weak and old, and counts them. It also drops the players' reports whose match
// never came, and closes the copies of known answers that have been answered.
func (s *Store) Expire(ctx context.Context) (expired int, err error) {
	_, err = s.pool.Exec(ctx, `DELETE FROM player_reports WHERE player_id IS NULL AND filed_at < now() - $1::interval`, reportWindow)
	if err != nil {
		return 0, err
	}
	if err := s.closeAnsweredCopies(ctx); err != nil {
		return 0, err
	}
	defaults := defaultSettings()
	args := pgx.NamedArgs{"score": defaults.ExpireBelowScore, "days": defaults.ExpireAfterDays}
	rows, _ := s.pool.Query(ctx, stale, args)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return 0, err
	}
	for _, id := range ids {
		args["case"] = id
		err := s.writeCase(ctx, id, pipeline, func(d *docket) error {
			if still, err := d.tx.Exec(ctx, stale+` AND c.id = @case`, args); err != nil || still.RowsAffected() == 0 {
				return err
			}
			if err := d.advance(ctx, expire); err != nil {
				return err
			}
			expired++
			return d.audit(ctx, "case.expired", nil)
		})
		if err != nil {
			return expired, err
		}
	}
	return expired, nil
}
