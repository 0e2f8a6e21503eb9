package cases_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

func TestMain(m *testing.M) { embeddedtest.Main(m) }

var (
	check  = desktest.Check
	report = desktest.Report
	player = desktest.Player
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(cases.Case{}, cases.Match{}, cases.Replay{}, cases.Views{})); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func queue(t *testing.T, d *desktest.Desk) []cases.Case {
	t.Helper()
	page, err := d.Cases(t.Context(), "", cases.Paging{Limit: 500})
	check(t, err)
	return page.Items
}

func TestProcessesMigrateAtOnce(t *testing.T) {
	t.Parallel()
	url := embeddedtest.Database(t)
	var group errgroup.Group
	for range 8 {
		group.Go(func() error {
			store, err := cases.Open(t.Context(), url)
			if err != nil {
				return err
			}
			defer store.Close()
			_, err = store.Backlog(t.Context())
			return err
		})
	}
	check(t, group.Wait())
}

func TestASilentTransactionIsEndedUnlessTheURLSaysOtherwise(t *testing.T) {
	t.Parallel()
	url := embeddedtest.Database(t)
	for option, want := range map[string]string{"": "30s", "&idle_in_transaction_session_timeout=5min": "5min"} {
		store, err := cases.Open(t.Context(), url+option)
		check(t, err)
		var got string
		check(t, store.Pool().QueryRow(t.Context(), `SHOW idle_in_transaction_session_timeout`).Scan(&got))
		store.Close()
		equal(t, "the limit", got, want)
	}
}

func TestNewerSchemaIsRefused(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	d.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
	_, err := cases.Open(t.Context(), d.Pool().Config().ConnString())
	if err == nil || !strings.Contains(err.Error(), "schema version 9999") {
		t.Errorf("got %v", err)
	}
}

func TestHistoryIsNeverEdited(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	id := d.Accuse("p")
	d.Rule(id, cases.Cheating)
	for _, sql := range []string{
		`UPDATE reports SET map = 'x'`, `DELETE FROM reports`, `UPDATE appearances SET score = 0`,
		`UPDATE votes SET note = 'x'`, `DELETE FROM verdicts`, `UPDATE outbox SET body = 'x'`,
		`UPDATE audit_log SET action = 'x'`, `DELETE FROM audit_log`, `TRUNCATE audit_log`,
	} {
		if _, err := d.Pool().Exec(t.Context(), sql); err == nil || !strings.Contains(err.Error(), "never edited") {
			t.Errorf("%s: got %v", sql, err)
		}
	}
	var actions []string
	check(t, d.Pool().QueryRow(t.Context(), `SELECT array_agg(action ORDER BY id) FROM audit_log WHERE subject = $1`, id).Scan(&actions))
	equal(t, "the case's log", actions, []string{"case.opened", "evidence.added", "vote.cast"})
}

func TestQueueIsPagedInOrder(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	d.Analyse(report("m", player("a", 0.6), player("b", 0.9), player("c", 0.6), player("d", 1), player("e", 0.99),
		player("f", 0.7), player("g", 0.901), player("honest", 0.1)))
	ids := map[string]string{}
	for _, c := range queue(t, d) {
		ids[c.PlayerID] = c.ID
	}
	d.Rule(ids["d"], cases.Cheating)
	d.Rule(ids["f"], cases.Legitimate)
	d.Rule(ids["e"], cases.Inconclusive)

	for state, want := range map[cases.State]string{"": "gbacefd", cases.AwaitingReview: "gbac", cases.FurtherReview: "e", cases.Decided: "fd", cases.Withdrawn: ""} {
		for _, limit := range []int{1, 2, 7} {
			got := ""
			for paging := (cases.Paging{Limit: limit}); len(got) < 20; {
				page, err := d.Cases(t.Context(), state, paging)
				check(t, err)
				for _, c := range page.Items {
					got += c.PlayerID
				}
				if page.Next == nil {
					break
				}
				paging.Cursor = *page.Next
			}
			equal(t, "players in state "+string(state), got, want)
		}
	}
}
