package api

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/live"
)

// A problemError is an RFC 9457 problem document.
type problemError struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail"`
}

func (p problemError) Error() string { return p.Detail }

func newProblem(status int, format string, args ...any) problemError {
	return problemError{"about:blank", http.StatusText(status), status, fmt.Sprintf(format, args...)}
}

// What the caller learns of trouble that is ours. The cause goes to the log.
var (
	errInternal    = newProblem(http.StatusInternalServerError, "something went wrong; the server's log has the cause")
	errUnavailable = newProblem(http.StatusServiceUnavailable, "the database is unavailable; try again shortly")
)

// handle adapts a handler that returns its failure.
func (s *server) handle(h func(*gin.Context) error) gin.HandlerFunc {
	return func(c *gin.Context) {
		if err := h(c); err != nil {
			s.fail(c, err)
		}
	}
}

// answer adapts a handler that returns its JSON body.
func (s *server) answer(status int, h func(*gin.Context) (any, error)) gin.HandlerFunc {
	return s.handle(func(c *gin.Context) error {
		body, err := h(c)
		if err == nil {
			c.JSON(status, body)
		}
		return err
	})
}

func (s *server) fail(c *gin.Context, err error) {
	p, explained := errors.AsType[problemError](err)
	throttled, isThrottled := errors.AsType[auth.ThrottledError](err)
	switch {
	case explained:
	case isThrottled:
		p = newProblem(http.StatusTooManyRequests, "%v", err)
		c.Header("Retry-After", strconv.Itoa(throttled.Seconds()))
	case errors.Is(err, cases.ErrNotFound), errors.Is(err, auth.ErrNotFound), errors.Is(err, live.ErrNotFound):
		p = newProblem(http.StatusNotFound, "%v", err)
	case errors.Is(err, cases.ErrRemoved):
		p = newProblem(http.StatusGone, "%v", err)
	case errors.Is(err, cases.ErrForbidden):
		p = newProblem(http.StatusForbidden, "%v", err)
	case errors.Is(err, cases.ErrConflict), errors.Is(err, auth.ErrConflict):
		p = newProblem(http.StatusConflict, "%v", err)
	case errors.Is(err, cases.ErrInvalid) && c.Request.Method == http.MethodGet:
		p = newProblem(http.StatusBadRequest, "%v", err)
	case errors.Is(err, cases.ErrInvalid), errors.Is(err, auth.ErrInvalid):
		p = newProblem(http.StatusUnprocessableEntity, "%v", err)
	default:
		s.Log.Error("a request failed", "method", c.Request.Method, "route", c.FullPath(), "error", err)
		p = errUnavailable
		if ourMistake(err) {
			p = errInternal
		}
	}
	switch p.Status {
	case http.StatusUnauthorized:
		c.Header("WWW-Authenticate", "Bearer")
	case http.StatusServiceUnavailable:
		c.Header("Retry-After", "2")
	}
	c.Header("Content-Type", "application/problem+json")
	c.AbortWithStatusJSON(p.Status, p)
}

// ourMistake reports whether Postgres objected to a statement's values,
// constraints or syntax, which no retry will cure.
func ourMistake(err error) bool {
	e, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (strings.HasPrefix(e.Code, "22") || strings.HasPrefix(e.Code, "23") || strings.HasPrefix(e.Code, "42"))
}
