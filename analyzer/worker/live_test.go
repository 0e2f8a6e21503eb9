package worker_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
	"github.com/hindsight-anticheat/hindsight/internal/live"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
)

func TestAStreamIsShownAfterTheDelayAndAnalysedOnce(t *testing.T) {
	t.Parallel()
	r := newLiveRig(t)
	r.work()
	r.work()
	modes := []replay.Mode{replay.Hybrid, replay.InputOnly, replay.StateOnly}
	id := func(mode replay.Mode) string { return "a.b *>" + string(mode) }
	for _, mode := range modes {
		stream := client.NewStream(r.js.Conn(), "arena", id(mode), client.StreamOptions{})
		for _, chunk := range record(id(mode), mode) {
			must(stream.Write(chunk))
		}
		r.check(stream.Close())
	}
	uploaded := record(id(replay.Hybrid), replay.Hybrid)
	r.publish("before", uploaded.file())
	r.await(len(modes), `live_matches WHERE framed_at IS NOT NULL AND fault = ''`)

	r.Advance(delay - time.Millisecond)
	r.wantUnrecorded()
	if m := r.shown(id(replay.Hybrid)); m.Edge != nil || m.Ended {
		t.Errorf("inside the delay: %+v", m)
	}
	r.Advance(time.Millisecond)
	r.await(len(modes), `replays WHERE status = 'analysed'`)
	want := must(r.live.Segments(t.Context(), r.shown(id(replay.StateOnly)).ID, 0, 100))
	for _, mode := range modes {
		m := r.shown(id(mode))
		got, o := must(r.live.Segments(t.Context(), m.ID, 0, 100)), must(r.live.Overview(t.Context(), m.ID))
		if !m.Ended || r.whyEnded(m) != "" || len(got) != matchSeconds || fmt.Sprint(got) != fmt.Sprint(want) || len(o.Players) != 2 || o.Mesh == nil {
			t.Errorf("%s: %+v with %d segments and %+v", mode, m, len(got), o)
		}
	}
	after := record(id(replay.InputOnly), replay.InputOnly)
	r.publish("after", after.file())
	if r.fence(); r.analyses.Load() != 3 || r.count(`replays`) != 3 {
		t.Errorf("%d analyses of %+v", r.analyses.Load(), r.replays())
	}

	r.Advance(11 * time.Minute)
	r.await(0, `(SELECT FROM live_segments UNION ALL SELECT FROM live_parts UNION ALL SELECT FROM live_holds) kept`)
	r.Advance(24 * time.Hour)
	r.await(0, `live_matches`)
}

func TestOnlyAWholeRecordingStandsInForItsStream(t *testing.T) {
	t.Parallel()
	r := newLiveRig(t)
	for _, id := range []string{"recorded", "partial", "clip", "tables"} {
		stream := client.NewStream(r.js.Conn(), "arena", id, client.StreamOptions{})
		streamed, uploaded := record(id, replay.Hybrid), record(id, replay.StateOnly)
		must(stream.Write(streamed.file()))
		r.check(stream.Close())

		file := uploaded.file() // the same match in other bytes
		switch id {
		case "partial":
			file = file[:len(file)/2]
		case "clip":
			file = lastSecond(r, file)
		case "tables":
			file = asTables(r, file)
		}
		r.publish(id, file)
	}
	r.work()
	r.await(4, `live_holds`)
	r.await(4, `live_matches WHERE state = 'whole'`)
	r.Advance(delay)
	r.await(4, `live_matches WHERE filed_at IS NOT NULL`)
	r.want(map[string]string{
		"recorded": "analysed", "partial": "analysed", "partial.hsr": "analysed", "clip": "analysed", "clip.hsr": "analysed",
		"tables": "analysed", "tables.hsr": "analysed",
	})
}

func readMatch(r *liveRig, file []byte) *match.Match {
	return must(must(analyzer.New(analyzer.Options{})).Read(r.Context(), "", bytes.NewReader(file), int64(len(file)))).Match
}

func lastSecond(r *liveRig, file []byte) []byte {
	m := readMatch(r, file)
	m.Events = nil
	for i := range m.Players {
		track := &m.Players[i].Track
		n, _ := slices.BinarySearch(track.Time, matchSeconds-1)
		*track = match.Track{Time: track.Time[n:], X: track.X[n:], Y: track.Y[n:], Z: track.Z[n:], Yaw: track.Yaw[n:], Pitch: track.Pitch[n:]}
	}
	var clip bytes.Buffer
	r.check(replay.WriteMatch(&clip, m))
	return clip.Bytes()
}

func asTables(r *liveRig, file []byte) []byte {
	var zipped bytes.Buffer
	r.check(tables.Write(&zipped, readMatch(r, file)))
	return zipped.Bytes()
}

func TestALatePartDelaysAllThatRestsOnIt(t *testing.T) {
	t.Parallel()
	r, parts := newLiveRig(t), record("m", replay.Hybrid)
	stop := r.work()
	r.send("m", parts, 1, 2, 3, 4, 6, 7, 8)
	r.await(2, `live_segments`)
	stop()
	// The next worker finds a lease that a killed one left.
	must(r.store.Pool().Exec(t.Context(), `UPDATE live_matches SET follower = 'killed', attempts = 1, due_at = now() + interval '1 second'`))
	r.work()
	r.Advance(20 * time.Second)
	r.send("m", parts, 2, 5, 5, 3)
	r.await(matchSeconds, `live_segments`)
	for _, step := range []struct {
		wait     time.Duration
		segments int
	}{{9 * time.Second, 0}, {time.Second, 2}, {19 * time.Second, 2}, {time.Second, matchSeconds}} {
		if r.Advance(step.wait); r.shown("m").Segments != step.segments {
			t.Fatalf("%+v, want %d segments", r.shown("m"), step.segments)
		}
	}
	r.await(1, fmt.Sprintf(`replays WHERE status = 'analysed' AND sha256 = '%x'`, sha256.Sum256(parts.file())))
}

func TestUploadsWaitForTheirStreamAndOthersDoNot(t *testing.T) {
	t.Parallel()
	r, parts := newLiveRig(t), record("m", replay.Hybrid)
	file := parts.file()
	// With no worker yet, the jobs may well be taken before the parts.
	r.send("m", parts, 1, 2, 3)
	r.publish("partial", file[:len(file)/2])
	r.publish("tables", asTables(r, file))
	r.work()
	r.await(2, `live_holds WHERE NOT released`)
	r.Advance(silence - time.Second)
	r.wantUnrecorded()

	// The tables arrive, by this clock, just as the stream is given up.
	must(r.store.Pool().Exec(t.Context(), `UPDATE replays SET first_sent_at = $1`, r.Now().Add(time.Second)))
	r.Advance(delay)
	r.await(1, `live_matches WHERE state = 'silent'`)
	r.wantUnrecorded()
	other := record("never streamed", replay.Hybrid)
	r.publish("other", other.file())
	r.await(1, `matches`)

	r.Advance(time.Second)
	r.await(1, `live_matches WHERE filed_at IS NOT NULL`)
	r.want(map[string]string{"partial": "analysed", "tables": "analysed", "other": "analysed"})
}

func TestAStreamThatResumesLosesNothing(t *testing.T) {
	t.Parallel()
	r, parts := newLiveRig(t), record("m", replay.Hybrid)
	r.work()
	r.send("m", parts, 1, 2, 3, 4)
	r.fence()
	r.Advance(silence)
	r.await(1, `matches`)
	r.await(1, `live_matches WHERE framed_at IS NOT NULL`)
	if m := r.shown("m"); !m.Ended || !strings.Contains(r.whyEnded(m), "silent") {
		t.Errorf("after the silence: %+v because %q", m, r.whyEnded(m))
	}
	r.Advance(time.Hour)
	r.await(0, `live_segments`)

	r.send("m", parts, 5, 6, 7, 8)
	r.await(matchSeconds, `live_segments`)
	if r.fence(); r.count(`reports`) != 1 || r.shown("m").Segments != 2 {
		t.Errorf("inside the delay: %d reports and %+v", r.count(`reports`), r.shown("m"))
	}
	r.Advance(delay)
	r.await(1, fmt.Sprintf(`matches m JOIN reports ON digest = current_report WHERE replay = '%x'`, sha256.Sum256(parts.file())))
}

func TestAMatchThatIsStartedAgainKeepsBothRecordings(t *testing.T) {
	t.Parallel()
	r := newLiveRig(t)
	r.work()
	crashed, again := record("m", replay.Hybrid), record("m", replay.StateOnly)
	r.sendAs("crashed", "m", crashed, 1, 2, 3, 4, 5, 6, 7)
	r.fence()
	first := r.shown("m").ID
	r.Advance(silence - time.Second)
	r.sendAs("again", "m", again, 1, 2)
	r.fence()
	r.Advance(time.Second)
	r.await(1, `live_holds`) // the first one's replay, which now looks like an upload of the second

	r.sendAs("again", "m", again, 3, 4, 5, 6, 7, 8)
	r.fence()
	r.Advance(delay)
	r.await(2, `live_matches WHERE filed_at IS NOT NULL`)
	if analysed := r.count(`replays WHERE status = 'analysed'`); analysed != 2 {
		t.Errorf("%d recordings were analysed, want 2", analysed)
	}
	if _, err := r.live.Get(t.Context(), first); !errors.Is(err, live.ErrNotFound) || r.shown("m").ID == first {
		t.Errorf("spectators can stay with the first recording: %v", err)
	}
}

func TestARejectedUploadThatIsStreamedAgainDoesNotStayQueued(t *testing.T) {
	t.Parallel()
	r, parts := newLiveRig(t), record("m", replay.InputOnly, func(h *replay.Header) { h.GameVersion = "0" })
	r.work()
	r.send("m", parts, 1)
	r.publish("upload", parts.file())
	r.await(1, `live_holds`)
	// As if it had been released and rejected, and its hold not yet swept.
	must(r.store.Pool().Exec(t.Context(), `UPDATE live_holds SET released = true`))
	r.check(r.store.Reject(t.Context(), r.replays()["upload"].SHA256, "arena", "an earlier reason"))

	r.send("m", parts)
	r.fence()
	r.Advance(delay)
	r.await(1, `replays WHERE status = 'rejected' AND reason LIKE '%no simulation%'`)
}

func TestAReanalysisWaitsForTheStream(t *testing.T) {
	t.Parallel()
	r, parts := newLiveRig(t), record("m", replay.Hybrid)
	r.work()
	r.send("m", parts, 1, 2)
	r.publish("rejected", parts.file())
	r.await(1, `live_holds WHERE NOT released`)
	r.check(r.store.Reject(t.Context(), r.replays()["rejected"].SHA256, "arena", "no profile"))
	r.reanalyse(cases.Selection{Rejected: true})
	r.await(1, `reruns WHERE outcome = 'waiting' AND attempts = 0 AND due_at > now()`)
	if r.count(`matches`) != 0 {
		t.Error("the reanalysis recorded a match in progress")
	}
}

func TestLiveFramesDoNotWaitBehindAnalyses(t *testing.T) {
	t.Parallel()
	r := newLiveRig(t)
	r.start(func(ctx context.Context, _ string) error { <-ctx.Done(); return ctx.Err() })
	for _, id := range []string{"long", "longer"} {
		r.publish(id, matchtest.AimbotZip(id))
	}
	embeddedtest.Until(t, "full seats", func() bool { return r.count(`replays WHERE attempts > 0`) == 2 })
	r.send("m", record("m", replay.Hybrid))
	embeddedtest.Until(t, "the segments", func() bool { return r.count(`live_segments`) == matchSeconds })
}

func TestEachBadStreamEndsWithItsReasonAndHarmsNoOther(t *testing.T) {
	t.Parallel()
	r := newLiveRig(t)
	r.work()
	damaged := record("damaged", replay.Hybrid)
	damaged[3][20] ^= 1
	must(r.js.Publish(t.Context(), client.LiveSubject("arena", "good"), []byte("no headers")))
	must(r.js.Publish(t.Context(), "hindsight.live.%00.%zz", []byte("no names")))
	r.send("gap", record("gap", replay.Hybrid), 1, 2, 3, 5, 6, 7, 8)
	for id, parts := range map[string]recording{
		"good":    record("good", replay.Hybrid),
		"garbage": {[]byte("not a replay at all")},
		"misled":  record("another", replay.Hybrid),
		"damaged": damaged,
		"cut":     record("cut", replay.Hybrid)[:4],
		"desync":  record("desync", replay.InputOnly, func(h *replay.Header) { h.Seed++ }),
		"unknown": record("unknown", replay.InputOnly, func(h *replay.Header) { h.GameVersion = "0" }),
	} {
		r.send(id, parts)
	}
	r.fence()
	r.Advance(silence)
	r.await(8, `live_matches WHERE framed_at IS NOT NULL AND filed_at IS NOT NULL`)
	for id, reason := range map[string]string{
		"good": "", "garbage": "not an .hsr", "misled": `names the match "another"`, "damaged": "checksum", "desync": "desync",
		"cut": "ended before", "unknown": "no simulation", "gap": "part 4 of the stream never arrived",
	} {
		m := r.shown(id)
		if why := r.whyEnded(m); !m.Ended || !strings.Contains(why, reason) || (why == "") != (reason == "") {
			t.Errorf("%s: %+v because %q, want %q", id, m, why, reason)
		}
	}
	r.want(map[string]string{
		"good.hsr": "analysed", "gap.hsr": "analysed", "cut.hsr": "analysed", "garbage.hsr": "not an .hsr", "misled.hsr": "its subject names",
		"damaged.hsr": "checksum", "desync.hsr": "no part of the replay resimulates", "unknown.hsr": "no simulation",
	})
}
