package cases

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// openCase opens a case, as yet without evidence, on a locked player.
func openCase(ctx context.Context, tx pgx.Tx, account, player int64, origin Origin) (*string, error) {
	var id string
	err := tx.QueryRow(ctx, `
		INSERT INTO cases (id, game, player_id, origin, opened_at)
		SELECT gen_random_uuid(), game, id, $2, clock_timestamp() FROM players WHERE id = $1
		RETURNING id`, player, origin).Scan(&id)
	if err != nil {
		return nil, err
	}
	if err := announce(ctx, tx, player); err != nil {
		return nil, err
	}
	return &id, audit(ctx, tx, account, "case.opened", id, detail{"origin": origin})
}

// openCiting opens a case on matches that people named.
func openCiting(ctx context.Context, tx pgx.Tx, account, player int64, origin Origin, game string, matches []string) (*string, error) {
	id, err := openCase(ctx, tx, account, player, origin)
	if err != nil {
		return nil, err
	}
	_, err = tx.Exec(ctx, takeEvidence, pgx.NamedArgs{"case": id, "player": player, "game": game, "wanted": matches, "cited": true})
	if err != nil {
		return nil, err
	}
	return id, revise(ctx, tx, *id, []string{"evidence.added"}, detail{})
}

// A Referral is a moderator's request for a case.
type Referral struct {
	Game     string `json:"game"`
	PlayerID string `json:"player_id"`
	// Matches are the ids of up to ten that no ruling on the player covers. The
	// default, for a player with an account id, is their latest three of those.
	Matches []string `json:"matches"`
	// Note says why.
	Note string `json:"note"`
}

func (r Referral) validate() error {
	err := cmp.Or(checkID("game", r.Game), checkID("player_id", r.PlayerID))
	for _, id := range r.Matches {
		err = cmp.Or(err, checkID("match id", id))
	}
	if err != nil {
		return refusal.New(ErrInvalid, "%v", err)
	}
	if len(r.Matches) > maxCited {
		return refusal.New(ErrInvalid, "a case can be opened on at most %d matches", maxCited)
	}
	return requireNote(r.Note)
}

// Refer opens a case by hand, on a senior's behalf. The player may stand
// convicted, but may not have an undecided case.
func (s *Store) Refer(ctx context.Context, account int64, r Referral) (f File, err error) {
	if err := r.validate(); err != nil {
		return f, err
	}
	err = s.write(ctx, func(tx pgx.Tx) error {
		if a, err := actorOf(ctx, tx, account); err != nil || !a.senior() {
			return cmp.Or(err, errNotSenior)
		}
		player, err := r.lockPlayer(ctx, tx)
		if err != nil {
			return err
		}
		matches, err := r.unruledMatches(ctx, tx, player)
		if err != nil {
			return err
		}
		id, err := openCiting(ctx, tx, account, player, FromModerator, r.Game, matches)
		if err != nil {
			return err
		}
		if err := countTips(ctx, tx, r.Game, player); err != nil {
			return err
		}
		d, err := s.docket(ctx, tx, *id, account)
		if err != nil {
			return err
		}
		if err := d.remark(ctx, "opening", r.Note); err != nil {
			return err
		}
		f, err = d.file(ctx)
		return err
	})
	return f, err
}

func (r Referral) lockPlayer(ctx context.Context, tx pgx.Tx) (player int64, err error) {
	err = tx.QueryRow(ctx, `
		SELECT id FROM players
		WHERE game = $1 AND external_id = $2 AND erased_at IS NULL
		  AND (scope IS NULL OR scope IN (SELECT id FROM matches WHERE game = $1 AND external_id = ANY ($3)))
		ORDER BY scope NULLS LAST LIMIT 1 FOR NO KEY UPDATE`, r.Game, r.PlayerID, r.Matches).Scan(&player)
	if errors.Is(err, pgx.ErrNoRows) {
		return 0, refusal.New(ErrNotFound, "no match of %.64q has had a player %.64q; an id that holds for one match needs that match", r.Game, r.PlayerID)
	} else if err != nil {
		return 0, err
	}
	s, err := suspectOf(ctx, tx, player)
	if err == nil && s.Case != nil {
		err = refusal.New(ErrConflict, "the player already has an undecided case, %s", *s.Case)
	}
	return player, err
}

func (r Referral) unruledMatches(ctx context.Context, tx pgx.Tx, player int64) ([]string, error) {
	rows, _ := tx.Query(ctx, `
		SELECT m.external_id
		FROM appearances a JOIN reports r ON r.digest = a.report JOIN matches m ON (m.id, m.current_report) = (r.match_id, r.digest)
		WHERE a.player_id = $1 AND (cardinality($2::text[]) = 0 OR m.external_id = ANY ($2))
		  AND NOT EXISTS (SELECT FROM ruled_evidence WHERE (match_id, player_id) = (m.id, $1))
		ORDER BY coalesce(r.started_at, m.first_sent_at) DESC, m.id DESC LIMIT $3`,
		player, append([]string{}, r.Matches...), cmp.Or(len(r.Matches), 3))
	found, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, err
	}
	for _, id := range r.Matches {
		if !slices.Contains(found, id) {
			return nil, refusal.New(ErrConflict, "the player is in no analysed match %.64q, or it has been ruled on for them", id)
		}
	}
	if len(found) == 0 {
		return nil, refusal.New(ErrConflict, "every match of the player has been ruled on")
	}
	return found, nil
}
