package worker_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/cases"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

const (
	floor          = "v -9000 -9000 0\nv -9000 9000 0\nv 20000 0 0\nf 1 2 3\n"
	amendedProfile = "game = 'cs2'\nfalse_alarms = 0.002\n"
)

func (r *rig) administrator() (id int64) {
	r.check(r.store.Pool().QueryRow(r.Context(), `
		WITH added AS (INSERT INTO accounts (name, role) VALUES ('admin', 'administrator') ON CONFLICT DO NOTHING RETURNING id)
		SELECT id FROM added UNION SELECT id FROM accounts`).Scan(&id))
	return id
}

func (r *rig) assetFiles() *evidence.Store {
	return must(evidence.OpenBucket(r.Context(), r.js, broker.AssetBucket))
}

// add uploads as the API does. A map is one of cs2.
func (r *rig) add(name, content string) assets.Asset {
	file := must(evidence.Spool(func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}))
	defer file.Close()
	a := assets.Asset{File: name, SHA256: file.SHA256(), Size: file.Size()}
	if strings.HasSuffix(name, ".obj") {
		a.Game = "cs2"
	}
	r.check(a.Identify(file))
	r.check(r.assetFiles().Put(r.Context(), file))
	return must(assets.NewIndex(r.store.Pool()).Add(r.Context(), a, r.administrator()))
}

func (r *rig) checked(a assets.Asset) assets.Asset {
	embeddedtest.Until(r, "the check of "+a.File, func() bool {
		a = must(assets.NewIndex(r.store.Pool()).Get(r.Context(), a.ID))
		return a.State != assets.Checking
	})
	return a
}

func (r *rig) upload(name, content string) (version string) {
	r.Helper()
	a := r.checked(r.add(name, content))
	if !a.Current {
		r.Fatalf("%+v is not current", a)
	}
	return a.SHA256
}

func (r *rig) reanalyse(selection cases.Selection) (await func() cases.Reanalysis) {
	a := must(r.store.Reanalyse(r.Context(), selection, r.administrator()))
	return func() cases.Reanalysis {
		embeddedtest.Until(r, "the reanalysis", func() bool {
			a = must(r.store.Reanalysis(r.Context(), a.ID))
			return a.Waiting == 0
		})
		return a
	}
}

func (r *rig) versions(game, match string) detectors.Versions {
	return must(r.store.MatchReport(r.Context(), game, match)).Versions
}

// onDock is a short match on the map "Dock".
func onDock(id string) []byte {
	s := matchtest.NewStage(id, 64, "a", "b")
	s.Map = "Dock"
	s.Play(0, 0, 2, matchtest.Still(matchtest.State{}))
	s.Play(1, 0, 2, matchtest.Still(matchtest.State{X: 800}))
	return s.Zip()
}

func TestUploadsReachEveryWorkerWithoutARestart(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	// Each worker has two seats, so four replays that wait for one another need both.
	var meeting sync.WaitGroup
	for range 2 {
		r.start(func(context.Context, string) error {
			meeting.Done()
			meeting.Wait()
			return nil
		})
	}
	sent := map[string]string{}
	round := func(name string, want func(detectors.Versions) bool) {
		t.Helper()
		ids := []string{name + "1", name + "2", name + "3", name + "4"}
		meeting.Add(len(ids))
		for _, id := range ids {
			r.publish(id, onDock(id))
			sent[id] = "analysed"
		}
		r.want(sent)
		for _, id := range ids {
			if got := r.versions("cs2", id); !want(got) {
				t.Errorf("%s used %+v", id, got)
			}
		}
	}
	round("before", func(v detectors.Versions) bool { return len(v.Profile) == 64 && len(v.Baseline) == 64 && v.Map == "" })

	want := detectors.Versions{
		Profile: r.upload("cs2.toml", amendedProfile), Map: r.upload("dock.obj", floor),
		Baseline: r.upload("cs2.json", `{"format": 1, "game": "cs2", "norms": {}}`),
	}
	round("after", func(v detectors.Versions) bool { return v == want })

	want.Map = r.upload("dock.obj", floor+"f 3 2 1\n")
	for _, bad := range []struct{ name, content, reason string }{
		{"dock.obj", "v 0 0 0\nf 1 2 3\n", "line 2"},
		{"cs2.toml", "game = 'cs2'\nfov = 1\n", "no setting fov"},
		{"cs2.toml", "game = 'cs2'\n[thresholds.none]\nx = 1\n", "no threshold none.x"},
		{"cs2.json", "{", "not the JSON"},
		{"cs2.wasm", "\x00asm", "module"},
	} {
		if a := r.checked(r.add(bad.name, bad.content)); a.State != assets.Refused || !strings.Contains(a.Reason, bad.reason) {
			t.Errorf("%q: %+v", bad.content, a)
		}
	}
	round("replaced", func(v detectors.Versions) bool { return v == want })
}

func TestAMapOutOfReachIsWaitedFor(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	tries := make(chan struct{}, 100)
	r.start(func(context.Context, string) error {
		tries <- struct{}{}
		return nil
	})
	version := r.upload("dock.obj", floor)
	r.check(r.assetFiles().Delete(t.Context(), version))
	r.publish("m", onDock("m"))
	<-tries
	<-tries
	if replay := r.replays()["m"]; replay.Status != cases.Queued {
		t.Fatalf("without its map: %+v", replay)
	}
	r.upload("dock.obj", floor)
	r.want(map[string]string{"m": "analysed"})
	if got := r.versions("cs2", "m").Map; got != gamefiles.Version([]byte(floor)) {
		t.Errorf("the map's version is %q", got)
	}
}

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
	if a := await(); a.Changed != 6 || r.versions("cs2", "a").Profile != version {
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
	const backlog = 24 // more than both seats take before a rerun
	for i := range backlog {
		r.publish("junk", []byte{byte(i)})
	}
	var fresh, ahead atomic.Int32
	r.start(func(_ context.Context, name string) error {
		if name == "old" {
			ahead.Store(fresh.Load())
			return nil
		}
		fresh.Add(1)
		return &analyzer.RefusalError{Err: errors.New("junk")}
	})
	if a := await(); a.Unchanged != 1 || ahead.Load() == 0 || ahead.Load() == backlog {
		t.Errorf("after %d fresh replays of %d: %+v", ahead.Load(), backlog, a)
	}
}

func TestALostProfileHoldsUpOnlyItsOwnGame(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	stop := r.start(nil)
	version := r.upload("arena.toml", "game = 'arena'")
	stop() // and with it the parsed copy
	r.check(r.assetFiles().Delete(t.Context(), version))
	tries := make(chan struct{}, 100)
	r.start(func(_ context.Context, name string) error {
		if name == "own" {
			tries <- struct{}{}
		}
		return nil
	})
	own := matchtest.Aimbot("own", "a", "b")
	own.Game = "arena"
	r.publish("own", own.Zip())
	r.publish("other", onDock("other"))
	embeddedtest.Until(r, "the other game's replay", func() bool { return r.replays()["other"].Status == cases.Analysed })
	<-tries
	<-tries
	if replay := r.replays()["own"]; replay.Status != cases.Queued {
		t.Errorf("without its profile: %+v", replay)
	}
}

func TestAGameTakesInItsRejectedReplays(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.start(nil)
	chess := matchtest.Aimbot("chess", "a", "b")
	chess.Game = "chess"
	r.publish("chess", chess.Zip())
	r.publish(`the game "chess" has no `, []byte("junk"))
	r.want(map[string]string{"chess": "no profile", `the game "chess" has no `: "unknown"})
	if a := r.reanalyse(cases.Selection{Game: "chess"})(); a.Total != 1 || !strings.Contains(a.Failures[0].Reason, "no profile") {
		t.Errorf("got %+v", a)
	}
}
