package cases_test

import (
	"fmt"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

// cast votes, and returns the state and the verdict that came of it.
func cast(t *testing.T, d *desktest.Desk, id string, account int64, ruling cases.Ruling, categories ...string) string {
	t.Helper()
	outcome, err := d.Vote(t.Context(), id, account, cases.Ballot{Verdict: ruling, Categories: categories})
	check(t, err)
	return fmt.Sprintf("%s/%s", outcome.State, outcome.Verdict)
}

func lastEvent(t *testing.T, d *desktest.Desk) client.Verdict {
	t.Helper()
	all := events(t, d)
	return all[len(all)-1].Data
}

func TestAQuorumNeedsDistinctPeopleOnThePresentEvidence(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	d.Configure(func(s *cases.Settings) { s.Quorum = 2 })
	ann, bo, gone := d.Account("ann"), d.Account("bo"), d.Account("gone")
	id := d.Accuse("p")
	equal(t, "the first vote", cast(t, d, id, ann, cases.Cheating), "open/")
	_, err := d.Vote(t.Context(), id, ann, cases.Ballot{Verdict: cases.Cheating})
	refusedAs(t, cases.ErrConflict, err)

	d.Accuse("p")
	equal(t, "after new evidence", cast(t, d, id, gone, cases.Cheating), "open/")
	d.Exec(`UPDATE accounts SET disabled_at = now() WHERE id = $1`, gone)
	demoted := d.Account("demoted")
	cast(t, d, id, demoted, cases.Cheating)
	d.Exec(`UPDATE accounts SET role = 'spectator' WHERE id = $1`, demoted)
	equal(t, "after one voter is disabled and another made a spectator", cast(t, d, id, bo, cases.Cheating, "aimbot", "wallhack"), "open/")
	equal(t, "events so far", len(events(t, d)), 0)
	equal(t, "ann again", cast(t, d, id, ann, cases.Cheating, "wallhack", "other"), "decided/cheating")
	equal(t, "the categories that both named", lastEvent(t, d).Categories, []string{"wallhack"})

	id = d.Accuse("q")
	cast(t, d, id, ann, cases.Cheating)
	equal(t, "disagreement", cast(t, d, id, bo, cases.Legitimate), "escalated/")
	equal(t, "a senior's one vote", cast(t, d, id, d.Moderator, cases.Legitimate), "decided/legitimate")
}

func TestShadowMakesLabelsAndNoEvents(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	d.Configure(func(s *cases.Settings) { s.ShadowDetectors = []string{"aim-snap"} })
	id := d.Accuse("p")
	equal(t, "outcome", d.Rule(id, cases.Cheating), cases.Outcome{CaseID: id, State: cases.Decided, Verdict: cases.Cheating, Shadow: true})
	standing, err := d.Standing(t.Context(), desktest.Game, "p", "")
	check(t, err)
	equal(t, "events, convicted, sequence", fmt.Sprint(len(events(t, d)), standing.Convicted, standing.Sequence), "0 false 0")
	_, err = d.FileAppeal(t.Context(), id, d.Moderator, "")
	refusedAs(t, cases.ErrConflict, err)

	mixed, walls := d.Accuse("p"), player("p", 0.9)
	walls.Findings[0].Detector = "wall-tracking"
	d.Analyse(report("walls", walls))
	d.Rule(mixed, cases.Cheating)
	v := lastEvent(t, d)
	equal(t, "a mixed case's event", fmt.Sprint(v.Sequence, v.Detectors, v.Categories), "1 [{wall-tracking 1}] [wallhack]")

	d.Configure(func(s *cases.Settings) { s.Quorum = 2 })
	id = d.Accuse("q")
	cast(t, d, id, d.Account("ann"), cases.Cheating)
	d.Configure(func(s *cases.Settings) { s.ShadowDetectors = nil })
	equal(t, "a vote cast in shadow helps no ban", cast(t, d, id, d.Account("bo"), cases.Cheating), "open/")

	d.Configure(func(s *cases.Settings) { s.Shadow = true })
	d.Overturn(mixed)
	equal(t, "an overturn leaves whatever is in shadow", lastEvent(t, d).Effect, "overturn")
}

func TestKnownAnswersEarnAnAccuracyAndTouchNoPlayer(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	ann := d.Account("ann")
	var originals []string
	for i := range 7 {
		id := d.Accuse(fmt.Sprint("known ", i))
		voter := d.Moderator
		if i == 6 {
			voter = ann
		}
		cast(t, d, id, voter, cases.Cheating)
		check(t, d.AddKnownAnswer(t.Context(), id, d.Moderator))
		originals = append(originals, id)
	}
	d.Configure(func(s *cases.Settings) { s.KnownAnswerShare, s.MinAccuracy = 1, 0.8 })
	equal(t, "an untested reviewer's vote", cast(t, d, d.Accuse("p"), ann, cases.Cheating), "open/")

	dealt := 0
	for id := next(t, d, ann); id != ""; id = next(t, d, ann) {
		_, err := d.FileFor(t.Context(), id, d.Moderator)
		refusedAs(t, cases.ErrNotFound, err)
		equal(t, "the senior's queue", listed(t, d, d.Moderator, cases.Filter{State: cases.AwaitingReview}), "p")
		if dealt++; dealt == 1 {
			cast(t, d, id, ann, cases.Legitimate)
		} else {
			cast(t, d, id, ann, cases.Cheating)
		}
	}
	equal(t, "dealt: each once, and not her own", dealt, 6)
	equal(t, "the log names the original of each vote on a copy, and of no other", d.Number(`
		SELECT count(*) FROM audit_log l JOIN cases c ON c.id::text = l.subject
		WHERE l.action = 'vote.cast' AND l.detail->>'original' IS DISTINCT FROM c.copy_of::text`), 0)
	equal(t, "events, verdicts, the highest sequence",
		[]int64{int64(len(events(t, d))), d.Number(`SELECT count(*) FROM verdicts`), d.Number(`SELECT max(sequence) FROM players`)}, []int64{7, 7, 1})
	page, err := d.Accuracies(t.Context(), cases.Paging{})
	check(t, err)
	equal(t, "accuracy", page.Items, []cases.Accuracy{{Reviewer: "ann", Correct: 5, Wrong: 1, Accuracy: new(5.0 / 6)}})
	equal(t, "her vote now", cast(t, d, d.Accuse("q"), ann, cases.Cheating), "decided/cheating")

	d.Overturn(originals[0])
	check(t, d.RemoveKnownAnswer(t.Context(), originals[1], d.Moderator))
	equal(t, "and when two answers no longer count", cast(t, d, d.Accuse("r"), ann, cases.Cheating), "open/")
}

func TestAnAnsweredCopyWaitsAsARealCaseWouldAndThenCloses(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	for i := range 3 {
		id := d.Accuse(fmt.Sprint("known ", i))
		d.Rule(id, cases.Cheating)
		check(t, d.AddKnownAnswer(t.Context(), id, d.Moderator))
	}
	d.Configure(func(s *cases.Settings) { s.KnownAnswerShare, s.Quorum = 1, 2 })
	ann := d.Account("ann")
	cast(t, d, d.Accuse("p"), ann, cases.Cheating)
	voted := next(t, d, ann)
	cast(t, d, voted, ann, cases.Cheating)
	escalated := next(t, d, ann)
	check(t, d.Escalate(t.Context(), escalated, ann, "unsure"))
	cast(t, d, d.Accuse("q"), ann, cases.Cheating)
	unanswered := next(t, d, ann)

	states := func() (all []cases.State) {
		for _, id := range []string{voted, escalated, unanswered} {
			f, err := d.FileFor(t.Context(), id, ann)
			check(t, err)
			all = append(all, f.State)
		}
		return all
	}
	equal(t, "at first", states(), []cases.State{cases.AwaitingReview, cases.Escalated, cases.AwaitingReview})
	_, err := d.Expire(t.Context())
	check(t, err)
	equal(t, "after the hourly round", states(), []cases.State{cases.Decided, cases.Decided, cases.AwaitingReview})
	equal(t, "real cases that still wait", listed(t, d, d.Moderator, cases.Filter{State: cases.AwaitingReview}), "pq")
}

func TestChangesOfSettingsDoNotUndoEachOther(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	var group errgroup.Group
	for range 8 {
		group.Go(func() error {
			_, err := d.ChangeSettings(t.Context(), desktest.Game, d.Moderator, func(s *cases.Settings) error { s.Quorum++; return nil })
			return err
		})
	}
	check(t, group.Wait())
	equal(t, "the quorum", d.Number(`SELECT quorum FROM game_settings`), 9)
}
