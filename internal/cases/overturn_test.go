package cases_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func TestOverturningOneOfTwoConvictions(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	first := d.Accuse("p")
	d.Rule(first, cases.Cheating)
	second := d.OpenByHand("p")
	d.Rule(second, cases.Cheating)
	d.Analyse(report("later", player("p", 0.95)))
	f, err := d.File(t.Context(), second)
	check(t, err)
	equal(t, "matches, attached, revision, events", []int{len(f.Matches), len(f.Attached), f.EvidenceRevision, len(events(t, d))}, []int{1, 1, 1, 2})

	equal(t, "where the later match goes", d.Overturn(second).NewCase, first)
	v := lastEvent(t, d)
	if !v.PlayerConvicted || !strings.HasSuffix(v.Statement, "A finding from a separate review still stands.") {
		t.Errorf("with one conviction left: %+v", v)
	}
	reopened := d.Overturn(first).NewCase
	v = lastEvent(t, d)
	equal(t, "with none left", fmt.Sprintln(v.PlayerConvicted, len(v.Matches), v.Detectors, v.Categories, v.Statement),
		"false 1 [{aim-snap 1}] [] A moderator looked again at the finding that you cheated, and withdrew it.\n")
	f, err = d.File(t.Context(), reopened)
	check(t, err)
	equal(t, "the new case", fmt.Sprintln(f.State, f.Score, f.Detectors, f.Matches[0].ID), "open 0.95 [aim-snap] later\n")
}

func TestALoneModeratorMayLookAgainAndTheLogSaysSo(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	id := d.Accuse("p")
	cast(t, d, id, d.Moderator, cases.Inconclusive)
	cast(t, d, id, d.Moderator, cases.Cheating)
	decide := func(result cases.AppealState) error {
		appeal, err := d.FileAppeal(t.Context(), id, d.Moderator, "not me")
		check(t, err)
		_, err = d.DecideAppeal(t.Context(), fmt.Sprint(appeal.ID), d.Moderator, result, "looked again")
		return err
	}
	check(t, decide(cases.Upheld))
	var alone []string
	check(t, d.Pool().QueryRow(t.Context(), `SELECT array_agg(action ORDER BY id) FROM audit_log WHERE detail @> '{"alone": true}'`).Scan(&alone))
	equal(t, "done alone", alone, []string{"vote.cast", "appeal.upheld"})

	d.Senior("a colleague")
	refusedAs(t, cases.ErrForbidden, decide(cases.Granted))
	d.Overturn(id)
	equal(t, "the statement", lastEvent(t, d).Statement, "Your appeal was granted: the finding that you cheated is withdrawn.")
}

func TestRecallIsCountedBoundedAndSafeToRepeat(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	rogue, chief := d.Account("Rogue"), d.Senior("chief")
	r := report("m")
	for i := range 102 {
		r.Players = append(r.Players, player(fmt.Sprint(i), 0.9))
	}
	d.Analyse(r)
	for _, c := range queue(t, d) {
		cast(t, d, c.ID, rogue, cases.Cheating)
	}
	newer, twice := player("newer", 0.9), player("twice", 0.9)
	newer.Findings[0].Version, twice.Findings[0].Version, twice.Findings[1].Flagged = 2, 2, true
	d.Analyse(report("m2", newer, twice))
	for _, c := range queue(t, d)[:2] {
		d.Rule(c.ID, cases.Cheating)
	}
	counts := func(got cases.Recalled, err error) string {
		check(t, err)
		return fmt.Sprint(got.Overturned, got.Remaining, got.Barred)
	}
	for recall, want := range map[cases.Recall]string{
		{Reviewer: "rogue"}: "0 102 0", {Reviewer: "rogue", Game: "other"}: "0 0 0", {Reviewer: "rogue", Until: &r.StartedAt}: "0 0 0",
		{Detector: "aim-snap", Version: 1}: "0 102 0", {Detector: "aim-snap", Version: 2}: "0 2 0",
		{Detector: "aim-snap", Version: 2, SoleReason: true}: "0 1 0",
	} {
		equal(t, fmt.Sprintf("a dry run of %+v", recall), counts(d.CountRecall(t.Context(), chief, recall)), want)
	}
	equal(t, "one's own", counts(d.Recall(t.Context(), d.Moderator, cases.Recall{Reviewer: "moderator"}, "why")), "0 0 2")
	_, err := d.CountRecall(t.Context(), chief, cases.Recall{Reviewer: "rouge"})
	refusedAs(t, cases.ErrInvalid, err)
	equal(t, "events so far", len(events(t, d)), 104)

	for _, want := range []string{"100 2 0", "2 0 0", "0 0 0"} {
		equal(t, "overturned, remaining, barred", counts(d.Recall(t.Context(), chief, cases.Recall{Reviewer: "Rogue"}, "why")), want)
	}
	v := lastEvent(t, d)
	equal(t, "events, and the last", fmt.Sprintln(len(events(t, d)), v.Effect, v.Verdict), "206 overturn inconclusive\n")
}

func TestAFileShowsTheStrongestAttachedMatchesAndAnOverturnMovesThemAll(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	id := d.Accuse("p")
	d.Rule(id, cases.Cheating)
	for i := range 51 {
		d.Analyse(report(fmt.Sprint("m", i), player("p", 0.9+float64(i)/1000)))
	}
	f, err := d.File(t.Context(), id)
	check(t, err)
	last := f.Attached[len(f.Attached)-1]
	equal(t, "attached, the last, its findings", fmt.Sprintln(len(f.Attached), last.ID, len(last.Findings)), "50 m1 2\n")
	f, err = d.File(t.Context(), d.Overturn(id).NewCase)
	check(t, err)
	equal(t, "matches of the new case", len(f.Matches), 51)
}
