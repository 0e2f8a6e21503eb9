package cases

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
)

// Submit is [Store.Receive] for bytes that an account has put into the evidence
// store itself. Unless they are analysed already, the analyzer hears of them
// through the outbox.
func (s *Store) Submit(ctx context.Context, u Upload, account int64) (replay Replay, _ error) {
	err := s.write(ctx, func(tx pgx.Tx) (err error) {
		if err := receive(ctx, tx, u); err != nil {
			return err
		}
		if replay, err = findReplay(ctx, tx, u.SHA256); err != nil || replay.Status == Analysed {
			return err
		}
		// Also when it was queued before: that job may have been lost with NATS's disk.
		_, err = tx.Exec(ctx, `INSERT INTO outbox (topic, key, message_id) VALUES ('retry', $1, gen_random_uuid())`, u.SHA256)
		if err != nil {
			return err
		}
		return audit(ctx, tx, account, "replay.uploaded", u.SHA256, detail{"size": u.Size})
	})
	return replay, err
}

// Replay returns the replay whose bytes have the given digest.
func (s *Store) Replay(ctx context.Context, sha256 string) (replay Replay, _ error) {
	err := s.read(ctx, func(tx pgx.Tx) (err error) {
		replay, err = findReplay(ctx, tx, sha256)
		return err
	})
	return replay, err
}

// NoteDownload logs that an account took a replay's original file, which names
// every player in it.
func (s *Store) NoteDownload(ctx context.Context, sha256 string, account int64) error {
	return s.write(ctx, func(tx pgx.Tx) error { return audit(ctx, tx, account, "replay.downloaded", sha256, nil) })
}

func findReplay(ctx context.Context, tx pgx.Tx, sha256 string) (Replay, error) {
	if !digestPattern.MatchString(sha256) {
		return Replay{}, noReplay(sha256)
	}
	rows, _ := tx.Query(ctx, selectReplays+`WHERE r.sha256 = $1`, sha256)
	replay, err := pgx.CollectOneRow(rows, scanReplay)
	if errors.Is(err, pgx.ErrNoRows) {
		err = noReplay(sha256)
	}
	return replay, err
}
