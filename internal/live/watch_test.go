package live_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/live"
	"github.com/hindsight-anticheat/hindsight/internal/live/livetest"
)

func TestMain(m *testing.M) { embeddedtest.Main(m) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func open(t *testing.T) (*cases.Store, *live.Store, *livetest.Clock) {
	desk, clock := must(cases.Open(t.Context(), embeddedtest.Database(t))), livetest.NewClock()
	t.Cleanup(desk.Close)
	return desk, live.NewStore(desk.Pool(), clock.Now), clock
}

func TestNothingIsShownInsideTheDelay(t *testing.T) {
	ctx := t.Context()
	desk, store, clock := open(t)
	m := livetest.Open(t, desk.Pool(), "g", "m", clock.Now())
	for second := range 3 {
		m.Add(clock.Now().Add(time.Duration(second)*time.Second), fmt.Sprint("gun", second))
	}
	m.End(clock.Now().Add(3 * time.Second))

	clock.Advance(30*time.Second - time.Millisecond)
	if _, err := store.Overview(ctx, m.ID); !errors.Is(err, live.ErrNotFound) {
		t.Errorf("the overview inside the delay: %v", err)
	}
	for shown := range 4 {
		found, segments := must(store.Find(ctx, "g", "m")), must(store.Segments(ctx, m.ID, 0, 10))
		if found.Segments != shown || len(segments) != shown || found.Ended || (found.Edge == nil) != (shown == 0) {
			t.Fatalf("with %d segments due: %+v and %d segments", shown, found, len(segments))
		}
		if shown > 0 {
			if o := must(store.Overview(ctx, m.ID)); len(o.Kills) != shown || o.Windows != shown || o.End != *found.Edge {
				t.Errorf("with %d segments due: %+v", shown, o)
			}
		}
		clock.Advance(time.Second)
	}
	if !must(store.Get(ctx, m.ID)).Ended || len(must(store.Matches(ctx))) != 0 {
		t.Error("the match has not ended after its delay")
	}
}

// An erasure deletes a match's segments, and those that follow need not have an overview.
func TestSegmentsWithNoOverviewShowNothing(t *testing.T) {
	desk, store, clock := open(t)
	m := livetest.Open(t, desk.Pool(), "g", "m", clock.Now())
	m.Add(clock.Now(), "gun")
	must(desk.Pool().Exec(t.Context(), `UPDATE live_segments SET overview = NULL`))
	clock.Advance(time.Minute)
	if _, err := store.Overview(t.Context(), m.ID); !errors.Is(err, live.ErrNotFound) {
		t.Errorf("got %v", err)
	}
}
