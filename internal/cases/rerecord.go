package cases

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// An Analysis is what came of one of a [Rerun]'s replays.
type Analysis struct {
	Report *detectors.Report
	Views  Views
}

// errErased rolls back a recording that could bring an erased player back.
var errErased = errors.New("a player was erased")

// RecordRerun ends a rerun with one analysis for each of its replays, in their order.
//
// A match's current report is then chosen as in [Store.Record], but from these alone:
// a corrected profile or map may well judge less, or flag more, than a wrong one.
// Undecided cases follow it, and what was ruled on stays as it was.
func (s *Store) RecordRerun(ctx context.Context, rerun *Rerun, analyses []Analysis) error {
	if len(analyses) == 0 || len(analyses) != len(rerun.Replays) {
		return refusal.New(ErrInvalid, "a rerun of %d replays has %d analyses", len(rerun.Replays), len(analyses))
	}
	all := make([]*recording, len(analyses))
	for i, a := range analyses {
		digest, err := identify(a.Report)
		if err != nil {
			return fmt.Errorf("%w: %w", ErrUnstorable, err)
		}
		all[i] = &recording{replay: rerun.Replays[i].SHA256, report: a.Report, digest: digest, kept: a.Views}
	}
	err := s.settleRerun(ctx, rerun, func(tx pgx.Tx) (string, error) {
		for _, r := range all {
			r.tx = tx
		}
		if rerun.match == 0 {
			return changed, all[0].revive(ctx)
		}
		return rerecord(ctx, tx, rerun.match, all)
	})
	switch {
	case errors.Is(err, errErased):
		return s.SkipRerun(ctx, rerun)
	case refusedContent(err):
		return fmt.Errorf("%w: %w", ErrUnstorable, err)
	}
	return err
}

// revive records a replay that was rejected. An erasure keeps no id by which to know
// its player again, so any in the game since the replay was sent rules that out.
func (r *recording) revive(ctx context.Context) error {
	if err := r.run(ctx); err != nil {
		return err
	}
	// Asked last, so that no erasure falls between this and the locks on the players.
	var since bool
	err := r.tx.QueryRow(ctx, `
		SELECT EXISTS (SELECT FROM players WHERE game = $1 AND scope IS NULL AND erased_at > (SELECT last_sent_at FROM replays WHERE sha256 = $2))`,
		r.report.Game, r.replay).Scan(&since)
	if err == nil && (since || r.sealed) {
		return errErased
	}
	return err
}

// rerecord stores the new reports of all of a match's replays, and outdates its others.
func rerecord(ctx context.Context, tx pgx.Tx, match int64, all []*recording) (outcome string, _ error) {
	before, err := lockForRerun(ctx, tx, match, all)
	if err != nil {
		return "", err
	}
	digests := make([]string, len(all))
	for i, r := range all {
		if err := r.storeAgain(ctx); err != nil {
			return "", err
		}
		digests[i] = r.digest
	}
	_, err = tx.Exec(ctx, `UPDATE matches SET outdated = ARRAY(SELECT digest FROM reports WHERE match_id = $1 AND digest <> ALL ($2)) WHERE id = $1`, match, digests)
	if err != nil {
		return "", err
	}
	current, err := all[0].electReport(ctx)
	if err != nil || current == before {
		return unchanged, err
	}
	r := all[slices.Index(digests, current)]
	if err := r.rewriteHistory(ctx); err != nil {
		return "", err
	}
	if same, err := r.findsAs(ctx, before); err != nil {
		return "", err
	} else if !same {
		return changed, r.reconcileCases(ctx)
	}
	// Only the versions differ, which must not so much as reopen an expired case.
	_, err = tx.Exec(ctx, `
		UPDATE evidence e SET report = $3 WHERE match_id = $1 AND report = $2
		AND NOT EXISTS (SELECT FROM ruled_evidence WHERE (match_id, player_id) = (e.match_id, e.player_id))`, match, before, current)
	return unchanged, err
}

// lockForRerun takes a recording's locks on a match and all of its replays, and returns
// its current report.
func lockForRerun(ctx context.Context, tx pgx.Tx, match int64, all []*recording) (current string, _ error) {
	var (
		game, id string
		sealed   bool
		kept     []string
		batch    pgx.Batch
	)
	if err := lockTips(ctx, tx, all[0].report.Game, all[0].report.Match); err != nil {
		return "", err
	}
	batch.Queue(keptReplays(`$1`)+` FOR NO KEY UPDATE`, match)
	batch.Queue(`SELECT game, external_id, sealed_at IS NOT NULL, current_report FROM matches WHERE id = $1 FOR NO KEY UPDATE`, match).
		QueryRow(func(row pgx.Row) error { return row.Scan(&game, &id, &sealed, &current) })
	batch.Queue(`SELECT ARRAY(`+keptReplays(`$1`)+`)::text[]`, match).QueryRow(func(row pgx.Row) error { return row.Scan(&kept) })
	if err := tx.SendBatch(ctx, &batch).Close(); err != nil {
		return "", err
	}
	if sealed {
		return "", errErased
	}
	if !slices.EqualFunc(all, kept, func(r *recording, replay string) bool { return r.replay == replay }) {
		return "", errors.New("the match gained or lost a replay while it was being analysed")
	}
	for _, r := range all {
		// Under another id, the same play would count twice.
		if r.report.Game != game || r.report.Match != id {
			return "", fmt.Errorf("%w: its replay now reads as the match %q of %q", ErrUnstorable, r.report.Match, r.report.Game)
		}
	}
	return current, nil
}

// storeAgain stores a report of a replay that was analysed before, and locks its players.
func (r *recording) storeAgain(ctx context.Context) error {
	if err := r.settleReplay(ctx); err != nil {
		return err
	}
	if _, err := r.tx.Exec(ctx, `UPDATE replays SET warnings = $2 WHERE sha256 = $1`, r.replay, r.warnings()); err != nil {
		return err
	}
	isNew, err := r.insertReport(ctx)
	if err != nil {
		return err
	}
	if err := r.keepViews(ctx); err != nil {
		return err
	}
	if err := r.lockPlayers(ctx); err != nil || !isNew {
		return err
	}
	return r.insertAppearances(ctx)
}

// findsAs reports whether the report says of every player what another one does.
func (r *recording) findsAs(ctx context.Context, other string) (same bool, err error) {
	err = r.tx.QueryRow(ctx, `
		SELECT count(DISTINCT (false_alarms, started_at, ARRAY(
			SELECT (player_id, seat, bot, score, flagged, findings)::text FROM appearances WHERE report = digest ORDER BY seat))::text) = 1
		FROM reports WHERE digest IN ($1, $2)`, r.digest, other).Scan(&same)
	return same, err
}
