package api_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

const password = "correct horse battery"

// acceptance returns the body that takes up the link in an answer.
func (r reply) acceptance(t *testing.T, password string) string {
	t.Helper()
	fragment, err := url.ParseQuery(strings.TrimPrefix(r.json["link"].(string), "/welcome#"))
	check(t, err)
	return fmt.Sprintf(`{"code": %q, "password": %q}`, fragment.Get("code"), password)
}

// join adds a reviewer who has chosen the usual password, and returns their cookies.
func (s *site) join(name string) string {
	s.t.Helper()
	created := s.call("POST /api/v1/accounts", `{"name": "`+name+`", "role": "reviewer"}`, 201)
	return s.send("POST /api/v1/password", created.acceptance(s.t, password), 201).cookies()
}

func (s *site) signIn(name, password string, want int, headers ...string) reply {
	s.t.Helper()
	return s.send("POST /api/v1/session", fmt.Sprintf(`{"name": %q, "password": %q}`, name, password), want, headers...)
}

// cookies returns the Cookie header that a browser would send next.
func (r reply) cookies() string {
	var pairs []string
	for _, line := range r.Header().Values("Set-Cookie") {
		pair, _, _ := strings.Cut(line, ";")
		pairs = append(pairs, pair)
	}
	return strings.Join(pairs, "; ")
}

// newest returns the first item of a list.
func (r reply) newest() map[string]any { return r.json["items"].([]any)[0].(map[string]any) }

// mustHaveLogged holds all of the audit log's entries on an account to "actor action" each.
func (s *site) mustHaveLogged(name string, want ...string) {
	s.t.Helper()
	var got string
	check(s.t, s.Pool().QueryRow(s.t.Context(), `
		SELECT string_agg(coalesce(a.name, '-') || ' ' || action, ', ' ORDER BY l.id)
		FROM audit_log l LEFT JOIN accounts a ON a.id = account_id WHERE l.subject = $1`, name).Scan(&got))
	if want := strings.Join(want, ", "); got != want {
		s.t.Errorf("the log has\n%s, want\n%s", got, want)
	}
}

func TestAPersonJoinsRisesAndLeaves(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	stale := s.call("POST /api/v1/accounts", `{"name": " Ann ", "role": "reviewer"}`, 201)
	link := s.call("POST /api/v1/accounts/ann/link", "", 201)
	link.mustSay(t, "&name=Ann")
	s.send("POST /api/v1/password", stale.acceptance(t, password), 401)
	s.send("POST /api/v1/password", link.acceptance(t, "short"), 422).mustSay(t, "15 to 256")
	s.send("POST /api/v1/password", link.acceptance(t, "annannannannann1"), 422).mustSay(t, "different characters")
	ann := s.send("POST /api/v1/password", link.acceptance(t, password), 201).cookies()
	s.send("POST /api/v1/password", link.acceptance(t, password), 401)
	token := s.send("POST /api/v1/me/tokens", `{"name": "laptop"}`, 201, "Cookie", ann).json["secret"].(string)

	s.send("GET /api/v1/accounts", "", 403, "Cookie", ann)
	s.call("PATCH /api/v1/accounts/ann", `{"role": "administrator"}`, 200)
	s.send("GET /api/v1/accounts", "", 200, "Cookie", ann).mustSay(t, `"name":"Ann","role":"administrator","has_password":true`)

	s.call("PATCH /api/v1/accounts/ann", `{"disabled": true}`, 200)
	s.send("GET /api/v1/me", "", 401, "Cookie", ann)
	s.signIn("ann", password, 401)
	s.call("POST /api/v1/accounts/ann/link", "", 409).mustSay(t, "disabled")
	s.call("PATCH /api/v1/accounts/ann", `{"disabled": false}`, 200)
	s.as(token, "GET /api/v1/me", "", 401)
	ann = s.signIn("ANN", password, 201).cookies()

	s.call("DELETE /api/v1/accounts/ann/credentials", "", 204)
	s.send("GET /api/v1/me", "", 401, "Cookie", ann)
	s.signIn("ann", password, 401)
	s.mustHaveLogged("Ann", "admin account.created", "admin link.issued", "admin link.issued", "Ann password.set", "Ann session.started",
		"Ann token.issued", "admin account.role_changed", "admin account.disabled", "- signin.failed", "admin account.enabled",
		"Ann session.started", "admin account.revoked", "- signin.failed")
}

func TestANewPasswordEndsOtherSessions(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	here, elsewhere := s.join("ann"), s.signIn("ann", password, 201).cookies()
	s.send("PUT /api/v1/me/password", `{"password": "caf\u00e9 with two sugars"}`, 422, "Cookie", here).mustSay(t, "current password is wrong")
	s.send("PUT /api/v1/me/password", `{"current": "`+password+`", "password": "caf\u00e9 with two sugars"}`, 204, "Cookie", here)
	s.send("GET /api/v1/me", "", 200, "Cookie", here)
	s.send("GET /api/v1/me", "", 401, "Cookie", elsewhere)
	s.signIn("ann", password, 401)
	s.signIn("ann", "cafe\u0301 with two sugars", 201)

	// The first administrator has none to give.
	s.call("PUT /api/v1/me/password", `{"password": "`+password+`"}`, 204)
}

func TestSessionsAreListedAndRevoked(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := s.join("ann")
	phone := s.signIn("ann", password, 201, "User-Agent", "<b>Phone\u202e\x1b</b>", "X-Forwarded-For", "203.0.113.9").cookies()
	list := s.send("GET /api/v1/me/sessions", "", 200, "Cookie", desk)
	list.mustSay(t, `"current":true`)
	listed := list.newest()
	if listed["user_agent"] != "<b>Phone</b>" || listed["address"] != "192.0.2.1" || listed["current"] != false {
		t.Errorf("the phone is listed as %v", listed)
	}
	s.call(fmt.Sprint("DELETE /api/v1/me/sessions/", listed["id"]), "", 404)
	s.send(fmt.Sprint("DELETE /api/v1/me/tokens/", listed["id"]), "", 404, "Cookie", desk)
	s.send(fmt.Sprint("DELETE /api/v1/me/sessions/", listed["id"]), "", 204, "Cookie", desk)
	s.send("GET /api/v1/me", "", 401, "Cookie", phone)

	s.call(fmt.Sprint("DELETE /api/v1/accounts/ann/sessions/", s.call("GET /api/v1/accounts/ann/sessions", "", 200).newest()["id"]), "", 204)
	s.send("GET /api/v1/me", "", 401, "Cookie", desk)
}

func TestAMachinesTokenIsShownOnceAndEnds(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	const tokens = "/api/v1/accounts/scraper/tokens"
	s.call("POST /api/v1/accounts", `{"name": "scraper", "role": "machine"}`, 201)
	expiry := time.Now().Add(time.Hour).Format(time.RFC3339)
	made := s.call("POST "+tokens, `{"name": "=<i>'é", "scopes": ["metrics:read"], "expires_at": "`+expiry+`"}`, 201).json
	secret := made["secret"].(string)
	s.as(secret, "GET /metrics", "", 200)
	s.send("POST /api/v1/session", `{"token": "`+secret+`"}`, 409).mustSay(t, "is a machine")
	listed := s.call("GET "+tokens, "", 200).newest()
	if listed["name"] != "=<i>'é" || listed["secret"] != nil || made["last_used_at"] != nil || listed["last_used_at"] == nil {
		t.Errorf("the token was made as %v and is listed as %v", made, listed)
	}
	s.Exec(`UPDATE credentials SET expires_at = now() WHERE expires_at IS NOT NULL`)
	s.as(secret, "GET /metrics", "", 401)

	made = s.call("POST "+tokens, `{"name": "next", "scopes": ["metrics:read"]}`, 201).json
	s.call(fmt.Sprint("DELETE ", tokens, "/", made["id"]), "", 204)
	s.as(made["secret"].(string), "GET /metrics", "", 401)
	s.mustHaveLogged("scraper", "admin account.created", "admin token.issued", "admin token.issued", "admin token.revoked")
}

func TestASessionEndsWithItsToken(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	expiry := time.Now().Add(time.Hour).Format(time.RFC3339)
	made := s.call("POST /api/v1/me/tokens", `{"name": "brief", "expires_at": "`+expiry+`"}`, 201).json
	browser := s.send("POST /api/v1/session", fmt.Sprintf(`{"token": %q}`, made["secret"]), 201).cookies()
	if got := s.call("GET /api/v1/me/sessions", "", 200).newest()["expires_at"]; got != made["expires_at"] {
		t.Errorf("the session lasts until %v, and its token until %v", got, made["expires_at"])
	}
	s.call(fmt.Sprint("DELETE /api/v1/me/tokens/", made["id"]), "", 204)
	s.send("GET /api/v1/me", "", 401, "Cookie", browser)
}

func TestRefusalsAboutAccountsNameTheirCause(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.machine("bans", auth.ReadVerdicts)
	for _, c := range []struct {
		request, body string
		status        int
		says          string
	}{
		{"POST /accounts", `{"name": "<b>x</b>", "role": "senior"}`, 422, "ASCII"},
		{"POST /accounts", `{"name": "a\nb", "role": "senior"}`, 422, "ASCII"},
		{"POST /accounts", `{"name": "\u0430dmin", "role": "senior"}`, 422, "ASCII"},
		{"POST /accounts", `{"name": "@SUM", "role": "senior"}`, 422, "starts with"},
		{"POST /accounts", `{"name": "ADMIN", "role": "senior"}`, 409, "taken"},
		{"POST /accounts", `{"name": "x"}`, 422, "role must be"},
		{"GET /accounts/%00", "", 404, "no account"},
		{"PATCH /accounts/admin", `{"role": "senior"}`, 409, "last administrator"},
		{"PATCH /accounts/admin", `{"disabled": true}`, 409, "last administrator"},
		{"PATCH /accounts/moderator", `{"role": "machine"}`, 422, "role must be"},
		{"PATCH /accounts/bans", `{"role": "senior"}`, 409, "is a machine"},
		{"POST /accounts/bans/link", "", 409, "is a machine"},
		{"POST /accounts/moderator/tokens", `{"name": "x"}`, 409, "their own tokens"},
		{"POST /accounts/bans/tokens", `{"name": "x"}`, 422, "at least one"},
		{"POST /accounts/bans/tokens", `{"name": "x", "scopes": [""]}`, 422, "not among"},
		{"POST /me/tokens", `{"name": "x", "scopes": ["verdicts:read"]}`, 422, "no scopes"},
		{"POST /me/tokens", `{"name": "x\u0000"}`, 422, "printable"},
		{"POST /me/tokens", `{"name": "x", "expires_at": "2001-01-01T00:00:00Z"}`, 422, "has passed"},
		{"POST /me/tokens", `{"name": "x", "expires_at": "2040-01-01"}`, 400, "a time must be like"},
		{"DELETE /me/tokens/first", "", 404, "no such token"},
		{"POST /session", `{"name": "\u0000", "password": "x"}`, 401, "is wrong"},
		{"POST /session", `{"name": "admin", "password": "` + strings.Repeat("x", 257) + `"}`, 422, "at most 256"},
		{"POST /session", `{"name": "admin"}`, 400, "a name and a password"},
	} {
		s.call(strings.Replace(c.request, " ", " /api/v1", 1), c.body, c.status).mustSay(t, c.says)
	}
}

func TestGuessesDoNotLockOutAKnownBrowser(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	known, bobs := s.join("ann"), s.join("bob")
	for range 10 {
		s.signIn("ann", "a wrong guess", 401)
	}
	if wait := s.signIn("ann", password, 429).Header().Get("Retry-After"); wait == "" {
		t.Error("a throttled caller is not told how long to wait")
	}
	s.signIn("ann", password, 429, "Cookie", bobs)
	s.signIn("ann", password, 201, "Cookie", known)
}

func TestATrustedProxyTellsTheAddress(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.restart(auth.Options{TrustedProxies: []string{"192.0.2.0/24"}})
	s.send("POST /api/v1/session", `{"token": "`+s.token+`"}`, 201, "X-Forwarded-For", "198.51.100.1, 203.0.113.9")
	s.call("GET /api/v1/me/sessions", "", 200).mustSay(t, `"address":"203.0.113.9"`)
}
