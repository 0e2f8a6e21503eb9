package assets

import (
	"cmp"
	"context"
	"errors"
	"math"
	"strconv"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// Sizes of a page, in items.
const (
	defaultLimit = 50
	maxLimit     = 500
)

// An Index knows every version, and which are current. It refuses a request with
// one of the errors of package cases.
type Index struct{ pool *pgxpool.Pool }

// NewIndex returns the index in a database that [cases.Open] has opened.
func NewIndex(pool *pgxpool.Pool) Index { return Index{pool} }

const selectAssets = `
	SELECT id, kind, game, name, file, sha256, size, state, reason, summary, current,
	       (SELECT name FROM accounts WHERE id = uploaded_by), uploaded_at
	FROM assets `

type querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
}

func find(ctx context.Context, q querier, where string, args ...any) ([]Asset, error) {
	rows, _ := q.Query(ctx, selectAssets+where, args...)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Asset])
}

func byID(ctx context.Context, q querier, id int64) (Asset, error) {
	found, err := find(ctx, q, `WHERE id = $1`, id)
	if err != nil || len(found) == 0 {
		return Asset{}, cmp.Or(err, refusal.New(cases.ErrNotFound, "there is no such asset"))
	}
	return found[0], nil
}

// Get returns one version.
func (x Index) Get(ctx context.Context, id int64) (Asset, error) { return byID(ctx, x.pool, id) }

// Current returns every version that is in use.
func (x Index) Current(ctx context.Context) ([]Asset, error) {
	return find(ctx, x.pool, `WHERE current ORDER BY id`)
}

// ByContent returns the versions with any of the given digests that have passed their check.
func (x Index) ByContent(ctx context.Context, sha256s []string) ([]Asset, error) {
	return find(ctx, x.pool, `WHERE sha256 = ANY ($1::text[]) AND state = 'ready' ORDER BY id`, sha256s)
}

// List lists versions, the newest first. Those of like's Kind, Game, Name and
// Current that are set narrow it.
func (x Index) List(ctx context.Context, like Asset, paging cases.Paging) (page cases.Page[Asset], err error) {
	before, limit := int64(math.MaxInt64), cmp.Or(paging.Limit, defaultLimit)
	if paging.Cursor != "" {
		before, err = strconv.ParseInt(paging.Cursor, 10, 64)
	}
	if err != nil || limit > maxLimit {
		return page, invalid("limit must be from 1 to %d, and the cursor one that this list gave out", maxLimit)
	}
	if err := cmp.Or(like.Kind.check(), checkName("game", like.Game), checkName("name", like.Name)); err != nil {
		return page, err
	}
	page.Items, err = find(ctx, x.pool, `
		WHERE id < $1 AND $2 IN ('', kind) AND $3 IN ('', game) AND lower($4) IN ('', lower(name)) AND (current OR NOT $5)
		ORDER BY id DESC LIMIT $6`, before, like.Kind, like.Game, like.Name, like.Current, limit+1)
	if len(page.Items) > limit {
		page.Items, page.Next = page.Items[:limit], new(strconv.FormatInt(page.Items[limit-1].ID, 10))
	}
	return page, err
}

// Add notes an identified upload whose bytes are stored, on an account's behalf.
// Bytes that the asset has had before are no new version: that one becomes current.
func (x Index) Add(ctx context.Context, a Asset, account int64) (Asset, error) {
	return x.change(ctx, func(tx pgx.Tx) (id int64, err error) {
		// While others of its kind await their check, it must take its turn behind them.
		err = tx.QueryRow(ctx, `
			SELECT id FROM assets same
			WHERE (sha256, kind) = ($1, $2) AND $3 IN ('', game) AND $4 IN ('', name) AND state <> 'refused'
			  AND NOT EXISTS (SELECT FROM assets WHERE state = 'checking' AND kind = $2 AND $4 IN ('', name) AND id > same.id)
			ORDER BY id DESC LIMIT 1`, a.SHA256, a.Kind, a.Game, a.Name).Scan(&id)
		if err == nil {
			return id, choose(ctx, tx, id, account, "asset.restored")
		} else if !errors.Is(err, pgx.ErrNoRows) {
			return 0, err
		}
		err = tx.QueryRow(ctx, `
			INSERT INTO assets (kind, game, name, file, sha256, size, uploaded_by) VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id`,
			a.Kind, a.Game, a.Name, a.File, a.SHA256, a.Size, account).Scan(&id)
		if err != nil {
			return 0, err
		}
		return id, audit(ctx, tx, account, "asset.uploaded", id)
	})
}

// Restore makes a version current on an account's behalf.
func (x Index) Restore(ctx context.Context, id, account int64) (Asset, error) {
	return x.changeReady(ctx, id, func(tx pgx.Tx) error { return choose(ctx, tx, id, account, "asset.restored") })
}

// Withdraw takes a version out of use on an account's behalf. No other takes its place.
func (x Index) Withdraw(ctx context.Context, id, account int64) (Asset, error) {
	return x.changeReady(ctx, id, func(tx pgx.Tx) error {
		changed, err := tx.Exec(ctx, `UPDATE assets SET current = false WHERE id = $1 AND current`, id)
		if err != nil || changed.RowsAffected() == 0 {
			return err
		}
		return audit(ctx, tx, account, "asset.withdrawn", id)
	})
}

func (x Index) changeReady(ctx context.Context, id int64, f func(pgx.Tx) error) (Asset, error) {
	return x.change(ctx, func(tx pgx.Tx) (int64, error) {
		a, err := byID(ctx, tx, id)
		if err != nil || a.State != Ready {
			return 0, cmp.Or(err, refusal.New(cases.ErrConflict, "only a version that has passed its check can be in use, and this one's state is %s", a.State))
		}
		return id, f(tx)
	})
}

// change runs f, and returns the version that f names as it then stands. Changes
// are rare, so they simply take turns. Readers go on.
func (x Index) change(ctx context.Context, f func(pgx.Tx) (id int64, _ error)) (a Asset, _ error) {
	err := pgx.BeginTxFunc(ctx, x.pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `LOCK assets IN EXCLUSIVE MODE`); err != nil {
			return err
		}
		id, err := f(tx)
		if err == nil {
			a, err = byID(ctx, tx, id)
		}
		return err
	})
	return a, err
}

// choose makes a version current, unless it is already or is not ready.
func choose(ctx context.Context, tx pgx.Tx, id, account int64, action string) error {
	a, err := byID(ctx, tx, id)
	if err != nil || a.Current || a.State != Ready {
		return err
	}
	var batch pgx.Batch
	batch.Queue(`UPDATE assets SET current = false WHERE current AND (game, kind, name) = ($1, $2, $3)`, a.Game, a.Kind, a.Name)
	batch.Queue(`UPDATE assets SET current = true WHERE id = $1`, id)
	if err := tx.SendBatch(ctx, &batch).Close(); err != nil {
		return err
	}
	return audit(ctx, tx, account, action, id)
}

// analyzer stands for the account when no person acted.
const analyzer int64 = 0

func audit(ctx context.Context, tx pgx.Tx, account int64, action string, id int64) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO audit_log (account_id, action, subject, detail)
		SELECT nullif($1::bigint, 0), $2, sha256, jsonb_build_object('id', id, 'kind', kind, 'game', game, 'name', name, 'file', file)
		FROM assets WHERE id = $3`, account, action, id)
	return err
}
