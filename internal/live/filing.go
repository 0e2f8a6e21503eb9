package live

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// lingerTime is how long spectators have to finish, once the match is an ordinary one.
	lingerTime = 10 * time.Minute
	// resumeTime is how long a stream that fell silent may resume, and so how long a match
	// is known to have been streamed. It is far above the longest delay.
	resumeTime = 24 * time.Hour
)

// TakeEnded leases a stream that is due to become a replay, or fails with [ErrNotFound].
// It lets the uploads of its match go first: they may make it needless.
func (s *Store) TakeEnded(ctx context.Context, lease time.Duration) (Stream, error) {
	return first(list[Stream](ctx, s, `
		UPDATE live_matches m SET file_due_at = now() + @lease WHERE id = (
			SELECT id FROM live_matches m
			WHERE cleared_at IS NULL AND filed_at IS NULL AND state <> 'open' AND file_due_at <= now() AND heard_at <= `+waited+`
			  AND NOT EXISTS (
				SELECT FROM live_holds h JOIN replays r ON r.sha256 = h.replay
				WHERE h.game = m.game AND h.external_id = m.external_id AND r.status = 'queued')
			ORDER BY id LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
		RETURNING `+streamColumns, pgx.NamedArgs{"lease": lease}))
}

// Covered reports whether a stream's match has a report of all between two seconds. For
// a stream that is whole, only that of an uploaded recording counts: tables may hold less.
// Nothing covers a match that was started again, whose report may be of the other start.
func (s *Store) Covered(ctx context.Context, stream *Stream, from, to float64, whole bool) (covered bool, _ error) {
	err := s.pool.QueryRow(ctx, `
		SELECT EXISTS (
			SELECT FROM matches m JOIN reports r ON r.match_id = m.id
			WHERE m.game = $1 AND m.external_id = $2 AND r.start <= $3 AND r.start + r.duration >= $4
			  AND (NOT $5 OR r.replay IN (SELECT replay FROM live_holds WHERE recording))
		) AND NOT EXISTS (SELECT FROM live_matches WHERE game = $1 AND external_id = $2 AND id <> $6)`,
		stream.Game, stream.Match, from, to, whole, stream.ID).Scan(&covered)
	return covered, err
}

// NoteCut says that a replay is of a stream cut short, so that any longer one outranks it.
func (s *Store) NoteCut(ctx context.Context, sha256 string) error {
	return s.exec(ctx, `INSERT INTO cut_replays VALUES (@sha256) ON CONFLICT DO NOTHING`, pgx.NamedArgs{"sha256": sha256})
}

// Filed says which replay a stream became, if any. One that has resumed meanwhile is filed again.
func (s *Store) Filed(ctx context.Context, stream *Stream, sha256 string) error {
	return s.exec(ctx, `
		UPDATE live_matches SET file_due_at = now(), replay = nullif(@sha256, ''), filed_at = CASE WHEN parts = @parts THEN `+now+` END WHERE id = @id`,
		pgx.NamedArgs{"id": stream.ID, "parts": stream.Parts, "sha256": sha256})
}

// Sweep deletes what neither spectators nor a stream that resumes can need any more.
func (s *Store) Sweep(ctx context.Context) error {
	return s.exec(ctx, `
		WITH cleared AS (
			UPDATE live_matches m SET cleared_at = `+now+`
			WHERE cleared_at IS NULL AND filed_at <= `+now+` - @linger::interval AND NOT EXISTS (
				SELECT FROM replays WHERE sha256 = m.replay AND (status = 'queued' OR settled_at > `+now+` - @linger::interval))
			RETURNING id, state
		), segments AS (
			DELETE FROM live_segments WHERE match_id IN (SELECT id FROM cleared)
		), parts AS (
			DELETE FROM live_parts WHERE match_id IN (SELECT id FROM cleared WHERE state <> 'silent')
		), holds AS (
			DELETE FROM live_holds h
			WHERE NOT EXISTS (SELECT FROM replays WHERE sha256 = h.replay AND status = 'queued')
			  AND NOT EXISTS (SELECT FROM live_matches WHERE game = h.game AND external_id = h.external_id AND cleared_at IS NULL)
		)
		DELETE FROM live_matches WHERE cleared_at IS NOT NULL AND ended_at <= `+now+` - @resume::interval`,
		pgx.NamedArgs{"linger": lingerTime, "resume": resumeTime})
}
