package api_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

func TestWatchingAFinishedMatchShowsNoSuspicions(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.secretDuel()
	s.onAir("cs2", "other", 1)
	s.clock.Advance(delay)
	const path = "GET /api/v1/watch/cs2/secret-match"
	spectator, link, other := s.person("sam", auth.Spectator), s.link("cs2", "secret-match"), s.link("cs2", "other")

	list := s.as(spectator, "GET /api/v1/watch?q=secret", "", http.StatusOK)
	list.mustSay(t, `"match":"secret-match","map":"yard"`)
	var mesh string
	for _, token := range []string{spectator, link} {
		overview, window := s.as(token, path+"/overview", "", http.StatusOK), s.as(token, path+"/windows/0", "", http.StatusOK)
		overview.mustSay(t, `{"id":"#0","name":"secret name 0"`)
		window.mustSay(t, `"knowledge":[]`)
		mustLack(t, fmt.Sprint(list.Body, overview.Body, window.Body), "secret-cheater", "secret-honest", "suspect", "score", "flagged")
		mesh = fmt.Sprint("GET /api/v1/meshes/", overview.json["mesh"].(map[string]any)["sha256"])
		s.as(token, mesh, "", http.StatusOK)
	}

	s.as(other, mesh, "", http.StatusNotFound)
	reviewer := s.person("rita", auth.Reviewer)
	s.as(reviewer, "GET /api/v1/watch?game=cs2", "", http.StatusForbidden)
	for _, part := range []string{"/overview", "/windows/0"} {
		s.as(reviewer, path+part, "", http.StatusForbidden)
		s.as(other, path+part, "", http.StatusForbidden)
	}
	for _, part := range []string{"", "/overview", "/windows/0", "/stream"} {
		s.as(link, "GET /api/v1/live/cs2/other"+part, "", http.StatusForbidden)
		s.as(other, "GET /api/v1/live/arena/other"+part, "", http.StatusForbidden)
	}
}

func TestALinkIsIssuedListedAndRevoked(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.onAir("arena", "m", 0)
	in := func(d time.Duration) string { return time.Now().Add(d).Format(time.RFC3339) }
	for body, want := range map[string]int{
		`{}`:                                 http.StatusNotFound,
		`{"game": "arena", "match": "none"}`: http.StatusNotFound,
		`{"game": "arena", "match": "m", "name": "a\u0000b"}`:                        http.StatusUnprocessableEntity,
		`{"game": "arena", "match": "m", "expires_at": "` + in(-time.Minute) + `"}`:  http.StatusUnprocessableEntity,
		`{"game": "arena", "match": "m", "expires_at": "` + in(999*time.Hour) + `"}`: http.StatusUnprocessableEntity,
	} {
		s.call("POST /api/v1/links", body, want)
	}
	issued := s.call("POST /api/v1/links", `{"game": "arena", "match": "m", "name": "casters"}`, http.StatusCreated)
	secret := issued.json["secret"].(string)
	issued.mustSay(t, `"path":"/watch#`+secret)
	s.as(secret, "GET /api/v1/link", "", http.StatusOK).mustSay(t, `{"game":"arena","match":"m"`)
	s.send("POST /api/v1/session", `{"token": "`+secret+`"}`, http.StatusUnauthorized)
	s.call("GET /api/v1/links?match=none", "", http.StatusOK).mustSay(t, `"items":[]`)
	listed := s.call("GET /api/v1/links?game=arena&match=m", "", http.StatusOK)
	listed.mustSay(t, `"name":"casters","created_by":"admin"`)
	if s.Number(`SELECT count(*) FROM match_links l WHERE strpos(l::text, $1) > 0`, secret) > 0 {
		t.Error("the secret is stored")
	}

	revoke := fmt.Sprint("DELETE /api/v1/links/", issued.json["id"])
	s.call(revoke, "", http.StatusNoContent)
	s.call(revoke, "", http.StatusNotFound)
	s.as(secret, "GET /api/v1/link", "", http.StatusUnauthorized)
	log := s.call("GET /api/v1/audit?subject=m", "", http.StatusOK)
	log.mustSay(t, "match_link.issued")
	log.mustSay(t, "match_link.revoked")
	mustLack(t, fmt.Sprint(listed.Body, log.Body), secret)

	expired := s.link("arena", "m")
	s.Exec(`UPDATE match_links SET expires_at = now()`)
	s.as(expired, "GET /api/v1/live/arena/m", "", http.StatusUnauthorized)
	s.call("GET /api/v1/links", "", http.StatusOK).mustSay(t, `"items":[]`)
}
