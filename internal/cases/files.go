package cases

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

// A Removal says why and when a replay's bytes left the evidence store.
type Removal struct {
	// By is "retention" or "erasure".
	By string    `json:"by"`
	At time.Time `json:"at"`
}

// ClaimFile notes that a received replay brings a file into the evidence store.
// Call it before the put: it waits out a deletion of the same content, and holds
// off any other until the replay is removed.
func (s *Store) ClaimFile(ctx context.Context, replay, file string) error {
	return s.write(ctx, func(tx pgx.Tx) error { return claimFile(ctx, tx, replay, file) })
}

func claimFile(ctx context.Context, tx pgx.Tx, replay, file string) error {
	var batch pgx.Batch
	// A slow second worker may get here after the replay's removal. Its claim
	// brings the replay back, for retention to remove again.
	batch.Queue(`SELECT FROM replays WHERE sha256 = $1 FOR NO KEY UPDATE`, replay)
	batch.Queue(`UPDATE replays SET removed_by = NULL, removed_at = NULL WHERE sha256 = $1 AND removed_at IS NOT NULL`, replay)
	batch.Queue(lockFile, file)
	batch.Queue(`INSERT INTO replay_files (replay, file) VALUES ($1, $2) ON CONFLICT DO NOTHING`, replay, file)
	return tx.SendBatch(ctx, &batch).Close()
}

// lockFile keeps a file's claim and its deletion apart. The first key is "file" in ASCII.
const lockFile = `SELECT pg_advisory_xact_lock(x'66696c65'::integer, hashtext($1))`

// keepViews files the views under their report, unless it has some. None are deferred
// to a replay that was removed while a slow second worker was analysing it.
func (r *recording) keepViews(ctx context.Context) error {
	if r.kept == (Views{}) {
		return nil
	}
	_, err := r.tx.Exec(ctx, `
		INSERT INTO views AS v (report, state_replay, knowledge, stage, source)
		SELECT digest, nullif($2, ''), nullif($3, ''), nullif($4, ''), CASE WHEN $5 THEN $6::text END FROM reports
		WHERE digest = $1 AND NOT ($5 AND EXISTS (SELECT FROM replays WHERE sha256 = $6::text AND removed_at IS NOT NULL))
		ON CONFLICT (report) DO UPDATE SET
			state_replay = excluded.state_replay, knowledge = excluded.knowledge, stage = excluded.stage,
			source = NULL, due_at = NULL, failed_at = NULL
		WHERE v.source IS NOT NULL AND excluded.source IS NULL`,
		r.digest, r.kept.StateReplay, r.kept.Knowledge, r.kept.Stage, r.kept.Deferred, r.replay)
	return err
}

// releaseFiles marks locked replays as removed and gives up their claims.
func releaseFiles(ctx context.Context, tx pgx.Tx, replays []string, by string) error {
	_, err := tx.Exec(ctx, `
		WITH removed AS (
			UPDATE replays SET removed_by = $2, removed_at = now() WHERE sha256 = ANY ($1) AND removed_at IS NULL RETURNING sha256
		), logged AS (
			INSERT INTO audit_log (action, subject, detail) SELECT 'replay.removed', sha256, jsonb_build_object('by', $2::text) FROM removed
		), released AS (
			DELETE FROM replay_files WHERE replay = ANY ($1) RETURNING file
		)
		INSERT INTO released_files SELECT DISTINCT file FROM released ORDER BY file
		-- The update waits for a deletion that has already looked at the claims.
		ON CONFLICT (file) DO UPDATE SET file = excluded.file`, replays, by)
	return err
}

// DeleteReleased calls remove for each file that no replay claims any more. A file
// stays owed until remove has succeeded, so remove must not mind one that is
// gone. Several processes may run it at once.
func (s *Store) DeleteReleased(ctx context.Context, remove func(ctx context.Context, sha256 string) error) error {
	for {
		err := s.write(ctx, func(tx pgx.Tx) error {
			var file string
			err := tx.QueryRow(ctx, `
				DELETE FROM released_files WHERE file = (SELECT file FROM released_files LIMIT 1 FOR UPDATE SKIP LOCKED)
				RETURNING file`).Scan(&file)
			if err != nil {
				return err
			}
			if _, err := tx.Exec(ctx, lockFile, file); err != nil {
				return err
			}
			var claimed bool
			if err := tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM replay_files WHERE file = $1)`, file).Scan(&claimed); err != nil || claimed {
				return err
			}
			return remove(ctx, file)
		})
		if errors.Is(err, pgx.ErrNoRows) {
			return nil
		} else if err != nil {
			return fmt.Errorf("delete a released file: %w", err)
		}
	}
}
