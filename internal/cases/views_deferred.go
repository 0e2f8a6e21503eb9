package cases

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

const (
	// viewsPoll is how often someone who waits for views looks for them.
	viewsPoll = 100 * time.Millisecond
	// viewsRetry is how long views that could not be made are not tried again.
	viewsRetry = time.Minute
)

// AwaitViews returns views that are not deferred. For those that are, it has an analyzer
// make them, and waits. They stay wanted when ctx ends first.
func (s *Store) AwaitViews(ctx context.Context, views Views) (Views, error) {
	report := views.report
	for views.Deferred {
		var failed bool
		err := s.write(ctx, func(tx pgx.Tx) (err error) {
			err = tx.QueryRow(ctx, `
				WITH wanted AS (
					UPDATE views SET due_at = now()
					WHERE report = $1 AND source IS NOT NULL AND due_at IS NULL AND (failed_at IS NULL OR failed_at <= now() - $2::interval)
				)
				SELECT EXISTS (SELECT FROM views WHERE report = $1 AND failed_at > now() - $2::interval)`, report, viewsRetry).Scan(&failed)
			if err == nil {
				views, err = viewsOf(ctx, tx, report)
			}
			return err
		})
		switch {
		case err != nil || !views.Deferred:
			return views, err
		case failed:
			return views, refusal.New(ErrNotFound, "the analyzer could not make this match's frames; its log says why")
		}
		select {
		case <-time.After(viewsPoll):
		case <-ctx.Done():
			return views, ctx.Err()
		}
	}
	return views, nil
}

// WantedViews are deferred views that a person or a case has asked for.
type WantedViews struct {
	// Attempt counts from 1 the tries that were not put off.
	Attempt int
	// Replay is the file to make them from, and Versions what its report was made with.
	Replay   Upload
	Versions detectors.Versions
	// Seated has the ids of the report's players. That of an erased one is empty.
	Seated []string

	report string
}

// TakeViews gives an analyzer the views that have been wanted longest, for the length of
// a lease, or nil.
func (s *Store) TakeViews(ctx context.Context, lease time.Duration) (*WantedViews, error) {
	var v WantedViews
	err := s.pool.QueryRow(ctx, `
		UPDATE views v SET attempts = v.attempts + 1, due_at = now() + $1
		FROM reports r, replays f
		WHERE v.report = (SELECT report FROM views WHERE due_at <= now() ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
		  AND r.digest = v.report AND f.sha256 = v.source
		RETURNING v.report, v.attempts, f.sha256, f.size, f.name, r.versions, ARRAY(
			SELECT CASE WHEN p.erased_at IS NULL THEN p.external_id ELSE '' END
			FROM appearances a JOIN players p ON p.id = a.player_id WHERE a.report = r.digest ORDER BY a.seat)`,
		lease).Scan(&v.report, &v.Attempt, &v.Replay.SHA256, &v.Replay.Size, &v.Replay.Name, &v.Versions, &v.Seated)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return &v, nil
}

// HoldViews renews the lease on wanted views.
func (s *Store) HoldViews(ctx context.Context, v *WantedViews, lease time.Duration) error {
	return s.changeWanted(ctx, v, `due_at = now() + $2`, lease)
}

// PutOffViews hands back views that failed through no fault of their replay.
func (s *Store) PutOffViews(ctx context.Context, v *WantedViews, pause time.Duration) error {
	return s.changeWanted(ctx, v, `attempts = attempts - 1, due_at = now() + $2`, pause)
}

// FailViews leaves views deferred that cannot be made as things stand, as for want of a
// module. Whoever asks a minute later has them tried again.
func (s *Store) FailViews(ctx context.Context, v *WantedViews) error {
	return s.changeWanted(ctx, v, `attempts = attempts - 1, due_at = NULL, failed_at = now()`)
}

// RecordViews files wanted views, unless their match has been removed meanwhile.
func (s *Store) RecordViews(ctx context.Context, v *WantedViews, made Views) error {
	return s.changeWanted(ctx, v, `
		state_replay = nullif($2, ''), knowledge = nullif($3, ''), stage = nullif($4, ''), source = NULL, due_at = NULL, failed_at = NULL`,
		made.StateReplay, made.Knowledge, made.Stage)
}

func (s *Store) changeWanted(ctx context.Context, v *WantedViews, set string, args ...any) error {
	_, err := s.pool.Exec(ctx, `UPDATE views SET `+set+` WHERE report = $1 AND due_at IS NOT NULL`, append([]any{v.report}, args...)...)
	return err
}
