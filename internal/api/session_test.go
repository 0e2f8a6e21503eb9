package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

func (r reply) cookie(t *testing.T) *http.Cookie {
	t.Helper()
	cookie, err := http.ParseSetCookie(r.Header().Get("Set-Cookie"))
	check(t, err)
	return cookie
}

func TestALinkSignsInOnceAndSigningOutEndsTheSession(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	link, err := s.accounts.SignInLink(t.Context(), auth.FirstAdministrator)
	check(t, err)
	body := `{"code": "` + strings.TrimPrefix(link, "/signin#") + `"}`
	cookie := s.send("POST /api/v1/session", body, 201).cookie(t)
	if !cookie.HttpOnly || cookie.SameSite != http.SameSiteStrictMode || cookie.Secure {
		t.Errorf("over plain HTTP the cookie is %s", cookie)
	}
	s.send("POST /api/v1/session", body, 401).mustSay(t, "has been used")

	session := cookie.Name + "=" + cookie.Value
	s.send("GET /api/v1/session", "", 200, "Cookie", session).mustSay(t, `{"name":"admin","role":"administrator"}`)
	if cleared := s.send("DELETE /api/v1/session", "", 204, "Cookie", session).cookie(t); cleared.MaxAge >= 0 {
		t.Errorf("signing out set %s", cleared)
	}
	s.send("GET /api/v1/session", "", 401, "Cookie", session)
}

func TestAnotherOriginCannotUseTheCookie(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	signIn := `{"token": "` + s.token + `"}`
	cookie := s.send("POST /api/v1/session", signIn, 201, "Origin", "https://example.com").cookie(t)
	if !cookie.Secure {
		t.Errorf("behind TLS the cookie is %s", cookie)
	}
	session := cookie.Name + "=" + cookie.Value
	vote, ballot := "POST /api/v1/cases/"+s.Accuse("p")+"/votes", `{"verdict": "cheating"}`

	s.send("POST /api/v1/session", signIn, 403, "Sec-Fetch-Site", "cross-site")
	s.send(vote, ballot, 403, "Cookie", session, "Sec-Fetch-Site", "cross-site")
	s.send(vote, ballot, 403, "Cookie", session, "Sec-Fetch-Site", "same-site")
	s.send(vote, ballot, 403, "Cookie", session, "Origin", "https://other.example")
	s.send(vote, ballot, 401, "Cookie", session, "Sec-Fetch-Site", "cross-site", "Authorization", "Bearer x")
	s.send(vote, ballot, 201, "Cookie", session, "Sec-Fetch-Site", "same-origin")
}
