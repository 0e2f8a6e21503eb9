package cases_test

import (
	"fmt"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

// tip files reports of a player, and counts the new ones.
func tip(t *testing.T, d *desktest.Desk, match, id string, reporters ...string) (filed int) {
	t.Helper()
	for _, reporter := range reporters {
		isNew, err := d.FileTip(t.Context(), d.Moderator, cases.Tip{Game: desktest.Game, Match: match, PlayerID: id, ReporterID: reporter})
		if check(t, err); isNew {
			filed++
		}
	}
	return filed
}

func TestEnoughDistinctReportersOpenACase(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	d.Configure(func(s *cases.Settings) { s.ReportersToOpen = 3 })
	for _, match := range []string{"m1", "m2", "m3"} {
		d.Analyse(report(match, player("p", 0.1)))
		equal(t, "new reports", tip(t, d, match, "p", "grudge", "grudge"), 1)
	}
	tip(t, d, "m1", "p", "second")
	tip(t, d, "late", "p", "third")
	tip(t, d, "never", "p", "fourth")
	equal(t, "cases before the late match", len(queue(t, d)), 0)
	d.Analyse(report("late", player("p", 0.1)))
	c := queue(t, d)[0]
	equal(t, "the case", fmt.Sprintln(c.Origin, c.Reporters, c.Detectors, len(c.Matches)), "reports 3 [] 4\n")
	equal(t, "rows that name a reporter", d.Number(`SELECT count(*) FROM player_reports r, audit_log a WHERE concat(r, a) ~ 'grudge|677275646765'`), 0)

	d.Analyse(report("ordinary", player("p", 0.1)))
	tip(t, d, "ordinary", "p", "fifth")
	c = queue(t, d)[0]
	equal(t, "after an ordinary match and its report", fmt.Sprintln(c.State, c.Reporters, c.EvidenceRevision), "open 4 1\n")

	d.Rule(c.ID, cases.Legitimate)
	v := lastEvent(t, d)
	equal(t, "the event", fmt.Sprintln(v.AutomatedDetection, v.Detectors, v.Statement),
		"false [] Other players reported your play. A moderator reviewed it and found no cheating.\n")
	tip(t, d, "m1", "p", "a", "b", "c", "d")
	equal(t, "cases after more reports of a match that was ruled on", len(queue(t, d)), 1)

	d.Exec(`UPDATE player_reports SET filed_at = now() - interval '31 days'`)
	_, err := d.Expire(t.Context())
	check(t, err)
	equal(t, "reports that still wait", d.Number(`SELECT count(awaited_player) FROM player_reports`), 0)
}

func TestReportsOutliveAWithdrawnCase(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	d.Analyse(report("m", player("p", 0.9)))
	tip(t, d, "m", "p", "a", "b", "c", "d", "e")
	better := report("m", player("p", 0.1))
	better.Duration *= 2
	d.Analyse(better)
	c := queue(t, d)[0]
	equal(t, "the case now", fmt.Sprintln(c.Origin, c.Reporters, c.Score), "reports 5 0.1\n")
}

func TestReportsThatRaceTheirMatchAreCounted(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	d.Configure(func(s *cases.Settings) { s.ReportersToOpen = 2 })
	for i := range 15 {
		name, digest := fmt.Sprint("p", i), d.Upload()
		var group errgroup.Group
		group.Go(func() error { return d.Record(t.Context(), digest, report(name, player(name, 0.1)), cases.Views{}) })
		tip(t, d, name, name, "a", "b")
		check(t, group.Wait())
	}
	equal(t, "cases", len(queue(t, d)), 15)
}

func TestACaseOpenedByHand(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	d.Analyse(report("m", player("p", 0.1)))
	refer := func(id string, matches ...string) (cases.File, error) {
		return d.Refer(t.Context(), d.Moderator, cases.Referral{Game: desktest.Game, PlayerID: id, Matches: matches, Note: "seen on a stream"})
	}
	_, err := refer("stranger")
	refusedAs(t, cases.ErrNotFound, err)
	_, err = refer("p", "m", "not theirs")
	refusedAs(t, cases.ErrConflict, err)
	f, err := refer("p")
	check(t, err)
	d.Rule(f.ID, cases.Inconclusive)
	v := lastEvent(t, d)
	equal(t, "the event", fmt.Sprintln(v.AutomatedDetection, v.Statement), "false Your play was picked for review. A moderator reviewed it and reached no decision.\n")

	d.Accuse("p")
	d.Rule(f.ID, cases.Legitimate)
	equal(t, "automated, once a detector has joined", lastEvent(t, d).AutomatedDetection, true)
	_, err = refer("p", "m")
	refusedAs(t, cases.ErrConflict, err)
}

func TestReportsOpenNoCaseWithNothingToWatch(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 1)
	a.Configure(func(s *cases.Settings) { s.ReportersToOpen = 2 })
	a.send("old", "old.view", report("old", player("p", 0.1)))
	a.pass(2)
	a.apply()
	tip(t, a.Desk, "old", "p", "a", "b")
	equal(t, "the case on a removed match", a.caseOf("p"), "")

	a.send("new", "new.view", report("new", player("p", 0.1)))
	tip(t, a.Desk, "new", "p", "a", "b")
	matches := queue(t, a.Desk)[0].Matches
	equal(t, "the matches of the later case", fmt.Sprintln(len(matches), matches[0].ID), "1 new\n")
}

func TestReportsOpenNoCaseOnAnErasedPlayersStandIn(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	a.send("m", "view", leaversMatch("m", 0.1, 0.9))
	standIn := a.erase(false).StandIn
	tip(t, a.Desk, "m", standIn, "a", "b", "c", "d", "e")
	equal(t, "their case", a.caseOf(standIn), "")
}
