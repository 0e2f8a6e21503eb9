package cases_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

// An archive is a desk whose files have names in place of content.
type archive struct {
	*desktest.Desk
	t     *testing.T
	names map[string]string
}

func newArchive(t *testing.T, keepDays int) *archive {
	a := &archive{desktest.New(t), t, map[string]string{}}
	a.Configure(func(s *cases.Settings) { s.KeepReplaysDays = keepDays })
	return a
}

func (a *archive) file(name string) string {
	digest := fmt.Sprintf("%x", sha256.Sum256([]byte(name)))
	a.names[digest] = name
	return digest
}

func (a *archive) receive(name string) string {
	check(a.t, a.Receive(a.t.Context(), cases.Upload{SHA256: a.file(name), Size: 1, Name: name}))
	return a.file(name)
}

// send does as a worker does, with a state replay of the given name.
func (a *archive) send(name, view string, r *detectors.Report) {
	digest := a.receive(name)
	check(a.t, a.ClaimFile(a.t.Context(), digest, a.file(view)))
	check(a.t, a.Record(a.t.Context(), digest, r, cases.Views{StateReplay: a.file(view)}))
}

// play sends a match of one player, who has its name, and returns their case if it opens one.
func (a *archive) play(name string, score float64) (caseID string) {
	a.send(name, name+".view", report(name, player(name, score)))
	return a.caseOf(name)
}

func (a *archive) caseOf(id string) string {
	standing, err := a.Standing(a.t.Context(), desktest.Game, id, "")
	check(a.t, err)
	if standing.OpenCase == nil {
		return ""
	}
	return *standing.OpenCase
}

func (a *archive) pass(days int) {
	a.Exec(`UPDATE replays SET last_sent_at = last_sent_at - $1::interval, settled_at = settled_at - $1::interval`, time.Duration(days)*24*time.Hour)
	a.Exec(`UPDATE cases SET closed_at = closed_at - $1::interval`, time.Duration(days)*24*time.Hour)
}

func (a *archive) apply() {
	_, err := a.ApplyRetention(a.t.Context())
	check(a.t, err)
}

// deleted runs retention, and names the files that it deletes.
func (a *archive) deleted() string {
	a.apply()
	var names []string
	check(a.t, a.DeleteReleased(a.t.Context(), func(_ context.Context, digest string) error {
		names = append(names, a.names[digest])
		return nil
	}))
	slices.Sort(names)
	return strings.Join(names, " ")
}

func (a *archive) untilBlocked() {
	desktest.Until(a.t, "a statement to wait for a lock", func() bool {
		return a.Number(`SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`) > 0
	})
}

func TestRetentionSparesWhatACaseNeeds(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 7)
	a.play("clean", 0.1)
	a.play("undecided", 0.9)
	a.Rule(a.play("doubted", 0.9), cases.Inconclusive)
	conviction := a.play("convicted", 0.9)
	a.Rule(conviction, cases.Cheating)
	known := a.play("known", 0.9)
	a.Rule(known, cases.Legitimate)
	a.Exec(`INSERT INTO known_answers (case_id, ruling) VALUES ($1, 'legitimate')`, known)
	appealed := a.play("appealed", 0.9)
	a.Rule(appealed, cases.Legitimate)
	a.Exec(`INSERT INTO appeals (case_id, statement) VALUES ($1, '')`, appealed)
	late := a.play("cleared", 0.9)
	elsewhere := report("other", player("other", 0.1))
	elsewhere.Game = "keeps-for-ever"
	a.send("other", "other.view", elsewhere)

	a.pass(6)
	equal(t, "before the time", a.deleted(), "")
	a.Rule(late, cases.Legitimate)
	a.pass(2)
	equal(t, "after the time", a.deleted(), "clean clean.view")
	a.pass(6)
	equal(t, "a week after its case closed", a.deleted(), "cleared cleared.view")
	a.Overturn(conviction)
	a.pass(8)
	equal(t, "after the overturn", a.deleted(), "convicted convicted.view")

	_, err := a.Views(t.Context(), desktest.Game, "clean")
	if !errors.Is(err, cases.ErrRemoved) || !strings.Contains(err.Error(), "retention") {
		t.Errorf("the views of a removed match: %v", err)
	}
	replay, err := a.Replay(t.Context(), a.file("clean"))
	check(t, err)
	equal(t, "the remover", replay.Removed.By, "retention")
}

func TestSharedContentStaysWhileAnyReplayClaimsIt(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 1)
	a.send("old", "shared", report("old", player("p", 0.1)))
	a.pass(2)
	a.send("new", "shared", report("new", player("p", 0.1)))
	equal(t, "with one claim left", a.deleted(), "old")
	a.pass(2)
	equal(t, "with none", a.deleted(), "new shared")
}

func TestRemovedBytesCanBeSentAgain(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 1)
	a.play("m", 0.1)
	a.pass(2)
	a.apply() // and the process dies before it deletes anything

	attempt, err := a.BeginAttempt(t.Context(), a.receive("m"))
	check(t, err)
	equal(t, "settled", attempt.Settled, false)
	a.pass(2)
	equal(t, "while it waits for a worker", a.deleted(), "m.view")
	a.send("m", "m.view2", report("m", player("m", 0.1)))
	equal(t, "once analysed", a.deleted(), "")
	views, err := a.Views(t.Context(), desktest.Game, "m")
	check(t, err)
	equal(t, "the views", views, cases.Views{StateReplay: a.file("m.view2")})
}

func TestAFailedDeletionStaysOwed(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 1)
	a.play("m", 0.1)
	a.pass(2)
	a.apply()
	down := errors.New("the store is down")
	if err := a.DeleteReleased(t.Context(), func(context.Context, string) error { return down }); !errors.Is(err, down) {
		t.Fatalf("got %v", err)
	}
	equal(t, "the next round", a.deleted(), "m m.view")
}

func TestAnUploadWaitsOutTheDeletionOfItsBytes(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 1)
	a.play("m", 0.1)
	a.pass(2)
	a.apply()
	var upload errgroup.Group
	digest := a.file("m")
	check(t, a.DeleteReleased(t.Context(), func(ctx context.Context, file string) error {
		if file == digest {
			upload.Go(func() error { return a.Receive(ctx, cases.Upload{SHA256: digest, Size: 1}) })
			a.untilBlocked()
		}
		return nil
	}))
	check(t, upload.Wait())
}

func TestACaseThatOpensDuringRetentionKeepsItsMatch(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 1)
	a.play("m", 0.1)
	a.pass(2)

	// Every way of opening a case does this, and here it is held open half-way.
	opening, err := a.Pool().Begin(t.Context())
	check(t, err)
	defer opening.Rollback(t.Context())
	_, err = opening.Exec(t.Context(), `
		SELECT FROM players FOR NO KEY UPDATE;
		INSERT INTO cases (id, game, player_id, origin) SELECT gen_random_uuid(), game, id, 'manual' FROM players;
		INSERT INTO evidence (match_id, player_id, case_id, report, score, flagged)
		SELECT m.id, c.player_id, c.id, m.current_report, 0, false FROM matches m, cases c`)
	check(t, err)
	var job errgroup.Group
	job.Go(func() error { _, err := a.ApplyRetention(t.Context()); return err })
	a.untilBlocked()
	check(t, errors.Join(opening.Commit(t.Context()), job.Wait()))
	equal(t, "deleted", a.deleted(), "")
}

func TestProcessesShareRetention(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 1)
	const matches = 12
	for i := range matches {
		a.send(fmt.Sprint(i), fmt.Sprint("view", i%3), report(fmt.Sprint(i), player("p", 0.1), player("q", 0.1)))
	}
	a.pass(2)
	var (
		jobs    errgroup.Group
		deleted sync.Map
	)
	for range 4 {
		jobs.Go(func() error {
			_, err := a.ApplyRetention(t.Context())
			return errors.Join(err, a.DeleteReleased(t.Context(), func(_ context.Context, file string) error {
				deleted.Store(file, true)
				return nil
			}))
		})
	}
	check(t, jobs.Wait())
	for digest, name := range a.names {
		if _, ok := deleted.Load(digest); !ok {
			t.Errorf("%s was not deleted", name)
		}
	}
	equal(t, "removals in the log", a.Number(`SELECT count(*) FROM audit_log WHERE action = 'replay.removed'`), matches)
}

func TestRejectedReplaysGetTheLongestTime(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 1)
	a.ConfigureGame("other", func(*cases.Settings) {})
	check(t, a.Reject(t.Context(), a.receive("broken"), "", "cut short"))
	a.receive("queued")
	a.pass(5)
	equal(t, "while a game keeps for ever", a.deleted(), "")
	a.ConfigureGame("other", func(s *cases.Settings) { s.KeepReplaysDays = 6 })
	equal(t, "before the longest time", a.deleted(), "")
	a.pass(2)
	equal(t, "after it", a.deleted(), "broken")
	if _, err := a.Retry(t.Context(), a.file("broken"), a.Moderator); !errors.Is(err, cases.ErrConflict) {
		t.Errorf("retrying without bytes: %v", err)
	}
}

func TestASlowWorkerDefersNoViewsToARemovedReplay(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 7)
	digest, clean := a.receive("clean"), report("clean", player("p", 0.1))
	check(t, a.Record(t.Context(), digest, clean, cases.Views{Deferred: true}))
	a.pass(8)
	equal(t, "after the time", a.deleted(), "clean")

	check(t, a.Record(t.Context(), digest, clean, cases.Views{Deferred: true}))
	if views, err := a.Views(t.Context(), desktest.Game, "clean"); !errors.Is(err, cases.ErrRemoved) {
		t.Errorf("a removed match has %+v (%v)", views, err)
	}
}
