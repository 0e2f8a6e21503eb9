package cases

import (
	"bytes"
	"context"
	"crypto/rand"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"
)

// telling is the length, in characters, from which an id or a name is unlikely
// to mean anything else in text that is not about the player's matches.
const telling = 6

// everything matches the whole of any text that is not empty.
const everything = `^.+$`

// A redaction blots a pattern out of the free text of some cases and matches.
// Its conditions see @player and @matches, which are those being erased.
type redaction struct {
	pattern string
	// cases is a condition on case_id, and reports one on player_reports.
	cases, reports string
}

// redact removes the player from text that people and files supplied. What was
// written about them goes whole, since it may use any name that they ever had. A
// name is looked for only near their matches: anyone can call themselves "aimbot".
func (e *erasing) redact(ctx context.Context) error {
	idOrName, surelyThem := mentionOf(1, e.who.ID, e.name), mentionOf(telling, e.accountID())

	var batch pgx.Batch
	args := pgx.NamedArgs{"player": e.player, "matches": e.matches, "game": e.who.Game, "erased": erased, "replays": e.replays}
	blot := func(pattern, table, column, where string) {
		batch.Queue(`SELECT set_config('hindsight.erasing', $1, true)`, pattern)
		batch.Queue(`UPDATE `+table+` SET `+column+` = redacted(`+column+`) WHERE `+column+` <> redacted(`+column+`) AND `+where, args)
	}
	for _, r := range []redaction{
		{everything, among(`SELECT id FROM cases WHERE player_id = @player`), `player_id = @player`},
		{idOrName, among(`SELECT case_id FROM evidence WHERE match_id = ANY (@matches)`), `match_id = ANY (@matches)`},
		{surelyThem, `true`, `true`},
	} {
		if r.pattern != "" {
			blot(r.pattern, "votes", "note", r.cases)
			blot(r.pattern, "notes", "text", r.cases)
			blot(r.pattern, "appeals", "statement", r.cases)
			blot(r.pattern, "player_reports", "text", r.reports)
		}
	}
	blot(idOrName, "reports", "warnings", `match_id = ANY (@matches)`)
	blot(idOrName, "replays", "warnings", `match_id = ANY (@matches)`)
	blot(idOrName, "replays", "reason", `match_id = ANY (@matches)`)
	blot(idOrName, "reruns", "reason", `match_id = ANY (@matches)`)
	blot(idOrName, "appearances", "team", `player_id = @player`)
	// An empty name too, or the next upload of the same bytes would fill it in.
	batch.Queue(`UPDATE replays SET name = @erased WHERE match_id = ANY (@matches)`, args)

	// No one knows who played in a replay that could not be read.
	var unread []string
	batch.Queue(`
		SELECT ARRAY(SELECT sha256 FROM replays WHERE sha256 = ANY ($2) AND status = 'rejected' AND match_id IS NULL
		             AND concat_ws(' ', name, reason) ~* nullif($1, ''))`, surelyThem, e.replays).
		QueryRow(func(row pgx.Row) error { return row.Scan(&unread) })
	for _, column := range []string{"name", "reason"} {
		blot(mentionOf(telling, e.accountID(), e.name), "replays", column, `sha256 = ANY (@replays) AND status <> 'analysed'`)
	}
	if err := e.tx.SendBatch(ctx, &batch).Close(); err != nil {
		return err
	}
	return releaseFiles(ctx, e.tx, unread, "erasure")
}

// unlinkTips takes the player out of players' reports: the words of those that
// they filed, and every digest against which a guess of their id could be tried.
func (e *erasing) unlinkTips(ctx context.Context) error {
	var (
		filed          [][]byte
		id             []byte
		match, accused string
	)
	rows, _ := e.tx.Query(ctx, `
		SELECT r.id, coalesce(m.external_id, r.awaited_match), coalesce(p.external_id, r.awaited_player)
		FROM player_reports r LEFT JOIN matches m ON m.id = r.match_id LEFT JOIN players p ON p.id = r.player_id
		WHERE r.match_id = ANY ($1) OR r.player_id IS NULL AND r.game = $2 AND $3 IN ('', r.awaited_match)`, e.matches, e.who.Game, e.who.Match)
	_, err := pgx.ForEachRow(rows, []any{&id, &match, &accused}, func() error {
		if theirs := e.secret.digest("report", e.who.Game, match, accused, e.who.ID); bytes.Equal(id, theirs) {
			filed = append(filed, theirs)
		}
		return nil
	})
	if err != nil {
		return err
	}
	var batch pgx.Batch
	batch.Queue(`DELETE FROM player_reports WHERE player_id IS NULL AND game = $1 AND awaited_player = $2 AND $3 IN ('', awaited_match)`,
		e.who.Game, e.who.ID, e.who.Match)
	// One salt, thrown away, so that each reporter still counts once.
	batch.Queue(`
		UPDATE player_reports SET id = sha256(id || $3), reporter = sha256(reporter || $3), text = CASE text WHEN '' THEN '' ELSE $4 END
		WHERE player_id = $1 OR id = ANY ($2)`, e.player, filed, []byte(rand.Text()), erased)
	return e.tx.SendBatch(ctx, &batch).Close()
}

// among is the condition that case_id is one of some cases, or a copy of one.
func among(cases string) string {
	return `case_id IN (` + cases + ` UNION ALL SELECT id FROM cases WHERE copy_of IN (` + cases + `))`
}

// mentionOf returns a Postgres pattern for those of the words that have at least
// so many characters, or "" if none has. Only ASCII letters and digits make a
// word longer, since many scripts put no space around a name.
func mentionOf(shortest int, words ...string) string {
	var forms []string
	for _, word := range words {
		if word = strings.TrimSpace(word); utf8.RuneCountInString(word) >= shortest {
			// The database's locale may know no case beyond ASCII.
			forms = append(forms, regexp.QuoteMeta(word), regexp.QuoteMeta(strings.ToLower(word)), regexp.QuoteMeta(strings.ToUpper(word)))
		}
	}
	if len(forms) == 0 {
		return ""
	}
	return `(?<![A-Za-z0-9])(?:` + strings.Join(distinct(forms), "|") + `)(?![A-Za-z0-9])`
}
