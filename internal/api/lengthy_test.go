package api

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

func TestALengthyRouteOutlastsEveryDeadline(t *testing.T) {
	t.Parallel()
	s := &server{Config: Config{Log: slog.Default()}, accounts: auth.New(nil)}
	r := gin.New()
	r.POST("/", s.guard, func(c *gin.Context) {
		c.Set(callerKey{}, auth.Account{})
		// As if the server's timeouts had run out.
		connection := http.NewResponseController(c.Writer)
		if connection.SetReadDeadline(time.Now()) != nil || connection.SetWriteDeadline(time.Now()) != nil {
			t.Error("the connection takes no deadline")
		}
	}, s.lengthy(func(c *gin.Context) {
		n, err := io.Copy(io.Discard, c.Request.Body)
		_, timed := c.Request.Context().Deadline()
		c.String(http.StatusOK, "%d %v %v", n, err, timed)
	}))
	service := httptest.NewServer(r)
	defer service.Close()

	response, err := service.Client().Post(service.URL, "", strings.NewReader(strings.Repeat("x", 100_000)))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if said, err := io.ReadAll(response.Body); err != nil || string(said) != "100000 <nil> false" {
		t.Errorf("got %q, %v", said, err)
	}
}

func TestAStreamEndsWithItsCallersAccess(t *testing.T) {
	t.Parallel()
	senior := auth.Account{Role: auth.Senior}
	for name, c := range map[string]struct {
		now  auth.Account
		err  error
		ends bool
	}{
		"unchanged": {now: senior},
		"outage":    {err: io.ErrUnexpectedEOF},
		"revoked":   {err: auth.ErrDenied, ends: true},
		"demoted":   {now: auth.Account{Role: auth.Reviewer}, ends: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), 2*recheckInterval)
			defer cancel()
			var ended bool
			watch(ctx, func() { ended = true }, func(context.Context) (auth.Account, error) { return c.now, c.err }, senior)
			if ended != c.ends {
				t.Errorf("%s: ended is %v", name, ended)
			}
		})
	}
}
