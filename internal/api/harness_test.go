package api_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/nats-io/nats.go"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/hindsight-anticheat/hindsight/internal/api"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/live/livetest"
)

func TestMain(m *testing.M) {
	if orders := os.Getenv(crowdVariable); orders != "" {
		beCrowd(orders)
	}
	embeddedtest.Main(m)
}

var check = desktest.Check

// A site is the API on a desk of its own. Every JSON answer that passes
// through it is held to the OpenAPI document.
type site struct {
	*desktest.Desk
	t        *testing.T
	handler  http.Handler
	nats     *nats.Conn
	accounts *auth.Accounts
	clock    *livetest.Clock
	token    string
	paths    map[string]any
	schemas  *jsonschema.Compiler
}

func newSite(t *testing.T) *site {
	t.Helper()
	s := &site{Desk: desktest.New(t), t: t, clock: livetest.NewClock(), schemas: jsonschema.NewCompiler()}
	var err error
	s.nats, err = nats.Connect(embeddedtest.NATS(t))
	check(t, err)
	t.Cleanup(s.nats.Close)
	s.accounts = auth.New(s.Pool())
	s.token, err = s.accounts.Bootstrap(t.Context(), "")
	check(t, err)
	s.restart(auth.Options{})

	var document map[string]any
	check(t, json.Unmarshal(api.OpenAPI(), &document))
	// Closed objects make a field that the document lacks an error too.
	for _, schema := range document["components"].(map[string]any)["schemas"].(map[string]any) {
		schema.(map[string]any)["additionalProperties"] = false
	}
	s.paths = document["paths"].(map[string]any)
	s.schemas.AssertFormat()
	check(t, s.schemas.AddResource("openapi.json", document))
	return s
}

// restart serves the same desk with other choices about signing in.
func (s *site) restart(signIn auth.Options) {
	s.handler = api.New(api.Config{
		Store: s.Store, NATS: s.nats, SignIn: signIn, Log: slog.New(slog.NewTextHandler(s.t.Output(), nil)),
		SigningKey: signingKey, Clock: s.clock.Now,
		Dashboard: fstest.MapFS{"index.html": {Data: []byte("the page")}, "assets/app-1a2b.js": {Data: []byte("the script")}},
	})
}

// person adds an account and returns a personal token of theirs.
func (s *site) person(name string, role auth.Role) string {
	s.t.Helper()
	return s.holder(name, string(role), nil)
}

// machine adds a machine and returns its token.
func (s *site) machine(name string, scopes ...auth.Scope) string {
	s.t.Helper()
	return s.holder(name, "machine", scopes)
}

// link returns the secret of a new link to a match.
func (s *site) link(game, match string) string {
	s.t.Helper()
	return s.call("POST /api/v1/links", fmt.Sprintf(`{"game": %q, "match": %q}`, game, match), http.StatusCreated).json["secret"].(string)
}

func (s *site) holder(name, role string, scopes []auth.Scope) string {
	s.t.Helper()
	token := "hst_" + rand.Text()
	s.Exec(`
		WITH account AS (INSERT INTO accounts (name, role) VALUES ($1, $2) RETURNING id)
		INSERT INTO credentials (hash, account_id, kind, scopes)
		SELECT sha256(convert_to($3, 'UTF8')), id, 'token', coalesce($4::text[], '{}') FROM account`, name, role, token, scopes)
	return token
}

type reply struct {
	*httptest.ResponseRecorder
	json map[string]any
}

// call makes a request, such as "GET /healthz", with the administrator's token.
func (s *site) call(request, body string, want int) reply {
	s.t.Helper()
	return s.as(s.token, request, body, want)
}

// as makes a request with a token.
func (s *site) as(token, request, body string, want int) reply {
	s.t.Helper()
	return s.send(request, body, want, "Authorization", "Bearer "+token)
}

// send makes a request with only the given headers, as names and values in turn.
func (s *site) send(request, body string, want int, headers ...string) reply {
	s.t.Helper()
	method, target, _ := strings.Cut(request, " ")
	req := httptest.NewRequestWithContext(s.t.Context(), method, target, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	r := reply{ResponseRecorder: httptest.NewRecorder()}
	s.handler.ServeHTTP(r.ResponseRecorder, req)
	if r.Code != want {
		s.t.Fatalf("%s %.80s: got %d %s, want %d", request, body, r.Code, r.Body, want)
	}

	var pointer string
	switch kind := r.Header().Get("Content-Type"); {
	case r.Code >= http.StatusBadRequest:
		if kind != "application/problem+json" {
			s.t.Errorf("%s: the error is %s", request, kind)
		}
		pointer = "/components/schemas/Problem"
	case strings.HasPrefix(kind, "application/json"):
		path := strings.ReplaceAll(s.template(req.URL.EscapedPath()), "/", "~1")
		pointer = fmt.Sprintf("/paths/%s/%s/responses/%d/content/application~1json/schema", url.PathEscape(path), strings.ToLower(method), r.Code)
	default:
		return r
	}
	schema, err := s.schemas.Compile("openapi.json#" + pointer)
	check(s.t, err)
	check(s.t, json.Unmarshal(r.Body.Bytes(), &r.json))
	check(s.t, schema.Validate(r.json))
	return r
}

var placeholder = regexp.MustCompile(`\{(\w+)\}`)

// template returns the document's name for a path.
func (s *site) template(path string) string {
	for name := range s.paths {
		if regexp.MustCompile("^/api/v1" + placeholder.ReplaceAllString(name, "[^/]+") + "$").MatchString(path) {
			return name
		}
	}
	return path
}

func (r reply) mustSay(t *testing.T, text string) {
	t.Helper()
	if !strings.Contains(r.Body.String(), text) {
		t.Errorf("%q is not in %s", text, r.Body)
	}
}
