package worker_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

func TestWorkThatKeepsKillingWorkersIsGivenUp(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	stop := r.start(nil)
	r.publish("m", onDock("m"))
	r.want(map[string]string{"m": "analysed"})
	stop()
	killer, next, await := r.add("dock.obj", floor), r.add("cs2.toml", amendedProfile), r.reanalyse(cases.Selection{All: true})
	must(r.store.Pool().Exec(t.Context(), `UPDATE assets SET attempts = 3 WHERE kind = 'map'; UPDATE reruns SET attempts = 3`))
	r.start(nil)
	if a := r.checked(killer); !strings.Contains(a.Reason, "crashed") || !r.checked(next).Current {
		t.Errorf("the killer is %+v, and the next %+v", a, r.checked(next))
	}
	if a := await(); a.Failed != 1 || a.Failures[0].Subject != "m" || !strings.Contains(a.Failures[0].Reason, "crashed") {
		t.Errorf("got %+v", a)
	}
	r.want(map[string]string{"m": "analysed"})
}

func TestFreshReplaysGoAheadOfAReanalysis(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	stop, sent := r.start(nil), map[string]string{}
	for _, id := range strings.Fields("a b c d e f") {
		r.publish(id, onDock(id))
		sent[id] = "analysed"
	}
	r.want(sent)
	version := r.upload("cs2.toml", amendedProfile)
	stop()

	await := r.reanalyse(cases.Selection{Game: "cs2"})
	begun, proceed := make(chan string, 100), make(chan struct{})
	r.start(func(_ context.Context, name string) error {
		begun <- name
		<-proceed
		return nil
	})
	order := []string{<-begun, <-begun}
	r.publish("fresh", onDock("fresh"))
	proceed <- struct{}{}
	order = append(order, <-begun)
	close(proceed)
	if slices.Index(order, "fresh") != 2 {
		t.Errorf("they began in the order %q", order)
	}
	if a := await(); a.Changed != 6 || r.versions("a").Profile != version {
		t.Errorf("got %+v", a)
	}
}

func TestAFullQueueDoesNotStarveAReanalysis(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	stop := r.start(nil)
	r.publish("old", onDock("old"))
	r.want(map[string]string{"old": "analysed"})
	stop()

	await := r.reanalyse(cases.Selection{Match: "old"})
	const turn = 2 * 9 // the fresh replays that two seats may take before a rerun
	for i := range turn + 2 {
		r.publish("junk", []byte{byte(i)})
	}
	var fresh atomic.Int32
	reran, rerun := context.WithCancel(t.Context())
	defer rerun()
	r.start(func(_ context.Context, name string) error {
		if name == "old" {
			rerun()
			return nil
		}
		if fresh.Add(1) > turn { // so the queue cannot drain first
			<-reran.Done()
		}
		return &analyzer.RefusalError{Err: errors.New("junk")}
	})
	if a := await(); a.Unchanged != 1 {
		t.Errorf("got %+v", a)
	}
}

func TestAGameTakesInItsRejectedReplays(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.start(nil)
	chess := matchtest.Aimbot("chess", "a", "b")
	chess.Game = "chess"
	r.publish("chess", chess.Zip())
	r.publish(`the game "chess" has no profile`, []byte("junk"))
	r.want(map[string]string{"chess": "no profile", `the game "chess" has no profile`: "unknown"})
	if a := r.reanalyse(cases.Selection{Game: "chess"})(); a.Total != 1 || !strings.Contains(a.Failures[0].Reason, "no profile") {
		t.Errorf("got %+v", a)
	}
}
