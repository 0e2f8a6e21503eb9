package cases_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

const (
	leaverID   = "76561198000000042"
	leaverName = "Жора (x.*)"
)

var leaver = cases.PlayerRef{Game: desktest.Game, ID: leaverID}

// leaversMatch has the player who will be erased, and a rival who shot at them.
func leaversMatch(id string, score, rivalsScore float64) *detectors.Report {
	them, rival := player(leaverID, score), player("rival", rivalsScore)
	them.Name, them.Team, rival.Findings[0].Evidence[0].Target = leaverName, leaverID, leaverID
	r := report(id, them, rival)
	r.Warnings = []string{fmt.Sprintf("player %q has no positions", leaverID)}
	return r
}

// mentions searches every column of every table, and names those that hold one of the words.
func (a *archive) mentions(words ...string) (found []string) {
	rows, _ := a.Pool().Query(a.t.Context(), `
		SELECT format('SELECT %L FROM %I, unnest($1::text[]) word WHERE position(convert_to(word, ''UTF8'') IN %s) > 0 LIMIT 1',
		              table_name || '.' || column_name, table_name,
		              format(CASE data_type WHEN 'bytea' THEN '%I' ELSE 'convert_to(%I::text, ''UTF8'')' END, column_name))
		FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
		WHERE table_schema = 'public' AND table_type = 'BASE TABLE'`)
	searches, err := pgx.CollectRows(rows, pgx.RowTo[string])
	check(a.t, err)
	rows, _ = a.Pool().Query(a.t.Context(), `(`+strings.Join(searches, `) UNION (`)+`) ORDER BY 1`, words)
	found, err = pgx.CollectRows(rows, pgx.RowTo[string])
	check(a.t, err)
	return found
}

func (a *archive) erase(force bool) cases.Erasure {
	e, err := a.Erase(a.t.Context(), leaver, a.Moderator, force)
	check(a.t, err)
	return e
}

func TestErasureLeavesNoTraceInTheDatabase(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	mention := "saw " + leaverName + ", who is " + leaverID + "."
	a.send(leaverID+".zip", "view", leaversMatch("m1", 0.9, 0.9))
	theirs, rivals, strangers := a.caseOf(leaverID), a.caseOf("rival"), a.play("stranger", 0.9)
	for id, note := range map[string]string{theirs: mention + " Once OldNick.", rivals: mention, strangers: "a friend of " + leaverID} {
		_, err := a.Vote(t.Context(), id, a.Moderator, cases.Ballot{Verdict: cases.Cheating, Note: note})
		check(t, err)
		a.Exec(`INSERT INTO notes (case_id, account_id, kind, text) VALUES ($1, $2, 'note', $3)`, id, a.Moderator, note)
		a.Exec(`INSERT INTO appeals (case_id, statement, state, decided_at) VALUES ($1, $2, 'upheld', now())`, id, note)
	}
	a.Exec(`INSERT INTO appeals (case_id, statement) VALUES ($1, $2)`, theirs, mention)
	a.Exec(`INSERT INTO known_answers (case_id, ruling) VALUES ($1, 'cheating')`, theirs)
	for _, tip := range []cases.Tip{
		{Match: "m1", PlayerID: leaverID, ReporterID: "rival", Text: "OldNick again"},
		{Match: "m1", PlayerID: "rival", ReporterID: leaverID, Text: "signed, OldNick"},
		{Match: "m1", PlayerID: "rival", ReporterID: "other", Text: mention},
		{Match: "to come", PlayerID: leaverID, ReporterID: "rival"},
		{Match: "to come", PlayerID: "rival", ReporterID: leaverID, Text: "signed, OldNick"},
	} {
		tip.Game = desktest.Game
		_, err := a.FileTip(t.Context(), a.Moderator, tip)
		check(t, err)
	}
	a.Exec(`CREATE TABLE digests AS SELECT id, reporter FROM player_reports`)
	check(t, a.Reject(t.Context(), a.receive(leaverName+".dem"), "", "player "+leaverID+" appears twice"))
	a.Exec(`UPDATE outbox SET published_at = now(), created_at = now() - interval '31 days'`)

	words := []string{leaverID, leaverName, "OldNick"}
	equal(t, "columns that name them", a.mentions(words...), []string{
		"appeals.statement", "appearances.team", "notes.text", "outbox.body", "player_reports.awaited_player", "player_reports.text",
		"players.external_id", "players.name", "replays.name", "replays.reason", "replays.warnings", "reports.warnings", "votes.note",
	})
	e := a.erase(true)
	equal(t, "columns that still do", a.mentions(words...), []string{})
	equal(t, "reports whose digests are as they were", a.Number(`SELECT count(*) FROM player_reports r JOIN digests d ON d.id = r.id OR d.reporter = r.reporter`), 1)
	equal(t, "the erasure", e, cases.Erasure{StandIn: e.StandIn, Matches: 1, HeldBy: []string{rivals}})
	equal(t, "files deleted", a.deleted(), leaverName+".dem")

	file, err := a.File(t.Context(), rivals)
	check(t, err)
	equal(t, "the rival's vote", file.Votes[0].Note, "saw [erased], who is [erased].")
	equal(t, "the rival's target", file.Matches[0].Findings[0].Evidence[0].Target, e.StandIn)

	// Neither the same bytes nor a better report bring them back.
	better := leaversMatch("m1", 0.99, 0.1)
	better.Duration++
	a.receive(leaverID + ".zip")
	a.send(leaverName+".hsr", "view2", better)
	equal(t, "columns after the match is sent again", a.mentions(words...), []string{})

	a.Overturn(rivals)
	equal(t, "files deleted once no case needs them", a.deleted(), leaverID+".zip view view2 "+leaverName+".hsr")
	if _, err := a.Views(t.Context(), desktest.Game, "m1"); !errors.Is(err, cases.ErrRemoved) || !strings.Contains(err.Error(), "erasure") {
		t.Errorf("the match's views: %v", err)
	}
}

func TestErasureNeedsForceAgainstACaseOrAConviction(t *testing.T) {
	t.Parallel()
	for why, ruling := range map[string]cases.Ruling{"undecided case": cases.Inconclusive, "standing conviction": cases.Cheating} {
		a := newArchive(t, 0)
		a.send("m", "view", leaversMatch("m", 0.9, 0.1))
		a.Rule(a.caseOf(leaverID), ruling)
		if _, err := a.Erase(t.Context(), leaver, a.Moderator, false); !errors.Is(err, cases.ErrConflict) || !strings.Contains(err.Error(), why) {
			t.Errorf("with an %s: %v", why, err)
		}
		equal(t, "deleted after the refusal", a.deleted(), "")

		e := a.erase(true)
		equal(t, "their undecided case", a.caseOf(e.StandIn), "")
		equal(t, "deleted", a.deleted(), "m view")
		equal(t, "events", a.Number(`SELECT count(*) FROM outbox WHERE body IS NOT NULL AND erase_at = $1`, e.EventsUntil), 1)
		if _, err := a.Erase(t.Context(), cases.PlayerRef{Game: desktest.Game, ID: e.StandIn}, a.Moderator, true); !errors.Is(err, cases.ErrConflict) {
			t.Errorf("erasing the stand-in: %v", err)
		}
	}
}

func TestAnErasedAccountReturnsAsANewPlayerWithARisingSequence(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	before := a.Rule(a.Accuse(leaverID), cases.Legitimate)
	a.erase(false)
	id := a.Accuse(leaverID)
	standing, err := a.Standing(t.Context(), desktest.Game, leaverID, "")
	check(t, err)
	equal(t, "matches", standing.Matches, 1)
	if after := a.Rule(id, cases.Cheating); after.Sequence <= before.Sequence {
		t.Errorf("the sequence went from %v to %v", before.Sequence, after.Sequence)
	}
}

func TestACommonWordForANameSparesOtherCases(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	p := player(leaverID, 0.1)
	p.Name = "aimbot"
	a.send("m", "view", report("m", p))
	_, err := a.Vote(t.Context(), a.play("stranger", 0.9), a.Moderator, cases.Ballot{Verdict: cases.Cheating, Note: "a plain aimbot"})
	check(t, err)
	a.erase(false)
	equal(t, "notes left alone", a.Number(`SELECT count(*) FROM votes WHERE note = 'a plain aimbot'`), 1)

	// The triggers allow a redaction and nothing beside it.
	for _, change := range []string{`note = 'a plain mistake'`, `note = redacted(note), ruling = 'legitimate'`} {
		_, err := a.Pool().Exec(t.Context(), `SELECT set_config('hindsight.erasing', 'aimbot', true); UPDATE votes SET `+change)
		if err == nil || !strings.Contains(err.Error(), "never edited") {
			t.Errorf("%s: got %v", change, err)
		}
	}
}
