package api

import (
	"net/http"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

// A route is one operation under the API's prefix.
type route struct {
	// pattern is a method and a path, as in "GET /cases/:id".
	pattern string
	admits  auth.Access
	handle  gin.HandlerFunc
}

var (
	// anyone marks the few routes by which a caller signs in.
	anyone = auth.Access{Role: "anyone"}

	reviewers      = auth.Access{Role: auth.Reviewer}
	seniors        = auth.Access{Role: auth.Senior}
	administrators = auth.Access{Role: auth.Administrator}
)

// or also admits machines that hold a scope.
func or(people auth.Access, scope auth.Scope) auth.Access {
	return auth.Access{Role: people.Role, Scope: scope}
}

func (s *server) addRoutes(r *gin.Engine) {
	r.GET("/healthz", func(c *gin.Context) { c.String(http.StatusOK, "ok\n") })
	r.GET("/readyz", s.handle(s.ready))
	r.GET("/metrics", s.admit(or(administrators, auth.ReadMetrics)), gin.WrapH(s.metrics.handler))

	for _, route := range slices.Concat(s.accessRoutes(), s.reviewRoutes(), s.replayRoutes(), s.deliveryRoutes(), s.recordRoutes(), []route{
		{"GET /detectors", reviewers, s.answer(http.StatusOK, listDetectors)},
		{"GET /openapi.json", reviewers, func(c *gin.Context) { c.Data(http.StatusOK, "application/json", OpenAPI()) }},
	}) {
		method, path, _ := strings.Cut(route.pattern, " ")
		r.Handle(method, prefix+path, s.admit(route.admits), route.handle)
	}
}
