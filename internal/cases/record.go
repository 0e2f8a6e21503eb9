package cases

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

// Views are the SHA-256s of what the evidence store holds beside a report, from
// which a match can be shown without reading its upload. Any may be empty.
type Views struct {
	StateReplay, Knowledge, Stage string
	// Deferred means that there are none yet, and that [Store.AwaitViews] has them made.
	Deferred bool

	// report is set in deferred views that come from the store.
	report string
}

// Record stores the report of a received replay, marks the replay analysed and
// brings the players' cases into line with the match's current report, both on
// its own and added to their other matches.
//
// Of a match's reports, the current one is that of the newest detectors, then
// the one with most findings that did not abstain, then the longest, then the
// one that flags fewest players, then the one with the highest digest. The
// order of arrival plays no part. One that a reanalysis has replaced comes last,
// and before it that of a stream cut short, unless none is longer.
func (s *Store) Record(ctx context.Context, sha256 string, report *detectors.Report, kept Views) error {
	digest, err := identify(report)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnstorable, err)
	}
	err = s.writeAfresh(ctx, func(tx pgx.Tx) error {
		r := recording{tx: tx, replay: sha256, report: report, digest: digest, kept: kept}
		return r.run(ctx)
	})
	if refusedContent(err) {
		return fmt.Errorf("%w: %w", ErrUnstorable, err)
	}
	return err
}

// refusedContent reports whether Postgres objected to the values themselves: a
// data exception, a failed check or an exceeded limit.
func refusedContent(err error) bool {
	e, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (strings.HasPrefix(e.Code, "22") || e.Code == "23514" || strings.HasPrefix(e.Code, "54"))
}

// A recording is one report on its way into the database. It locks the replay,
// then the match, then the players by rising key, so two cannot deadlock.
type recording struct {
	tx     pgx.Tx
	replay string
	report *detectors.Report
	digest string
	kept   Views

	match   int64
	sealed  bool             // one of its players was erased
	sentAt  time.Time        // the match's first arrival
	players map[string]int64 // surrogate keys, by the ids that the report uses
	locked  []int64          // those, and the players of the report that was current
}

func (r *recording) run(ctx context.Context) error {
	if err := lockTips(ctx, r.tx, r.report.Game, r.report.Match); err != nil {
		return err
	}
	if err := r.settleReplay(ctx); err != nil {
		return err
	}
	if r.sealed {
		return r.recordSealed(ctx)
	}
	isNew, err := r.insertReport(ctx)
	if err != nil {
		return err
	}
	if err := r.keepViews(ctx); err != nil || !isNew {
		return err
	}
	if err := r.lockPlayers(ctx); err != nil {
		return err
	}
	if err := r.insertAppearances(ctx); err != nil {
		return err
	}
	if current, err := r.electReport(ctx); err != nil || current != r.digest {
		return err
	}
	if err := r.rewriteHistory(ctx); err != nil {
		return err
	}
	return r.reconcileCases(ctx)
}

// settleReplay ties the replay to its match, and locks both.
func (r *recording) settleReplay(ctx context.Context) error {
	err := r.tx.QueryRow(ctx, `
		INSERT INTO matches AS m (game, external_id, first_sent_at, current_report)
		SELECT $1, $2, first_sent_at, $3 FROM replays WHERE sha256 = $4 FOR NO KEY UPDATE
		ON CONFLICT (game, external_id) DO UPDATE SET first_sent_at = least(m.first_sent_at, excluded.first_sent_at)
		RETURNING id, first_sent_at, sealed_at IS NOT NULL`,
		r.report.Game, r.report.Match, r.digest, r.replay).Scan(&r.match, &r.sentAt, &r.sealed)
	if errors.Is(err, pgx.ErrNoRows) {
		return noReplay(r.replay)
	} else if err != nil {
		return err
	}
	_, err = r.tx.Exec(ctx, `
		UPDATE replays SET status = 'analysed', match_id = $2, reason = NULL, warnings = $3, settled_at = now()
		WHERE sha256 = $1 AND status <> 'analysed'`, r.replay, r.match, r.warnings())
	return err
}

func (r *recording) warnings() []string {
	warnings := make([]string, len(r.report.Warnings))
	for i, w := range r.report.Warnings {
		warnings[i] = label(w)
	}
	return warnings
}

func (r *recording) insertReport(ctx context.Context) (isNew bool, err error) {
	versions, judged := map[string]int{}, 0
	for _, p := range r.report.Players {
		for _, f := range p.Findings {
			versions[f.Detector] = f.Version
			if f.Abstained == "" {
				judged++
			}
		}
	}
	generation := 0
	for _, v := range versions {
		generation += v
	}
	var startedAt *time.Time
	if !r.report.StartedAt.IsZero() {
		startedAt = &r.report.StartedAt
	}
	inserted, err := r.tx.Exec(ctx, `
		INSERT INTO reports (digest, match_id, replay, map, started_at, tick_rate, start, duration, warnings, false_alarms, generation, judged, versions)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
		ON CONFLICT DO NOTHING`,
		r.digest, r.match, r.replay, label(r.report.Map), startedAt, r.report.TickRate, r.report.Start, r.report.Duration,
		r.warnings(), r.report.FalseAlarms, generation, judged, r.report.Versions)
	return inserted.RowsAffected() == 1, err
}

// lockPlayers finds or creates the report's players and locks them, along with
// anyone against whom an earlier report of the match counts.
func (r *recording) lockPlayers(ctx context.Context) error {
	ids := make([]string, len(r.report.Players))
	for i, p := range r.report.Players {
		ids[i] = p.ID
	}
	args := pgx.NamedArgs{"game": r.report.Game, "ids": ids, "match": r.match, "scope": 0}
	if r.report.IDScope == "match" {
		args["scope"] = r.match
	}
	const find = `
		SELECT external_id, id FROM players
		WHERE game = @game AND external_id = ANY (@ids) AND coalesce(scope, 0) = @scope`

	_, err := r.tx.Exec(ctx, `
		INSERT INTO players (game, external_id, scope)
		SELECT @game, id, nullif(@scope::bigint, 0) FROM unnest(@ids::text[]) AS id ORDER BY id
		ON CONFLICT DO NOTHING`, args)
	if err != nil {
		return err
	}
	rows, _ := r.tx.Query(ctx, `
		WITH found AS (`+find+`)
		SELECT id FROM players
		WHERE id IN (
			SELECT id FROM found
			UNION SELECT player_id FROM evidence WHERE match_id = @match
			UNION SELECT player_id FROM history WHERE match_id = @match
		)
		ORDER BY id FOR NO KEY UPDATE`, args)
	if r.locked, err = pgx.CollectRows(rows, pgx.RowTo[int64]); err != nil {
		return err
	}
	var (
		id  string
		key int64
	)
	r.players = make(map[string]int64, len(ids))
	rows, _ = r.tx.Query(ctx, find, args)
	_, err = pgx.ForEachRow(rows, []any{&id, &key}, func() error {
		r.players[id] = key
		return nil
	})
	// An erasure took a player's id away.
	if err == nil && len(r.players) < len(ids) {
		return errOvertaken
	}
	return err
}

func (r *recording) insertAppearances(ctx context.Context) error {
	playedAt := r.report.StartedAt
	if playedAt.IsZero() {
		playedAt = r.sentAt
	}
	var batch pgx.Batch
	for seat, p := range r.report.Players {
		flaggedBy := []string{}
		for _, f := range p.Findings {
			if f.Flagged {
				flaggedBy = append(flaggedBy, f.Detector)
			}
		}
		batch.Queue(`
			INSERT INTO appearances (report, player_id, seat, team, bot, shots, hits, kills, deaths, score, flagged, flagged_by, findings)
			VALUES ($1, $2, $3, $4, $5, $6::bigint, $7::bigint, $8::bigint, $9::bigint, $10, $11, $12, $13)`,
			r.digest, r.players[p.ID], seat, label(p.Team), p.Bot, p.Shots, p.Hits, p.Kills, p.Deaths,
			p.Score, p.Flagged, flaggedBy, seatTargets(p.Findings, r.report.Players))
		if p.Name != "" {
			batch.Queue(`UPDATE players SET named_at = $2, name = $3 WHERE id = $1 AND (named_at, name) < ($2, $3)`,
				r.players[p.ID], playedAt, label(p.Name))
		}
	}
	return r.tx.SendBatch(ctx, &batch).Close()
}

func (r *recording) electReport(ctx context.Context) (current string, err error) {
	err = r.tx.QueryRow(ctx, `
		UPDATE matches SET current_report = (
			SELECT digest FROM reports WHERE match_id = $1
			ORDER BY digest = ANY (outdated),
			         EXISTS (SELECT FROM cut_replays c WHERE c.replay = reports.replay) AND duration < max(duration) OVER (),
			         generation DESC, judged DESC, duration DESC,
			         (SELECT count(*) FROM appearances WHERE report = digest AND flagged), digest DESC
			LIMIT 1
		)
		WHERE id = $1
		RETURNING current_report`, r.match).Scan(&current)
	return current, err
}
