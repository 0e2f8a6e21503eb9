package api

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"
)

// stallTimeout is how long one read or write of a lengthy request may block.
const stallTimeout = 30 * time.Second

// untimedKey holds the request's context from before guard gave it a deadline.
type untimedKey struct{}

// untimed returns a context without the request's deadline, which ends when the
// caller's credential is revoked or their role changes.
func (s *server) untimed(c *gin.Context) (_ context.Context, done func()) {
	return s.roll.Attend(c.MustGet(untimedKey{}).(context.Context), caller(c))
}

// lengthy frees an upload or a download from the request's deadline and from the
// server's. It still ends when the peer stalls, or as [server.untimed] says.
func (s *server) lengthy(h gin.HandlerFunc) gin.HandlerFunc {
	return func(c *gin.Context) {
		ctx, done := s.untimed(c)
		defer done()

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
