package api

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

const (
	// stallTimeout is how long one read or write of a lengthy request may block.
	stallTimeout = 30 * time.Second
	// recheckInterval is how long a lengthy request can outlast its caller's access.
	recheckInterval = 5 * time.Second
)

// untimedKey holds the request's context from before guard gave it a deadline.
type untimedKey struct{}

// lengthy frees an upload or a stream from the request's deadline and from the
// server's. It still ends when the peer stalls, and its context ends when the
// caller's credential is revoked or their role changes.
func (s *server) lengthy(h gin.HandlerFunc) gin.HandlerFunc {
	return func(c *gin.Context) {
		ctx, cancel := context.WithCancel(c.MustGet(untimedKey{}).(context.Context))
		defer cancel()
		go watch(ctx, cancel, s.identifier(c), caller(c))

		connection := http.NewResponseController(c.Writer)
		c.Request = c.Request.WithContext(ctx)
		if c.Request.Body != http.NoBody {
			c.Request.Body = &steadyBody{ReadCloser: c.Request.Body, connection: connection, cancelled: ctx.Err}
		}
		writer := steadyWriter{c.Writer, connection}
		c.Writer = writer
		defer writer.extend() // for what net/http writes after the handler
		h(c)
	}
}

// watch calls end once the caller is no longer who they were. An outage of the
// database is no reason to.
func watch(ctx context.Context, end func(), identify func(context.Context) (auth.Account, error), was auth.Account) {
	for ticks := time.Tick(recheckInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		if now, err := identify(ctx); errors.Is(err, auth.ErrDenied) || err == nil && now.Role != was.Role {
			end()
		}
	}
}

// A steadyBody gives each read a deadline of its own. Here and in steadyWriter,
// a connection that cannot take a deadline has none to lift.
type steadyBody struct {
	io.ReadCloser
	connection *http.ResponseController
	cancelled  func() error
	ended      bool
}

func (b *steadyBody) Read(p []byte) (int, error) {
	if err := b.cancelled(); err != nil {
		return 0, err
	}
	// After the body, a read deadline that passed would cancel the request.
	if !b.ended {
		_ = b.connection.SetReadDeadline(time.Now().Add(stallTimeout))
	}
	n, err := b.ReadCloser.Read(p)
	b.ended = err != nil
	return n, err
}

// A steadyWriter gives each write a deadline of its own.
type steadyWriter struct {
	gin.ResponseWriter
	connection *http.ResponseController
}

func (w steadyWriter) extend() { _ = w.connection.SetWriteDeadline(time.Now().Add(stallTimeout)) }

func (w steadyWriter) Write(p []byte) (int, error) {
	w.extend()
	return w.ResponseWriter.Write(p)
}

func (w steadyWriter) WriteString(text string) (int, error) {
	w.extend()
	return w.ResponseWriter.WriteString(text)
}

func (w steadyWriter) Flush() {
	w.extend()
	w.ResponseWriter.Flush()
}

// Unwrap serves [http.ResponseController].
func (w steadyWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
