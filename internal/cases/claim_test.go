package cases_test

import (
	"errors"
	"fmt"
	"net/url"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

// refusedAs ends the test unless err is of a kind.
func refusedAs(t *testing.T, kind, err error) {
	t.Helper()
	if !errors.Is(err, kind) {
		t.Fatalf("got %v, want %v", err, kind)
	}
}

// next returns the id of the case that an account is given, or "".
func next(t *testing.T, d *desktest.Desk, account int64, skip ...string) string {
	t.Helper()
	f, err := d.Next(t.Context(), account, cases.Filter{}, skip)
	if check(t, err); f == nil {
		return ""
	}
	return f.ID
}

func TestFiftyReviewersRaceOverAThousandCases(t *testing.T) {
	t.Parallel()
	const reviewers, total = 50, 1000
	d := desktest.New(t)
	for m := range 10 {
		r := report(fmt.Sprint("m", m))
		for p := range total / 10 {
			r.Players = append(r.Players, player(fmt.Sprint(m, "-", p), 0.9))
		}
		d.Analyse(r)
	}
	d.Exec(`ANALYZE cases`)
	// A connection each, or the pool would make them take turns.
	address, err := url.Parse(d.Pool().Config().ConnString())
	check(t, err)
	query := address.Query()
	query.Set("pool_max_conns", fmt.Sprint(reviewers))
	address.RawQuery = query.Encode()
	store, err := cases.Open(t.Context(), address.String())
	check(t, err)
	defer store.Close()

	var (
		group   errgroup.Group
		holders sync.Map
	)
	for i := range reviewers {
		me := d.Account(fmt.Sprint("reviewer ", i))
		group.Go(func() error {
			for {
				f, err := store.Next(t.Context(), me, cases.Filter{}, nil)
				if err != nil || f == nil {
					return err
				}
				if other, shared := holders.LoadOrStore(f.ID, me); shared {
					return fmt.Errorf("%d and %d were both given %s", other, me, f.ID)
				}
				if _, err := store.Vote(t.Context(), f.ID, me, cases.Ballot{Verdict: cases.Cheating}); err != nil {
					return err
				}
			}
		})
	}
	check(t, group.Wait())
	for _, sql := range []string{
		`SELECT count(*) FROM cases WHERE state = 'decided'`, `SELECT count(*) FROM votes`, `SELECT count(*) FROM verdicts`,
		`SELECT count(DISTINCT case_id) FROM verdicts`, `SELECT count(*) FROM outbox`, `SELECT count(*) FROM audit_log WHERE action = 'case.claimed'`,
	} {
		equal(t, sql, d.Number(sql), total)
	}
}

func TestNextCaseAndItsLease(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	ann, bo := d.Account("ann"), d.Account("bo")
	first, second := d.Accuse("p"), d.Accuse("q")
	equal(t, "ann, ann again, bo, a third", []string{next(t, d, ann), next(t, d, ann), next(t, d, bo), next(t, d, d.Moderator)}, []string{first, first, second, ""})

	d.Exec(`UPDATE cases SET claimed_until = now() + interval '10 seconds'`)
	_, err := d.Claim(t.Context(), first, ann)
	check(t, err)
	d.Exec(`UPDATE cases SET claimed_until = claimed_until - interval '1 minute'`)
	equal(t, "the abandoned one, and not the renewed", next(t, d, d.Moderator), second)
	_, err = d.Vote(t.Context(), second, bo, cases.Ballot{Verdict: cases.Cheating})
	refusedAs(t, cases.ErrConflict, err)

	// A renewal is not a look at what has arrived.
	d.Accuse("p")
	renewed, err := d.Claim(t.Context(), first, ann)
	check(t, err)
	_, err = d.Vote(t.Context(), first, ann, cases.Ballot{Verdict: cases.Cheating})
	refusedAs(t, cases.ErrConflict, err)
	_, err = d.Vote(t.Context(), first, ann, cases.Ballot{Verdict: cases.Inconclusive, EvidenceRevision: &renewed.EvidenceRevision})
	check(t, err)
	equal(t, "further review: for ann, for bo skipping it, for bo", []string{next(t, d, ann), next(t, d, bo, first), next(t, d, bo)}, []string{"", "", first})

	check(t, d.Escalate(t.Context(), first, bo, "a smurf?"))
	check(t, d.Release(t.Context(), second, d.Moderator, false))
	equal(t, "for a senior, for a reviewer", []string{next(t, d, d.Moderator), next(t, d, bo)}, []string{first, second})
}

func TestOnlyASeniorsForceEndsAnothersClaim(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	ann, bo, id := d.Account("ann"), d.Account("bo"), d.Accuse("p")
	next(t, d, ann)
	check(t, d.Release(t.Context(), id, d.Moderator, false))
	refusedAs(t, cases.ErrConflict, d.Release(t.Context(), id, bo, true))
	equal(t, "for bo, while ann holds it", next(t, d, bo), "")
	check(t, d.Release(t.Context(), id, d.Moderator, true))
	equal(t, "for bo, after a senior's force", next(t, d, bo), id)
}

func TestALapsedClaimStillSaysWhatItsHolderSaw(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	ann, id := d.Account("ann"), d.Accuse("p")
	next(t, d, ann)
	d.Exec(`UPDATE cases SET claimed_until = now()`)
	d.Accuse("p")
	_, err := d.Vote(t.Context(), id, ann, cases.Ballot{Verdict: cases.Cheating})
	refusedAs(t, cases.ErrConflict, err)
	next(t, d, ann)
	equal(t, "after a new look", cast(t, d, id, ann, cases.Cheating), "decided/cheating")
}
