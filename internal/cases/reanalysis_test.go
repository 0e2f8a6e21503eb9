package cases_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func (a *archive) ask(s cases.Selection) (id int64) {
	queued, err := a.Reanalyse(a.t.Context(), s, a.Moderator)
	check(a.t, err)
	return queued.ID
}

func (a *archive) take() *cases.Rerun {
	rerun, err := a.TakeRerun(a.t.Context(), time.Minute)
	check(a.t, err)
	return rerun
}

// finish records, for each of a rerun's replays, the report under its name.
func (a *archive) finish(rerun *cases.Rerun, reports map[string]*detectors.Report) error {
	var analyses []cases.Analysis
	for _, r := range rerun.Replays {
		analyses = append(analyses, cases.Analysis{Report: reports[a.names[r.SHA256]]})
	}
	return a.RecordRerun(a.t.Context(), rerun, analyses)
}

func (a *archive) progress(id int64) string {
	r, err := a.Reanalysis(a.t.Context(), id)
	check(a.t, err)
	return fmt.Sprintf("%d waiting, %d changed, %d unchanged, %d failed, %d skipped", r.Waiting, r.Changed, r.Unchanged, r.Failed, r.Skipped)
}

// again reanalyses everything, as workers would that now make these reports.
func (a *archive) again(reports map[string]*detectors.Report) string {
	id := a.ask(cases.Selection{All: true})
	for rerun := a.take(); rerun != nil; rerun = a.take() {
		check(a.t, a.finish(rerun, reports))
	}
	return a.progress(id)
}

func (a *archive) caseFile(id string) cases.File {
	f, err := a.File(a.t.Context(), id)
	check(a.t, err)
	return f
}

func TestAReanalysisReplacesAReportThatWouldOutrankIt(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	a.play("m", 0.1)
	for _, score := range []float64{0.9, 0.1, 0.9} { // the third is a report that was outdated
		equal(t, "progress", a.again(map[string]*detectors.Report{"m": report("m", player("m", score))}), "0 waiting, 1 changed, 0 unchanged, 0 failed, 0 skipped")
		equal(t, "has a case", a.caseOf("m") != "", score == 0.9)
	}
	equal(t, "reports", a.Number(`SELECT count(*) FROM reports`), 2)

	longer := report("m", player("m", 0.1))
	longer.Duration++
	a.send("longer", "view", longer)
	equal(t, "the case, after a better replay", a.caseOf("m"), "")
	flagged := report("m", player("m", 0.95))
	equal(t, "with both replays", a.again(map[string]*detectors.Report{"m": flagged, "longer": longer}), "0 waiting, 0 changed, 1 unchanged, 0 failed, 0 skipped")
	equal(t, "cases ever opened", a.Number(`SELECT count(*) FROM cases`), 2)
}

func TestTheSameFindingsDisturbNoCase(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	open, expired := a.play("open", 0.9), a.play("expired", 0.9)
	a.Exec(`UPDATE cases SET state = 'expired', closed_at = now() WHERE id = $1`, expired)
	reports := map[string]*detectors.Report{"open": report("open", player("open", 0.9)), "expired": report("expired", player("expired", 0.9))}
	for _, version := range []string{"", "a profile with another comment"} {
		reports["open"].Versions.Profile, reports["expired"].Versions.Profile = version, version
		equal(t, "progress", a.again(reports), "0 waiting, 0 changed, 2 unchanged, 0 failed, 0 skipped")
		equal(t, "the revision", a.caseFile(open).EvidenceRevision, 1)
		equal(t, "a further case", a.caseOf("expired"), "")
		m, err := a.MatchReport(t.Context(), desktest.Game, "open")
		check(t, err)
		equal(t, "the version", m.Versions.Profile, version)
	}
	reports["open"] = report("open", player("open", 0.95))
	a.again(reports)
	equal(t, "the revision after other findings", a.caseFile(open).EvidenceRevision, 2)
}

func TestAReanalysisLeavesRulingsAlone(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	convicted, cleared, overturned := a.play("convicted", 0.9), a.play("cleared", 0.9), a.play("overturned", 0.9)
	a.Rule(convicted, cases.Cheating)
	a.Rule(cleared, cases.Legitimate)
	a.Rule(overturned, cases.Cheating)
	a.Overturn(overturned)
	files := func() []cases.File {
		return []cases.File{a.caseFile(convicted), a.caseFile(cleared), a.caseFile(overturned)}
	}
	before, sent := files(), len(events(t, a.Desk))
	for _, score := range []float64{0.1, 0.99} {
		reports := map[string]*detectors.Report{}
		for _, name := range []string{"convicted", "cleared", "overturned"} {
			reports[name] = report(name, player(name, score))
		}
		equal(t, "progress", a.again(reports), "0 waiting, 3 changed, 0 unchanged, 0 failed, 0 skipped")
		equal(t, "the cases", files(), before)
		equal(t, "cases", a.Number(`SELECT count(*) FROM cases`), 3)
		equal(t, "events", len(events(t, a.Desk)), sent)
	}
}

func TestAReanalysisBringsNoErasedPlayerBack(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	reports := map[string]*detectors.Report{"rejected": leaversMatch("rejected", 0.9, 0.1)}
	for _, name := range []string{"failed", "taken", "waiting"} {
		a.send(name, name+".view", leaversMatch(name, 0.1, 0.9)) // the rival's case keeps the files
		reports[name] = leaversMatch(name, 0.9, 0.9)
	}
	check(t, a.Reject(t.Context(), a.receive("rejected"), "", "no module"))
	a.ask(cases.Selection{Match: "failed"})
	check(t, a.FailRerun(t.Context(), a.take(), "player "+leaverID+" is in two places"))
	taken := a.ask(cases.Selection{Match: "taken"})
	underWay := a.take()
	a.ask(cases.Selection{Match: "waiting"})
	a.erase(false)

	check(t, a.finish(underWay, reports))
	equal(t, "the one under way", a.progress(taken), "0 waiting, 0 changed, 0 unchanged, 0 failed, 1 skipped")
	equal(t, "the replays of the one that waited", len(a.take().Replays), 0)
	equal(t, "one asked for afterwards", a.again(reports), "0 waiting, 0 changed, 0 unchanged, 0 failed, 4 skipped")
	equal(t, "mentions", a.mentions(leaverID, leaverName), []string{})
}

func TestASelection(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 1)
	a.play("removed", 0.1)
	a.pass(2)
	a.apply()
	a.play("kept", 0.1)
	other := report("other", player("p", 0.1))
	other.Game, other.Map, other.StartedAt = "other", "Dock", other.StartedAt.AddDate(1, 0, 0)
	a.send("other", "view", other)
	check(t, a.Reject(t.Context(), a.receive("unknown"), "new", "no profile"))
	check(t, a.Reject(t.Context(), a.receive("junk"), "", "not a match"))

	for selection, want := range map[cases.Selection][2]int{
		{All: true}:                          {4, 1},
		{Game: desktest.Game}:                {1, 1},
		{Game: "new"}:                        {1, 0},
		{Game: "other", Map: "yard"}:         {0, 0},
		{Map: "dock"}:                        {1, 0},
		{Match: "kept"}:                      {1, 0},
		{Rejected: true}:                     {2, 0},
		{To: other.StartedAt}:                {1, 1},
		{From: other.StartedAt, Map: "Dock"}: {1, 0},
	} {
		plan, err := a.PlanReanalysis(t.Context(), selection)
		check(t, err)
		equal(t, fmt.Sprintf("%+v", selection), [2]int{plan.Waiting, plan.Skipped}, want)
	}
	for _, selection := range []cases.Selection{{}, {All: true, Game: "g"}, {Rejected: true, Map: "m"}, {Game: "\x00"}, {From: time.Now(), To: other.StartedAt}} {
		_, err := a.Reanalyse(t.Context(), selection, a.Moderator)
		refusedAs(t, cases.ErrInvalid, err)
	}
	equal(t, "queued by all that", a.Number(`SELECT count(*) FROM reruns`), 0)
}

func TestRerunsOfAMatchTakeTurnsAndOutliveTheirWorker(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	a.play("m", 0.1)
	flagged := map[string]*detectors.Report{"m": report("m", player("m", 0.9))}
	first, second := a.ask(cases.Selection{All: true}), a.ask(cases.Selection{All: true})
	lost := a.take()
	equal(t, "a second, while the first is held", a.take() == nil, true)
	a.Exec(`UPDATE reruns SET due_at = now()`)
	retaken := a.take()
	equal(t, "the attempt", retaken.Attempt, 2)

	refusedAs(t, cases.ErrUnstorable, a.finish(retaken, map[string]*detectors.Report{"m": report("another id", player("m", 0.9))}))
	check(t, a.FailRerun(t.Context(), retaken, "why"))
	check(t, a.finish(lost, flagged))
	equal(t, "the first", a.progress(first), "0 waiting, 0 changed, 0 unchanged, 1 failed, 0 skipped")

	cancelled := a.take()
	_, err := a.CancelReanalysis(t.Context(), second, a.Moderator)
	check(t, err)
	check(t, a.finish(cancelled, flagged))
	equal(t, "the second", a.progress(second), "0 waiting, 0 changed, 0 unchanged, 0 failed, 1 skipped")
	equal(t, "the case", a.caseOf("m"), "")
}
