package api_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/oauth2-proxy/mockoidc"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

const publicURL = "https://review.example"

// A federation is a site with an identity provider on loopback.
type federation struct {
	*site
	provider *mockoidc.MockOIDC
}

func newFederation(t *testing.T) federation {
	t.Helper()
	provider, err := mockoidc.Run()
	check(t, err)
	t.Cleanup(func() { check(t, provider.Shutdown()) })
	s := newSite(t)
	s.restart(auth.Options{PublicURL: publicURL, OIDC: auth.OIDCOptions{
		Issuer: provider.Issuer(), ClientID: provider.ClientID, ClientSecret: provider.ClientSecret, Name: "Studio",
		Scopes: []string{"profile", "email", "groups"}, Claim: "groups", Reviewers: []string{"mods"}, Seniors: []string{"leads"},
	}})
	return federation{s, provider}
}

func member(subject, name string, groups ...string) *mockoidc.MockUser {
	return &mockoidc.MockUser{Subject: subject, PreferredUsername: name, Email: "shared@example.com", EmailVerified: true, Groups: groups}
}

// begin starts an attempt, and returns its cookie and its query to the provider.
func (f federation) begin(next string) (string, url.Values) {
	f.t.Helper()
	started := f.send("GET /api/v1/oidc/start?next="+url.QueryEscape(next), "", 303)
	if cookie := started.cookie(f.t); cookie.SameSite != http.SameSiteLaxMode || !cookie.HttpOnly || !cookie.Secure {
		f.t.Errorf("the attempt's cookie is %s", cookie)
	}
	to, err := url.Parse(started.Header().Get("Location"))
	check(f.t, err)
	return started.cookies(), to.Query()
}

// finish takes a user to the provider and back, and returns where they end and their cookies.
func (f federation) finish(user mockoidc.User, attempt string, query url.Values) (page, cookies string) {
	f.t.Helper()
	f.provider.QueueUser(user)
	request, err := http.NewRequestWithContext(f.t.Context(), http.MethodGet, f.provider.AuthorizationEndpoint()+"?"+query.Encode(), nil)
	check(f.t, err)
	response, err := http.DefaultTransport.RoundTrip(request)
	check(f.t, err)
	defer response.Body.Close()
	back := f.send("GET "+response.Header.Get("Location"), "", 303, "Cookie", attempt, "Sec-Fetch-Site", "cross-site")
	return back.Header().Get("Location"), back.cookies()
}

func (f federation) visit(user mockoidc.User, next, want string) (cookies string) {
	f.t.Helper()
	attempt, query := f.begin(next)
	page, cookies := f.finish(user, attempt, query)
	if page != publicURL+want {
		f.t.Fatalf("%s ended on %s, want %s", user.ID(), page, want)
	}
	return cookies
}

func TestGroupsDecideWhoGetsInAndAsWhat(t *testing.T) {
	t.Parallel()
	f := newFederation(t)
	f.send("GET /api/v1/signin", "", 200).mustSay(t, `{"name":"Studio","url":"https://review.example/api/v1/oidc/start"}`)
	f.visit(member("0", "stranger", "players"), "", "/signin?error=denied")
	f.call("GET /api/v1/accounts/stranger", "", 404)

	ann := f.visit(member("1", "ann", "mods"), "/cases/7?tab=a", "/cases/7?tab=a")
	f.send("GET /api/v1/session", "", 200, "Cookie", ann).mustSay(t, `{"name":"ann","role":"reviewer"}`)
	f.visit(member("1", "renamed", "mods", "leads"), "@other.example", "/")
	f.send("GET /api/v1/session", "", 200, "Cookie", ann).mustSay(t, `{"name":"ann","role":"senior"}`)

	// Nothing local gets round the provider.
	f.send("PUT /api/v1/me/password", `{"password": "`+password+`"}`, 409, "Cookie", ann)
	f.call("POST /api/v1/accounts/ann/link", "", 409)
	f.call("PATCH /api/v1/accounts/ann", `{"role": "administrator"}`, 409)
	token := f.send("POST /api/v1/me/tokens", `{"name": "script"}`, 201, "Cookie", ann).json["secret"].(string)
	f.send("POST /api/v1/session", `{"token": "`+token+`"}`, 409)
	f.Exec(`UPDATE accounts SET signed_in_at = now() - interval '31 days'`)
	f.as(token, "GET /api/v1/me", "", 401)
	f.visit(member("1", "ann", "leads"), "", "/")
	f.as(token, "GET /api/v1/me", "", 200)

	f.visit(member("1", "ann"), "", "/signin?error=denied")
	f.as(token, "GET /api/v1/me", "", 401)
	f.call("PATCH /api/v1/accounts/ann", `{"disabled": true}`, 200)
	f.visit(member("1", "ann", "leads"), "", "/signin?error=denied")
}

func TestANameOrAnEmailAddressFindsNoAccount(t *testing.T) {
	t.Parallel()
	f := newFederation(t)
	for _, c := range []struct{ subject, wish, gets string }{
		{"1", "Admin", `"Admin-`},
		{"2", "moderator", `"moderator-`},
		{"3", "", `"shared@example.com"`},
		{"4", "", `"shared@example.com-`},
		{"5", "=<b>\nx", `"b-x"`},
	} {
		cookies := f.visit(member(c.subject, c.wish, "mods"), "", "/")
		f.send("GET /api/v1/session", "", 200, "Cookie", cookies).mustSay(t, `"name":`+c.gets)
	}
}

func TestAnAttemptIsBoundToItsBrowser(t *testing.T) {
	t.Parallel()
	f := newFederation(t)
	_, other := f.begin("")
	for parameter, word := range map[string]string{"state": "expired", "nonce": "unavailable", "code_challenge": "unavailable"} {
		attempt, query := f.begin("")
		query.Set(parameter, other.Get(parameter))
		if page, cookies := f.finish(member("1", "ann", "mods"), attempt, query); !strings.HasSuffix(page, word) || strings.Contains(cookies, "session") {
			t.Errorf("another attempt's %s ended on %s with %s", parameter, page, cookies)
		}
	}
	if page, _ := f.finish(member("1", "ann", "mods"), "", other); !strings.HasSuffix(page, "expired") {
		t.Errorf("a browser that began nothing ended on %s", page)
	}
	f.call("GET /api/v1/accounts/ann", "", 404)
}

func TestAProviderThatIsDownStopsNothingElse(t *testing.T) {
	t.Parallel()
	f := newFederation(t)
	f.provider.QueueError(&mockoidc.ServerError{Code: http.StatusServiceUnavailable})
	if page := f.send("GET /api/v1/oidc/start", "", 303).Header().Get("Location"); page != publicURL+"/signin?error=unavailable" {
		t.Errorf("the outage ended on %s", page)
	}
	f.send("POST /api/v1/session", `{"token": "`+f.token+`"}`, 201)
	f.visit(member("1", "ann", "mods"), "", "/")
}
