package webhook

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

func TestLoopbackIsNotDialledUnlessAllowed(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	literal, named := r.endpoint(Draft{}, nil), r.endpoint(Draft{}, nil)
	named.change(Change{URL: new(strings.Replace(named.url, "127.0.0.1", "localhost", 1))})
	stop := r.start(func(s *Sender) { s.Store = NewStore(r.Pool(), nil) })
	for _, e := range []*endpoint{literal, named} {
		e.test()
		if attempt := e.await(1, Failed)[0].Attempts[0]; !strings.Contains(attempt.Error, "not a public address") || len(e.requests) != 0 {
			t.Errorf("%d requests, logged as %+v", len(e.requests), attempt)
		}
	}
	stop()
	r.start()
	named.test()
	named.await(1, Delivered)
}

// A test through the environment could not fail: net/http sends no request for
// loopback to a proxy.
func TestNoProxyStandsBetweenTheGuardAndTheEndpoint(t *testing.T) {
	t.Parallel()
	if newClient(nil, time.Second).Transport.(*http.Transport).Proxy != nil {
		t.Error("the transport takes a proxy")
	}
}

func TestAnAnswerIsBounded(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		answer  func(http.ResponseWriter, request)
		timeout time.Duration
		state   State
		cause   string
	}{
		"a redirect": {func(w http.ResponseWriter, got request) {
			http.Redirect(w, got.Request, "/elsewhere", http.StatusTemporaryRedirect)
		}, time.Hour, Failed, "not followed"},
		"silence": {func(_ http.ResponseWriter, got request) { <-got.Context().Done() }, 100 * time.Millisecond, Failed, "in time"},
		"huge headers": {func(w http.ResponseWriter, _ request) {
			w.Header().Set("Padding", strings.Repeat("x", 2*maxResponse))
		}, time.Hour, Failed, "valid HTTP"},
		"a body without an end": {func(w http.ResponseWriter, got request) {
			_, _ = w.Write(make([]byte, 4*maxResponse))
			<-got.Context().Done()
		}, time.Hour, Delivered, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			e := r.endpoint(Draft{}, c.answer)
			r.start(func(s *Sender) { s.Timeout = c.timeout })
			e.test()
			if attempt := e.await(1, c.state)[0].Attempts[0]; !strings.Contains(attempt.Error, c.cause) || len(e.requests) > 1 {
				t.Errorf("%d requests, logged as %+v", len(e.requests), attempt)
			}
		})
	}
}
