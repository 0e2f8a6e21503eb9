package assets

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// Take gives an analyzer the oldest upload that awaits its check, for the length of
// a lease. Uploads are checked one at a time, so that the last one sent is the one
// that stays current. The attempt counts from 1, and is 0 when there is none to take.
func (x Index) Take(ctx context.Context, lease time.Duration) (a Asset, attempt int, err error) {
	err = x.pool.QueryRow(ctx, `
		UPDATE assets SET attempts = attempts + 1, due_at = now() + $1
		WHERE id = (SELECT min(id) FROM assets WHERE state = 'checking') AND state = 'checking' AND due_at <= now()
		RETURNING id, attempts`, lease).Scan(&a.ID, &attempt)
	if errors.Is(err, pgx.ErrNoRows) {
		return a, 0, nil
	} else if err != nil {
		return a, 0, err
	}
	a, err = x.Get(ctx, a.ID)
	return a, attempt, err
}

// Hold renews the lease on a check.
func (x Index) Hold(ctx context.Context, id int64, lease time.Duration) error {
	_, err := x.pool.Exec(ctx, `UPDATE assets SET due_at = now() + $2 WHERE id = $1`, id, lease)
	return err
}

// PutOff hands back a check that failed through no fault of the file's.
func (x Index) PutOff(ctx context.Context, id int64, pause time.Duration) error {
	_, err := x.pool.Exec(ctx, `UPDATE assets SET attempts = attempts - 1, due_at = now() + $2 WHERE id = $1`, id, pause)
	return err
}

// Findings are what a check has read in a file.
type Findings struct {
	// Game and Name are as in [Asset].
	Game, Name, Summary string
}

// Settle ends an upload's check. With a fault it is refused, and otherwise it becomes
// current. One that is settled already stays as it is.
func (x Index) Settle(ctx context.Context, id int64, found Findings, fault error) (Asset, error) {
	return x.change(ctx, func(tx pgx.Tx) (int64, error) {
		a, err := byID(ctx, tx, id)
		if err != nil || a.State != Checking {
			return id, err
		}
		fault := cmp.Or(fault, checkName("its game", found.Game), checkName("its version", found.Name))
		if fault == nil && a.Game != "" && a.Game != found.Game {
			fault = fmt.Errorf("it is of the game %q, not %q", found.Game, a.Game)
		}
		if fault != nil {
			if _, err := tx.Exec(ctx, `UPDATE assets SET state = 'refused', reason = $2 WHERE id = $1`, id, storable(fault.Error())); err != nil {
				return id, err
			}
			return id, audit(ctx, tx, analyzer, "asset.refused", id)
		}
		_, err = tx.Exec(ctx, `UPDATE assets SET state = 'ready', game = $2, name = $3, summary = $4 WHERE id = $1`,
			id, found.Game, found.Name, storable(found.Summary))
		if err != nil {
			return id, err
		}
		return id, choose(ctx, tx, id, analyzer, "asset.accepted")
	})
}

// storable mends and cuts text that may quote any bytes of a file.
func storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(fmt.Sprintf("%.1000s", text), "\uFFFD"), "\x00", "\uFFFD")
}
