package live

import (
	"context"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/frames"
)

// AddSegment encodes and keeps the next segment, with the time of arrival of the newest
// part that it rests on. One that is there already stays as it is.
func (s *Store) AddSegment(ctx context.Context, id int64, segment *frames.Segment, arrived time.Time) error {
	packed, err := frames.PackJSON(segment.Window) // the overview has the players' ids
	if err != nil {
		return err
	}
	return s.exec(ctx, `
		WITH advanced AS (UPDATE live_matches SET attempts = 0 WHERE id = @id AND attempts > 0)
		INSERT INTO live_segments (match_id, index, arrived_at, ends, packed, overview, kills)
		VALUES (@id, @index, greatest(@arrived, (SELECT arrived_at FROM live_segments WHERE match_id = @id AND index = @index - 1)),
		        @ends, @packed, @overview, @kills)
		ON CONFLICT DO NOTHING`, pgx.NamedArgs{
		"id": id, "index": segment.Index, "arrived": arrived, "ends": segment.End, "packed": packed,
		"overview": segment.Overview, "kills": segment.Kills(),
	})
}

// A Lease lets one worker cut a stream into segments. Should two overlap, they cut the same.
type Lease struct {
	Stream
	Token string
	// Attempt counts the leases since the last segment that were not handed back.
	Attempt int
	// Segments counts those that there are.
	Segments int
}

// Take leases up to limit streams that no worker follows, the oldest first.
func (s *Store) Take(ctx context.Context, limit int, length time.Duration) ([]Lease, error) {
	return list[Lease](ctx, s, `
		WITH free AS MATERIALIZED (
			SELECT id FROM live_matches WHERE cleared_at IS NULL AND framed_at IS NULL AND due_at <= now()
			ORDER BY id LIMIT @limit FOR NO KEY UPDATE SKIP LOCKED
		)
		UPDATE live_matches m SET follower = gen_random_uuid(), due_at = now() + @length, attempts = attempts + 1 FROM free WHERE m.id = free.id
		RETURNING `+streamColumns+`, follower, attempts, (SELECT coalesce(max(index) + 1, 0) FROM live_segments WHERE match_id = m.id)`,
		pgx.NamedArgs{"limit": limit, "length": length})
}

// Renew lengthens a lease, and reports whether another worker has taken it.
func (s *Store) Renew(ctx context.Context, l *Lease, length time.Duration) (lost bool, _ error) {
	renewed, err := s.pool.Exec(ctx, `UPDATE live_matches SET due_at = now() + $3 WHERE id = $1 AND follower = $2`, l.ID, l.Token, length)
	return err == nil && renewed.RowsAffected() == 0, err
}

// HandBack ends a lease through no fault of the stream's.
func (s *Store) HandBack(ctx context.Context, l *Lease, pause time.Duration) error {
	return s.exec(ctx, `UPDATE live_matches SET follower = '', due_at = now() + @pause, attempts = greatest(attempts - 1, 0) WHERE id = @id AND follower = @token`,
		pgx.NamedArgs{"id": l.ID, "token": l.Token, "pause": pause})
}

// EndSegments ends a lease and says that no segment follows: for good if there is a
// fault, and else unless the stream has resumed since the lease last read it.
func (s *Store) EndSegments(ctx context.Context, l *Lease, fault string) error {
	return s.exec(ctx, `
		UPDATE live_matches SET follower = '', due_at = now(), attempts = 0, fault = @fault,
			framed_at = CASE WHEN @fault <> '' OR parts = @parts THEN heard_at END
		WHERE id = @id AND follower = @token`,
		pgx.NamedArgs{"id": l.ID, "token": l.Token, "parts": l.Parts, "fault": strings.ToValidUTF8(strings.ReplaceAll(fault, "\x00", ""), "")})
}
