package webhook

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A State says how far a delivery has come.
type State string

// A delivery is pending until it is delivered, or given up as failed.
const (
	Pending   State = "pending"
	Delivered State = "delivered"
	Failed    State = "failed"
)

// Kinds of delivery, beside the notice of a case.
const (
	verdictKind = "verdict"
	testKind    = "test"
)

// Sizes of a page of the log.
const (
	defaultLimit = 50
	maxLimit     = 500
)

// A Delivery is one message to one webhook.
type Delivery struct {
	ID   int64  `json:"id"`
	Kind string `json:"kind"`
	// MessageID is the webhook-id header, and for a verdict the event's id.
	MessageID string  `json:"message_id"`
	Game      *string `json:"game"`
	State     State   `json:"state"`
	// Attempts has the latest few, newest first.
	Attempts  []Attempt `json:"attempts"`
	CreatedAt time.Time `json:"created_at"`
	// NextAttemptAt is nil unless it is pending.
	NextAttemptAt *time.Time `json:"next_attempt_at"`
}

// An Attempt is one request. The answer's body is not kept, because it may
// repeat a player's id or a secret.
type Attempt struct {
	At           time.Time `json:"at"`
	Milliseconds int64     `json:"duration_ms"`
	// Status is zero when no answer came.
	Status int    `json:"status,omitempty"`
	Error  string `json:"error,omitempty"`
}

const deliveryColumns = ` id, kind, message_id, game, state, attempts, created_at, CASE WHEN state = 'pending' THEN due_at END `

// Deliveries lists a webhook's log, the newest first. An empty state lists all.
func (s *Store) Deliveries(ctx context.Context, id string, state State, paging cases.Paging) (page cases.Page[Delivery], _ error) {
	limit := cmp.Or(paging.Limit, defaultLimit)
	before, err := strconv.ParseInt(cmp.Or(paging.Cursor, strconv.FormatInt(math.MaxInt64, 10)), 10, 64)
	switch {
	case err != nil:
		return page, invalid("the cursor is not one that this list gave out")
	case limit < 0 || limit > maxLimit:
		return page, invalid("limit must be from 1 to %d", maxLimit)
	case !slices.Contains([]State{"", Pending, Delivered, Failed}, state):
		return page, invalid("state must be pending, delivered or failed")
	}
	w, err := s.Get(ctx, id)
	if err != nil {
		return page, err
	}
	rows, _ := s.pool.Query(ctx, `
		SELECT`+deliveryColumns+`FROM deliveries
		WHERE webhook_id = $1 AND id < $2 AND $3 IN ('', state)
		ORDER BY id DESC LIMIT $4`, w.ID, before, state, limit+1)
	page.Items, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Delivery])
	if len(page.Items) > limit {
		page.Items, page.Next = page.Items[:limit], new(strconv.FormatInt(page.Items[limit-1].ID, 10))
	}
	return page, err
}

// Test queues a message that means nothing, ahead of any backlog. It is tried once.
func (s *Store) Test(ctx context.Context, id string, account int64) (d Delivery, _ error) {
	err := s.act(ctx, id, account, "webhook.tested", func(tx pgx.Tx, w Webhook) (_ detail, err error) {
		if !w.Enabled {
			return nil, refusal.New(cases.ErrConflict, "the webhook is disabled; enable it first")
		}
		rows, _ := tx.Query(ctx, `
			INSERT INTO deliveries (webhook_id, kind, due_at)
			SELECT $1, 'test', least(now(), min(due_at) - interval '1 microsecond') FROM deliveries WHERE webhook_id = $1 AND state = 'pending'
			RETURNING`+deliveryColumns, w.ID)
		d, err = pgx.CollectOneRow(rows, pgx.RowToStructByPos[Delivery])
		return nil, err
	})
	return d, err
}

// Redeliver makes one delivery due now, under the id that it had.
func (s *Store) Redeliver(ctx context.Context, id string, delivery, account int64) (d Delivery, _ error) {
	err := s.act(ctx, id, account, "webhook.redelivered", func(tx pgx.Tx, w Webhook) (_ detail, err error) {
		rows, _ := tx.Query(ctx, `
			UPDATE deliveries SET state = 'pending', failures = 0, due_at = now()
			WHERE webhook_id = $1 AND id = $2 RETURNING`+deliveryColumns, w.ID, delivery)
		if d, err = pgx.CollectOneRow(rows, pgx.RowToStructByPos[Delivery]); errors.Is(err, pgx.ErrNoRows) {
			err = refusal.New(cases.ErrNotFound, "the webhook has no such delivery")
		}
		return detail{"delivery": delivery}, err
	})
	return d, err
}

// RedeliverSince queues every verdict from a time on, also those that are older
// than the webhook or its log, and returns how many.
func (s *Store) RedeliverSince(ctx context.Context, id string, since time.Time, account int64) (queued int64, _ error) {
	err := s.act(ctx, id, account, "webhook.redelivered", func(tx pgx.Tx, w Webhook) (detail, error) {
		if w.Format != Standard {
			return nil, refusal.New(cases.ErrConflict, "a Discord webhook gets no verdicts")
		}
		changed, err := tx.Exec(ctx, `
			INSERT INTO deliveries (webhook_id, kind, game, message_id, player_id, event)
			SELECT $1, 'verdict', key, message_id, player_id, id FROM outbox
			WHERE body IS NOT NULL AND created_at >= $2 AND key = coalesce($3, key)
			ORDER BY position
			ON CONFLICT (webhook_id, message_id) DO UPDATE SET state = 'pending', failures = 0, due_at = now()`, w.ID, since, w.Game)
		queued = changed.RowsAffected()
		return detail{"since": since, "queued": queued}, err
	})
	return queued, err
}
