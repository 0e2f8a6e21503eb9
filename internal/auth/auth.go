// Package auth knows who is calling: accounts, their personal tokens, one-time
// sign-in codes and sessions.
package auth

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// FirstAdministrator is the name of the account that [Accounts.Bootstrap] makes.
const FirstAdministrator = "admin"

// ErrDenied means that a secret is unknown, spent or expired. Which of them is
// not told.
var ErrDenied = errors.New("unknown, spent or expired")

// An Account is a person who may use the review desk.
type Account struct {
	ID   int64  `json:"-"`
	Name string `json:"name"`
	Role Role   `json:"role"`
	// Scopes are held by a machine, which has no role.
	Scopes []Scope `json:"-"`
}

// Accounts keeps accounts and their secrets in Postgres.
type Accounts struct {
	pool *pgxpool.Pool
}

// New returns the accounts of a migrated database.
func New(pool *pgxpool.Pool) *Accounts { return &Accounts{pool} }

// Bootstrap makes sure of the first administrator and returns a personal token
// of theirs: knownToken if that still works, and otherwise a new one.
func (a *Accounts) Bootstrap(ctx context.Context, knownToken string) (string, error) {
	switch holder, err := a.ByToken(ctx, knownToken); {
	case err == nil && holder.Name == FirstAdministrator:
		return knownToken, nil
	case err != nil && !errors.Is(err, ErrDenied):
		return "", fmt.Errorf("check the administrator's token: %w", err)
	}
	_, err := a.pool.Exec(ctx, `
		WITH created AS (
			INSERT INTO accounts (name, role) VALUES ($1, 'administrator')
			ON CONFLICT DO NOTHING RETURNING name, role
		)
		INSERT INTO audit_log (action, subject, detail)
		SELECT 'account.created', name, jsonb_build_object('role', role) FROM created`, FirstAdministrator)
	if err != nil {
		return "", fmt.Errorf("create the first administrator: %w", err)
	}
	return a.grant(ctx, FirstAdministrator, token)
}

// SignInLink returns the path of a page that signs the named account in, once.
// The code is in the fragment, which browsers never send, so no log or link
// preview can spend it.
func (a *Accounts) SignInLink(ctx context.Context, name string) (string, error) {
	secret, err := a.grant(ctx, name, code)
	if err != nil {
		return "", err
	}
	return "/signin#" + secret, nil
}

// Revoke ends all of the named account's tokens, codes and sessions.
func (a *Accounts) Revoke(ctx context.Context, name string) error {
	_, err := a.pool.Exec(ctx, `
		WITH revoked AS (
			DELETE FROM credentials c USING accounts a WHERE a.id = c.account_id AND a.name = $1 RETURNING 1
		)
		INSERT INTO audit_log (action, subject, detail)
		SELECT 'credentials.revoked', $1, jsonb_build_object('count', count(*)) FROM revoked HAVING count(*) > 0`, name)
	return err
}

// ByToken returns the holder of a personal token.
func (a *Accounts) ByToken(ctx context.Context, secret string) (Account, error) {
	return holder(ctx, a.pool, token, secret)
}

// BySession returns the holder of a session.
func (a *Accounts) BySession(ctx context.Context, secret string) (Account, error) {
	return holder(ctx, a.pool, session, secret)
}

// SignInWithCode spends a sign-in code and returns the secret of a new session.
func (a *Accounts) SignInWithCode(ctx context.Context, secret string) (Account, string, error) {
	return a.signIn(ctx, code, secret)
}

// SignInWithToken returns the secret of a new session for a token's holder.
func (a *Accounts) SignInWithToken(ctx context.Context, secret string) (Account, string, error) {
	return a.signIn(ctx, token, secret)
}

func (a *Accounts) signIn(ctx context.Context, with kind, secret string) (account Account, sessionSecret string, err error) {
	err = pgx.BeginFunc(ctx, a.pool, func(tx pgx.Tx) error {
		if account, err = holder(ctx, tx, with, secret); err != nil {
			return err
		}
		if with == code {
			// Of two racing uses, only one finds the row still there.
			if spent, err := tx.Exec(ctx, `DELETE FROM credentials WHERE hash = $1`, hash(secret)); err != nil {
				return err
			} else if spent.RowsAffected() == 0 {
				return ErrDenied
			}
		}
		if sessionSecret, err = issue(ctx, tx, account.Name, session); err != nil {
			return err
		}
		_, err = tx.Exec(ctx, `
			INSERT INTO audit_log (account_id, action, subject, detail)
			VALUES ($1, 'session.started', $2, jsonb_build_object('with', $3::text))`, account.ID, account.Name, with.name)
		return err
	})
	if err != nil {
		return Account{}, "", err
	}
	return account, sessionSecret, nil
}

// SignOut ends a session, if there is one with this secret.
func (a *Accounts) SignOut(ctx context.Context, secret string) error {
	_, err := a.pool.Exec(ctx, `
		WITH ended AS (
			DELETE FROM credentials c USING accounts a
			WHERE c.hash = $1 AND c.kind = 'session' AND a.id = c.account_id
			RETURNING a.id, a.name
		)
		INSERT INTO audit_log (account_id, action, subject) SELECT id, 'session.ended', name FROM ended`, hash(secret))
	return err
}

// grant issues a secret on the operator's word, and logs that.
func (a *Accounts) grant(ctx context.Context, name string, k kind) (secret string, err error) {
	err = pgx.BeginFunc(ctx, a.pool, func(tx pgx.Tx) error {
		if secret, err = issue(ctx, tx, name, k); err != nil {
			return err
		}
		_, err = tx.Exec(ctx, `INSERT INTO audit_log (action, subject) VALUES ($1, $2)`, k.name+".issued", name)
		return err
	})
	if err != nil {
		return "", fmt.Errorf("issue a %s: %w", k.name, err)
	}
	return secret, nil
}
