package worker_test

import (
	"context"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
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

func (r *rig) versions(match string) detectors.Versions {
	return must(r.store.MatchReport(r.Context(), "cs2", match)).Versions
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
			if got := r.versions(id); !want(got) {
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
	if got := r.versions("m").Map; got != gamefiles.Version([]byte(floor)) {
		t.Errorf("the map's version is %q", got)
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

func TestAReportIsNotRecordedUnderAProfileThatWasJustReplaced(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	begun, proceed := make(chan struct{}, 100), make(chan struct{})
	r.start(func(ctx context.Context, _ string) error {
		begun <- struct{}{}
		select {
		case <-proceed:
		case <-ctx.Done():
		}
		return nil
	})
	r.publish("m", onDock("m"))
	<-begun
	version := r.upload("cs2.toml", amendedProfile)
	close(proceed)
	r.want(map[string]string{"m": "analysed"})
	if got := r.versions("m").Profile; got != version {
		t.Errorf("the profile's version is %q", got)
	}
}
