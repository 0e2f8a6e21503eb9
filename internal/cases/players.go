package cases

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A Player is someone as their game knows them.
type Player struct {
	Game     string `json:"game"`
	PlayerID string `json:"player_id"`
	// PlayerName is from the latest match that gave one.
	PlayerName string `json:"player_name"`
	// IDScope is "account", or "match" when the id means nothing outside one.
	IDScope string `json:"id_scope"`
}

// A Standing is what holds of a player now.
type Standing struct {
	Player
	// Convicted reports whether any conviction stands.
	Convicted bool `json:"convicted"`
	// Sequence is that of the player's latest verdict, and 0 before the first.
	Sequence int64 `json:"sequence"`
	// OpenCase is the id of the player's undecided case, if there is one.
	OpenCase *string `json:"open_case"`
	// Matches counts those that the player appears in, flagged or not.
	Matches int `json:"matches"`
	// Match is the one in which alone the id means this player. It is empty for
	// an account.
	Match string `json:"match,omitempty"`
	// ErasedAt is set once PlayerID is only a stand-in.
	ErasedAt *time.Time `json:"erased_at,omitempty"`
}

// A PlayerRef says which player is meant.
type PlayerRef struct {
	Game, ID string
	// Match is empty for an account id. For an id that means something in one
	// match only, it is that match's id.
	Match string
}

// findPlayer returns a player's surrogate key.
func findPlayer(ctx context.Context, q querier, who PlayerRef) (int64, error) {
	unknown := refusal.New(ErrNotFound, "no match of %.64q has had a player %.64q", who.Game, who.ID)
	if !storable(who.Game) || !storable(who.ID) || !storable(who.Match) {
		return 0, unknown
	}
	rows, _ := q.Query(ctx, `
		SELECT id FROM players WHERE game = $1 AND external_id = $2 AND coalesce(scope, 0) =
			CASE $3::text WHEN '' THEN 0 ELSE (SELECT id FROM matches WHERE game = $1 AND external_id = $3) END`,
		who.Game, who.ID, who.Match)
	key, err := pgx.CollectOneRow(rows, pgx.RowTo[int64])
	if errors.Is(err, pgx.ErrNoRows) {
		return 0, unknown
	}
	return key, err
}

// playerFields are those of a [Player], from the row p.
const playerFields = `p.game, p.external_id, p.name, CASE WHEN p.scope IS NULL THEN 'account' ELSE 'match' END`

// standingFields are those of a [Standing], from the row p.
const standingFields = playerFields + `,
	       EXISTS (SELECT FROM standing_verdicts WHERE player_id = p.id AND effect = 'convict'),
	       p.sequence,
	       (SELECT id FROM cases WHERE player_id = p.id AND closed_at IS NULL),
	       (SELECT count(*) FROM appearances a JOIN reports r ON r.digest = a.report
	        JOIN matches m ON (m.id, m.current_report) = (r.match_id, r.digest) WHERE a.player_id = p.id),
	       coalesce((SELECT external_id FROM matches WHERE id = p.scope), ''), p.erased_at`

// Standing looks a player up. The arguments are the fields of a [PlayerRef].
func (s *Store) Standing(ctx context.Context, game, id, match string) (Standing, error) {
	key, err := findPlayer(ctx, s.pool, PlayerRef{game, id, match})
	if err != nil {
		return Standing{}, err
	}
	rows, _ := s.pool.Query(ctx, `SELECT `+standingFields+` FROM players p WHERE p.id = $1`, key)
	return pgx.CollectOneRow(rows, pgx.RowToStructByPos[Standing])
}

// Players lists those whose id or name starts with search, in either case. The
// player whose id is exactly that leads, and the rest follow, the newest first.
// An empty game means every game. Erased players are left out.
func (s *Store) Players(ctx context.Context, game, search string, paging Paging) (Page[Standing], error) {
	search = strings.TrimSpace(search)
	var only sieve
	only.where(`p.erased_at IS NULL`, nil)
	only.text(`p.game = @game`, "game", game)
	only.text(`lower(p.external_id) LIKE lower(@search) OR left(lower(p.name), 256) COLLATE "C" LIKE lower(@search)`, "search", startingWith(search))
	list := listing[Standing]{fields: standingFields, from: `players p`, order: []sortKey{{`p.id`, "bigint"}}}
	if search != "" {
		only.args["exact"] = search
		list.order = []sortKey{{`(p.external_id = @exact)`, "boolean"}, {`p.id`, "bigint"}}
	}
	return list.page(ctx, s, only, paging)
}
