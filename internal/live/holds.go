package live

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
)

// mustWait is true of the replay r, of the match that h names, while a stream of that
// match is open or either has data inside the delay. An upload may be ahead of the stream.
const mustWait = `EXISTS (
	SELECT FROM live_matches m WHERE m.game = h.game AND m.external_id = h.external_id
	AND (m.state = 'open' OR greatest(m.heard_at, r.first_sent_at) > ` + waited + `))`

// An Upload is a received replay whose match is known.
type Upload struct {
	SHA256, Game, Match string
	// Recording is set for an .hsr file.
	Recording bool
}

// Hold reports whether an upload must wait, and if so notes it for [Store.Release]. The
// caller says whether parts of the match are still on their way to the store. A replay
// that was analysed before has nothing new to tell.
func (s *Store) Hold(ctx context.Context, u Upload, onTheirWay bool) (held bool, _ error) {
	noted, err := s.pool.Exec(ctx, `
		INSERT INTO live_holds (replay, game, external_id, recording)
		SELECT r.sha256, h.game, h.external_id, @recording FROM replays r, (SELECT @game::text AS game, @match::text AS external_id) h
		WHERE r.sha256 = @sha256 AND r.status <> 'analysed' AND (@coming OR `+mustWait+`)
		ON CONFLICT (replay) DO UPDATE SET released = false`,
		s.args(pgx.NamedArgs{"sha256": u.SHA256, "game": u.Game, "match": u.Match, "recording": u.Recording, "coming": onTheirWay}))
	return noted.RowsAffected() > 0, err
}

// HeldFor returns the match that a replay was last held for, or empty names.
func (s *Store) HeldFor(ctx context.Context, sha256 string) (game, match string, _ error) {
	err := s.pool.QueryRow(ctx, `SELECT game, external_id FROM live_holds WHERE replay = $1`, sha256).Scan(&game, &match)
	if errors.Is(err, pgx.ErrNoRows) {
		err = nil
	}
	return game, match, err
}

// HoldAgain reports whether a replay has been held, and if so leaves it to [Store.Release] once more.
func (s *Store) HoldAgain(ctx context.Context, sha256 string) (held bool, _ error) {
	found, err := s.pool.Exec(ctx, `UPDATE live_holds SET released = false WHERE replay = $1`, sha256)
	return found.RowsAffected() > 0, err
}

// Release calls enqueue for the held replays whose wait is over.
func (s *Store) Release(ctx context.Context, enqueue func(ctx context.Context, sha256 string) error) error {
	// The rows stay locked meanwhile, so a replay that is held anew is not forgotten.
	return pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, `
			UPDATE live_holds SET released = true WHERE replay IN (
				SELECT h.replay FROM live_holds h JOIN replays r ON r.sha256 = h.replay
				WHERE NOT h.released AND r.status = 'queued' AND NOT `+mustWait+` FOR UPDATE OF h SKIP LOCKED)
			RETURNING replay`, s.args(nil))
		due, err := pgx.CollectRows(rows, pgx.RowTo[string])
		for i := 0; err == nil && i < len(due); i++ {
			err = enqueue(ctx, due[i])
		}
		return err
	})
}
