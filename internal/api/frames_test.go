package api_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/arenaplay"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

// work runs a real worker, which has a mesh of the map "yard": a floor at Z = 0.
func (s *site) work() (stop func()) {
	s.t.Helper()
	maps := s.t.TempDir()
	check(s.t, os.WriteFile(filepath.Join(maps, "yard.obj"), []byte("v -9000 -9000 0\nv -9000 9000 0\nv 20000 0 0\nf 1 2 3\n"), 0o600))
	a, err := analyzer.New(analyzer.Options{Maps: maps})
	check(s.t, err)
	js, err := jetstream.New(s.nats)
	check(s.t, err)
	check(s.t, broker.EnsureReplays(s.t.Context(), js))

	ctx, cancel := context.WithCancel(s.t.Context())
	ended := make(chan error)
	go func() {
		log := slog.New(slog.NewTextHandler(s.t.Output(), nil))
		ended <- worker.Run(ctx, worker.Config{Analyzer: a, Database: (*worker.Database)(s.Store), NATS: s.nats, Clock: s.clock.Now, Log: log, AllViews: true})
	}()
	return func() {
		cancel()
		check(s.t, <-ended)
	}
}

// analyse takes a match through a worker.
func (s *site) analyse(m *match.Match) {
	s.t.Helper()
	defer s.work()()
	var file bytes.Buffer
	check(s.t, replay.WriteMatch(&file, m))
	_, err := client.Publish(s.t.Context(), s.nats, "secret-file.hsr", &file)
	check(s.t, err)
	desktest.Until(s.t, "the match's report", func() bool { return s.Number(`SELECT count(*) FROM matches WHERE external_id = $1`, m.ID) == 1 })
}

// secretDuel opens a case on a match in which everything that identifies says
// "secret". It returns the paths of the case and of its match.
func (s *site) secretDuel() (casePath, footage string) {
	s.t.Helper()
	m := matchtest.Aimbot("secret-match", "secret-cheater", "secret-honest")
	m.Map, m.StartedAt = "yard", time.Date(2021, 3, 4, 5, 6, 7, 0, time.UTC)
	for i := range m.Players {
		p := &m.Players[i]
		p.Name, p.Team = fmt.Sprint("secret name ", i), fmt.Sprint("secret clan ", i)
		for range p.Track.Len() {
			p.Track.Team, p.Track.Weapon = append(p.Track.Team, m.Label(p.Team)), append(p.Track.Weapon, m.Label("ak47"))
		}
	}
	m.Add(match.Event{Time: 1, Kind: match.Smoke, Player: 1, Target: match.Nobody, Placed: true, At: match.Point{0, 5000, 0}})
	s.analyse(m.Match)
	standing, err := s.Standing(s.t.Context(), "cs2", "secret-cheater", "")
	check(s.t, err)
	casePath = "/api/v1/cases/" + *standing.OpenCase
	return casePath, casePath + "/matches/" + s.call("GET "+casePath, "", http.StatusOK).file(s.t).Matches[0].Handle
}

// asBrowser makes a request that accepts gzip.
func (s *site) asBrowser(path string) *httptest.ResponseRecorder {
	s.t.Helper()
	request, answer := httptest.NewRequestWithContext(s.t.Context(), http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header.Set("Authorization", "Bearer "+s.token)
	request.Header.Set("Accept-Encoding", "br, gzip;q=0.8, zstd")
	if s.handler.ServeHTTP(answer, request); answer.Code != http.StatusOK || answer.Header().Get("Content-Encoding") != "gzip" {
		s.t.Fatalf("%s: %d %v", path, answer.Code, answer.Header())
	}
	return answer
}

func TestBlindFramesGiveNothingAway(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	casePath, footage := s.secretDuel()
	views, err := s.Views(t.Context(), "cs2", "secret-match")
	check(t, err)
	upload := s.call("GET "+casePath, "", http.StatusOK).file(t).Matches[0].ReplaySHA256
	secrets := []string{"secret", "2021", "1614834367", upload, views.StateReplay, views.Knowledge, views.Stage}

	reviewer := s.person("rita", auth.Reviewer)
	ask := func(path string, want int) reply {
		t.Helper()
		r := s.as(reviewer, "GET "+path, "", want)
		for _, secret := range secrets {
			if strings.Contains(fmt.Sprint(r.Header(), r.Body), secret) {
				t.Errorf("%s gives away %q", path, secret)
			}
		}
		return r
	}
	for _, part := range []string{"/overview", "/windows/0"} {
		ask(footage+part, http.StatusForbidden).mustSay(t, "claim it first")
		ask("/api/v1/matches/cs2/secret-match"+part, http.StatusForbidden)
	}
	s.as(reviewer, "POST "+casePath+"/claim", "", http.StatusOK)
	overview := ask(footage+"/overview", http.StatusOK)
	overview.mustSay(t, `"teams":["Team 1","Team 2"],"players":[{"id":"Suspect","name":"Suspect","bot":false,"team":0},{"id":"Player 1",`)
	overview.mustSay(t, `"suspect":0`)
	ask(casePath, http.StatusOK).mustSay(t, `"target":"Player 1"`)
	for _, want := range []string{`"kind":"smoke"`, `"kind":"kill"`, `"weapon":["ak47"`, `"level":"seen"`} {
		ask(footage+"/windows/0", http.StatusOK).mustSay(t, want)
	}
	ask(footage+"/windows/30", http.StatusNotFound).mustSay(t, "windows 0 to 29")
	ask(footage+"/windows/first", http.StatusBadRequest)
	ask("/api/v1/meshes/"+overview.json["mesh"].(map[string]any)["sha256"].(string), http.StatusOK)
	// Meshes share their store with files that name players.
	for _, digest := range []string{upload, views.StateReplay, views.Stage, strings.Repeat("0", 64), "%3E"} {
		ask("/api/v1/meshes/"+digest, http.StatusNotFound).mustSay(t, "no such mesh")
	}
	s.as(reviewer, "DELETE "+casePath+"/claim", "", http.StatusNoContent)
	ask(footage+"/windows/0", http.StatusForbidden)

	for _, path := range []string{footage, "/api/v1/matches/cs2/secret-match"} {
		s.call("GET "+path+"/overview", "", http.StatusOK).mustSay(t, `"secret clan 1"],"players":[{"id":"secret-cheater","name":"secret name 0"`)
	}
}

func TestErasureReachesTheFrames(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	_, footage := s.secretDuel()
	s.call("GET "+footage+"/windows/0", "", http.StatusOK) // so that it is cached

	// The other's case still holds the match.
	s.call("POST /api/v1/players/cs2/secret-honest/erasure", "", http.StatusOK)
	if body := s.call("GET "+footage+"/overview", "", http.StatusOK).Body.String(); strings.Contains(body, "secret-honest") || strings.Contains(body, "secret name 1") {
		t.Errorf("the erased player is still named in %s", body)
	}
	_, err := s.Erase(t.Context(), cases.PlayerRef{Game: "cs2", ID: "secret-cheater"}, s.Moderator, true)
	check(t, err)
	for _, part := range []string{"/overview", "/windows/0"} {
		s.call("GET /api/v1/matches/cs2/secret-match"+part, "", http.StatusGone).mustSay(t, "removed by erasure")
	}
}

func TestMatchesThatLackSomething(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	eventsOnly := matchtest.NewStage("events", 64, "ann", "bob")
	eventsOnly.Add(match.Event{Time: 5, Kind: match.Kill, Player: 0, Target: 1})
	s.analyse(eventsOnly.Match)
	overview := s.call("GET /api/v1/matches/cs2/events/overview", "", http.StatusOK)
	overview.mustSay(t, `"windows":0`)
	overview.mustSay(t, `"kills":[{"time":5,"kind":"kill","player":0,"target":1}]`)
	s.call("GET /api/v1/matches/cs2/events/windows/0", "", http.StatusNotFound).mustSay(t, "only events")

	aloft := matchtest.NewStage("aloft", 64, "ann")
	aloft.Map = "yard"
	aloft.Play(0, 0, 5, matchtest.Still(matchtest.State{Z: 5000}))
	s.analyse(aloft.Match)
	overview = s.call("GET /api/v1/matches/cs2/aloft/overview", "", http.StatusOK)
	overview.mustSay(t, `"knowledge":"no_walls"`)
	overview.mustSay(t, `"fits":false`)

	s.Exec(`UPDATE views SET state_replay = repeat('0', 64)`)
	s.call("GET /api/v1/matches/cs2/aloft/windows/0", "", http.StatusGone).mustSay(t, "missing from the evidence store")
	s.Analyse(desktest.Report("bare", desktest.Player("p", 0)))
	s.call("GET /api/v1/matches/arena/bare/overview", "", http.StatusNotFound).mustSay(t, "kept no frames")
	s.call("GET /api/v1/matches/arena/never/overview", "", http.StatusNotFound)
}

// arenaHour is half a minute of ten bots, whose events are repeated to fill an hour.
// Their tracks stand only at a time, since no other can be part of a window there.
func arenaHour(t *testing.T, at float64) *match.Match {
	t.Helper()
	const length = 30
	game, err := bots.New(bots.Options{Seed: 7, Players: 10})
	check(t, err)
	var file bytes.Buffer
	check(t, arenaplay.Record(t.Context(), &file, game, replay.StateOnly, length*time.Second))
	recorded, err := replay.Open(bytes.NewReader(file.Bytes()), int64(file.Len()))
	check(t, err)
	m, err := recorded.Match()
	check(t, err)
	events := m.Events
	m.Events = nil
	for start := 0.0; start < 3600; start += length {
		for _, e := range events {
			if e.Time += start; start == at || e.Kind == match.Kill {
				m.Events = append(m.Events, e)
			}
		}
	}
	for _, p := range m.Players {
		for i := range p.Track.Time {
			p.Track.Time[i] += at
		}
	}
	return m
}

func TestOpeningAMomentOfAnHourTransfersLittle(t *testing.T) {
	t.Parallel()
	s, m := newSite(t), arenaHour(t, 3000)
	s.analyse(m)
	path := "/api/v1/matches/arena/" + m.ID
	overview := s.call("GET "+path+"/overview", "", http.StatusOK).json
	sent := s.asBrowser(path + "/overview").Body.Len()
	// Sixteen seconds: the moment, its lead-in and a window ahead.
	first := int(3008-overview["start"].(float64)) / 4
	for index := first; index < first+4; index++ {
		window := fmt.Sprint(path, "/windows/", index)
		packed := s.asBrowser(window).Body
		sent += packed.Len()
		unpacked, err := gzip.NewReader(packed)
		check(t, err)
		text, err := io.ReadAll(unpacked)
		check(t, err)
		if index == first && string(text) != s.call("GET "+window, "", http.StatusOK).Body.String() || len(text) < 100_000 {
			t.Errorf("window %d unpacks to %d bytes, too few for ten players or not what is sent without gzip", index, len(text))
		}
	}
	t.Logf("%d bytes, with %d kills in the overview", sent, len(overview["kills"].([]any)))
	if sent > 300_000 {
		t.Error("that is over 300 KB")
	}
	mesh := s.asBrowser("/api/v1/meshes/" + overview["mesh"].(map[string]any)["sha256"].(string))
	if got := mesh.Header().Get("Cache-Control"); !strings.Contains(got, "immutable") {
		t.Errorf("the mesh has Cache-Control: %s", got)
	}
}
