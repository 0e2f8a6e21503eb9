// Package api is the review desk over HTTP: the routes that [OpenAPI]
// describes, and the dashboard.
package api

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/nats-io/nats.go"
	"github.com/prometheus/client_golang/prometheus"
	"gocloud.dev/blob"

	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/live"
	"github.com/hindsight-anticheat/hindsight/internal/live/hub"
	"github.com/hindsight-anticheat/hindsight/internal/webhook"
)

const (
	prefix = "/api/v1"
	// requestTimeout turns a database that hangs into a 503.
	requestTimeout = 15 * time.Second
	// contentPolicy lets a page load only its own files, and nothing inline.
	contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; " +
		"connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

// In its default mode gin writes to standard output, which is for results.
func init() { gin.SetMode(gin.ReleaseMode) }

// Config is what the routes serve. Store, NATS, Dashboard, Log and SigningKey are required.
type Config struct {
	Store *cases.Store
	// NATS holds the evidence store and the assets.
	NATS *nats.Conn
	// Archive is the bucket that keeps evidence, if one does.
	Archive *blob.Bucket
	// Dashboard has index.html at its root and hashed files under assets/.
	Dashboard fs.FS
	Log       *slog.Logger
	// SignIn has passed its Check.
	SignIn auth.Options
	// SigningKey signs the verdict events.
	SigningKey ed25519.PrivateKey
	// WebhookNetworks are the private ones that webhooks may reach, if any.
	WebhookNetworks webhook.Networks
	// Metrics is what /metrics serves, and gains the API's own. With nil it makes one.
	Metrics *prometheus.Registry
	// Stopping ends the spectators' streams, for which a shutdown would wait in vain.
	Stopping context.Context
	// Clock is that of the live delay, for tests. With nil it is Postgres's.
	Clock func() time.Time
}

type server struct {
	Config
	accounts *auth.Accounts
	roll     *auth.Roll
	assets   assets.Index
	provider *auth.Provider // nil without OIDC
	live     *live.Store
	hub      *hub.Hub
	metrics  *metrics
	views    *evidence.Cache
	origins  http.CrossOriginProtection
}

// New returns the handler of every route.
func New(config Config) http.Handler {
	s := &server{Config: config, accounts: auth.New(config.Store.Pool()), live: live.NewStore(config.Store.Pool(), config.Clock)}
	s.hub = hub.New(s.live, config.Store, config.Log)
	s.metrics = s.newMetrics()
	s.roll = s.accounts.NewRoll()
	s.assets = assets.NewIndex(config.Store.Pool())
	s.views = evidence.NewCache(viewCacheBytes, s.fetchView)

	if config.SignIn.OIDC.Issuer != "" {
		s.provider = auth.NewProvider(config.SignIn.OIDC, config.SignIn.PublicURL+prefix+oidcCallback)
	}

	r := gin.New()
	// By default gin believes anyone about their address, which throttling goes by.
	r.RemoteIPHeaders = []string{"X-Forwarded-For"}
	if err := r.SetTrustedProxies(config.SignIn.TrustedProxies); err != nil {
		panic(fmt.Sprintf("api: unchecked options: %v", err))
	}
	r.HandleMethodNotAllowed = true
	r.RedirectTrailingSlash = false
	// An id may hold a slash. See param for why gin does not unescape it.
	r.UseEscapedPath, r.UnescapePathValues = true, false
	r.Use(s.metrics.observe, s.guard)
	r.NoRoute(s.handle(s.dashboard))
	r.NoMethod(s.handle(func(c *gin.Context) error {
		return newProblem(http.StatusMethodNotAllowed, "this path takes %s", c.Writer.Header().Get("Allow"))
	}))

	s.addRoutes(r)
	return r
}

// guard gives every request its security headers, its deadline and a net under
// a panic, and refuses a write that another site's page made a browser send.
func (s *server) guard(c *gin.Context) {
	defer func() {
		if cause := recover(); cause == any(http.ErrAbortHandler) {
			panic(cause) // net/http breaks the connection, as the handler asks
		} else if cause != nil {
			s.Log.Error("a handler panicked", "route", c.FullPath(), "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			s.fail(c, errInternal)
		}
	}()
	c.Header("Content-Security-Policy", contentPolicy)
	c.Header("X-Content-Type-Options", "nosniff")
	c.Header("Referrer-Policy", "same-origin")
	c.Header("Cross-Origin-Opener-Policy", "same-origin")
	c.Header("Cross-Origin-Resource-Policy", "same-origin")
	c.Header("Cache-Control", "no-store")

	// A token is never sent on a browser's own initiative, as a cookie is.
	if _, ok := bearer(c); !ok && s.origins.Check(c.Request) != nil {
		s.fail(c, newProblem(http.StatusForbidden, "a page of another origin may not make this request"))
		return
	}
	c.Set(untimedKey{}, c.Request.Context())
	ctx, cancel := context.WithTimeout(c.Request.Context(), requestTimeout)
	defer cancel()
	c.Request = c.Request.WithContext(ctx)
	c.Next()
}

func (s *server) ready(c *gin.Context) error {
	if err := s.Store.Ping(c.Request.Context()); err != nil {
		return err
	}
	if !s.dependencies().NATSAnswers(c.Request.Context()) {
		return newProblem(http.StatusServiceUnavailable, "NATS is unavailable; verdicts wait in the outbox")
	}
	c.String(http.StatusOK, "ok\n")
	return nil
}
