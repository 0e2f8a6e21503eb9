// Package webhook posts verdicts, in the Standard Webhooks form, and notices of
// new cases, in Discord's. Package cases queues each delivery in the transaction
// of its cause; this package keeps the endpoints, sends, and keeps the log.
package webhook

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A Store keeps webhooks and their deliveries. It refuses a request with one of
// the errors of package cases.
type Store struct {
	pool    *pgxpool.Pool
	allowed Networks
}

// NewStore returns a store whose webhooks may also reach the given networks.
func NewStore(pool *pgxpool.Pool, allowed Networks) *Store { return &Store{pool, allowed} }

func invalid(format string, args ...any) error {
	return refusal.New(cases.ErrInvalid, format, args...)
}

var errNoWebhook = refusal.New(cases.ErrNotFound, "there is no such webhook")

func (s *Store) write(ctx context.Context, f func(pgx.Tx) error) error {
	return pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, f)
}

// act runs f on a locked webhook, and logs it with the detail that f returns.
func (s *Store) act(ctx context.Context, id string, account int64, action string, f func(pgx.Tx, Webhook) (detail, error)) error {
	return s.write(ctx, func(tx pgx.Tx) error {
		w, err := find(ctx, tx, id, `FOR NO KEY UPDATE OF w`)
		if err != nil {
			return err
		}
		d, err := f(tx, w)
		if err != nil {
			return err
		}
		return audit(ctx, tx, account, action, w.ID, d)
	})
}

type querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
}

func find(ctx context.Context, q querier, id, locking string) (Webhook, error) {
	key, err := uuid.Parse(id)
	if err != nil {
		return Webhook{}, errNoWebhook
	}
	rows, _ := q.Query(ctx, selectWebhooks+`WHERE w.id = $1 `+locking, key)
	w, err := pgx.CollectOneRow(rows, scanWebhook)
	if errors.Is(err, pgx.ErrNoRows) {
		err = errNoWebhook
	}
	return w, err
}

// nobody stands for the account when the sender acted.
const nobody int64 = 0

// A detail never holds a URL or a secret.
type detail map[string]any

func audit(ctx context.Context, tx pgx.Tx, account int64, action, webhook string, d detail) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO audit_log (account_id, action, subject, detail)
		VALUES (nullif($1::bigint, 0), $2, $3, coalesce($4::jsonb, '{}'))`, account, action, webhook, d)
	return err
}
