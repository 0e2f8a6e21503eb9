package api

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

const (
	oidcCallback = "/oidc/callback"
	// attemptCookie holds a sign-in's verifier and the page to end on.
	attemptCookie   = "hindsight_oidc"
	attemptLifetime = 10 * time.Minute
)

var errNoProvider = newProblem(http.StatusNotFound, "no identity provider is set up")

// A dashboardPath is put after the public URL, whose host its slash ends.
var dashboardPath = regexp.MustCompile(`^/[!-~]*$`)

// maxPath is in bytes. As part of the pattern it would slow every start of the program.
const maxPath = 1001

func (s *server) startOIDC(c *gin.Context) {
	if s.provider == nil {
		s.fail(c, errNoProvider)
		return
	}
	authURL, verifier, err := s.provider.Begin(c.Request.Context())
	if err != nil {
		s.turnBack(c, "unavailable", err)
		return
	}
	s.setCookie(c, attemptCookie, verifier+"."+base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, "%.1001s", c.Query("next"))), attemptLifetime)
	c.Redirect(http.StatusSeeOther, authURL)
}

// finishOIDC ends on a page of the dashboard. The browser withholds the strict
// session cookie from that navigation, which needs none, and sends it with the
// page's own requests.
func (s *server) finishOIDC(c *gin.Context) {
	if s.provider == nil {
		s.fail(c, errNoProvider)
		return
	}
	attempt, _ := c.Cookie(attemptCookie) // none fails like another browser's
	verifier, page, _ := strings.Cut(attempt, ".")
	s.setCookie(c, attemptCookie, "", -time.Second)
	if refusal := c.Query("error"); refusal != "" {
		s.turnBack(c, "refused", fmt.Errorf("%.50s: %.200s", refusal, c.Query("error_description")))
		return
	}
	identity, err := s.provider.Finish(c.Request.Context(), verifier, c.Query("state"), c.Query("code"))
	if errors.Is(err, auth.ErrInvalid) {
		s.turnBack(c, "expired", err)
		return
	} else if err != nil {
		s.turnBack(c, "unavailable", err)
		return
	}
	admission, err := s.accounts.SignInWithIdentity(c.Request.Context(), visitor(c), identity)
	if errors.Is(err, auth.ErrDenied) {
		s.turnBack(c, "denied", fmt.Errorf("%.100s is disabled, or in no group of the claim %s that has a role", identity.Subject, s.SignIn.OIDC.Claim))
		return
	} else if err != nil {
		s.turnBack(c, "unavailable", err)
		return
	}
	s.setCookie(c, sessionCookie, admission.Session, auth.SessionLifetime)
	next, err := base64.RawURLEncoding.DecodeString(page)
	if err != nil || len(next) > maxPath || !dashboardPath.Match(next) {
		next = []byte("/")
	}
	c.Redirect(http.StatusSeeOther, s.SignIn.PublicURL+string(next))
}

// turnBack sends the browser to the sign-in page with one of a few fixed words,
// and gives the operator the cause.
func (s *server) turnBack(c *gin.Context, word string, cause error) {
	s.Log.Warn("an OIDC sign-in failed", "outcome", word, "error", cause)
	c.Redirect(http.StatusSeeOther, s.SignIn.PublicURL+"/signin?error="+word)
}
