package worker_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/evidence/s3test"
	"github.com/hindsight-anticheat/hindsight/internal/retention"
)

func (r *rig) views(match string) cases.Views { return must(r.store.Views(r.Context(), "cs2", match)) }

func (r *rig) awaitViews(match string) (cases.Views, error) {
	ctx, cancel := context.WithTimeout(r.Context(), time.Minute)
	defer cancel()
	return r.store.AwaitViews(ctx, r.views(match))
}

func (r *rig) analyseOnDock(ids ...string) {
	outcomes := map[string]string{}
	for _, id := range ids {
		r.publish(id, onDock(id))
		outcomes[id] = "analysed"
	}
	r.want(outcomes)
}

func TestDeferredViewsAreThoseThatWouldHaveBeenKept(t *testing.T) {
	t.Parallel()
	eager, lazy := newRig(t), newRig(t)
	eager.configure = func(c *worker.Config) { c.AllViews = true }
	for _, r := range []*rig{eager, lazy} {
		r.start(nil)
		r.upload("Dock.obj", floor)
		r.analyseOnDock("m")
		// What comes after the report must not change how its match looks.
		r.upload("Dock.obj", floor+"v 400 -900 0\nv 400 900 0\nv 400 0 900\nf 4 5 6\n")
		r.upload("cs2.toml", amendedProfile)
	}
	if views := lazy.views("m"); !views.Deferred || views.StateReplay != "" {
		t.Fatalf("a match that no one has asked for has %+v", views)
	}
	if got, want := must(lazy.awaitViews("m")), eager.views("m"); got != want || got.Knowledge == "" {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestACaseHasTheViewsOfItsMatchesMade(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.start(nil)
	r.analyseOnDock("cited", "other")
	must(r.store.Refer(t.Context(), r.administrator(), cases.Referral{Game: "cs2", PlayerID: "a", Matches: []string{"cited"}, Note: "a tip"}))
	embeddedtest.Until(t, "the views", func() bool { return r.views("cited").Stage != "" })
	if !r.views("other").Deferred {
		t.Error("a match outside the case has views too")
	}
}

func TestViewsThatCannotBeMadeAreTriedAgainLater(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	var broken atomic.Bool
	r.start(func(context.Context, string) error {
		if broken.Load() {
			return &analyzer.RefusalError{Err: errors.New("its module is gone")}
		}
		return nil
	})
	r.analyseOnDock("m")
	broken.Store(true)
	if _, err := r.awaitViews("m"); !errors.Is(err, cases.ErrNotFound) {
		t.Fatalf("without its module: %v", err)
	}
	broken.Store(false)
	must(r.store.Pool().Exec(t.Context(), `UPDATE views SET failed_at = failed_at - interval '1 minute'`))
	if views := must(r.awaitViews("m")); views.Stage == "" {
		t.Errorf("with it again: %+v", views)
	}
}

func TestAViewThatAnErasureOvertakesIsDeletedToo(t *testing.T) {
	t.Parallel()
	r, s3 := newRig(t), s3test.Start(t)
	archive := must(worker.OpenArchive(t.Context(), s3.URL(s3test.Bucket)))
	r.configure = func(c *worker.Config) { c.Archive = archive }
	r.start(nil)
	r.analyseOnDock("m")

	cleaner := retention.Job{Store: r.store, JetStream: r.js, Archive: archive, Log: slog.New(slog.DiscardHandler)}
	administrator, overtaken := r.administrator(), make(chan string, 1)
	s3.BeforeNextPut(func(key string) {
		_, err := r.store.Erase(t.Context(), cases.PlayerRef{Game: "cs2", ID: "a"}, administrator, false)
		if err = errors.Join(err, cleaner.Round(t.Context())); err != nil {
			t.Error(err)
		}
		overtaken <- key
	})
	if views, err := r.awaitViews("m"); views != (cases.Views{}) {
		t.Fatalf("an erased match has %+v (%v)", views, err)
	}
	view := <-overtaken
	embeddedtest.Until(t, "the put", func() bool { return slices.Contains(s3.Keys(), view) })
	embeddedtest.Until(t, "the view's deletion", func() bool {
		r.check(cleaner.Round(t.Context()))
		return !slices.Contains(s3.Keys(), view)
	})
}
