package api

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func TestALengthyRouteOutlastsEveryDeadline(t *testing.T) {
	t.Parallel()
	s := &server{Config: Config{Log: slog.Default()}, roll: auth.New(desktest.New(t).Pool()).NewRoll()}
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
