package cases_test

import (
	"fmt"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

// listed pages through a queue one case at a time, and joins the players' ids.
func listed(t *testing.T, d *desktest.Desk, account int64, filter cases.Filter) (ids string) {
	t.Helper()
	for paging := (cases.Paging{Limit: 1}); len(ids) < 20; {
		page, err := d.Queue(t.Context(), account, filter, paging)
		check(t, err)
		for _, c := range page.Items {
			if c.Blind {
				ids += "?"
			} else {
				ids += c.PlayerID
			}
		}
		if page.Next == nil {
			break
		}
		paging.Cursor = *page.Next
	}
	return ids
}

func TestAgeAndReportsRaiseACase(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	d.Analyse(report("m", player("a", 0.93), player("b", 0.92), player("c", 0.91)))
	equal(t, "by score", listed(t, d, d.Moderator, cases.Filter{}), "abc")
	d.Exec(`UPDATE cases SET opened_at = opened_at - interval '3 days' WHERE score = 0.91`)
	equal(t, "when c has waited", listed(t, d, d.Moderator, cases.Filter{}), "acb")
	tip(t, d, "m", "b", "x", "y")
	equal(t, "when b is reported", listed(t, d, d.Moderator, cases.Filter{}), "bac")
	equal(t, "and by detector", listed(t, d, d.Moderator, cases.Filter{Detector: "aim-snap"}), "bac")
}

func TestFiltersAndSearch(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	walls, percent := player("b", 0.8), player("c", 0.7)
	walls.Findings[0].Detector, walls.Name, percent.Name = "wall-tracking", "Bishop", "100%_"
	elsewhere := report("m2", percent, player("d", 0.6))
	elsewhere.Game = "other"
	d.Analyse(report("m1", player("a", 0.9), walls))
	d.Analyse(elsewhere)
	d.Rule(queue(t, d)[0].ID, cases.Cheating)
	for filter, want := range map[cases.Filter]string{
		{}: "bcda", {Game: "other"}: "cd", {Detector: "aim-snap"}: "cda", {Detector: "aim-snap", Game: "arena"}: "a",
		{Detector: "aim-snap", State: cases.AwaitingReview}: "cd", {Detector: "none"}: "",
		{Search: "a"}: "a", {Search: "m1"}: "ba", {Search: "bISH"}: "b", {Search: "100%"}: "c", {Search: "%"}: "", {Search: "m1", Game: "other"}: "",
	} {
		equal(t, fmt.Sprintf("%+v", filter), listed(t, d, d.Moderator, filter), want)
	}

	// A reviewer who is blinded in one game and not in the other.
	ann := d.Account("ann")
	d.Configure(func(s *cases.Settings) { s.Blind = false })
	d.Rule(queue(t, d)[1].ID, cases.Inconclusive)
	d.Rule(queue(t, d)[1].ID, cases.Legitimate)
	for filter, want := range map[cases.Filter]string{
		{}: "b?a", {State: cases.AwaitingReview}: "b?", {State: cases.FurtherReview}: "", {State: cases.Decided}: "a", {Search: "m1"}: "ba", {Search: "m2"}: "",
	} {
		equal(t, fmt.Sprintf("for a reviewer, %+v", filter), listed(t, d, ann, filter), want)
	}
}

func TestWeakCasesExpireAndTheirMatchesCanCountAgain(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	d.Analyse(report("m", player("w", 0.91), player("s", 0.99)))
	expire := func(days int) int {
		d.Exec(`UPDATE cases SET revised_at = now() - make_interval(days => $1)`, days)
		n, err := d.Expire(t.Context())
		check(t, err)
		return n
	}
	equal(t, "after 29 days", expire(29), 0)
	d.Configure(func(s *cases.Settings) { s.ExpireAfterDays = 0 })
	equal(t, "with expiry off", expire(31), 0)
	d.Configure(func(s *cases.Settings) { s.ExpireAfterDays = 30 })
	equal(t, "after 31 days, and again", []int{expire(31), expire(31)}, []int{1, 0})
	equal(t, "expired", listed(t, d, d.Moderator, cases.Filter{State: cases.Expired}), "w")
	equal(t, "events", len(events(t, d)), 0)

	f, err := d.Refer(t.Context(), d.Moderator, cases.Referral{Game: desktest.Game, PlayerID: "w", Note: "worth a look"})
	check(t, err)
	equal(t, "the match of a case opened by hand", f.Matches[0].ID, "m")
	equal(t, "which does not expire", expire(31), 0)
}
