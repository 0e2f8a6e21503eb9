package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// FirstAdministrator is the name of the account that [Accounts.Bootstrap] makes.
const FirstAdministrator = "admin"

// Bootstrap makes sure of the first administrator and returns a personal token
// of theirs: knownToken if that still works, and otherwise a new one. It runs at
// every start, so it never undoes a demotion or a disabling: that is [ErrConflict].
func (a *Accounts) Bootstrap(ctx context.Context, knownToken string) (string, error) {
	switch holder, err := a.ByToken(ctx, knownToken); {
	case err == nil && holder.Name == FirstAdministrator && holder.Role == Administrator:
		return knownToken, nil
	case err != nil && !errors.Is(err, ErrDenied):
		return "", fmt.Errorf("check the administrator's token: %w", err)
	}
	return a.appoint(ctx, FirstAdministrator, func(_ pgx.Tx, p Profile) error {
		if !p.administers() {
			return refusal.New(ErrConflict, "%s has been demoted or disabled", p.Name)
		}
		return nil
	})
}

// Recover makes the named person an enabled administrator, whatever became of
// them and even if they are new, and returns a new personal token of theirs.
func (a *Accounts) Recover(ctx context.Context, name string) (string, error) {
	return a.appoint(ctx, name, func(tx pgx.Tx, p Profile) error {
		return cmp.Or(setRole(ctx, tx, Operator, p, Administrator), setDisabled(ctx, tx, Operator, p, false))
	})
}

// appoint creates an administrator unless the name is taken, and issues a token
// to whoever has the name once prepare has passed them.
func (a *Accounts) appoint(ctx context.Context, name string, prepare func(pgx.Tx, Profile) error) (secret string, err error) {
	err = pgx.BeginFunc(ctx, a.pool, func(tx pgx.Tx) error {
		p, err := create(ctx, tx, Operator, name, Administrator)
		if errors.Is(err, ErrConflict) {
			p, err = find(ctx, tx, name, "FOR NO KEY UPDATE")
		}
		if err := cmp.Or(err, p.checkLocal()); err != nil {
			return err
		}
		if err := prepare(tx, p); err != nil {
			return err
		}
		issued, err := issueToken(ctx, tx, Operator, p, TokenRequest{Name: "command line"})
		secret = issued.Secret
		return err
	})
	return secret, err
}

// SignInLink returns the path of a page that signs the named person in, once.
// The code is in the fragment, which browsers never send, so no log or link
// preview can spend it.
func (a *Accounts) SignInLink(ctx context.Context, name string) (link string, err error) {
	err = a.edit(ctx, name, func(tx pgx.Tx, p Profile) error {
		secret, err := issueLink(ctx, tx, Operator, p, code)
		link = "/signin#" + secret
		return err
	})
	return link, err
}
