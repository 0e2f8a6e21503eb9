package api_test

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/live/livetest"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/replay"
)

// tooNew is in every name and text that arrives inside the delay.
const tooNew = "too-new"

// A survey asks every route for everything, and notes where it finds a marker.
type survey struct {
	*site
	callers []guest
	markers []string
	// values are tried for each parameter of a path.
	values map[string][]string
}

// paths fills a route's parameters in every way.
func (s *survey) paths(path string) (all []string) {
	name := routeParameter.FindString(path)
	if name == "" {
		return []string{path}
	}
	values, known := s.values[name]
	if !known {
		s.t.Fatalf("%s: this test has no values for %s", path, name)
	}
	for _, value := range values {
		all = append(all, s.paths(strings.Replace(path, name, value, 1))...)
	}
	return all
}

// A glance is a caller who leaves a stream once it has caught up.
type glance struct {
	*httptest.ResponseRecorder
	leave func()
}

func (g glance) Flush() {
	if strings.Contains(g.Body.String(), "event: state") {
		g.leave()
	}
}

// ask returns an answer's status, and its headers and body in the clear.
func (s *survey) ask(method, path string, g guest) (int, string) {
	ctx, cancel := context.WithCancel(s.t.Context())
	defer cancel()
	request := httptest.NewRequestWithContext(ctx, method, path, nil)
	request.Header.Set(g.header())
	request.Header.Set("Accept-Encoding", "gzip")
	request.Header.Set("Last-Event-ID", "0")
	answer := glance{httptest.NewRecorder(), cancel}
	s.handler.ServeHTTP(answer, request)
	if kept := answer.Header().Get("Cache-Control"); !strings.HasPrefix(kept, "no-store") && !strings.Contains(path, "/meshes/") {
		s.t.Errorf("%s may be cached: %q", path, kept)
	}
	text := fmt.Sprint(answer.Header())
	for line := range strings.Lines(unpack(answer.Body.Bytes())) {
		text += unpackLine(line)
	}
	// To be told what one asked is to learn nothing.
	for _, values := range s.values {
		for _, value := range values {
			if len(value) > len(tooNew) && strings.Contains(path, value) {
				text = strings.ReplaceAll(text, value, "")
			}
		}
	}
	return answer.Code, text
}

// run returns who found which marker at which route, as "ROUTE as CALLER: MARKER".
func (s *survey) run(methods ...string) []string {
	var (
		callers sync.WaitGroup
		mu      sync.Mutex
		found   = map[string]bool{}
	)
	for _, route := range s.handler.(*gin.Engine).Routes() {
		if len(methods) > 0 && !slices.Contains(methods, route.Method) {
			continue
		}
		paths := s.paths(route.Path)
		for _, g := range s.callers {
			callers.Go(func() {
				for _, path := range paths {
					status, text := s.ask(route.Method, path, g)
					mu.Lock()
					for _, marker := range s.markers {
						if strings.Contains(text, marker) {
							found[fmt.Sprintf("%s as %s: %s", strings.TrimPrefix(route.Path, "/api/v1"), g.name, marker)] = true
						}
					}
					mu.Unlock()
					if status == http.StatusUnauthorized || strings.Contains(text, "this route needs") {
						return // the door does not read the path
					}
				}
			})
		}
		callers.Wait()
	}
	return slices.Sorted(maps.Keys(found))
}

func (s *site) texts(sql string) []string {
	s.t.Helper()
	rows, _ := s.Pool().Query(s.t.Context(), sql)
	all, err := pgx.CollectRows(rows, pgx.RowTo[string])
	check(s.t, err)
	return all
}

// streamAndUpload sends all of a match with a cheater through the real ingest. Its
// backend also uploads it, once whole and once in a form that is rejected.
func (s *site) streamAndUpload(id string) {
	m := matchtest.Aimbot(id, tooNew+"-cheater", tooNew+"-honest")
	m.Map = tooNew
	for i := range m.Players {
		m.Players[i].Name = fmt.Sprint(tooNew, " name ", i)
		for range m.Players[i].Track.Len() {
			m.Players[i].Track.Weapon = append(m.Players[i].Track.Weapon, m.Label(tooNew))
		}
	}
	stream := client.NewStream(s.nats, m.Game, m.ID, client.StreamOptions{})
	check(s.t, replay.WriteMatch(stream, m.Match))
	check(s.t, stream.Close())
	for name, file := range map[string][]byte{tooNew + ".zip": m.Zip(), tooNew + ".log": []byte("a log of " + tooNew)} {
		_, err := client.Publish(s.t.Context(), s.nats, name, bytes.NewReader(file))
		check(s.t, err)
	}
	desktest.Until(s.t, "the worker to have done all that it may", func() bool {
		return s.Number(`
			SELECT (SELECT count(*) FROM live_matches WHERE framed_at IS NOT NULL) + (SELECT count(*) FROM live_holds)
			     + (SELECT count(*) FROM replays WHERE status = 'rejected')`) == 3
	})
}

func TestNoRouteGivesAnythingInsideTheDelay(t *testing.T) {
	t.Parallel()
	s := &survey{site: newSite(t)}
	defer s.work()()
	s.streamAndUpload("whole")
	// The edge of this one lies in its middle.
	s.clock.Advance(-time.Minute)
	half := s.onAir("cs2", "half", 2)
	s.clock.Advance(time.Minute)
	half.Add(s.clock.Now(), tooNew)
	half.End(s.clock.Now())
	s.call("PATCH /api/v1/games/cs2/settings", `{"blind": false}`, http.StatusOK)

	other := s.link("cs2", "half")
	s.callers = append(s.guests("cs2", "whole"), guest{"another link", nil, func() (string, string) { return "Authorization", "Bearer " + other }})
	// These are admitted as some other caller is, which another test shows.
	s.callers = slices.DeleteFunc(s.callers, func(g guest) bool {
		return strings.HasSuffix(g.name, "by session") || strings.HasPrefix(g.name, "all but") || strings.Contains(g.name, "cookie")
	})
	uploads := s.texts(`SELECT sha256 FROM replays`)
	s.values = map[string][]string{
		":game": {"cs2"}, ":id": {"whole", "half", tooNew + "-cheater"}, ":index": {"0", "2"}, ":sha256": uploads,
		":handle": {"0"}, ":name": {"0"}, ":delivery": {"0"},
	}
	s.markers = slices.Concat(uploads, []string{tooNew, `"edge":3`, `"end":3,`, `"state":"ended"`, `"state":"finished"`, "replays_queued 1", "replays_queued 2"})

	s.clock.Advance(delay - time.Millisecond)
	for _, when := range []string{"inside the delay", "after a restart"} {
		for _, leak := range s.run() {
			t.Errorf("%s: %s", when, leak)
		}
		s.restart(auth.Options{})
	}
	s.as(other, "GET /api/v1/live/cs2/half/windows/1", "", http.StatusOK).mustSay(t, "gun1")

	// The uploads are stamped by NATS, whose clock has run on.
	s.clock.Advance(3 * time.Minute)
	desktest.Until(t, "the match's case", func() bool { return s.Number(`SELECT count(*) FROM cases`) > 0 })
	found := s.run(http.MethodGet)
	for _, want := range []string{
		"/live/:game/:id as spectator by token: " + `"state":"finished"`,
		"/live/:game/:id as another link: " + `"edge":3`,
		"/live/:game/:id/stream as another link: " + `"state":"ended"`,
		"/live/:game/:id/stream as another link: " + tooNew,
		"/live/:game/:id/overview as a link: " + tooNew,
		"/live/:game/:id/windows/:index as a link: " + tooNew,
		"/live/:game/:id/windows/:index as another link: " + tooNew,
		"/watch as spectator by token: " + tooNew,
		"/watch/:game/:id/windows/:index as a link: " + tooNew,
		"/matches/:game/:id as reviewer by token: " + tooNew,
		"/players/:game/:id as only players:read: " + tooNew,
		"/cases as senior by token: " + tooNew,
		"/exports/cases.csv as senior by token: " + tooNew,
		"/replays as senior by token: " + uploads[0],
		"/replays as senior by token: " + uploads[1],
		"/replays/:sha256/file as senior by token: " + tooNew,
		"/audit as administrator by token: " + s.texts(`SELECT sha256 FROM replays WHERE name LIKE '%.log'`)[0],
	} {
		if !slices.Contains(found, want) {
			t.Errorf("after the delay, the survey misses %s", want)
		}
	}
}

func TestAMatchThatWasNeverStreamedIsNotDelayed(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	download := func(sha256 any, want int) { s.call(fmt.Sprint("GET /api/v1/replays/", sha256, "/file"), "", want) }
	queued := s.call("POST /api/v1/replays", "of an unknown match", http.StatusAccepted).json["sha256"].(string)
	download(queued, http.StatusOK)

	s.onAir("arena", "streamed", 1)
	download(queued, http.StatusConflict)
	s.call("GET /api/v1/replays/"+queued, "", http.StatusOK).mustSay(t, `"status":"queued"`)
	check(t, s.Reject(t.Context(), queued, "cs2", "of a game that is not being streamed"))
	download(queued, http.StatusOK)
	s.analyse(matchtest.Aimbot("uploaded", "cheater", "honest").Match)
	download(s.texts(`SELECT sha256 FROM replays WHERE status = 'analysed'`)[0], http.StatusOK)
	s.call("GET /api/v1/watch/cs2/uploaded/overview", "", http.StatusOK)
}

func TestAQueuedUploadWaitsForAStreamThatNoAnalyzerHasStored(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	earlier := s.clock.Now().Add(-time.Hour)
	livetest.Open(t, s.Pool(), "cs2", "earlier", earlier).End(earlier)
	upload := func(body string) (sha256, download string) {
		sha256 = s.call("POST /api/v1/replays", body, http.StatusAccepted).json["sha256"].(string)
		return sha256, "GET /api/v1/replays/" + sha256 + "/file"
	}
	_, queued := upload("of a match that may have been streamed")
	s.call(queued, "", http.StatusConflict)
	sha256, rejected := upload("seen by an analyzer, which knows of no stream")
	check(t, s.Reject(t.Context(), sha256, "", "unreadable"))
	s.call(rejected, "", http.StatusOK)
	s.clock.Advance(3 * time.Minute)
	s.call(queued, "", http.StatusOK)
}

func TestThatAMatchWasStartedAgainIsDelayedToo(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.onAir("arena", "m", 2)
	s.clock.Advance(time.Minute)
	s.onAir("arena", "m", 1)
	for _, want := range []string{`"edge":2`, `"edge":1`} {
		for _, route := range []string{"GET /api/v1/live", "GET /api/v1/live/arena/m"} {
			answer := s.call(route, "", http.StatusOK)
			answer.mustSay(t, want)
			if n := strings.Count(answer.Body.String(), `"edge"`); n != 1 {
				t.Errorf("%s has the match %d times", route, n)
			}
		}
		s.clock.Advance(delay)
	}
}
