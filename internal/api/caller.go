package api

import (
	"errors"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

type callerKey struct{}

// admit turns away callers who lack an access. Nothing is cached, so a change to
// an account holds from its next request, in every process.
func (s *server) admit(access auth.Access) gin.HandlerFunc {
	return s.handle(func(c *gin.Context) error {
		if access == anyone {
			return nil
		}
		account, err := s.identify(c)
		switch {
		case errors.Is(err, auth.ErrDenied):
			return newProblem(http.StatusUnauthorized, "sign in, or send a valid token as Authorization: Bearer TOKEN")
		case err != nil:
			return err
		case !account.May(access):
			return newProblem(http.StatusForbidden, "this route needs %s", access)
		}
		c.Set(callerKey{}, account)
		return nil
	})
}

// caller returns the account that was admitted.
func caller(c *gin.Context) auth.Account { return c.MustGet(callerKey{}).(auth.Account) }

func bearer(c *gin.Context) (token string, ok bool) {
	scheme, token, _ := strings.Cut(c.GetHeader("Authorization"), " ")
	return strings.TrimSpace(token), strings.EqualFold(scheme, "Bearer")
}

// identify looks the request's credential up. It never falls back from a bad
// token to the cookie: a request with a token has been let past the check for
// cross-origin writes.
func (s *server) identify(c *gin.Context) (auth.Account, error) {
	if secret, ok := bearer(c); ok {
		return s.accounts.ByBearer(c.Request.Context(), secret)
	}
	secret, _ := c.Cookie(sessionCookie) // no cookie is denied like a wrong one
	return s.accounts.BySession(c.Request.Context(), secret)
}
