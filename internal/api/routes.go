package api

import (
	"net/http"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

// A route is one operation.
type route struct {
	// pattern is a method and a path, as in "GET /cases/:id".
	pattern string
	admits  auth.Access
	handle  gin.HandlerFunc
}

var (
	// anyone marks the few routes that need no caller.
	anyone = auth.Access{Role: "anyone"}

	// A route for watchers must hold a guest to their match; see [server.watched].
	watchers       = auth.Access{Role: auth.Spectator, Guests: true}
	guests         = auth.Access{Guests: true}
	spectators     = auth.Access{Role: auth.Spectator}
	reviewers      = auth.Access{Role: auth.Reviewer}
	seniors        = auth.Access{Role: auth.Senior}
	administrators = auth.Access{Role: auth.Administrator}
)

// or also admits machines that hold a scope.
func or(people auth.Access, scope auth.Scope) auth.Access {
	return auth.Access{Role: people.Role, Scope: scope}
}

// routes are those under the prefix. The table is also read from a server with
// no configuration, so making it must use none.
func (s *server) routes() []route {
	return slices.Concat(s.accessRoutes(), s.reviewRoutes(), s.replayRoutes(), s.deliveryRoutes(), s.recordRoutes(), s.frameRoutes(),
		s.assetRoutes(), s.liveRoutes(), s.watchRoutes(), s.linkRoutes(), []route{
			{"GET /detectors", reviewers, s.answer(http.StatusOK, listDetectors)},
			{"GET /openapi.json", reviewers, func(c *gin.Context) { c.Data(http.StatusOK, "application/json", OpenAPI()) }},
		})
}

// rootRoutes are where probes and scrapers look for them.
func (s *server) rootRoutes() []route {
	return []route{
		{"GET /healthz", anyone, func(c *gin.Context) { c.String(http.StatusOK, "ok\n") }},
		{"GET /readyz", anyone, s.handle(s.ready)},
		{"GET /metrics", or(administrators, auth.ReadMetrics), func(c *gin.Context) { s.metrics.handler.ServeHTTP(c.Writer, c.Request) }},
	}
}

func (s *server) addRoutes(r *gin.Engine) {
	for root, routes := range map[string][]route{"": s.rootRoutes(), prefix: s.routes()} {
		for _, route := range routes {
			method, path, _ := strings.Cut(route.pattern, " ")
			r.Handle(method, root+path, s.admit(route.admits), route.handle)
		}
	}
}
