package webhook

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// keptAttempts is how many attempts of one delivery the log shows.
	keptAttempts = 20
	// keptLog is how long a delivery stays in the log after its last attempt.
	keptLog = 30 * 24 * time.Hour
	// staleNotice is the age at which a notice is no longer news.
	staleNotice = 24 * time.Hour
)

// A job is a delivery whose endpoint is leased.
type job struct {
	Webhook, Lease string
	Format         Format
	URL            string
	Secrets        [][]byte

	ID        int64
	Kind      string
	MessageID string
	Game      string
	Failures  int
	CreatedAt time.Time
	// Body is a verdict's event, or nil once its player is erased.
	Body []byte
	// Covers lists the deliveries that this one message settles: all of a
	// game's waiting notices, or else itself.
	Covers []int64
}

// nextDelivery picks what webhook w has waited longest to get. A verdict waits
// for the earlier ones about its player.
const nextDelivery = `
	SELECT d.* FROM deliveries d
	WHERE d.webhook_id = w.id AND d.state = 'pending' AND d.due_at <= now() AND NOT EXISTS (
		SELECT FROM deliveries earlier
		WHERE earlier.webhook_id = d.webhook_id AND earlier.player_id = d.player_id
		  AND earlier.event < d.event AND earlier.state = 'pending')
	ORDER BY d.due_at, d.id LIMIT 1`

// claim leases every free endpoint that has a delivery due. The deliveries are
// read by a second statement, which sees all that the last holder settled.
func (s *Store) claim(ctx context.Context, lease time.Duration) (jobs []job, _ error) {
	var free []string
	err := s.write(ctx, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, `
			SELECT w.id FROM webhooks w, LATERAL (`+nextDelivery+`) d
			WHERE w.enabled AND w.free_at <= now()
			FOR NO KEY UPDATE OF w SKIP LOCKED`)
		var err error
		if free, err = pgx.CollectRows(rows, pgx.RowTo[string]); err != nil || len(free) == 0 {
			return err
		}
		rows, _ = tx.Query(ctx, `
			WITH due AS (SELECT d.* FROM webhooks w, LATERAL (`+nextDelivery+`) d WHERE w.id = ANY ($1))
			UPDATE webhooks w SET lease = gen_random_uuid(), free_at = now() + $2::interval
			FROM due d WHERE w.id = d.webhook_id
			RETURNING w.id, w.lease, w.format, w.url,
				array_remove(ARRAY[w.secret, CASE WHEN w.old_secret_until > now() THEN w.old_secret END], NULL),
				d.id, d.kind, d.message_id, coalesce(d.game, ''), d.failures, d.created_at,
				(SELECT body FROM outbox WHERE id = d.event),
				CASE WHEN d.kind <> 'case' THEN ARRAY[d.id] ELSE ARRAY(
					SELECT id FROM deliveries WHERE webhook_id = w.id AND state = 'pending' AND kind = 'case' AND game = d.game) END`,
			free, lease)
		jobs, err = pgx.CollectRows(rows, pgx.RowToStructByPos[job])
		return err
	})
	if err != nil {
		return nil, err
	}
	return jobs, nil
}

// release gives an endpoint back untried.
func (s *Store) release(ctx context.Context, j job) error {
	_, err := s.pool.Exec(ctx, `UPDATE webhooks SET lease = NULL, free_at = now() WHERE id = $1 AND lease = $2`, j.Webhook, j.Lease)
	return err
}

// settle logs an attempt and frees the endpoint, unless the lease has passed to
// another sender. An answer from a URL that has since been changed disables nothing.
func (s *Store) settle(ctx context.Context, j job, attempt Attempt, next sequel) error {
	return s.write(ctx, func(tx pgx.Tx) error {
		held, err := tx.Exec(ctx, `
			UPDATE webhooks SET lease = NULL, free_at = now() + $3::interval WHERE id = $1 AND lease = $2`, j.Webhook, j.Lease, next.rest)
		if err != nil || held.RowsAffected() == 0 {
			return err
		}
		_, err = tx.Exec(ctx, `
			UPDATE deliveries SET
				state    = $2::text,
				failures = failures + ($2 <> 'delivered')::integer,
				due_at   = CASE WHEN $2 = 'pending' THEN now() + $3::interval ELSE now() END,
				attempts = ($4::jsonb || attempts) - $5::integer
			WHERE id = ANY ($1)`, j.Covers, next.state, next.retry, []Attempt{attempt}, keptAttempts)
		if err != nil || !next.disable {
			return err
		}
		disabled, err := tx.Exec(ctx, `UPDATE webhooks SET enabled = false WHERE id = $1 AND url = $2 AND enabled`, j.Webhook, j.URL)
		if err != nil || disabled.RowsAffected() == 0 {
			return err
		}
		return audit(ctx, tx, nobody, "webhook.disabled", j.Webhook, detail{"status": attempt.Status})
	})
}

// tidy gives up on stale notices, and trims the log.
func (s *Store) tidy(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, `
		WITH stale AS (
			UPDATE deliveries SET state = 'failed', due_at = now()
			WHERE state = 'pending' AND kind <> 'verdict' AND created_at < now() - $1::interval
		)
		DELETE FROM deliveries WHERE state <> 'pending' AND due_at < now() - $2::interval`, staleNotice, keptLog)
	return err
}
