package api

import (
	"cmp"
	"errors"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

const (
	sessionCookie = "hindsight_session"
	deviceCookie  = "hindsight_device"
)

func (s *server) sessionRoutes() []route {
	return []route{
		{"GET /signin", anyone, s.answer(http.StatusOK, s.signInWays)},
		{"POST /session", anyone, s.answer(http.StatusCreated, s.signIn)},
		{"GET /session", spectators, func(c *gin.Context) { c.JSON(http.StatusOK, caller(c)) }},
		{"DELETE /session", spectators, s.handle(s.signOut)},
		{"POST /password", anyone, s.answer(http.StatusCreated, s.acceptInvitation)},
		{"PUT /me/password", spectators, s.handle(s.changePassword)},
		{"GET /oidc/start", anyone, s.startOIDC},
		{"GET " + oidcCallback, anyone, s.finishOIDC},
	}
}

func (s *server) signInWays(*gin.Context) (any, error) {
	ways := gin.H{"password": gin.H{"min_length": auth.MinPassword, "max_length": auth.MaxPassword}, "oidc": nil}
	if s.provider != nil {
		ways["oidc"] = gin.H{"name": s.SignIn.OIDC.Name, "url": s.SignIn.PublicURL + prefix + "/oidc/start"}
	}
	return ways, nil
}

func visitor(c *gin.Context) auth.Visitor {
	address, _ := netip.ParseAddr(c.ClientIP()) // callers without one count as one caller
	device, _ := c.Cookie(deviceCookie)
	return auth.Visitor{Address: address.Unmap(), UserAgent: c.Request.UserAgent(), Device: device}
}

func (s *server) signIn(c *gin.Context) (any, error) {
	var with struct {
		Name     string `json:"name"`
		Password string `json:"password"`
		Code     string `json:"code"`
		Token    string `json:"token"`
	}
	if err := readJSON(c, &with); err != nil {
		return nil, err
	}
	ctx, v := c.Request.Context(), visitor(c)
	switch named := with.Name != "" || with.Password != ""; {
	case with.Name != "" && with.Password != "" && with.Code == "" && with.Token == "":
		admission, err := s.accounts.SignInWithPassword(ctx, v, strings.TrimSpace(with.Name), with.Password)
		return s.welcome(c, admission, err, "the name or the password is wrong")
	case with.Code != "" && with.Token == "" && !named:
		admission, err := s.accounts.SignInWithCode(ctx, v, strings.TrimSpace(with.Code))
		return s.welcome(c, admission, err, "this sign-in link has been used or has expired")
	case with.Token != "" && with.Code == "" && !named:
		admission, err := s.accounts.SignInWithToken(ctx, v, strings.TrimSpace(with.Token))
		return s.welcome(c, admission, err, "this token is unknown, has expired or has been revoked")
	}
	return nil, newProblem(http.StatusBadRequest, "send either a code or a token, or a name and a password")
}

func (s *server) acceptInvitation(c *gin.Context) (any, error) {
	var with struct {
		Code     string `json:"code"`
		Password string `json:"password"`
	}
	if err := readJSON(c, &with); err != nil {
		return nil, err
	}
	admission, err := s.accounts.AcceptInvitation(c.Request.Context(), visitor(c), strings.TrimSpace(with.Code), with.Password)
	return s.welcome(c, admission, err, "this link has been used or has expired; ask an administrator for another")
}

// welcome answers an attempt to sign in.
func (s *server) welcome(c *gin.Context, admission auth.Admission, err error, denial string) (any, error) {
	if errors.Is(err, auth.ErrDenied) {
		return nil, newProblem(http.StatusUnauthorized, "%s", denial)
	} else if err != nil {
		return nil, err
	}
	s.setCookie(c, sessionCookie, admission.Session, auth.SessionLifetime)
	if admission.Device != "" {
		s.setCookie(c, deviceCookie, admission.Device, auth.DeviceLifetime)
	}
	return admission.Account, nil
}

func (s *server) changePassword(c *gin.Context) error {
	var change struct {
		Current  string `json:"current"`
		Password string `json:"password"`
	}
	if err := readJSON(c, &change); err != nil {
		return err
	}
	device, err := s.accounts.ChangePassword(c.Request.Context(), visitor(c), caller(c), change.Current, change.Password)
	if errors.Is(err, auth.ErrDenied) {
		// Not 401, which would say that the session is over.
		return newProblem(http.StatusUnprocessableEntity, "the current password is wrong")
	} else if err != nil {
		return err
	}
	s.setCookie(c, deviceCookie, device, auth.DeviceLifetime)
	c.Status(http.StatusNoContent)
	return nil
}

func (s *server) signOut(c *gin.Context) error {
	if secret, err := c.Cookie(sessionCookie); err == nil {
		if err := s.accounts.SignOut(c.Request.Context(), secret); err != nil {
			return err
		}
	}
	s.setCookie(c, sessionCookie, "", -time.Second)
	c.Status(http.StatusNoContent)
	return nil
}

// setCookie removes the cookie when its lifetime is negative.
func (s *server) setCookie(c *gin.Context, name, value string, lifetime time.Duration) {
	cookie := &http.Cookie{
		Name: name, Value: value, Path: prefix, MaxAge: int(lifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteStrictMode,
		// The browser's own Origin tells of TLS that ends at a proxy.
		Secure: c.Request.TLS != nil || strings.HasPrefix(cmp.Or(c.GetHeader("Origin"), s.SignIn.PublicURL), "https://"),
	}
	if name == attemptCookie {
		// The way back from the provider starts on another site.
		cookie.Path, cookie.SameSite = prefix+oidcCallback, http.SameSiteLaxMode
	}
	http.SetCookie(c.Writer, cookie)
}
