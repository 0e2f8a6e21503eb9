package cases

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// eventGrace is how long an event outlasts its player's erasure, counted from
// the ruling, so that a ban service that is down still hears of an overturn.
const eventGrace = 30 * 24 * time.Hour

// emit owes a verdict's event to NATS and to each webhook of its game, paused
// ones too. The player is locked, which is what keeps their events in order.
func emit(ctx context.Context, tx pgx.Tx, player int64, event client.Event) error {
	body, err := json.Marshal(event)
	if err != nil {
		return err
	}
	// The lock passes over a webhook that is being deleted, whose key would
	// otherwise fail the verdict.
	_, err = tx.Exec(ctx, `
		WITH event AS (
			INSERT INTO outbox (topic, key, message_id, player_id, body) VALUES ('verdict', $1, $2, $3, $4) RETURNING id
		)
		INSERT INTO deliveries (webhook_id, kind, game, message_id, player_id, event)
		SELECT w.id, 'verdict', $1, $2, $3, event.id FROM webhooks w, event
		WHERE w.format = 'standard' AND coalesce(w.game, $1) = $1
		FOR KEY SHARE OF w`,
		event.Data.Game, event.ID, player, body)
	return err
}

// announce owes the Discord webhooks of a player's game a notice of a new case.
func announce(ctx context.Context, tx pgx.Tx, player int64) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO deliveries (webhook_id, kind, game)
		SELECT w.id, 'case', p.game FROM webhooks w, players p
		WHERE p.id = $1 AND w.format = 'discord' AND w.enabled AND coalesce(w.game, p.game) = p.game
		FOR KEY SHARE OF w`, player)
	return err
}

// forgettable is true of a row of the outbox whose body may go now. An overturn
// stays while a webhook is owed it, or the ban that it lifts would stand for good.
const forgettable = `erase_at <= now() AND NOT EXISTS (
	SELECT FROM verdicts v JOIN deliveries d ON d.message_id = v.id AND d.webhook_id = ANY (ARRAY(SELECT id FROM webhooks))
	WHERE v.id = outbox.message_id AND v.effect = 'overturn' AND d.state = 'pending')`

// forgetEvents dooms an erased player's events. Those that are past their grace
// lose their bodies now. The relay sees to the rest, and to the copies in NATS.
func forgetEvents(ctx context.Context, tx pgx.Tx, player int64) error {
	_, err := tx.Exec(ctx, `
		UPDATE outbox SET erase_at = created_at + $2::interval WHERE player_id = $1 AND erase_at IS NULL`, player, eventGrace)
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `
		UPDATE outbox SET body = NULL WHERE player_id = $1 AND published_at IS NOT NULL AND `+forgettable, player)
	return err
}

// Events lists verdict events in the order in which they were committed, so
// that none ever appears behind one that was listed. An empty game lists every
// game's. The cursor is the id of an event, and the page starts after it.
func (s *Store) Events(ctx context.Context, game string, paging Paging) (Page[Message], error) {
	limit, err := Paging{Limit: paging.Limit}.start(nil)
	if err != nil {
		return Page[Message]{}, err
	}
	after, err := s.eventPosition(ctx, paging.Cursor)
	if err != nil {
		return Page[Message]{}, err
	}
	// Two statements, so that each keeps a plan on its own index.
	where, args := `body IS NOT NULL AND position > $1`, []any{after, limit + 1}
	if game != "" {
		where, args = where+` AND key = $3`, append(args, mend(game))
	}
	rows, _ := s.pool.Query(ctx, `SELECT message_id, key, body FROM outbox WHERE `+where+` ORDER BY position LIMIT $2`, args...)
	events, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Message])
	if err != nil {
		return Page[Message]{}, fmt.Errorf("list events: %w", err)
	}
	if len(events) > limit {
		return Page[Message]{Items: events[:limit], Next: &events[limit-1].ID}, nil
	}
	return Page[Message]{Items: events}, nil
}

// eventPosition refuses an id that it does not know, as after a restore from
// backup. A number for a cursor would then skip events unnoticed.
func (s *Store) eventPosition(ctx context.Context, cursor string) (position int64, _ error) {
	if cursor == "" {
		return 0, nil
	}
	id, err := uuid.Parse(cursor)
	if err != nil {
		return 0, errCursor
	}
	err = s.pool.QueryRow(ctx, `SELECT position FROM outbox WHERE message_id = $1`, id).Scan(&position)
	if errors.Is(err, pgx.ErrNoRows) {
		return 0, refusal.New(ErrInvalid, "the cursor names no event in this database; start again without one")
	}
	return position, err
}
