package cases

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// erased stands where text that could identify a player was.
const erased = "[erased]"

// An Erasure says what erasing a player did, and what is left for now.
type Erasure struct {
	// StandIn is the random id under which their record goes on.
	StandIn string `json:"stand_in"`
	// Matches counts those that they played, which are now sealed.
	Matches int `json:"matches"`
	// HeldBy lists the cases of others that need files of those matches. The
	// files go once no case does.
	HeldBy []string `json:"held_by"`
	// EventsUntil is when the last verdict event with their id goes, or nil if
	// none is left.
	EventsUntil *time.Time `json:"events_until"`
}

// Erase removes a player's identity on an account's behalf, for good. Without
// force, an undecided case or a standing conviction makes it an [ErrConflict].
// With force, the first is withdrawn and the second can never be overturned.
func (s *Store) Erase(ctx context.Context, who PlayerRef, account int64, force bool) (Erasure, error) {
	var e erasing
	err := s.writeAfresh(ctx, func(tx pgx.Tx) error {
		e = erasing{tx: tx, secret: s.secret, who: who, account: account, force: force}
		return e.run(ctx)
	})
	if err != nil {
		return Erasure{}, err
	}
	// The erasure stands, and retention's next round does whatever this cannot.
	_, _ = s.removeMatches(ctx, e.matches)
	return e.Erasure, nil
}

// An erasing is one erasure's transaction.
type erasing struct {
	Erasure
	tx      pgx.Tx
	secret  secret
	who     PlayerRef
	account int64
	force   bool

	player  int64
	name    string
	matches []int64
	// replays are those of the matches, and any not yet analysed that mention the player.
	replays []string
}

func (e *erasing) run(ctx context.Context) error {
	for _, do := range []func(context.Context) error{e.lock, e.checkStanding, e.closeCases, e.redact, e.unlinkTips, e.forget} {
		if err := do(ctx); err != nil {
			return err
		}
	}
	return audit(ctx, e.tx, e.account, "player.erased", e.StandIn, detail{"game": e.who.Game, "matches": e.Matches, "forced": e.force})
}

// lock takes the locks of a recording, in the same order, for all of the player's
// matches and every replay that the erasure will change.
func (e *erasing) lock(ctx context.Context) (err error) {
	if e.player, err = findPlayer(ctx, e.tx, e.who); err != nil {
		return err
	}
	if e.matches, err = e.played(ctx); err != nil {
		return err
	}
	if err := e.tx.QueryRow(ctx, `SELECT name FROM players WHERE id = $1`, e.player).Scan(&e.name); err != nil {
		return err
	}
	var (
		batch          pgx.Batch
		stale, already bool
	)
	batch.Queue(`
		SELECT ARRAY(SELECT sha256 FROM replays WHERE sha256 IN (
			SELECT sha256 FROM replays WHERE match_id = ANY ($1)
			UNION SELECT sha256 FROM replays WHERE status IN ('queued', 'rejected') AND concat_ws(' ', name, reason) ~* nullif($2, '')
		) ORDER BY sha256 FOR NO KEY UPDATE)`, e.matches, mentionOf(telling, e.accountID(), e.name)).
		QueryRow(func(row pgx.Row) error { return row.Scan(&e.replays) })
	batch.Queue(`SELECT FROM matches WHERE id = ANY ($1) ORDER BY id FOR NO KEY UPDATE`, e.matches)
	batch.Queue(`SELECT erased_at IS NOT NULL FROM players WHERE id = $1 FOR NO KEY UPDATE`, e.player).
		QueryRow(func(row pgx.Row) error { return row.Scan(&already) })
	if err := e.tx.SendBatch(ctx, &batch).Close(); err != nil {
		return err
	}
	if already {
		return refusal.New(ErrConflict, "the player has been erased already")
	}
	// It is too late to lock a replay or a match that has come meanwhile.
	err = e.tx.QueryRow(ctx, `
		SELECT name <> $2 OR EXISTS (SELECT FROM replays WHERE match_id = ANY ($3) AND sha256 <> ALL ($4)) FROM players WHERE id = $1`,
		e.player, e.name, e.matches, e.replays).Scan(&stale)
	if err != nil {
		return err
	}
	now, err := e.played(ctx)
	if err == nil && (stale || !slices.Equal(now, e.matches)) {
		return errOvertaken
	}
	return err
}

// accountID is empty for an id that means nothing outside its match.
func (e *erasing) accountID() string {
	if e.who.Match != "" {
		return ""
	}
	return e.who.ID
}

func (e *erasing) played(ctx context.Context) ([]int64, error) {
	rows, _ := e.tx.Query(ctx, `SELECT DISTINCT match_id FROM appearances JOIN reports ON digest = report WHERE player_id = $1 ORDER BY 1`, e.player)
	return pgx.CollectRows(rows, pgx.RowTo[int64])
}

func (e *erasing) checkStanding(ctx context.Context) error {
	rows, _ := e.tx.Query(ctx, `
		SELECT 'an undecided case, which would be withdrawn' WHERE EXISTS (SELECT FROM cases WHERE player_id = $1 AND closed_at IS NULL)
		UNION ALL
		SELECT 'a standing conviction, which could then never be overturned'
		WHERE EXISTS (SELECT FROM standing_verdicts WHERE player_id = $1 AND effect = 'convict')
		UNION ALL
		SELECT 'a pending appeal, which would be dropped'
		WHERE EXISTS (SELECT FROM appeals a JOIN cases c ON c.id = a.case_id WHERE c.player_id = $1 AND a.state = 'pending')`, e.player)
	obstacles, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err == nil && len(obstacles) > 0 && !e.force {
		return refusal.New(ErrConflict, "the player has %s; settle that first, or force the erasure", strings.Join(obstacles, ", and "))
	}
	return err
}

// closeCases ends all that waits for a ruling on the player, or shows their evidence.
func (e *erasing) closeCases(ctx context.Context) error {
	const theirs = `(SELECT id FROM cases WHERE player_id = $1)`
	var batch pgx.Batch
	batch.Queue(`DELETE FROM appeals WHERE state = 'pending' AND case_id IN `+theirs, e.player)
	batch.Queue(`DELETE FROM known_answers WHERE case_id IN `+theirs, e.player)
	if err := e.tx.SendBatch(ctx, &batch).Close(); err != nil {
		return err
	}
	rows, _ := e.tx.Query(ctx, `
		SELECT id, state FROM cases
		WHERE closed_at IS NULL AND id IN (`+theirs+` UNION ALL SELECT id FROM cases WHERE copy_of IN `+theirs+`)
		ORDER BY id FOR NO KEY UPDATE`, e.player)
	undecided, err := pgx.CollectRows(rows, pgx.RowToStructByPos[struct {
		ID    string
		State State
	}])
	if err != nil {
		return err
	}
	for _, c := range undecided {
		if _, err := advance(ctx, e.tx, c.ID, c.State, withdraw); err != nil {
			return err
		}
		if err := audit(ctx, e.tx, e.account, "case.withdrawn", c.ID, detail{"by": "erasure"}); err != nil {
			return err
		}
	}
	return nil
}

// forget cuts the record loose from the person, and sees what is left.
func (e *erasing) forget(ctx context.Context) error {
	e.StandIn, e.Matches = "erased-"+uuid.NewString(), len(e.matches)
	if err := forgetEvents(ctx, e.tx, e.player); err != nil {
		return err
	}
	var batch pgx.Batch
	batch.Queue(`UPDATE players SET external_id = $2, name = '', named_at = 'infinity', erased_at = now() WHERE id = $1`, e.player, e.StandIn)
	batch.Queue(`UPDATE matches SET sealed_at = now() WHERE id = ANY ($1) AND sealed_at IS NULL`, e.matches)
	batch.Queue(`
		DELETE FROM live_segments WHERE match_id IN (
			SELECT l.id FROM live_matches l JOIN matches m USING (game, external_id) WHERE m.id = ANY ($1))`, e.matches)
	batch.Queue(`DELETE FROM history WHERE player_id = $1`, e.player)
	batch.Queue(`
		SELECT ARRAY(SELECT DISTINCT case_id FROM held_matches WHERE match_id = ANY ($1) ORDER BY 1),
		       (SELECT max(erase_at) FROM outbox WHERE player_id = $2 AND body IS NOT NULL)`, e.matches, e.player).
		QueryRow(func(row pgx.Row) error { return row.Scan(&e.HeldBy, &e.EventsUntil) })
	return e.tx.SendBatch(ctx, &batch).Close()
}

// recordSealed takes a replay of a match in which an erased player took part.
// It stores nothing that could bring them back. Views of a report that the match
// has are kept, since another player's case may need them; failing that,
// retention's next round removes the files.
func (r *recording) recordSealed(ctx context.Context) error {
	_, err := r.tx.Exec(ctx, `UPDATE replays SET name = $2, warnings = $3 WHERE sha256 = $1`,
		r.replay, erased, []string{"a player of this match was erased, so it takes no new report"})
	if err != nil {
		return err
	}
	return r.keepViews(ctx)
}
