package api

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

func (s *server) accessRoutes() []route {
	return slices.Concat(s.sessionRoutes(), s.holderRoutes("/me", spectators), s.holderRoutes("/accounts/:name", administrators), []route{
		{"GET /accounts", administrators, s.answer(http.StatusOK, s.listAccounts)},
		{"POST /accounts", administrators, s.withLink(s.createAccount)},
		{"PATCH /accounts/:name", administrators, s.answer(http.StatusOK, s.changeAccount)},
		{"POST /accounts/:name/link", administrators, s.withLink(s.invite)},
		{"DELETE /accounts/:name/credentials", administrators, s.handle(s.revokeAccount)},
	})
}

// holderRoutes are what people do to their own account, and administrators to any.
func (s *server) holderRoutes(path string, access auth.Access) []route {
	return []route{
		{"GET " + path, access, s.answer(http.StatusOK, s.getAccount)},
		{"GET " + path + "/sessions", access, s.answer(http.StatusOK, s.listSessions)},
		{"DELETE " + path + "/sessions/:id", access, s.revokeWith(s.accounts.RevokeSession)},
		{"GET " + path + "/tokens", access, s.answer(http.StatusOK, s.listTokens)},
		{"POST " + path + "/tokens", access, s.answer(http.StatusCreated, s.issueToken)},
		{"DELETE " + path + "/tokens/:id", access, s.revokeWith(s.accounts.RevokeToken)},
	}
}

// accountName returns the account that a request is about.
func accountName(c *gin.Context) string {
	if _, named := c.Params.Get("name"); named {
		return param(c, "name")
	}
	return caller(c).Name
}

// withLink is answer for a body whose link gets copied from a terminal, where an
// escaped ampersand would break it.
func (s *server) withLink(h func(*gin.Context) (any, error)) gin.HandlerFunc {
	return s.handle(func(c *gin.Context) error {
		body, err := h(c)
		if err == nil {
			c.PureJSON(http.StatusCreated, body)
		}
		return err
	})
}

func (s *server) listAccounts(c *gin.Context) (any, error) {
	accounts, err := s.accounts.List(c.Request.Context())
	return gin.H{"items": accounts}, err
}

func (s *server) getAccount(c *gin.Context) (any, error) {
	return s.accounts.Profile(c.Request.Context(), accountName(c))
}

func (s *server) createAccount(c *gin.Context) (any, error) {
	var wanted struct {
		Name string    `json:"name"`
		Role auth.Role `json:"role"`
	}
	if err := readJSON(c, &wanted); err != nil {
		return nil, err
	}
	account, link, err := s.accounts.Create(c.Request.Context(), caller(c), strings.TrimSpace(wanted.Name), wanted.Role)
	created := gin.H{"account": account}
	if link != "" {
		created["link"] = s.SignIn.PublicURL + link
	}
	return created, err
}

func (s *server) changeAccount(c *gin.Context) (any, error) {
	var change auth.Change
	if err := readJSON(c, &change); err != nil {
		return nil, err
	}
	return s.accounts.Change(c.Request.Context(), caller(c), accountName(c), change)
}

func (s *server) invite(c *gin.Context) (any, error) {
	link, err := s.accounts.Invite(c.Request.Context(), caller(c), accountName(c))
	return gin.H{"link": s.SignIn.PublicURL + link}, err
}

func (s *server) revokeAccount(c *gin.Context) error {
	c.Status(http.StatusNoContent) // an error replaces it
	return s.accounts.Revoke(c.Request.Context(), caller(c), accountName(c))
}

func (s *server) listSessions(c *gin.Context) (any, error) {
	sessions, err := s.accounts.Sessions(c.Request.Context(), caller(c), accountName(c))
	return gin.H{"items": sessions}, err
}

func (s *server) listTokens(c *gin.Context) (any, error) {
	tokens, err := s.accounts.Tokens(c.Request.Context(), accountName(c))
	return gin.H{"items": tokens}, err
}

func (s *server) issueToken(c *gin.Context) (any, error) {
	var request auth.TokenRequest
	if err := readJSON(c, &request); err != nil {
		return nil, err
	}
	return s.accounts.IssueToken(c.Request.Context(), caller(c), accountName(c), request)
}

func (s *server) revokeWith(revoke func(ctx context.Context, by auth.Account, name string, id int64) error) gin.HandlerFunc {
	return s.handle(func(c *gin.Context) error {
		id, _ := strconv.ParseInt(c.Param("id"), 10, 64) // what is no number is not found
		c.Status(http.StatusNoContent)                   // an error replaces it
		return revoke(c.Request.Context(), caller(c), accountName(c), id)
	})
}
