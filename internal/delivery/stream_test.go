package delivery_test

import (
	"context"
	"crypto/ed25519"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
)

func (r *rig) clear(player string) string { return r.Rule(r.Accuse(player), cases.Legitimate).EventID }

func (r *rig) trusting(keys ...ed25519.PrivateKey) client.Verdicts {
	v := client.Verdicts{Conn: r.js.Conn()}
	for _, key := range keys {
		v.Keys = append(v.Keys, key.Public().(ed25519.PublicKey))
	}
	return v
}

// expectRead waits until the stream holds as many events as are wanted, and reads them.
func (r *rig) expectRead(v client.Verdicts, want ...string) {
	r.t.Helper()
	desktest.Until(r.t, "the stream to follow Postgres", func() bool {
		stream, err := r.js.Stream(r.t.Context(), client.VerdictStream)
		return err == nil && stream.CachedInfo().State.Msgs == uint64(len(want))
	})
	var got []string
	check(r.t, v.Read(r.t.Context(), func(_ context.Context, m client.Message) error {
		got = append(got, m.ID)
		return nil
	}))
	if !slices.Equal(got, want) {
		r.t.Fatalf("read %q, want %q", got, want)
	}
}

func TestARunningConsumerMissesNothingWhenNATSLosesItsDisk(t *testing.T) {
	t.Parallel()
	server, err := embedded.StartNATS(t.Context(), embedded.NATSConfig{Dir: t.TempDir(), Disposable: true})
	check(t, err)
	address := server.Addr()
	r := newRigOn(t, "nats://"+address)
	r.start(quickly)
	heard := make(chan string, 10)
	var consuming sync.WaitGroup
	ctx, stop := context.WithCancel(t.Context())
	consuming.Go(func() {
		defer close(heard)
		if err := r.trusting(r.key).Consume(ctx, "bans", func(_ context.Context, m client.Message) error { heard <- m.ID; return nil }); err != nil {
			t.Error(err)
		}
	})
	expect := func(ids ...string) {
		t.Helper()
		for _, want := range ids {
			select {
			case got := <-heard:
				if got != want {
					t.Fatalf("heard %q, want %s", got, want)
				}
			case <-time.After(time.Minute):
				t.Fatalf("never heard %s", want)
			}
		}
	}
	defer func() { stop(); consuming.Wait(); server.Stop() }()

	first, second := r.clear("p"), r.clear("p")
	expect(first, second)
	server.Stop()
	meanwhile := r.clear("p")
	server, err = embedded.StartNATS(t.Context(), embedded.NATSConfig{Dir: t.TempDir(), Disposable: true, Listen: address})
	check(t, err)
	expect(first, second, meanwhile)

	// Nothing may run out while a ban service is away.
	stream := r.expectStored(client.VerdictStream, 3)
	consumer, err := stream.Consumer(t.Context(), "bans")
	check(t, err)
	if s, c := stream.CachedInfo().Config, consumer.CachedInfo().Config; s.Storage != jetstream.FileStorage || s.Retention != jetstream.LimitsPolicy ||
		s.MaxAge != 0 || s.MaxMsgs != -1 || s.MaxBytes != -1 || s.MaxMsgsPerSubject != -1 || c.InactiveThreshold != 0 || c.MaxDeliver != -1 || c.MemoryStorage {
		t.Errorf("the stream has %+v, and the consumer %+v", s, c)
	}
}

// The two ways of docs/nats.md.
func TestTheKeyIsRotatedWithoutRefusingAnEvent(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	stop, old := r.start(quickly), r.key
	before := r.clear("p")
	r.awaitEmptyOutbox()
	stop()
	var err error
	_, r.key, err = ed25519.GenerateKey(nil)
	check(t, err)
	between := r.clear("p")
	r.start(quickly)
	r.expectRead(r.trusting(old, r.key), before, between)
	if err := r.trusting(r.key).Read(t.Context(), nil); !errors.Is(err, client.ErrSignature) {
		t.Errorf("without the old key: %v", err)
	}

	check(t, r.js.DeleteStream(t.Context(), client.VerdictStream))
	r.expectRead(r.trusting(r.key), before, between)
}

func TestAnOverturnOutlastsErasureWhileAWebhookIsOwedIt(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.start(quickly)
	r.Exec(`INSERT INTO webhooks (name, format, url, secret, enabled) VALUES ('bans', 'standard', '', '', false)`)
	id := r.Accuse("p")
	r.Rule(id, cases.Cheating)
	lifted := r.Overturn(id).EventID
	r.awaitEmptyOutbox()
	r.Exec(`UPDATE outbox SET created_at = now() - interval '31 days'`)
	_, err := r.Erase(t.Context(), cases.PlayerRef{Game: desktest.Game, ID: "p"}, r.Moderator, false)
	check(t, err)
	desktest.Until(t, "the conviction to go", func() bool { return r.Number(`SELECT count(stream_sequence) FROM outbox`) < 2 })
	if r.Number(`SELECT count(body) FROM outbox WHERE message_id = $1`, lifted) == 0 {
		t.Fatal("the overturn went before the webhook had it")
	}
	r.expectRead(r.trusting(r.key), lifted)

	r.Exec(`UPDATE deliveries SET state = 'delivered'`)
	desktest.Until(t, "the overturn to go", func() bool { return r.Number(`SELECT count(body) FROM outbox`) == 0 })
}

func TestAnErasedPlayersEventsLeaveTheStreamWhenTheirTimeComes(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.start(quickly)
	old, recent, others := r.clear("p"), r.clear("p"), r.clear("q")
	r.awaitEmptyOutbox()
	r.Exec(`UPDATE outbox SET created_at = now() - interval '31 days' WHERE message_id IN ($1, $2)`, old, others)
	_, err := r.Erase(t.Context(), cases.PlayerRef{Game: desktest.Game, ID: "p"}, r.Moderator, false)
	check(t, err)
	r.expectRead(r.trusting(r.key), recent, others)

	r.Exec(`UPDATE outbox SET erase_at = now() WHERE erase_at IS NOT NULL`)
	r.expectRead(r.trusting(r.key), others)
	desktest.Until(t, "the bodies to go", func() bool { return r.Number(`SELECT count(body) FROM outbox`) == 1 })
	check(t, r.js.DeleteStream(t.Context(), client.VerdictStream))
	r.expectRead(r.trusting(r.key), others)
	if page, err := r.Events(t.Context(), "", cases.Paging{Cursor: old}); err != nil || len(page.Items) != 1 {
		t.Errorf("after an erased event come %v, %v", page.Items, err)
	}
}
