package auth

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

const (
	maxTokens    = 100 // of one account, expired ones included
	maxTokenName = 100 // characters
)

// A TokenRequest describes a token to be made.
type TokenRequest struct {
	Name string `json:"name"`
	// Scopes are for a machine. A person's token does all that their role may.
	Scopes []Scope `json:"scopes"`
	// ExpiresAt is nil for a token that lasts until it is revoked.
	ExpiresAt *time.Time `json:"expires_at"`
}

// A Token is an API token.
type Token struct {
	ID int64 `json:"id"`
	TokenRequest
	CreatedAt  time.Time  `json:"created_at"`
	LastUsedAt *time.Time `json:"last_used_at"`
	// Secret is set only on a token that has just been made.
	Secret string `json:"secret,omitempty" db:"-"`
}

const selectToken = `SELECT id, label, scopes, expires_at, created_at, last_used_at FROM credentials `

func unprintable(r rune) bool { return !unicode.IsPrint(r) }

func (r TokenRequest) check(owner Role) error {
	switch {
	case r.Name == "" || utf8.RuneCountInString(r.Name) > maxTokenName || strings.ContainsFunc(r.Name, unprintable):
		return refusal.New(ErrInvalid, "a token's name is 1 to %d printable characters", maxTokenName)
	case r.ExpiresAt != nil && r.ExpiresAt.Before(time.Now()):
		return refusal.New(ErrInvalid, "expires_at has passed")
	case r.ExpiresAt != nil && r.ExpiresAt.After(time.Now().AddDate(100, 0, 0)):
		return refusal.New(ErrInvalid, "expires_at is over a century away; leave it out for a token that lasts")
	case owner != Machine && len(r.Scopes) > 0:
		return refusal.New(ErrInvalid, "a personal token has its owner's role and no scopes")
	case owner == Machine && len(r.Scopes) == 0:
		return refusal.New(ErrInvalid, "a machine's token needs at least one of the scopes %v", scopes)
	}
	for _, scope := range r.Scopes {
		if !slices.Contains(scopes, scope) {
			return refusal.New(ErrInvalid, "%.30q is not among the scopes %v", scope, scopes)
		}
	}
	return nil
}

// IssueToken makes a token for a machine, or for the caller. No one gets a token
// with which to vote in another's name.
func (a *Accounts) IssueToken(ctx context.Context, by Account, name string, request TokenRequest) (issued Token, err error) {
	request.Name = strings.TrimSpace(request.Name)
	request.Scopes = slices.Compact(slices.Sorted(slices.Values(request.Scopes)))
	err = a.edit(ctx, name, func(tx pgx.Tx, p Profile) error {
		if p.Role != Machine && p.ID != by.ID {
			return refusal.New(ErrConflict, "%s is a person, and makes their own tokens", p.Name)
		}
		if err := cmp.Or(p.checkEnabled(), request.check(p.Role), checkStanding(ctx, tx, by)); err != nil {
			return err
		}
		var held int
		if err := tx.QueryRow(ctx, `SELECT count(*) FROM credentials WHERE account_id = $1 AND kind = 'token'`, p.ID).Scan(&held); err != nil {
			return err
		}
		if held >= maxTokens {
			return refusal.New(ErrConflict, "%s has %d tokens; revoke one first", p.Name, held)
		}
		issued, err = issueToken(ctx, tx, by, p, request)
		return err
	})
	return issued, err
}

func issueToken(ctx context.Context, tx pgx.Tx, by Account, p Profile, r TokenRequest) (Token, error) {
	secret, id, err := issue(ctx, tx, credential{kind: token, account: p.ID, label: r.Name, scopes: r.Scopes, expires: r.ExpiresAt})
	if err != nil {
		return Token{}, err
	}
	rows, _ := tx.Query(ctx, selectToken+`WHERE id = $1`, id) // the rows carry the error
	t, err := pgx.CollectOneRow(rows, pgx.RowToStructByPos[Token])
	if err != nil {
		return Token{}, err
	}
	t.Secret = secret
	return t, audit(ctx, tx, by, "token.issued", p.Name, detail{"id": id, "name": t.Name, "scopes": t.Scopes, "expires_at": t.ExpiresAt})
}

// Tokens returns the named account's tokens, newest first.
func (a *Accounts) Tokens(ctx context.Context, name string) ([]Token, error) {
	p, err := a.Profile(ctx, name)
	if err != nil {
		return nil, err
	}
	rows, _ := a.pool.Query(ctx, selectToken+`WHERE account_id = $1 AND kind = 'token' ORDER BY id DESC`, p.ID) // the rows carry the error
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Token])
}

// RevokeToken ends one of the named account's tokens, and the sessions that it began.
func (a *Accounts) RevokeToken(ctx context.Context, by Account, name string, id int64) error {
	return a.revokeOne(ctx, by, name, token, id)
}

func (a *Accounts) revokeOne(ctx context.Context, by Account, name string, k kind, id int64) error {
	return a.edit(ctx, name, func(tx pgx.Tx, p Profile) error {
		var label string
		err := tx.QueryRow(ctx, `DELETE FROM credentials WHERE id = $1 AND account_id = $2 AND kind = $3 RETURNING label`, id, p.ID, k.name).Scan(&label)
		if errors.Is(err, pgx.ErrNoRows) {
			return refusal.New(ErrNotFound, "%s has no such %s", p.Name, k.name)
		} else if err != nil {
			return err
		}
		return audit(ctx, tx, by, k.name+".revoked", p.Name, detail{"id": id, "name": label})
	})
}
