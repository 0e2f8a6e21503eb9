package live

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/frames"
)

// A Match is a streamed match as it stood one delay ago.
type Match struct {
	// ID names the recording.
	ID          int64
	Game, Match string
	OpenedAt    time.Time
	// DelaySeconds is the game's setting.
	DelaySeconds int
	// Segments counts those that may be watched, and Edge is the second at which the
	// last of them ends. It is nil while there are none.
	Segments int
	Edge     *float64
	// Ended means that no more segments follow.
	Ended bool
}

// A Segment is one second of a match.
type Segment struct {
	Index int
	// Packed is a [frames.Window], as JSON under gzip.
	Packed []byte
}

// waited is the newest time of arrival that may be shown of the match m.
const waited = `(` + now + ` - live_delay(m.game))`

const selectMatches = `
	SELECT m.id, m.game, m.external_id, m.opened_at, extract(epoch FROM live_delay(m.game))::integer,
	       coalesce(edge.index + 1, 0), edge.ends, over.ended
	FROM live_matches m
	CROSS JOIN LATERAL (SELECT ` + waited + ` AS waited OFFSET 0) delay
	CROSS JOIN LATERAL (SELECT coalesce(m.framed_at <= waited, false) AS ended) over
	LEFT JOIN LATERAL (
		SELECT index, ends FROM live_segments WHERE match_id = m.id AND arrived_at <= waited ORDER BY index DESC LIMIT 1
	) edge ON true
	WHERE m.cleared_at IS NULL`

// current is the recording of the match m that is shown: the newest, except that one
// inside its first delay does not yet replace an older one.
const current = `(
	SELECT id FROM live_matches WHERE (game, external_id) = (m.game, m.external_id) AND cleared_at IS NULL
	ORDER BY opened_at <= waited DESC, id DESC LIMIT 1)`

// Matches lists those that have not ended, the newest first.
func (s *Store) Matches(ctx context.Context) ([]Match, error) {
	return list[Match](ctx, s, selectMatches+` AND NOT over.ended AND m.id = `+current+` ORDER BY m.id DESC`, nil)
}

// Find returns a match's current recording, ended or not, until its segments are cleared away.
func (s *Store) Find(ctx context.Context, game, match string) (Match, error) {
	return first(list[Match](ctx, s, selectMatches+` AND m.game = @game AND m.external_id = @match AND m.id = `+current,
		pgx.NamedArgs{"game": game, "match": match}))
}

// Get is [Store.Find] by [Match.ID]. It does not find a recording that another has replaced.
func (s *Store) Get(ctx context.Context, id int64) (Match, error) {
	return first(list[Match](ctx, s, selectMatches+` AND m.id = @id AND m.id = `+current, pgx.NamedArgs{"id": id}))
}

func first[T any](all []T, err error) (one T, _ error) {
	if err != nil {
		return one, err
	}
	if len(all) == 0 {
		return one, ErrNotFound
	}
	return all[0], nil
}

// Segments returns, in order from an index on, up to limit of those that may be watched.
func (s *Store) Segments(ctx context.Context, id int64, from, limit int) ([]Segment, error) {
	return list[Segment](ctx, s, `
		SELECT index, packed FROM live_segments
		WHERE match_id = @id AND index >= @from::bigint AND arrived_at <= (SELECT `+waited+` FROM live_matches m WHERE id = @id)
		ORDER BY index LIMIT @limit`, pgx.NamedArgs{"id": id, "from": from, "limit": limit})
}

// Overview describes a match up to its edge. Its windows are the segments.
func (s *Store) Overview(ctx context.Context, id int64) (*frames.Overview, error) {
	type row struct {
		Overview *frames.Overview
		Windows  int
		End      float64
		Kills    [][]frames.Event
	}
	found, err := first(list[row](ctx, s, `
		WITH shown AS (
			SELECT index, ends, overview, kills FROM live_segments
			WHERE match_id = @id AND arrived_at <= (SELECT `+waited+` FROM live_matches m WHERE id = @id)
		)
		SELECT (SELECT overview FROM shown WHERE overview IS NOT NULL ORDER BY index DESC LIMIT 1),
		       max(index) + 1, max(ends), json_agg(kills ORDER BY index) FILTER (WHERE kills IS NOT NULL)
		FROM shown HAVING count(*) > 0`, pgx.NamedArgs{"id": id}))
	if err != nil {
		return nil, err
	}
	o := found.Overview
	if o == nil { // an erasure took the segments that had one
		return nil, ErrNotFound
	}
	o.Windows, o.End = found.Windows, found.End
	o.Rounds = slices.DeleteFunc(o.Rounds, func(r frames.Round) bool { return r.Start >= o.End })
	for i := range o.Rounds {
		o.Rounds[i].End = min(o.Rounds[i].End, o.End)
	}
	for _, kills := range found.Kills {
		o.Kills = append(o.Kills, kills...)
	}
	return o, nil
}
