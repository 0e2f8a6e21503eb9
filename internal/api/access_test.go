package api_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"
	"github.com/google/go-cmp/cmp"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/live/livetest"
)

// Who gets past a route's door.
const (
	everyone      = "everyone"
	watcher       = anyPerson + " link"
	anyPerson     = "spectator " + reviewer
	reviewer      = "reviewer senior administrator"
	senior        = "senior administrator"
	administrator = "administrator"
)

// admitted is written by hand, so that opening a route takes two decisions. A
// scope stands for the machines that hold it.
var admitted = map[string]string{
	"GET /healthz": everyone,
	"GET /readyz":  everyone,
	"GET /metrics": administrator + " metrics:read",

	"GET /api/v1/openapi.json": reviewer,
	"GET /api/v1/detectors":    reviewer,

	"GET /api/v1/signin":        everyone,
	"POST /api/v1/session":      everyone,
	"POST /api/v1/password":     everyone,
	"GET /api/v1/oidc/start":    everyone,
	"GET /api/v1/oidc/callback": everyone,

	"GET /api/v1/session":            anyPerson,
	"DELETE /api/v1/session":         anyPerson,
	"GET /api/v1/me":                 anyPerson,
	"PUT /api/v1/me/password":        anyPerson,
	"GET /api/v1/me/sessions":        anyPerson,
	"DELETE /api/v1/me/sessions/:id": anyPerson,
	"GET /api/v1/me/tokens":          anyPerson,
	"POST /api/v1/me/tokens":         anyPerson,
	"DELETE /api/v1/me/tokens/:id":   anyPerson,

	"GET /api/v1/accounts":                       administrator,
	"POST /api/v1/accounts":                      administrator,
	"GET /api/v1/accounts/:name":                 administrator,
	"PATCH /api/v1/accounts/:name":               administrator,
	"POST /api/v1/accounts/:name/link":           administrator,
	"DELETE /api/v1/accounts/:name/credentials":  administrator,
	"GET /api/v1/accounts/:name/sessions":        administrator,
	"DELETE /api/v1/accounts/:name/sessions/:id": administrator,
	"GET /api/v1/accounts/:name/tokens":          administrator,
	"POST /api/v1/accounts/:name/tokens":         administrator,
	"DELETE /api/v1/accounts/:name/tokens/:id":   administrator,

	"GET /api/v1/cases":                  reviewer,
	"GET /api/v1/cases/:id":              reviewer,
	"GET /api/v1/games":                  reviewer,
	"POST /api/v1/cases/next":            reviewer,
	"POST /api/v1/cases/:id/claim":       reviewer,
	"DELETE /api/v1/cases/:id/claim":     reviewer,
	"POST /api/v1/cases/:id/votes":       reviewer,
	"POST /api/v1/cases/:id/escalation":  reviewer,
	"POST /api/v1/cases/:id/notes":       reviewer,
	"POST /api/v1/cases":                 senior,
	"POST /api/v1/cases/:id/overturn":    senior,
	"POST /api/v1/overturns":             senior,
	"POST /api/v1/reports":               senior + " reports:write",
	"POST /api/v1/cases/:id/appeals":     senior + " appeals:write",
	"GET /api/v1/appeals/:id":            senior + " appeals:write",
	"GET /api/v1/appeals":                senior,
	"POST /api/v1/appeals/:id/decision":  senior,
	"GET /api/v1/games/:game/settings":   senior,
	"PATCH /api/v1/games/:game/settings": administrator,
	"GET /api/v1/known-answers":          administrator,
	"PUT /api/v1/known-answers/:id":      administrator,
	"DELETE /api/v1/known-answers/:id":   administrator,
	"GET /api/v1/accuracy":               administrator,

	"GET /api/v1/replays":                senior,
	"POST /api/v1/replays":               senior + " replays:write",
	"GET /api/v1/replays/:sha256":        senior + " replays:write",
	"GET /api/v1/replays/:sha256/file":   senior,
	"POST /api/v1/replays/:sha256/retry": senior,

	"GET /api/v1/assets":                administrator,
	"POST /api/v1/assets":               administrator,
	"GET /api/v1/assets/:id":            administrator,
	"GET /api/v1/assets/:id/file":       administrator,
	"PUT /api/v1/assets/:id/current":    administrator,
	"DELETE /api/v1/assets/:id/current": administrator,
	"GET /api/v1/reanalyses":            administrator,
	"POST /api/v1/reanalyses":           administrator,
	"GET /api/v1/reanalyses/:id":        administrator,
	"DELETE /api/v1/reanalyses/:id":     administrator,

	"GET /api/v1/verdicts":                                     senior + " verdicts:read",
	"GET /api/v1/webhooks":                                     administrator,
	"POST /api/v1/webhooks":                                    administrator,
	"GET /api/v1/webhooks/:id":                                 administrator,
	"PATCH /api/v1/webhooks/:id":                               administrator,
	"DELETE /api/v1/webhooks/:id":                              administrator,
	"POST /api/v1/webhooks/:id/secret":                         administrator,
	"POST /api/v1/webhooks/:id/test":                           administrator,
	"POST /api/v1/webhooks/:id/redeliver":                      administrator,
	"GET /api/v1/webhooks/:id/deliveries":                      administrator,
	"POST /api/v1/webhooks/:id/deliveries/:delivery/redeliver": administrator,

	"GET /api/v1/players":                       reviewer,
	"GET /api/v1/players/:game/:id":             reviewer + " players:read",
	"GET /api/v1/players/:game/:id/matches":     reviewer,
	"GET /api/v1/players/:game/:id/cases":       reviewer,
	"GET /api/v1/players/:game/:id/verdicts":    reviewer,
	"GET /api/v1/matches":                       reviewer,
	"GET /api/v1/matches/:game/:id":             reviewer,
	"GET /api/v1/statistics":                    senior,
	"GET /api/v1/players/:game/:id/matches.csv": senior,
	"GET /api/v1/exports/cases.csv":             senior,
	"GET /api/v1/exports/verdicts.csv":          senior,
	"GET /api/v1/exports/labels.csv":            senior,
	"GET /api/v1/exports/audit.csv":             administrator,
	"GET /api/v1/audit":                         administrator,
	"POST /api/v1/players/:game/:id/erasure":    administrator + " players:erase",

	"GET /api/v1/cases/:id/matches/:handle/overview":       reviewer,
	"GET /api/v1/cases/:id/matches/:handle/windows/:index": reviewer,
	"GET /api/v1/matches/:game/:id/overview":               reviewer,
	"GET /api/v1/matches/:game/:id/windows/:index":         reviewer,
	"GET /api/v1/meshes/:sha256":                           watcher,

	"GET /api/v1/live":                           anyPerson,
	"GET /api/v1/live/:game/:id":                 watcher,
	"GET /api/v1/live/:game/:id/overview":        watcher,
	"GET /api/v1/live/:game/:id/windows/:index":  watcher,
	"GET /api/v1/live/:game/:id/stream":          watcher,
	"GET /api/v1/watch":                          anyPerson,
	"GET /api/v1/watch/:game/:id/overview":       watcher,
	"GET /api/v1/watch/:game/:id/windows/:index": watcher,
	"GET /api/v1/link":                           "link",
	"GET /api/v1/links":                          administrator,
	"POST /api/v1/links":                         administrator,
	"DELETE /api/v1/links/:id":                   administrator,
}

var (
	roles  = []auth.Role{"spectator", "reviewer", "senior", "administrator"}
	scopes = []auth.Scope{"replays:write", "reports:write", "appeals:write", "verdicts:read", "players:read", "players:erase", "metrics:read"}
)

// A guest calls every route.
type guest struct {
	name string
	// holds is a role or scopes. It is nil for a caller who is not known.
	holds  []string
	header func() (name, value string)
}

// guests include the holder of a link to the given match.
func (s *site) guests(game, match string) []guest {
	bearer := func(token string) func() (string, string) {
		return func() (string, string) { return "Authorization", "Bearer " + token }
	}
	link := s.link(game, match)
	guests := []guest{
		{"nobody", nil, func() (string, string) { return "Accept", "*/*" }},
		{"a wrong token", nil, bearer("hst_WRONG")},
		{"a token as a cookie", nil, func() (string, string) { return "Cookie", "hindsight_session=" + s.token }},
		{"a disabled administrator", nil, bearer(s.person("gone", auth.Administrator))},
		{"a wrong link", nil, bearer("hsl_WRONG")},
		{"a link as a cookie", nil, func() (string, string) { return "Cookie", "hindsight_session=" + link }},
		{"a link", []string{"link"}, bearer(link)},
	}
	s.Exec(`UPDATE accounts SET disabled_at = now() WHERE name = 'gone'`)
	for _, role := range roles {
		token, holds := s.person(string(role), role), []string{string(role)}
		guests = append(guests, guest{holds[0] + " by token", holds, bearer(token)}, guest{holds[0] + " by session", holds, func() (string, string) {
			// Anew each time, since one route signs out.
			admission, err := s.accounts.SignInWithToken(s.t.Context(), auth.Visitor{}, token)
			check(s.t, err)
			return "Cookie", "hindsight_session=" + admission.Session
		}})
	}
	machine := func(name string, held ...auth.Scope) {
		g := guest{name: name, header: bearer(s.machine(fmt.Sprint("machine", len(guests)), held...))}
		for _, scope := range held {
			g.holds = append(g.holds, string(scope))
		}
		guests = append(guests, g)
	}
	for i, scope := range scopes {
		machine("only "+string(scope), scope)
		machine("all but "+string(scope), slices.Concat(scopes[:i], scopes[i+1:])...)
	}
	return guests
}

// A hangUp is a caller who leaves once the answer starts, which ends a stream.
type hangUp struct {
	*httptest.ResponseRecorder
	leave func()
}

func (h hangUp) WriteHeader(status int) {
	h.ResponseRecorder.WriteHeader(status)
	h.leave()
}

var routeParameter = regexp.MustCompile(`:\w+`)

// knock calls a route about a thing that does not exist, and tells how the door answered.
func (s *site) knock(route string, g guest) string {
	method, path, _ := strings.Cut(routeParameter.ReplaceAllString(route, "0"), " ")
	ctx, cancel := context.WithCancel(s.t.Context())
	defer cancel()
	request := httptest.NewRequestWithContext(ctx, method, path, nil)
	request.Header.Set(g.header())
	answer := hangUp{httptest.NewRecorder(), cancel}
	s.handler.ServeHTTP(answer, request)
	switch {
	case answer.Code == http.StatusUnauthorized:
		return "unknown"
	case answer.Code == http.StatusForbidden && strings.Contains(answer.Body.String(), "this route needs"):
		return "forbidden"
	case answer.Code == http.StatusInternalServerError:
		return answer.Body.String()
	}
	return "admitted"
}

// documented returns who the OpenAPI document admits, in the form of [admitted].
func (s *site) documented() map[string]string {
	all := map[string]string{}
	upwards := map[any]string{"spectator": anyPerson, "reviewer": reviewer, "senior": senior, "administrator": administrator}
	for path, item := range s.paths {
		operations := maps.Clone(item.(map[string]any))
		if operations["servers"] == nil {
			path = "/api/v1" + path
		}
		delete(operations, "servers")
		delete(operations, "parameters")
		for method, operation := range operations {
			var who []string
			security, stated := operation.(map[string]any)["security"].([]any)
			if stated && len(security) == 0 {
				who = append(who, everyone)
			}
			for _, way := range security {
				if role, ok := way.(map[string]any)["session"].([]any); ok {
					who = append(who, upwards[role[0]])
				} else if scope, ok := way.(map[string]any)["machine"].([]any); ok {
					who = append(who, scope[0].(string))
				} else if way.(map[string]any)["link"] != nil {
					who = append(who, "link")
				}
			}
			all[strings.ToUpper(method)+" "+placeholder.ReplaceAllString(path, ":$1")] = strings.Join(who, " ")
		}
	}
	return all
}

func TestEveryRouteAdmitsWhomItShould(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	if diff := cmp.Diff(admitted, s.documented()); diff != "" {
		t.Errorf("who may call each route (-expected +documented):\n%s", diff)
	}
	livetest.Open(t, s.Pool(), "g", "m", s.clock.Now())
	guests, unserved := s.guests("g", "m"), maps.Clone(admitted)
	for _, served := range s.handler.(*gin.Engine).Routes() {
		route := served.Method + " " + served.Path
		who, known := admitted[route]
		if !known {
			t.Errorf("%s is served, but this test does not know who may call it", route)
			continue
		}
		delete(unserved, route)
		for _, g := range guests {
			want := "forbidden"
			if who == everyone || slices.ContainsFunc(strings.Fields(who), func(one string) bool { return slices.Contains(g.holds, one) }) {
				want = "admitted"
			} else if g.holds == nil {
				want = "unknown"
			}
			if got := s.knock(route, g); got != want {
				t.Errorf("%s as %s: %s, want %s", route, g.name, got, want)
			}
		}
	}
	for route := range unserved {
		t.Errorf("%s is not served", route)
	}
}
