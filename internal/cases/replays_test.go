package cases_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func newestReplay(t *testing.T, d *desktest.Desk) cases.Replay {
	t.Helper()
	page, err := d.Replays(t.Context(), "", cases.Paging{Limit: 1})
	check(t, err)
	return page.Items[0]
}

func TestAttemptsAreCountedUntilTheReplaySettles(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	digest := d.Upload()
	begin := func(want cases.Attempt) {
		t.Helper()
		got, err := d.BeginAttempt(t.Context(), digest)
		check(t, err)
		want.Name = "match.zip"
		equal(t, "attempt", got, want)
	}
	begin(cases.Attempt{Number: 1})
	begin(cases.Attempt{Number: 2})
	check(t, d.ForgiveAttempt(t.Context(), digest))
	begin(cases.Attempt{Number: 2})

	check(t, d.Reject(t.Context(), digest, "", "cut short"))
	begin(cases.Attempt{Number: 2, Settled: true})

	_, err := d.Retry(t.Context(), digest, d.Moderator)
	check(t, err)
	begin(cases.Attempt{Number: 1})
	if _, err := d.Retry(t.Context(), digest, d.Moderator); !errors.Is(err, cases.ErrConflict) {
		t.Errorf("a second retry gave %v", err)
	}
	equal(t, "retry messages", d.Number(`SELECT count(*) FROM outbox WHERE key = $1`, digest), 1)

	check(t, d.Record(t.Context(), digest, report("m"), cases.Views{}))
	check(t, d.Reject(t.Context(), digest, "", "from a slower worker"))
	equal(t, "status", newestReplay(t, d).Status, cases.Analysed)
}

func TestOnlyANewUploadQueuesARejectedReplayAgain(t *testing.T) {
	t.Parallel()
	for name, skew := range map[string]time.Duration{"clocks agree": 0, "the broker's clock is ahead": time.Hour} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := desktest.New(t)
			upload := cases.Upload{SHA256: strings.Repeat("a", 64), Name: "a\x00\xff.zip", SentAt: time.Now().Add(skew)}
			check(t, d.Receive(t.Context(), upload))
			check(t, d.Reject(t.Context(), upload.SHA256, "", "row 3: \x00"))
			check(t, d.Receive(t.Context(), upload))
			got := newestReplay(t, d)
			equal(t, "after a redelivery", []string{string(got.Status), got.Name, got.Reason}, []string{"rejected", "a��.zip", "row 3: �"})

			upload.SentAt = upload.SentAt.Add(time.Minute)
			check(t, d.Receive(t.Context(), upload))
			equal(t, "after a new upload", newestReplay(t, d).Status, cases.Queued)
		})
	}
}

func TestReplaysArePagedNewestFirst(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	oldest, middle, newest := d.Upload(), d.Analyse(report("m")), d.Upload()
	equal(t, "the newest", newestReplay(t, d).SHA256, newest)

	first, err := d.Replays(t.Context(), cases.Queued, cases.Paging{Limit: 1})
	check(t, err)
	second, err := d.Replays(t.Context(), cases.Queued, cases.Paging{Limit: 1, Cursor: *first.Next})
	check(t, err)
	equal(t, "queued", []string{first.Items[0].SHA256, second.Items[0].SHA256}, []string{newest, oldest})
	equal(t, "the last page's cursor", second.Next, nil)

	analysed, err := d.Replays(t.Context(), cases.Analysed, cases.Paging{})
	check(t, err)
	equal(t, "analysed", []string{analysed.Items[0].SHA256, *analysed.Items[0].Match}, []string{middle, "m"})
}
