package webhook

import (
	"crypto/ed25519"
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func (got request) wantSignedBy(t *testing.T, secrets ...string) {
	t.Helper()
	var keys [][]byte
	for _, secret := range secrets {
		key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
		check(t, err)
		keys = append(keys, key)
	}
	if want := sign(keys, got.event.ID, got.Header.Get("webhook-timestamp"), got.body); got.Header.Get("webhook-signature") != want || got.Header.Get("webhook-id") != got.event.ID {
		t.Errorf("event %s came with %v, want signature %s", got.event.ID, got.Header, want)
	}
}

func TestAVerdictGoesSignedToTheWebhooksOfItsGame(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	e, other := r.endpoint(Draft{Game: desktest.Game}, nil), r.endpoint(Draft{Game: "other"}, nil)
	r.start()
	id := r.clear("p")
	first := e.next()
	first.wantSignedBy(t, e.Secret)
	check(t, client.Verify(first.Header.Get(client.SignatureHeader), first.body, signingKey.Public().(ed25519.PublicKey)))
	delivery := e.await(1, Delivered)[0]

	rotated, err := r.store.RotateSecret(t.Context(), e.ID, r.Moderator)
	check(t, err)
	_, err = r.store.Redeliver(t.Context(), e.ID, delivery.ID, r.Moderator)
	check(t, err)
	again := e.next()
	again.wantSignedBy(t, rotated.Secret, e.Secret)
	if attempts := e.await(1, Delivered)[0].Attempts; first.event.ID != id || string(again.body) != string(first.body) || len(attempts) != 2 {
		t.Errorf("sent %s, then %s, in %+v", first.body, again.body, attempts)
	}

	r.Exec(`UPDATE webhooks SET old_secret_until = now()`)
	e.test()
	e.next().wantSignedBy(t, rotated.Secret)
	other.test()
	if got := other.next(); got.event.Type != testType {
		t.Errorf("another game's webhook got %s", got.body)
	}
}

func TestARefusedVerdictHoldsUpOnlyItsOwnPlayer(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	var mended atomic.Bool
	e := r.endpoint(Draft{}, func(w http.ResponseWriter, got request) {
		if got.event.Data.PlayerID == "stuck" && !mended.Load() {
			w.WriteHeader(http.StatusInternalServerError)
		}
	})
	first, second, others := r.clear("stuck"), r.clear("stuck"), r.clear("free")
	r.start(func(s *Sender) { s.Backoff = time.Hour })
	e.await(1, Delivered)
	mended.Store(true)
	e.change(Change{Enabled: new(true)})
	for i, want := range []string{first, others, first, second} {
		if got := e.next().event.ID; got != want {
			t.Fatalf("request %d is event %s, want %s", i, got, want)
		}
	}
}

func TestSeveralSendersDeliverOnceEachInOrderPastAnEndpointThatHangs(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	hung := r.endpoint(Draft{}, func(_ http.ResponseWriter, got request) { <-got.Context().Done() })
	var calls atomic.Int64
	applied := make(chan client.Verdict, 100)
	e := r.endpoint(Draft{}, func(w http.ResponseWriter, got request) {
		if calls.Add(1)%3 == 0 {
			w.WriteHeader(http.StatusServiceUnavailable)
		} else {
			applied <- got.event.Data
		}
	})
	stops := []func(){r.start(), r.start(), r.start()}
	const events = 24
	for i := range events {
		r.clear(fmt.Sprint("p", i%3))
	}
	e.await(events, Delivered)
	hung.next()
	if len(applied) != events || len(hung.requests) != 0 {
		t.Fatalf("%d events were taken, and %d more sent to a busy endpoint", len(applied), len(hung.requests))
	}
	last := map[string]int64{}
	for range events {
		v := <-applied
		if last[v.PlayerID]++; v.Sequence != last[v.PlayerID] {
			t.Fatalf("%s's event %d came as number %d", v.PlayerID, v.Sequence, last[v.PlayerID])
		}
	}
	for _, stop := range stops {
		stop()
	}
	if n := r.Number(`SELECT count(*) FROM webhooks WHERE lease IS NOT NULL`); n != 0 {
		t.Errorf("stopped senders hold %d leases", n)
	}
}

func TestAKilledSendersLeaseRunsOut(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	e := r.endpoint(Draft{}, nil)
	r.clear("p")
	jobs, err := r.store.claim(t.Context(), time.Millisecond)
	check(t, err)
	r.start()
	e.await(1, Delivered)
	check(t, r.store.settle(t.Context(), jobs[0], Attempt{}, sequel{state: Failed}))
	e.await(1, Delivered)
}

func TestAGoneEndpointIsDisabledAndLosesNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	e := r.endpoint(Draft{}, func(w http.ResponseWriter, got request) {
		if got.URL.Path == secretPath {
			w.WriteHeader(http.StatusGone)
		}
	})
	r.start()
	r.clear("p")
	e.await(1, Pending)
	r.clear("q")
	if w, err := r.store.Get(t.Context(), e.ID); w.Enabled || w.Pending != 2 || err != nil {
		t.Fatalf("got %+v, %v", w, err)
	}
	r.Exec(`UPDATE deliveries SET created_at = now() - interval '1 year', due_at = now() - interval '1 year'`)
	check(t, r.store.tidy(t.Context()))
	e.change(Change{URL: new(e.url + "/moved"), Enabled: new(true)})
	e.await(2, Delivered)

	r.Exec(`UPDATE deliveries SET due_at = now() - interval '31 days'`)
	check(t, r.store.tidy(t.Context()))
	if n := r.Number(`SELECT count(*) FROM deliveries`); n != 0 {
		t.Errorf("%d old deliveries stay in the log", n)
	}
}

func TestAnErasedEventIsNotSent(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	e := r.endpoint(Draft{}, nil)
	r.clear("p")
	r.Exec(`UPDATE outbox SET erase_at = now(), body = NULL`)
	r.start()
	if log := e.await(1, Failed); len(e.requests) != 0 || !strings.Contains(log[0].Attempts[0].Error, "erased") {
		t.Errorf("%d requests, logged as %+v", len(e.requests), log)
	}
}

func TestDiscordHearsOfCasesButNotWhoseAndIsLeftAloneWhenItAsks(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	var calls atomic.Int64
	e := r.endpoint(Draft{Format: Discord}, func(w http.ResponseWriter, _ request) {
		if calls.Add(1) == 1 {
			http.Error(w, `{"retry_after": 600.5}`, http.StatusTooManyRequests)
		}
	})
	r.start()
	r.Accuse("suspect")
	got := e.next()
	want := `{"allowed_mentions":{"parse":[]},"content":"A new case awaits review in ` + "`arena`" + `.\n\u003chttps://desk.invalid/\u003e","flags":4}`
	if string(got.body) != want || got.URL.RawQuery != "wait=true" {
		t.Errorf("got %s at %s", got.body, got.URL)
	}
	e.await(1, Pending)
	r.clear("another")
	if n := r.Number(`SELECT count(*) FROM webhooks WHERE free_at > now() + interval '9 minutes'`); n != 1 {
		t.Error("the endpoint is not being left alone")
	}
	e.change(Change{Enabled: new(true)})
	if got := e.next(); !strings.Contains(string(got.body), "2 new cases") {
		t.Errorf("got %s", got.body)
	}
	e.await(2, Delivered)
}
