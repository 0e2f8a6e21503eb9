package cases

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A Status says how far a replay has come.
type Status string

// A replay is queued until it is analysed or rejected.
const (
	Queued   Status = "queued"
	Analysed Status = "analysed"
	Rejected Status = "rejected"
)

// An Upload is one arrival of a replay's bytes.
type Upload struct {
	// SHA256 is the digest of the bytes, in lower-case hexadecimal.
	SHA256 string
	Size   int64
	// Name is whatever the sender called the file.
	Name string
	// SentAt is when the broker took the message; a redelivery has the same.
	SentAt time.Time
}

// An Attempt is one try at analysing a replay.
type Attempt struct {
	// Number counts from 1 since the replay was last queued.
	Number int
	// Settled means that the replay is analysed or rejected already, and that
	// no attempt was counted.
	Settled bool
	Name    string
}

// A Replay is a file that was sent in, and what became of it.
type Replay struct {
	SHA256 string `json:"sha256"`
	Name   string `json:"name"`
	Size   int64  `json:"size"`
	Status Status `json:"status"`
	// Reason says why it was rejected.
	Reason string `json:"reason,omitempty"`
	// Warnings name what was odd about an analysed one, such as a desync.
	Warnings []string `json:"warnings,omitempty"`
	// Game and Match are nil until it is analysed.
	Game       *string   `json:"game"`
	Match      *string   `json:"match"`
	ReceivedAt time.Time `json:"received_at"`
	// Removed is nil while the evidence store has its bytes.
	Removed *Removal `json:"removed,omitempty"`

	arrival int64
}

func noReplay(sha256 string) error {
	return refusal.New(ErrNotFound, "there is no replay %.64q", sha256)
}

// Receive notes an upload and queues it if its bytes are new. A rejected replay
// is queued again when it was sent again after its rejection, but not when an
// older message is only redelivered. One whose bytes were removed is queued
// again too, so that its views are made afresh.
//
// Receive claims the bytes, as [Store.ClaimFile] does, so call it before they
// are put into the evidence store.
func (s *Store) Receive(ctx context.Context, u Upload) error {
	return s.write(ctx, func(tx pgx.Tx) error { return receive(ctx, tx, u) })
}

func receive(ctx context.Context, tx pgx.Tx, u Upload) error {
	if !digestPattern.MatchString(u.SHA256) {
		return refusal.New(ErrInvalid, "%.64q is not a SHA-256 digest", u.SHA256)
	}
	if u.SentAt.IsZero() {
		u.SentAt = time.Now()
	}
	// This locks the row, so no removal slips in between the statements.
	_, err := tx.Exec(ctx, `
		INSERT INTO replays AS r (sha256, name, size, first_sent_at, last_sent_at)
		VALUES ($1, $2, $3, $4, $4)
		ON CONFLICT (sha256) DO UPDATE SET
			name          = coalesce(nullif(r.name, ''), excluded.name),
			first_sent_at = least(r.first_sent_at, $4)`,
		u.SHA256, label(u.Name), u.Size, u.SentAt)
	if err != nil {
		return err
	}
	// The test of last_sent_at holds when the broker's clock runs ahead.
	_, err = tx.Exec(ctx, `
		UPDATE replays SET status = 'queued', attempts = 0, reason = NULL, settled_at = NULL, removed_by = NULL, removed_at = NULL
		WHERE sha256 = $1 AND (removed_at IS NOT NULL OR status = 'rejected' AND settled_at < $2 AND last_sent_at < $2)`,
		u.SHA256, u.SentAt)
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `UPDATE replays SET last_sent_at = $2 WHERE sha256 = $1 AND last_sent_at < $2`, u.SHA256, u.SentAt)
	if err != nil {
		return err
	}
	return claimFile(ctx, tx, u.SHA256, u.SHA256)
}

// BeginAttempt counts a try at a replay. Call it just before the analysis, so
// that a file which kills its worker is counted and an outage is not.
func (s *Store) BeginAttempt(ctx context.Context, sha256 string) (Attempt, error) {
	if !digestPattern.MatchString(sha256) {
		return Attempt{}, noReplay(sha256)
	}
	var a Attempt
	err := s.pool.QueryRow(ctx, `
		UPDATE replays SET attempts = attempts + (status = 'queued')::integer
		WHERE sha256 = $1
		RETURNING attempts, status <> 'queued', name`,
		sha256).Scan(&a.Number, &a.Settled, &a.Name)
	if errors.Is(err, pgx.ErrNoRows) {
		return a, noReplay(sha256)
	}
	return a, err
}

// Attempts counts the tries at a queued replay that were begun and not forgiven: those
// that crashed, and any in progress.
func (s *Store) Attempts(ctx context.Context, sha256 string) (n int, err error) {
	err = s.pool.QueryRow(ctx, `SELECT coalesce(max(attempts), 0) FROM replays WHERE sha256 = $1 AND status = 'queued'`, sha256).Scan(&n)
	return n, err
}

// ForgiveAttempt takes back an attempt that failed through no fault of the
// replay, such as a shutdown.
func (s *Store) ForgiveAttempt(ctx context.Context, sha256 string) error {
	_, err := s.pool.Exec(ctx, `
		UPDATE replays SET attempts = attempts - 1
		WHERE sha256 = $1 AND status = 'queued' AND attempts > 0`, sha256)
	return err
}

// Reject settles a queued replay with the reason that it cannot be analysed.
// The game is the one that it names, or empty. Any other replay stays as it is.
func (s *Store) Reject(ctx context.Context, sha256, game, reason string) error {
	return s.write(ctx, func(tx pgx.Tx) error {
		changed, err := tx.Exec(ctx, `
			UPDATE replays SET status = 'rejected', named_game = $2, reason = $3, settled_at = now()
			WHERE sha256 = $1 AND status = 'queued'`, sha256, label(game), label(reason))
		if err != nil || changed.RowsAffected() == 0 {
			return err
		}
		return audit(ctx, tx, pipeline, "replay.rejected", sha256, nil) // the reason may name a player
	})
}

// Retry queues a rejected replay again on an account's behalf. The analyzer
// hears of it through the outbox.
func (s *Store) Retry(ctx context.Context, sha256 string, account int64) (Replay, error) {
	if !digestPattern.MatchString(sha256) {
		return Replay{}, noReplay(sha256)
	}
	var replay Replay
	err := s.write(ctx, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, selectReplays+`WHERE r.sha256 = $1 FOR NO KEY UPDATE OF r`, sha256)
		var err error
		switch replay, err = pgx.CollectOneRow(rows, scanReplay); {
		case errors.Is(err, pgx.ErrNoRows):
			return noReplay(sha256)
		case err != nil:
			return err
		case replay.Status != Rejected:
			return refusal.New(ErrConflict, "the replay is %s; only a rejected one can be retried", replay.Status)
		case replay.Removed != nil:
			return refusal.New(ErrConflict, "the replay's bytes were removed by %s; send the file again", replay.Removed.By)
		}
		replay.Status, replay.Reason = Queued, ""
		_, err = tx.Exec(ctx, `
			WITH queued AS (
				UPDATE replays SET status = 'queued', attempts = 0, reason = NULL, settled_at = NULL
				WHERE sha256 = $1 RETURNING sha256
			)
			INSERT INTO outbox (topic, key, message_id)
			SELECT 'retry', sha256, gen_random_uuid() FROM queued`, sha256)
		if err != nil {
			return err
		}
		return audit(ctx, tx, account, "replay.retried", sha256, nil)
	})
	return replay, err
}

// Replays lists replays, the newest first. An empty status lists them all.
func (s *Store) Replays(ctx context.Context, status Status, paging Paging) (Page[Replay], error) {
	if !slices.Contains([]Status{"", Queued, Analysed, Rejected}, status) {
		return Page[Replay]{}, refusal.New(ErrInvalid, "status must be queued, analysed or rejected")
	}
	before := int64(math.MaxInt64)
	limit, err := paging.start(&before)
	if err != nil {
		return Page[Replay]{}, err
	}
	// Two statements, so that each keeps a plan on its own index.
	where, args := `WHERE r.arrival < $1`, []any{before, limit + 1}
	if status != "" {
		where, args = where+` AND r.status = $3`, append(args, status)
	}
	rows, _ := s.pool.Query(ctx, selectReplays+where+` ORDER BY r.arrival DESC LIMIT $2`, args...)
	replays, err := pgx.CollectRows(rows, scanReplay)
	if err != nil {
		return Page[Replay]{}, fmt.Errorf("list replays: %w", err)
	}
	return paginate(replays, limit, func(r Replay) any { return r.arrival })
}

const selectReplays = `
	SELECT r.sha256, r.name, r.size, r.status, coalesce(r.reason, ''), r.warnings, m.game, m.external_id, r.first_sent_at, r.arrival,
	       removal(r)
	FROM replays r
	LEFT JOIN matches m ON m.id = r.match_id
	`

func scanReplay(row pgx.CollectableRow) (r Replay, err error) {
	err = row.Scan(&r.SHA256, &r.Name, &r.Size, &r.Status, &r.Reason, &r.Warnings, &r.Game, &r.Match, &r.ReceivedAt, &r.arrival, &r.Removed)
	return r, err
}
