// Package auth knows who is calling: the accounts of people and machines, and
// their passwords, tokens, one-time links, sessions and OIDC identities.
//
// A transaction that changes an account's credentials locks the account first,
// so that no sign-in slips past a disabling or a change of password.
package auth

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// The kinds of refusal. An error of one of them is fit to show to the caller.
var (
	// ErrDenied means that a secret is wrong, spent or expired, or that its
	// account is disabled. Which of them is not told.
	ErrDenied   = errors.New("unknown, spent or expired")
	ErrInvalid  = errors.New("not valid")
	ErrNotFound = errors.New("not found")
	ErrConflict = errors.New("does not fit the account")
)

// An Account is a person, a machine or a guest, as the caller of a request.
type Account struct {
	ID   int64  `json:"-"`
	Name string `json:"name"`
	Role Role   `json:"role"`
	// Scopes are those of a machine's token.
	Scopes []Scope `json:"-"`
	// Pass is that of a [Guest].
	Pass Pass `json:"-"`
	// credential is the key of the token or session that the caller showed, and
	// link that of a guest's link.
	credential, link int64
}

// Operator is whoever runs the command line. The audit log names no one for it.
var Operator Account

// Accounts keeps accounts and their secrets in Postgres.
type Accounts struct {
	pool *pgxpool.Pool
}

// New returns the accounts of a migrated database.
func New(pool *pgxpool.Pool) *Accounts { return &Accounts{pool} }

// A database is the pool or a transaction.
type database interface {
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// edit runs a transaction that holds the lock on the named account.
func (a *Accounts) edit(ctx context.Context, name string, do func(pgx.Tx, Profile) error) error {
	return pgx.BeginFunc(ctx, a.pool, func(tx pgx.Tx) error {
		p, err := find(ctx, tx, name, "FOR NO KEY UPDATE")
		if err != nil {
			return err
		}
		return do(tx, p)
	})
}

type detail map[string]any

// audit logs an act on the named account.
func audit(ctx context.Context, db database, by Account, action, name string, more detail) error {
	_, err := db.Exec(ctx, `
		INSERT INTO audit_log (account_id, action, subject, detail)
		VALUES (nullif($1::bigint, 0), $2, $3, coalesce($4::jsonb, '{}'))`, by.ID, action, name, more)
	return err
}
