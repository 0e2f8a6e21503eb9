package cases

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// Settings say how one game's cases are reviewed.
type Settings struct {
	// Quorum is how many agreeing votes make a verdict. The default is 1.
	Quorum int `json:"quorum"`
	// Blind hides from reviewers who a case is about, and how others voted. It is
	// on by default.
	Blind bool `json:"blind"`
	// Shadow makes the game's rulings labels only: no event leaves.
	Shadow bool `json:"shadow"`
	// ShadowDetectors does the same for the cases that rest on these alone.
	ShadowDetectors []string `json:"shadow_detectors"`
	// KnownAnswerShare is the chance that a reviewer's vote brings them a case
	// with a known answer. The default is 0.
	KnownAnswerShare float64 `json:"known_answer_share"`
	// MinAccuracy is the [Accuracy] without which a reviewer's vote does not
	// count. The default, 0, asks for none.
	MinAccuracy float64 `json:"min_accuracy"`
	// ReportersToOpen is how many people must report a player to open a case. The
	// default is 5, and 0 means that reports open none.
	ReportersToOpen int `json:"reporters_to_open"`
	// A case with no vote and a score under ExpireBelowScore expires
	// ExpireAfterDays after its evidence last changed. The defaults are 0.95 and
	// 30, and 0 days means never.
	ExpireAfterDays  int     `json:"expire_after_days"`
	ExpireBelowScore float64 `json:"expire_below_score"`
	// KeepReplaysDays is how long a replay without a case is kept. The default, 0,
	// is for ever.
	KeepReplaysDays int `json:"keep_replays_days"`
	// LiveDelaySeconds is how long after its arrival any part of a streamed match
	// may be shown. The default is 30.
	LiveDelaySeconds int `json:"live_delay_seconds"`
}

// The range of a live delay, in seconds. Under the least, a spectator could
// call out positions; the most is beyond what tournaments ask for.
const minLiveDelay, maxLiveDelay = 5, 3600

func defaultSettings() Settings {
	return Settings{
		Quorum: 1, Blind: true, ShadowDetectors: []string{}, ReportersToOpen: 5,
		ExpireAfterDays: 30, ExpireBelowScore: 0.95, LiveDelaySeconds: 30,
	}
}

// LiveDelay is LiveDelaySeconds. In SQL it is live_delay(game).
func (s Settings) LiveDelay() time.Duration { return time.Duration(s.LiveDelaySeconds) * time.Second }

// Blinds reports whether people of a role are blinded in the game. Seniors and
// administrators never are.
func (s Settings) Blinds(role string) bool { return s.Blind && role == reviewerRole }

const reviewerRole = "reviewer"

// Settings returns a game's settings: the defaults, until they are first set.
func (s *Store) Settings(ctx context.Context, game string) (Settings, error) {
	if err := checkID("game", game); err != nil {
		return Settings{}, refusal.New(ErrInvalid, "%v", err)
	}
	return settingsOf(ctx, s.pool, game)
}

// A querier is the pool or a transaction.
type querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
}

func settingsOf(ctx context.Context, q querier, game string) (Settings, error) {
	rows, _ := q.Query(ctx, `SELECT to_jsonb(s) FROM game_settings s WHERE game = $1`, game)
	settings, err := pgx.CollectOneRow(rows, pgx.RowTo[Settings])
	if errors.Is(err, pgx.ErrNoRows) {
		return defaultSettings(), nil
	}
	return settings, err
}

// ChangeSettings applies a change to a game's settings on an account's behalf,
// and returns them as stored. Changes take turns, so none undoes another. The
// game need not have had a match yet.
func (s *Store) ChangeSettings(ctx context.Context, game string, account int64, change func(*Settings) error) (settings Settings, _ error) {
	if err := checkID("game", game); err != nil {
		return settings, refusal.New(ErrInvalid, "%v", err)
	}
	err := s.write(ctx, func(tx pgx.Tx) error {
		// Readers go on. There may be no row to lock.
		if _, err := tx.Exec(ctx, `LOCK game_settings IN EXCLUSIVE MODE`); err != nil {
			return err
		}
		before, err := settingsOf(ctx, tx, game)
		if err != nil {
			return err
		}
		settings = before
		settings.ShadowDetectors = slices.Clone(before.ShadowDetectors)
		if err := change(&settings); err != nil {
			return err
		}
		settings.ShadowDetectors = distinct(append([]string{}, settings.ShadowDetectors...))
		if err := settings.validate(); err != nil {
			return refusal.New(ErrInvalid, "%v", err)
		}
		var batch pgx.Batch
		batch.Queue(`DELETE FROM game_settings WHERE game = $1`, game)
		batch.Queue(`
			INSERT INTO game_settings
			SELECT * FROM jsonb_populate_record(NULL::game_settings, $2::jsonb || jsonb_build_object('game', $1::text))`, game, settings)
		if err := tx.SendBatch(ctx, &batch).Close(); err != nil {
			return err
		}
		return audit(ctx, tx, account, "settings.changed", game, detail{"before": before, "after": settings})
	})
	return settings, err
}

func (s Settings) validate() error {
	within := func(x, most float64) bool { return 0 <= x && x <= most }
	switch {
	case s.Quorum < 1 || s.Quorum > 9:
		return errors.New("quorum must be from 1 to 9")
	case !within(s.KnownAnswerShare, 1) || !within(s.MinAccuracy, 1) || !within(s.ExpireBelowScore, 1):
		return errors.New("known_answer_share, min_accuracy and expire_below_score must be from 0 to 1")
	case s.MinAccuracy > 0 && s.KnownAnswerShare == 0:
		return errors.New("min_accuracy needs a known_answer_share above 0, or no reviewer could earn it")
	case s.ReportersToOpen == 1 || !within(float64(s.ReportersToOpen), 1000):
		return errors.New("reporters_to_open must be from 2 to 1000, or 0 for never")
	case !within(float64(s.ExpireAfterDays), 36500) || !within(float64(s.KeepReplaysDays), 36500):
		return errors.New("expire_after_days and keep_replays_days must be from 0 to 36500")
	case s.LiveDelaySeconds < minLiveDelay || s.LiveDelaySeconds > maxLiveDelay:
		return fmt.Errorf("live_delay_seconds must be from %d to %d", minLiveDelay, maxLiveDelay)
	case len(s.ShadowDetectors) > 100:
		return errors.New("shadow_detectors takes at most 100 names")
	}
	for _, name := range s.ShadowDetectors {
		if err := checkID("detector name", name); err != nil {
			return err
		}
	}
	return nil
}

func (s Settings) shadowed(detector string) bool { return slices.Contains(s.ShadowDetectors, detector) }

// shadows reports whether a ruling on the case would be a label only. One that
// people raised rests on their word too, whichever detectors have joined it.
func (s Settings) shadows(origin Origin, detectors []string) bool {
	live := slices.ContainsFunc(detectors, func(name string) bool { return !s.shadowed(name) })
	return s.Shadow || origin == FromDetectors && len(detectors) > 0 && !live
}

// Games lists, in order, those that have had a match, or have settings or an asset in use.
func (s *Store) Games(ctx context.Context) ([]string, error) {
	// Steps through the index from one game to the next.
	rows, _ := s.pool.Query(ctx, `
		WITH RECURSIVE played (game) AS (
			SELECT min(game) FROM matches
			UNION ALL
			SELECT (SELECT min(game) FROM matches WHERE game > played.game) FROM played WHERE game IS NOT NULL
		)
		SELECT game FROM played WHERE game IS NOT NULL
		UNION SELECT game FROM game_settings UNION SELECT game FROM assets WHERE current ORDER BY 1`)
	return pgx.CollectRows(rows, pgx.RowTo[string])
}
