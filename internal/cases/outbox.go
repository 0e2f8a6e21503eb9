package cases

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

// A Topic is a kind of message in the outbox. Order is kept within a topic.
type Topic string

const (
	// VerdictTopic carries verdict events. A message's key is the game.
	VerdictTopic Topic = "verdict"
	// RetryTopic carries requests to analyse a replay in the evidence store,
	// after a rejection or an upload over HTTP. A message's key is the replay's
	// digest, and it has no body.
	RetryTopic Topic = "retry"
)

// A Message is owed to the broker. It is the same every time it is read.
type Message struct {
	ID   string
	Key  string
	Body []byte
}

// An Outbox is the sole right to publish a database's messages. The right and
// the queries share one connection, so whoever loses the first cannot mark or
// read another message. It is not safe for concurrent use.
type Outbox struct {
	conn *pgx.Conn
}

// ClaimOutbox waits until no one else holds the outbox, asking at the given
// interval. Postgres 14 and later take it back from a holder that makes no call
// for 30 seconds.
func (s *Store) ClaimOutbox(ctx context.Context, interval time.Duration) (*Outbox, error) {
	conn, err := pgx.ConnectConfig(ctx, s.pool.Config().ConnConfig)
	if err != nil {
		return nil, fmt.Errorf("claim the outbox: %w", err)
	}
	o := &Outbox{conn}
	if err := o.claim(ctx, interval); err != nil {
		o.Release(ctx)
		return nil, fmt.Errorf("claim the outbox: %w", err)
	}
	return o, nil
}

// claim polls, because a statement blocked on the lock would hold a snapshot,
// and so hold up vacuum, for as long as this process stands by.
func (o *Outbox) claim(ctx context.Context, interval time.Duration) error {
	for {
		var held bool
		if err := o.conn.QueryRow(ctx, `SELECT pg_try_advisory_lock($1)`, relayLock).Scan(&held); err != nil {
			return err
		}
		if held {
			_, err := o.conn.Exec(ctx, `
				SELECT set_config(name, '30s', false) FROM pg_settings WHERE name = 'idle_session_timeout';
				LISTEN outbox`)
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(interval):
		}
	}
}

// Pending returns a topic's oldest unpublished messages. It goes by each row's
// mark and not by a position, so a message that commits late is not passed by.
func (o *Outbox) Pending(ctx context.Context, topic Topic, limit int) ([]Message, error) {
	rows, _ := o.conn.Query(ctx, `
		SELECT message_id, key, body FROM outbox
		WHERE topic = $1 AND published_at IS NULL
		ORDER BY position LIMIT $2`, topic, limit)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Message])
}

// MarkPublished notes that the broker has stored a message, and at which
// sequence of the verdict stream: 0 for a message of another topic.
func (o *Outbox) MarkPublished(ctx context.Context, id string, sequence uint64) error {
	_, err := o.conn.Exec(ctx, `
		UPDATE outbox SET published_at = now(), stream_sequence = nullif($2::bigint, 0) WHERE message_id = $1`, id, sequence)
	return err
}

// Rewind takes the last sequence that the verdict stream has reached. Events
// that were published beyond it have been lost, and up to limit of them become
// pending again. Publish nothing until it finds no more.
func (o *Outbox) Rewind(ctx context.Context, last uint64, limit int) (lost int64, err error) {
	changed, err := o.conn.Exec(ctx, `
		UPDATE outbox SET stream_sequence = NULL, published_at = CASE WHEN body IS NULL THEN published_at END
		WHERE id IN (SELECT id FROM outbox WHERE stream_sequence > $1 LIMIT $2)`, last, limit)
	return changed.RowsAffected(), err
}

// Erase removes up to limit events whose players were erased and whose time has
// come. It first has remove take each out of the verdict stream, and stops at
// the first failure.
func (o *Outbox) Erase(ctx context.Context, limit int, remove func(id string, sequence uint64) error) error {
	rows, _ := o.conn.Query(ctx, `
		SELECT message_id, stream_sequence FROM outbox
		WHERE `+forgettable+` AND stream_sequence IS NOT NULL
		ORDER BY erase_at LIMIT $1`, limit)
	due, err := pgx.CollectRows(rows, pgx.RowToStructByPos[struct {
		ID       string
		Sequence uint64
	}])
	if err != nil {
		return err
	}
	for _, event := range due {
		if err := remove(event.ID, event.Sequence); err != nil {
			return err
		}
		if _, err := o.conn.Exec(ctx, `UPDATE outbox SET body = NULL, stream_sequence = NULL WHERE message_id = $1`, event.ID); err != nil {
			return err
		}
	}
	return nil
}

// Wait returns when a message has been written, or after at most the given time.
func (o *Outbox) Wait(ctx context.Context, most time.Duration) error {
	waiting, stop := context.WithTimeout(ctx, most)
	defer stop()
	_, err := o.conn.WaitForNotification(waiting)
	if err != nil && waiting.Err() == nil {
		return err
	}
	// One look at the table answers every notification received so far. With
	// its context ended, pgx hands those over and reads no more.
	stop()
	for err == nil {
		_, err = o.conn.WaitForNotification(waiting)
	}
	return ctx.Err()
}

// Release gives the outbox up, even after ctx has ended.
func (o *Outbox) Release(ctx context.Context) { hangUp(ctx, o.conn) }

// A Backlog is the work that waits at each stage.
type Backlog struct {
	QueuedReplays int
	// Cases counts those in each undecided state, without copies of known answers.
	Cases       map[State]int
	Unpublished int
	// OutboxLag is the age of the oldest unpublished message.
	OutboxLag time.Duration
	// WebhookLag is the age of the oldest verdict that a webhook is owed.
	WebhookLag time.Duration
	// Undeleted counts the files that await [Store.DeleteReleased].
	Undeleted int
}

// Backlog counts what waits now.
func (s *Store) Backlog(ctx context.Context) (Backlog, error) {
	rows, _ := s.pool.Query(ctx, `
		SELECT (SELECT count(*) FROM replays WHERE status = 'queued'),
		       (SELECT json_object_agg(s, (SELECT count(*) FROM cases WHERE state = s AND player_id IS NOT NULL)) FROM `+undecidedStates+` s),
		       count(*),
		       coalesce(now() - min(created_at), '0'),
		       (SELECT coalesce(now() - min(created_at), '0') FROM deliveries WHERE state = 'pending' AND kind = 'verdict'),
		       (SELECT count(*) FROM released_files)
		FROM outbox WHERE published_at IS NULL`)
	return pgx.CollectOneRow(rows, pgx.RowToStructByPos[Backlog])
}
