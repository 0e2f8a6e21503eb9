package api_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/live/livetest"
)

// delay is the default.
const delay = 30 * time.Second

// onAir streams so many seconds of a match, of which the first arrives now.
func (s *site) onAir(game, match string, seconds int) *livetest.Match {
	m := livetest.Open(s.t, s.Pool(), game, match, s.clock.Now())
	for second := range seconds {
		m.Add(s.clock.Now().Add(time.Duration(second)*time.Second), fmt.Sprint("gun", second))
	}
	return m
}

// unpack returns gzip's content, and anything else as it is.
func unpack(data []byte) string {
	if r, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		data, _ = io.ReadAll(r)
	}
	return string(data)
}

// unpackLine returns a line of a stream with its data in the clear.
func unpackLine(line string) string {
	if data, found := strings.CutPrefix(line, "data: "); found {
		if packed, err := base64.StdEncoding.DecodeString(strings.TrimSpace(data)); err == nil {
			return "data: " + unpack(packed)
		}
	}
	return line
}

type eventStream struct {
	t     *testing.T
	lines *bufio.Scanner
}

// follow opens a stream over real connections, through a reverse proxy.
func (s *site) follow(token, match, lastEventID string) eventStream {
	s.t.Helper()
	server := httptest.NewServer(s.handler)
	s.t.Cleanup(server.Close)
	behind, err := url.Parse(server.URL)
	check(s.t, err)
	proxy := httptest.NewServer(httputil.NewSingleHostReverseProxy(behind))
	s.t.Cleanup(proxy.Close)

	ctx, cancel := context.WithTimeout(s.t.Context(), 30*time.Second)
	s.t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, proxy.URL+"/api/v1/live/"+match+"/stream", nil)
	check(s.t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Last-Event-ID", lastEventID)
	response, err := proxy.Client().Do(request)
	check(s.t, err)
	s.t.Cleanup(func() { _ = response.Body.Close() })
	if response.StatusCode != http.StatusOK {
		s.t.Fatalf("the stream of %s: %s", match, response.Status)
	}
	return eventStream{s.t, bufio.NewScanner(response.Body)}
}

// until returns all that comes up to the first line with some text or, given none, to a clean end.
func (e eventStream) until(text string) string {
	e.t.Helper()
	var all strings.Builder
	for e.lines.Scan() {
		line := unpackLine(e.lines.Text())
		if all.WriteString(line + "\n"); text != "" && strings.Contains(line, text) {
			return all.String()
		}
	}
	if text != "" || e.lines.Err() != nil {
		e.t.Fatalf("waiting for %q: the stream ended with %v", text, e.lines.Err())
	}
	return all.String()
}

func mustLack(t *testing.T, text string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			t.Errorf("%q is in %.300s", secret, text)
		}
	}
}

func TestALinkFollowsAMatchFromWaitingToFinished(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	m := s.onAir("arena", "final", 4)
	m.End(s.clock.Now().Add(4 * time.Second))
	link := s.link("arena", "final")
	const path = "GET /api/v1/live/arena/final"
	s.call("GET /api/v1/live", "", http.StatusOK).mustSay(t, `"match":"final","recording":1,"map":"","players":[],"edge":null`)
	s.as(link, path+"/overview", "", http.StatusNotFound)
	stream := s.follow(link, "arena/final", "")
	stream.until(`"state":"waiting"`)

	s.clock.Advance(delay + 2*time.Second)
	mustLack(t, stream.until(`"edge":3`), "gun3", `"p0"`)
	s.as(link, path+"/overview", "", http.StatusOK).mustSay(t, `{"id":"#0","name":"Player 1"`)
	s.call(path+"/overview", "", http.StatusOK).mustSay(t, `{"id":"p0"`)
	s.as(link, path+"/windows/0", "", http.StatusOK).mustSay(t, "gun0")
	for index, want := range map[string]int{"3": 404, "-1": 404, "99999999999": 404, "x": 400} {
		s.as(link, path+"/windows/"+index, "", want)
	}
	mustLack(t, s.follow(link, "arena/final", "0").until("id: 1"), "id: 0", "id: 2")

	s.clock.Advance(2 * time.Second)
	if rest := stream.until(`"state":"ended"`); !strings.Contains(rest, "id: 3") {
		t.Error("the end came before the last window")
	}
	s.call("GET /api/v1/live", "", http.StatusOK).mustSay(t, `"items":[]`)
	s.Analyse(desktest.Report("final", desktest.Player("p0", 0.1)))
	stream.until(`"state":"finished"`)
	stream.until("")

	s.call("POST /api/v1/players/arena/p0/erasure", "", http.StatusOK)
	s.call(path+"/overview", "", http.StatusNotFound)
	s.call(path, "", http.StatusOK).mustSay(t, `"players":[]`)
}

func TestAChangedDelayHoldsAtOnce(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.onAir("arena", "m", 30)
	s.clock.Advance(delay)
	const settings = "/api/v1/games/arena/settings"
	s.call("GET "+settings, "", http.StatusOK).mustSay(t, `"live_delay_seconds":30`)
	s.call("GET /api/v1/live/arena/m", "", http.StatusOK).mustSay(t, `"edge":1,"delay":30`)
	for seconds, edge := range map[int]string{5: "26", 20: "11", 31: "null"} {
		s.call("PATCH "+settings, fmt.Sprintf(`{"live_delay_seconds": %d}`, seconds), http.StatusOK)
		s.call("GET /api/v1/live/arena/m", "", http.StatusOK).mustSay(t, `"edge":`+edge+",")
	}
	s.call("PATCH "+settings, `{"live_delay_seconds": 0}`, http.StatusUnprocessableEntity).mustSay(t, "from 5 to 3600")
}

func TestTheLiveListShowsEachCallerTheirOwn(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.onAir("blind", "b-1", 1)
	s.onAir("arena", "a-1", 1)
	s.Configure(func(c *cases.Settings) { c.Blind = false })
	s.clock.Advance(delay)
	spectator, reviewer := s.person("sam", auth.Spectator), s.person("rita", auth.Reviewer)
	next := s.call("GET /api/v1/live?limit=1", "", http.StatusOK).json["next"].(string)
	for _, c := range []struct{ token, query, want string }{
		{spectator, "", "[a-1 b-1]"},
		{reviewer, "", "[a-1]"},
		{reviewer, "game=blind", "[]"},
		{spectator, "game=blind", "[b-1]"},
		{spectator, "limit=1", "[a-1]"},
		{spectator, "cursor=" + next, "[b-1]"},
		{spectator, "q=b-", "[b-1]"},
		{spectator, "q=LAYER+10", "[a-1 b-1]"},
		{spectator, "q=p3", "[]"},
		{reviewer, "q=p3", "[a-1]"},
	} {
		var got []any
		for _, item := range s.as(c.token, "GET /api/v1/live?"+c.query, "", http.StatusOK).json["items"].([]any) {
			got = append(got, item.(map[string]any)["match"])
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("?%s: got %v, want %s", c.query, got, c.want)
		}
	}
	for _, part := range []string{"", "/overview", "/windows/0", "/stream"} {
		s.as(reviewer, "GET /api/v1/live/blind/b-1"+part, "", http.StatusForbidden)
		s.as(spectator, "GET /api/v1/live/blind/%00%ff"+part, "", http.StatusNotFound)
	}
}

func TestAStreamEndsWithItsCallersRights(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	m := s.onAir("arena", "m", 0)
	s.Configure(func(c *cases.Settings) { c.Blind = false })
	var ending, lasting []eventStream
	for _, token := range []string{
		s.link("arena", "m"), s.link("arena", "m"),
		s.person("disabled", auth.Spectator), s.person("demoted", auth.Senior), s.person("blinded", auth.Reviewer),
	} {
		ending = append(ending, s.follow(token, "arena/m", ""))
	}
	for _, token := range []string{s.link("arena", "m"), s.person("sam", auth.Spectator)} {
		lasting = append(lasting, s.follow(token, "arena/m", ""))
	}
	s.call("GET /metrics", "", http.StatusOK).mustSay(t, "hindsight_live_spectators 7")

	s.call("DELETE /api/v1/links/1", "", http.StatusNoContent)
	s.Exec(`UPDATE match_links SET expires_at = now() WHERE id = 2`)
	s.call("PATCH /api/v1/accounts/disabled", `{"disabled": true}`, http.StatusOK)
	s.call("PATCH /api/v1/accounts/demoted", `{"role": "spectator"}`, http.StatusOK)
	s.Configure(func(c *cases.Settings) { c.Blind = true })
	for _, stream := range ending {
		stream.until("")
	}
	m.Add(s.clock.Now().Add(-delay), "still here")
	for _, stream := range lasting {
		stream.until("still here")
	}
}
