package live

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/frames"
)

// AddSegment encodes and keeps the next segment, with the time of arrival of the newest
// part that it rests on. One that is there already stays as it is.
func (s *Store) AddSegment(ctx context.Context, id int64, segment *frames.Segment, arrived time.Time) error {
	packed, err := frames.PackJSON(segment)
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
