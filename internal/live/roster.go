package live

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/frames"
)

// A Roster is where a match is played and by whom, as of its edge.
type Roster struct {
	Map     string
	Players []frames.Seat
}

// Rosters returns one for each match, in the same order. It is empty while the match
// has nothing to show.
func (s *Store) Rosters(ctx context.Context, matches ...Match) ([]Roster, error) {
	ids := make([]int64, len(matches))
	for i, m := range matches {
		ids[i] = m.ID
	}
	return list[Roster](ctx, s, `
		SELECT coalesce(overview ->> 'map', ''), overview -> 'players'
		FROM unnest(@ids::bigint[]) WITH ORDINALITY AS asked (id, place)
		LEFT JOIN LATERAL (
			SELECT overview FROM live_segments
			WHERE match_id = asked.id AND overview IS NOT NULL
			  AND arrived_at <= (SELECT `+waited+` FROM live_matches m WHERE id = asked.id)
			ORDER BY index DESC LIMIT 1
		) latest ON true
		ORDER BY place`, pgx.NamedArgs{"ids": ids})
}
