package api

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

const sessionCookie = "hindsight_session"

type callerKey struct{}

func (s *server) accessRoutes() []route {
	return []route{
		{"POST /session", anyone, s.handle(s.signIn)},
		{"GET /session", reviewers, func(c *gin.Context) { c.JSON(http.StatusOK, caller(c)) }},
		{"DELETE /session", reviewers, s.handle(s.signOut)},
	}
}

// admit turns away callers who lack an access.
func (s *server) admit(access auth.Access) gin.HandlerFunc {
	return s.handle(func(c *gin.Context) error {
		if access == anyone {
			return nil
		}
		if err := s.authenticate(c); err != nil {
			return err
		}
		if !caller(c).May(access) {
			return newProblem(http.StatusForbidden, "this needs the role %s", access.Role)
		}
		return nil
	})
}

// caller returns the account that authenticate found.
func caller(c *gin.Context) auth.Account { return c.MustGet(callerKey{}).(auth.Account) }

func bearer(c *gin.Context) (token string, ok bool) {
	scheme, token, _ := strings.Cut(c.GetHeader("Authorization"), " ")
	return strings.TrimSpace(token), strings.EqualFold(scheme, "Bearer")
}

// identifier returns the look-up of the request's credential. It never falls
// back from a bad token to the cookie: a request with a token has been let past
// the check for cross-origin writes.
func (s *server) identifier(c *gin.Context) func(context.Context) (auth.Account, error) {
	lookUp := s.accounts.ByToken
	secret, ok := bearer(c)
	if !ok {
		lookUp = s.accounts.BySession
		secret, _ = c.Cookie(sessionCookie) // no cookie is denied like a wrong one
	}
	return func(ctx context.Context) (auth.Account, error) { return lookUp(ctx, secret) }
}

func (s *server) authenticate(c *gin.Context) error {
	account, err := s.identifier(c)(c.Request.Context())
	if errors.Is(err, auth.ErrDenied) {
		return newProblem(http.StatusUnauthorized, "sign in, or send a valid token as Authorization: Bearer TOKEN")
	} else if err != nil {
		return err
	}
	c.Set(callerKey{}, account)
	return nil
}

func (s *server) signIn(c *gin.Context) error {
	var with struct {
		Code  string `json:"code"`
		Token string `json:"token"`
	}
	if err := readJSON(c, &with); err != nil {
		return err
	}
	if (with.Code == "") == (with.Token == "") {
		return newProblem(http.StatusBadRequest, "send either a code or a token")
	}
	signIn, secret, denial := s.accounts.SignInWithToken, with.Token, "this token is unknown or has been revoked"
	if with.Code != "" {
		signIn, secret, denial = s.accounts.SignInWithCode, with.Code, "this sign-in link has been used or has expired"
	}
	account, session, err := signIn(c.Request.Context(), strings.TrimSpace(secret))
	if errors.Is(err, auth.ErrDenied) {
		return newProblem(http.StatusUnauthorized, "%s", denial)
	} else if err != nil {
		return err
	}
	setSession(c, session, int(auth.SessionLifetime.Seconds()))
	c.JSON(http.StatusCreated, account)
	return nil
}

func (s *server) signOut(c *gin.Context) error {
	if secret, err := c.Cookie(sessionCookie); err == nil {
		if err := s.accounts.SignOut(c.Request.Context(), secret); err != nil {
			return err
		}
	}
	setSession(c, "", -1)
	c.Status(http.StatusNoContent)
	return nil
}

func setSession(c *gin.Context, secret string, maxAge int) {
	http.SetCookie(c.Writer, &http.Cookie{
		Name:     sessionCookie,
		Value:    secret,
		Path:     prefix,
		MaxAge:   maxAge,
		HttpOnly: true,
		SameSite: http.SameSiteStrictMode,
		// The browser's own Origin tells of TLS that ends at a proxy.
		Secure: c.Request.TLS != nil || strings.HasPrefix(c.GetHeader("Origin"), "https://"),
	})
}
