package cases

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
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
}

// Standing looks a player up. For an account id, match is empty; for an id that
// means something in one match only, it is that match's id.
func (s *Store) Standing(ctx context.Context, game, id, match string) (Standing, error) {
	unknown := refuse(ErrNotFound, "no match of %.64q has had a player %.64q", game, id)
	if !storable(game) || !storable(id) || !storable(match) {
		return Standing{}, unknown
	}
	rows, _ := s.pool.Query(ctx, `
		SELECT p.game, p.external_id, p.name, CASE WHEN p.scope IS NULL THEN 'account' ELSE 'match' END,
		       EXISTS (SELECT FROM standing_verdicts WHERE player_id = p.id AND effect = 'convict'),
		       p.sequence,
		       (SELECT id FROM cases WHERE player_id = p.id AND closed_at IS NULL),
		       (SELECT count(DISTINCT r.match_id)
		        FROM appearances a JOIN reports r ON r.digest = a.report
		        WHERE a.player_id = p.id)
		FROM players p
		WHERE p.game = $1 AND p.external_id = $2 AND coalesce(p.scope, 0) =
		      CASE $3::text WHEN '' THEN 0 ELSE (SELECT id FROM matches WHERE game = $1 AND external_id = $3) END`,
		game, id, match)
	standing, err := pgx.CollectOneRow(rows, pgx.RowToStructByPos[Standing])
	if errors.Is(err, pgx.ErrNoRows) {
		return standing, unknown
	}
	return standing, err
}
