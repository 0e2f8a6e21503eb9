package webhook

import (
	"context"
	"crypto/ed25519"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

func TestMain(m *testing.M) { embeddedtest.Main(m) }

var (
	check      = desktest.Check
	signingKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	loopback   = prefixes("127.0.0.0/8", "::1/128")
)

// secretPath ends every endpoint's URL, and must appear in no log.
const secretPath = "/hush"

// A rig is a desk whose webhooks lead to the test's own servers, on loopback.
type rig struct {
	*desktest.Desk
	t     *testing.T
	store *Store
}

func newRig(t *testing.T) *rig {
	desk := desktest.New(t)
	return &rig{desk, t, NewStore(desk.Pool(), loopback)}
}

// start runs a sender, quick unless told otherwise, until stop is called or the test ends.
func (r *rig) start(changes ...func(*Sender)) (stop func()) {
	var log strings.Builder
	sender := Sender{
		Store: r.store, Key: signingKey, PublicURL: "https://desk.invalid", Log: slog.New(slog.NewTextHandler(&log, nil)),
		Poll: 10 * time.Millisecond, Backoff: time.Millisecond, Timeout: time.Minute,
	}
	for _, change := range changes {
		change(&sender)
	}
	ctx, cancel := context.WithCancel(r.t.Context())
	var running sync.WaitGroup
	running.Go(func() { sender.Run(ctx) })
	stop = func() {
		cancel()
		running.Wait()
		if text := log.String(); strings.Contains(text, secretPath) || strings.Contains(text, "trouble") {
			r.t.Errorf("the sender logged %s", text)
		}
	}
	r.t.Cleanup(stop)
	return stop
}

type request struct {
	*http.Request
	body  []byte
	event client.Event
}

type endpoint struct {
	Webhook
	r        *rig
	url      string
	requests chan request
}

// endpoint adds a webhook to a new server. A nil answer is 200.
func (r *rig) endpoint(d Draft, answer func(http.ResponseWriter, request)) *endpoint {
	e := &endpoint{r: r, requests: make(chan request, 1000)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, raw *http.Request) {
		got := request{Request: raw}
		got.body, _ = io.ReadAll(raw.Body)
		_ = json.Unmarshal(got.body, &got.event) // a notice is no event
		select {
		case e.requests <- got:
		default:
		}
		if answer != nil {
			answer(w, got)
		}
	}))
	r.t.Cleanup(server.Close)
	e.url = server.URL + secretPath
	d.URL = e.url
	var err error
	e.Webhook, err = r.store.Create(r.t.Context(), d, r.Moderator)
	check(r.t, err)
	return e
}

func (e *endpoint) next() request {
	e.r.t.Helper()
	select {
	case got := <-e.requests:
		return got
	case <-time.After(30 * time.Second):
		e.r.t.Fatal("no request came")
		return request{}
	}
}

// await returns the log once so many deliveries are in a state, and were tried.
func (e *endpoint) await(count int, state State) (log []Delivery) {
	e.r.t.Helper()
	desktest.Until(e.r.t, string(state)+" deliveries", func() bool {
		page, err := e.r.store.Deliveries(e.r.t.Context(), e.ID, state, cases.Paging{})
		check(e.r.t, err)
		log = page.Items
		return len(log) == count && len(log[count-1].Attempts) > 0
	})
	return log
}

func (e *endpoint) change(c Change) {
	e.r.t.Helper()
	_, err := e.r.store.Update(e.r.t.Context(), e.ID, c, e.r.Moderator)
	check(e.r.t, err)
}

func (e *endpoint) test() {
	e.r.t.Helper()
	_, err := e.r.store.Test(e.r.t.Context(), e.ID, e.r.Moderator)
	check(e.r.t, err)
}

// clear rules on a new case of the player's, and returns the event's id.
func (r *rig) clear(player string) string { return r.Rule(r.Accuse(player), cases.Legitimate).EventID }
