package cases_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func TestErasureRacesWithTheirMatches(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	a.Analyse(leaversMatch("first", 0.1, 0.1))
	var group errgroup.Group
	for i := range 12 {
		digest := a.Upload()
		group.Go(func() error {
			return a.Record(t.Context(), digest, leaversMatch(fmt.Sprint(i), 0.9, 0.1), cases.Views{})
		})
		if i == 6 {
			group.Go(func() error { _, err := a.Erase(t.Context(), leaver, a.Moderator, true); return err })
		}
	}
	check(t, group.Wait())
	equal(t, "their matches left unsealed, or cases left open", a.Number(`
		SELECT count(*) FROM players p JOIN appearances a ON a.player_id = p.id JOIN matches m ON m.current_report = a.report
		WHERE p.erased_at IS NOT NULL AND (m.sealed_at IS NULL OR EXISTS (SELECT FROM cases WHERE player_id = p.id AND closed_at IS NULL))`), 0)
}

// A recording holds its replay and then asks for the player, so an erasure must
// not do the reverse.
func TestErasureWaitsForAQueuedReplayBeforeItLocksThePlayer(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	a.Analyse(leaversMatch("first", 0.1, 0.1))
	recording := a.hold(`SELECT FROM replays WHERE sha256 = $1 FOR NO KEY UPDATE`, a.receive(leaverID+".zip"))
	var group errgroup.Group
	group.Go(func() error { _, err := a.Erase(t.Context(), leaver, a.Moderator, false); return err })
	a.untilBlockedBy(recording)
	_, err := recording.Exec(t.Context(), `SELECT FROM players FOR NO KEY UPDATE NOWAIT`)
	check(t, errors.Join(err, recording.Rollback(t.Context()), group.Wait()))
	equal(t, "columns that name them", a.mentions(leaverID), []string{})
}

func TestErasureStartsAgainForAReplayThatJoinsAMatchWhileItWaits(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	a.Analyse(leaversMatch("m", 0.1, 0.1))
	recording := a.hold(`SELECT FROM matches FOR NO KEY UPDATE`)
	var group errgroup.Group
	group.Go(func() error { _, err := a.Erase(t.Context(), leaver, a.Moderator, false); return err })
	a.untilBlockedBy(recording)

	late := a.Upload()
	a.Exec(`UPDATE replays SET match_id = (SELECT id FROM matches) WHERE sha256 = $1`, late)
	retention := a.hold(`SELECT FROM replays WHERE sha256 = $1 FOR NO KEY UPDATE`, late)
	check(t, recording.Commit(t.Context()))
	a.untilBlockedBy(retention)
	_, err := retention.Exec(t.Context(), `SELECT FROM matches FOR NO KEY UPDATE NOWAIT`)
	check(t, errors.Join(err, retention.Rollback(t.Context()), group.Wait()))
}

// hold runs a statement in a transaction that it leaves open.
func (a *archive) hold(sql string, args ...any) pgx.Tx {
	tx, err := a.Pool().Begin(a.t.Context())
	check(a.t, err)
	a.t.Cleanup(func() { _ = tx.Rollback(context.WithoutCancel(a.t.Context())) })
	_, err = tx.Exec(a.t.Context(), sql, args...)
	check(a.t, err)
	return tx
}

func (a *archive) untilBlockedBy(tx pgx.Tx) {
	desktest.Until(a.t, "a statement to wait for the transaction", func() bool {
		return a.Number(`SELECT count(*) FROM pg_stat_activity WHERE $1 = ANY (pg_blocking_pids(pid))`, tx.Conn().PgConn().PID()) > 0
	})
}
