package cases

import (
	"context"
	"errors"
	"maps"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// An actor is the account on whose behalf something is read or done.
type actor struct {
	id   int64
	role string
}

func actorOf(ctx context.Context, tx pgx.Tx, account int64) (actor, error) {
	a := actor{id: account}
	if account == pipeline {
		return a, nil
	}
	err := tx.QueryRow(ctx, `SELECT role FROM accounts WHERE id = $1 AND disabled_at IS NULL`, account).Scan(&a.role)
	if errors.Is(err, pgx.ErrNoRows) {
		err = refusal.New(ErrForbidden, "the account is disabled or does not exist")
	}
	return a, err
}

func (a actor) senior() bool { return a.role == "senior" || a.role == "administrator" }
func (a actor) person() bool { return a.senior() || a.role == reviewerRole }

var errNotSenior = refusal.New(ErrForbidden, "only a senior or an administrator may do this")

// A docket is one case before one actor, for the length of a transaction.
type docket struct {
	Case
	tx       pgx.Tx
	secret   secret
	actor    actor
	settings Settings
}

func noCase(id string) error { return refusal.New(ErrNotFound, "there is no case %.64q", id) }

// readCase runs f on a snapshot of a case.
func (s *Store) readCase(ctx context.Context, id string, account int64, f func(*docket) error) error {
	return s.read(ctx, func(tx pgx.Tx) error {
		d, err := s.docket(ctx, tx, id, account)
		if err != nil {
			return err
		}
		return f(d)
	})
}

// writeCase runs f on a case, and meanwhile holds off claims on it, and votes
// and new evidence on its player.
func (s *Store) writeCase(ctx context.Context, id string, account int64, f func(*docket) error) error {
	key, err := uuid.Parse(id)
	if err != nil {
		return noCase(id)
	}
	return s.write(ctx, func(tx pgx.Tx) error {
		var locks pgx.Batch
		locks.Queue(`SELECT FROM players WHERE id = (SELECT player_id FROM cases WHERE id = $1) FOR NO KEY UPDATE`, key)
		locks.Queue(`SELECT FROM cases WHERE id = $1 FOR NO KEY UPDATE`, key)
		if err := tx.SendBatch(ctx, &locks).Close(); err != nil {
			return err
		}
		d, err := s.docket(ctx, tx, id, account)
		if err != nil {
			return err
		}
		return f(d)
	})
}

// docket reads a case without its matches. A copy exists only for the reviewer
// to whom it was dealt.
func (s *Store) docket(ctx context.Context, tx pgx.Tx, id string, account int64) (*docket, error) {
	key, err := uuid.Parse(id)
	if err != nil {
		return nil, noCase(id)
	}
	d := &docket{tx: tx, secret: s.secret}
	if d.actor, err = actorOf(ctx, tx, account); err != nil {
		return nil, err
	}
	rows, _ := tx.Query(ctx, selectCases(`SELECT * FROM cases WHERE id = @id AND coalesce(dealt_to, @me) = @me`), pgx.NamedArgs{"id": key, "me": account})
	if d.Case, err = pgx.CollectOneRow(rows, scanCase); errors.Is(err, pgx.ErrNoRows) {
		return nil, noCase(id)
	} else if err != nil {
		return nil, err
	}
	if d.settings, err = settingsOf(ctx, tx, d.Game); err != nil {
		return nil, err
	}
	d.foresee(d.settings)
	d.Blind = d.settings.Blinds(d.actor.role)
	return d, nil
}

func (d *docket) advance(ctx context.Context, by step) (err error) {
	d.State, err = advance(ctx, d.tx, d.ID, d.State, by)
	return err
}

// audit names a copy's original too, since no reader of the log can open the copy.
func (d *docket) audit(ctx context.Context, action string, more detail) error {
	if d.isCopy() {
		marked := detail{"original": d.source}
		maps.Copy(marked, more)
		more = marked
	}
	return audit(ctx, d.tx, d.actor.id, action, d.ID, more)
}

// args names the case and the actor for a statement.
func (d *docket) args() pgx.NamedArgs {
	return pgx.NamedArgs{"case": d.ID, "me": d.actor.id, "game": d.Game, "player": d.player}
}

// refuseErased keeps anything new from being said of a player who was erased.
func (d *docket) refuseErased(ctx context.Context) error {
	var gone bool
	err := d.tx.QueryRow(ctx, `SELECT erased_at IS NOT NULL FROM players WHERE id = $1`, d.player).Scan(&gone)
	if gone {
		return refusal.New(ErrConflict, "the case's player was erased")
	}
	return err
}
