package cases

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

const (
	// reportWindow is how long a player's report waits for its match, and then for
	// a case to count towards.
	reportWindow = 30 * 24 * time.Hour
	// maxReportText is in characters.
	maxReportText = 1000
	// maxCited bounds the matches that a case opened by people starts with.
	maxCited = 10
)

// A Complaint is a player's report of another, as moderators see it.
type Complaint struct {
	// Match is the match's id.
	Match    string    `json:"match"`
	Category string    `json:"category"`
	Text     string    `json:"text"`
	FiledAt  time.Time `json:"filed_at"`
}

// A Tip is a player's report of another, before it is filed.
type Tip struct {
	Game     string `json:"game"`
	Match    string `json:"match"`
	PlayerID string `json:"player_id"`
	// ReporterID is never stored: only keyed digests are.
	ReporterID string `json:"reporter_id"`
	// Category is as in a [Ballot], and "other" by default.
	Category string `json:"category"`
	Text     string `json:"text"`
}

func (t Tip) validate() error {
	err := cmp.Or(checkID("game", t.Game), checkID("match", t.Match), checkID("player_id", t.PlayerID), checkID("reporter_id", t.ReporterID))
	switch {
	case err != nil:
		return refusal.New(ErrInvalid, "%v", err)
	case t.PlayerID == t.ReporterID:
		return refusal.New(ErrInvalid, "a player cannot report themselves")
	case t.Category != "" && !slices.Contains(categories, t.Category):
		return refusal.New(ErrInvalid, "category %.40q is not one of %s", t.Category, strings.Join(categories, ", "))
	case utf8.RuneCountInString(t.Text) > maxReportText:
		return refusal.New(ErrInvalid, "the text is over %d characters long", maxReportText)
	}
	return nil
}

// FileTip files a player's report on an account's behalf, unless the reporter has
// already reported that player in that match. It counts from when a match with
// that player has been analysed, which may be later.
func (s *Store) FileTip(ctx context.Context, account int64, t Tip) (isNew bool, err error) {
	if err := t.validate(); err != nil {
		return false, err
	}
	err = s.write(ctx, func(tx pgx.Tx) error {
		if err := lockTips(ctx, tx, t.Game, t.Match); err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, `
			SELECT p.id FROM matches m JOIN appearances a ON a.report = m.current_report JOIN players p ON p.id = a.player_id
			WHERE (m.game, m.external_id, p.external_id) = ($1, $2, $3) AND p.erased_at IS NULL
			FOR NO KEY UPDATE OF p`, t.Game, t.Match, t.PlayerID)
		locked, err := pgx.CollectRows(rows, pgx.RowTo[int64])
		if err != nil {
			return err
		}
		filed, err := tx.Exec(ctx, `
			INSERT INTO player_reports (id, reporter, game, awaited_match, awaited_player, category, text)
			VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`,
			s.secret.digest("report", t.Game, t.Match, t.PlayerID, t.ReporterID), s.secret.digest("reporter", t.Game, t.PlayerID, t.ReporterID),
			t.Game, t.Match, t.PlayerID, cmp.Or(t.Category, "other"), mend(t.Text))
		if isNew = filed.RowsAffected() == 1; err != nil || !isNew {
			return err
		}
		if err := audit(ctx, tx, account, "report.filed", t.Game, nil); err != nil {
			return err
		}
		return settleTips(ctx, tx, t.Game, t.Match, locked)
	})
	return isNew, err
}

// lockTips keeps a tip and its match from arriving at once, each unseen by the
// other. It comes before any lock on a row.
func lockTips(ctx context.Context, tx pgx.Tx, game, match string) error {
	_, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock(hashtext('tips'), hashtext($1 || '/' || $2))`, game, match)
	return err
}

// settleTips ties the tips that waited for a match to its locked players, and
// counts every tip of theirs that no case has yet.
func settleTips(ctx context.Context, tx pgx.Tx, game, match string, locked []int64) error {
	_, err := tx.Exec(ctx, `
		UPDATE player_reports r SET match_id = m.id, player_id = p.id, awaited_match = NULL, awaited_player = NULL
		FROM matches m JOIN appearances a ON a.report = m.current_report JOIN players p ON p.id = a.player_id
		WHERE (m.game, m.external_id) = ($1, $2) AND p.id = ANY ($3)
		  AND r.player_id IS NULL AND (r.game, r.awaited_match, r.awaited_player) = ($1, $2, p.external_id)`, game, match, locked)
	if err != nil {
		return err
	}
	rows, _ := tx.Query(ctx, `
		SELECT DISTINCT player_id FROM player_reports
		WHERE player_id = ANY ($1) AND case_id IS NULL AND filed_at > now() - $2::interval`, locked, reportWindow)
	reported, err := pgx.CollectRows(rows, pgx.RowTo[int64])
	if err != nil {
		return err
	}
	for _, player := range reported {
		if err := countTips(ctx, tx, game, player); err != nil {
			return err
		}
	}
	return nil
}

// looseTips are those of @player that count towards no case yet.
const looseTips = `player_id = @player AND case_id IS NULL AND filed_at > now() - @window::interval`

// countTips gives a locked player's loose tips to the ruling that covers their
// match, or else to the player's undecided case or conviction, or else to a new
// case if enough people sent them.
func countTips(ctx context.Context, tx pgx.Tx, game string, player int64) error {
	args := pgx.NamedArgs{"player": player, "window": reportWindow}
	_, err := tx.Exec(ctx, `
		UPDATE player_reports r SET case_id = e.case_id FROM ruled_evidence e
		WHERE r.player_id = @player AND r.case_id IS NULL AND (e.match_id, e.player_id) = (r.match_id, @player)`, args)
	if err != nil {
		return err
	}
	s, err := suspectOf(ctx, tx, player)
	if err != nil {
		return err
	}
	target := cmp.Or(s.Case, s.Conviction)
	if target == nil {
		if target, err = openOnTips(ctx, tx, game, player, args); err != nil || target == nil {
			return err
		}
	}
	args["case"] = target
	if _, err := tx.Exec(ctx, `UPDATE player_reports SET case_id = @case WHERE `+looseTips, args); err != nil {
		return err
	}
	// The evidence stays as it is, or reporters could keep a quorum from forming.
	_, err = tx.Exec(ctx, `
		UPDATE cases SET reporters = (SELECT count(DISTINCT reporter) FROM player_reports WHERE case_id = @case)
		WHERE id = @case AND closed_at IS NULL`, args)
	return err
}

// openOnTips opens a case on the matches with most reports, or returns nil. A
// match that was removed does not count: the case would rest on hearsay alone.
func openOnTips(ctx context.Context, tx pgx.Tx, game string, player int64, args pgx.NamedArgs) (*string, error) {
	settings, err := settingsOf(ctx, tx, game)
	if err != nil || settings.ReportersToOpen == 0 {
		return nil, err
	}
	args["enough"], args["most"] = settings.ReportersToOpen, maxCited
	var matches []string
	err = tx.QueryRow(ctx, `
		WITH loose AS (
			SELECT match_id, reporter FROM player_reports WHERE `+looseTips+`
		), watchable AS (
			SELECT m.external_id, loose.reporter
			FROM `+currentReports+` JOIN loose ON loose.match_id = m.id
			JOIN appearances a ON (a.report, a.player_id) = (r.digest, @player)
			WHERE NOT a.bot AND `+removalOfViews+` IS NULL
		)
		SELECT ARRAY(SELECT external_id FROM watchable GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT @most)
		FROM watchable HAVING count(DISTINCT reporter) >= @enough`, args).Scan(&matches)
	if errors.Is(err, pgx.ErrNoRows) {
		matches, err = nil, nil
	}
	if err != nil || matches == nil {
		return nil, err
	}
	return openCiting(ctx, tx, pipeline, player, FromReports, game, matches)
}
