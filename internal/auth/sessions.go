package auth

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// A Visitor is the browser that is signing in.
type Visitor struct {
	Address   netip.Addr
	UserAgent string
	// Device is the secret that an earlier sign-in left in the browser, if any.
	Device string
}

func (v Visitor) address() string {
	text, _ := v.Address.MarshalText() // empty for no address, and never an error
	return string(text)
}

// printable cuts a stranger's text down to what is safe to keep and show.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unprintable(r) {
			return -1
		}
		return r
	}, fmt.Sprintf("%.200s", text))
}

// An Admission is a successful sign-in, with the secrets for the browser to keep.
type Admission struct {
	Account Account
	// Device is empty when the browser needs no new one.
	Session, Device string
}

// A Session is one signed-in browser.
type Session struct {
	ID         int64      `json:"id"`
	UserAgent  string     `json:"user_agent"`
	Address    string     `json:"address"`
	CreatedAt  time.Time  `json:"created_at"`
	LastUsedAt *time.Time `json:"last_used_at"`
	ExpiresAt  time.Time  `json:"expires_at"`
	// Current marks the session that is asking.
	Current bool `json:"current"`
}

// admit starts a session for a locked account. See [credential] for parent.
func admit(ctx context.Context, tx pgx.Tx, p Profile, v Visitor, with string, parent int64) (Admission, error) {
	secret, id, err := issue(ctx, tx, credential{kind: session, account: p.ID, label: printable(v.UserAgent), address: v.address(), parent: parent})
	if err != nil {
		return Admission{}, err
	}
	if _, err := tx.Exec(ctx, `UPDATE accounts SET signed_in_at = now() WHERE id = $1`, p.ID); err != nil {
		return Admission{}, err
	}
	err = audit(ctx, tx, p.account(), "session.started", p.Name, detail{"id": id, "with": with, "address": v.address()})
	return Admission{Account: p.account(), Session: secret}, err
}

// SignInWithCode spends the code of a sign-in link.
func (a *Accounts) SignInWithCode(ctx context.Context, v Visitor, secret string) (Admission, error) {
	return a.redeem(ctx, v, code, secret, func(tx pgx.Tx, p Profile, id int64) (Admission, error) {
		if _, err := tx.Exec(ctx, `DELETE FROM credentials WHERE id = $1`, id); err != nil {
			return Admission{}, err
		}
		return admit(ctx, tx, p, v, code.name, 0)
	})
}

// SignInWithToken starts a session that ends no later than the personal token.
func (a *Accounts) SignInWithToken(ctx context.Context, v Visitor, secret string) (Admission, error) {
	return a.redeem(ctx, v, token, secret, func(tx pgx.Tx, p Profile, id int64) (Admission, error) {
		return admit(ctx, tx, p, v, token.name, id)
	})
}

// redeem calls use with the local person who holds a secret, and the secret's key.
func (a *Accounts) redeem(ctx context.Context, v Visitor, k kind, secret string, use func(pgx.Tx, Profile, int64) (Admission, error)) (admission Admission, err error) {
	account, err := holder(ctx, a.pool, k, secret)
	if err == nil {
		err = a.edit(ctx, account.Name, func(tx pgx.Tx, p Profile) error {
			if err := p.checkLocal(); err != nil {
				return err
			}
			// Of two racing uses, only the first to hold the lock finds it unspent.
			if _, err := holder(ctx, tx, k, secret); err != nil {
				return err
			}
			admission, err = use(tx, p, account.credential)
			return err
		})
	}
	if errors.Is(err, ErrDenied) {
		err = a.deny(ctx, v, "", k.name, nil)
	}
	return admission, err
}

// SignOut ends a session, if there is one with this secret.
func (a *Accounts) SignOut(ctx context.Context, secret string) error {
	_, err := a.pool.Exec(ctx, `
		WITH ended AS (
			DELETE FROM credentials c USING accounts a
			WHERE c.hash = $1 AND c.kind = 'session' AND a.id = c.account_id
			RETURNING a.id, a.name, c.id AS session
		)
		INSERT INTO audit_log (account_id, action, subject, detail)
		SELECT id, 'session.ended', name, jsonb_build_object('id', session) FROM ended`, hash(secret))
	return err
}

// Sessions returns the named account's live sessions, newest first.
func (a *Accounts) Sessions(ctx context.Context, by Account, name string) ([]Session, error) {
	p, err := a.Profile(ctx, name)
	if err != nil {
		return nil, err
	}
	rows, _ := a.pool.Query(ctx, `
		SELECT id, label, address, created_at, last_used_at, expires_at, id = $2
		FROM credentials WHERE account_id = $1 AND kind = 'session' AND expires_at > now()
		ORDER BY id DESC`, p.ID, by.credential) // the rows carry the error
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Session])
}

// RevokeSession ends one of the named account's sessions.
func (a *Accounts) RevokeSession(ctx context.Context, by Account, name string, id int64) error {
	return a.revokeOne(ctx, by, name, session, id)
}
