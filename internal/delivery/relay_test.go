package delivery_test

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/json"
	"fmt"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/delivery"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

func TestMain(m *testing.M) { embeddedtest.Main(m) }

var check = desktest.Check

const (
	quickly = 20 * time.Millisecond
	never   = time.Hour
)

type rig struct {
	*desktest.Desk
	t   *testing.T
	js  jetstream.JetStream
	key ed25519.PrivateKey
	// wire hears every publish, also those that the stream drops as repeats.
	wire *nats.Subscription
}

func newRig(t *testing.T) *rig {
	t.Helper()
	return newRigOn(t, embeddedtest.NATS(t))
}

func newRigOn(t *testing.T, natsURL string) *rig {
	t.Helper()
	r := &rig{Desk: desktest.New(t), t: t, key: ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))}
	nc, err := broker.Connect(natsURL, "test")
	check(t, err)
	t.Cleanup(nc.Close)
	r.js, err = jetstream.New(nc)
	check(t, err)
	check(t, broker.EnsureVerdicts(t.Context(), r.js))
	r.wire, err = nc.SubscribeSync(client.VerdictSubject(desktest.Game))
	check(t, err)
	return r
}

// start runs a relay until stop is called or the test ends.
func (r *rig) start(poll time.Duration) (stop func()) {
	ctx, cancel := context.WithCancel(r.t.Context())
	var running sync.WaitGroup
	relay := delivery.Relay{Store: r.Store, JetStream: r.js, Key: r.key, Poll: poll, Log: slog.New(slog.NewTextHandler(r.t.Output(), nil))}
	running.Go(func() { relay.Run(ctx) })
	stop = func() { cancel(); running.Wait() }
	r.t.Cleanup(stop)
	return stop
}

// expect waits for the next publish, which must be the event with this id.
func (r *rig) expect(id string) *nats.Msg {
	r.t.Helper()
	msg, err := r.wire.NextMsg(30 * time.Second)
	check(r.t, err)
	if got := msg.Header.Get(jetstream.MsgIDHeader); got != id {
		r.t.Fatalf("event %s was published, want %s", got, id)
	}
	return msg
}

func (r *rig) awaitEmptyOutbox() {
	r.t.Helper()
	desktest.Until(r.t, "an empty outbox", func() bool { return r.Number(`SELECT count(*) FROM outbox WHERE published_at IS NULL`) == 0 })
}

func (r *rig) expectStored(stream string, want uint64) jetstream.Stream {
	r.t.Helper()
	r.awaitEmptyOutbox()
	s, err := r.js.Stream(r.t.Context(), stream)
	check(r.t, err)
	if got := s.CachedInfo().State.Msgs; got != want {
		r.t.Fatalf("%s holds %d messages, want %d", stream, got, want)
	}
	return s
}

const relayBackend = `FROM pg_locks WHERE locktype = 'advisory' AND granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`

func TestAVoteWakesTheRelayAndLeavesSigned(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.start(never)
	for _, ruling := range []cases.Ruling{cases.Cheating, cases.Legitimate, cases.Inconclusive} {
		outcome := r.Rule(r.Accuse(string(ruling)), ruling)
		msg := r.expect(outcome.EventID)
		check(t, client.Verify(msg.Header.Get(client.SignatureHeader), msg.Data, r.key.Public().(ed25519.PublicKey)))
		var event client.Event
		check(t, json.Unmarshal(msg.Data, &event))
		if event.ID != outcome.EventID || event.Data.Verdict != string(ruling) {
			t.Errorf("got %s", msg.Data)
		}
		r.awaitEmptyOutbox()
	}
}

func TestABacklogOfManyBatchesLeavesWithoutAPause(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Exec(`INSERT INTO outbox (topic, key, message_id, body) SELECT 'verdict', 'g', gen_random_uuid(), '{}' FROM generate_series(1, 250)`)
	r.start(never)
	r.expectStored(client.VerdictStream, 250)

	// So does one that NATS has lost, and the event that wakes the relay comes last.
	check(t, r.js.DeleteStream(t.Context(), client.VerdictStream))
	newest := r.clear("p")
	last, err := r.expectStored(client.VerdictStream, 251).GetMsg(t.Context(), 251)
	if err != nil || last.Header.Get(jetstream.MsgIDHeader) != newest {
		t.Errorf("the last message is %v, %v", last, err)
	}
}

func TestTwoRelaysPublishOnceInOrderAndHandOver(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	stopFirst := r.start(quickly)
	desktest.Until(t, "a leader", func() bool { return r.Number(`SELECT count(*) `+relayBackend) == 1 })
	r.start(quickly)
	for range 2 {
		var ids []string
		for i := range 15 {
			ids = append(ids, r.clear(fmt.Sprint("p", i%3)))
		}
		for _, id := range ids {
			r.expect(id)
		}
		r.awaitEmptyOutbox()
		stopFirst()
	}
	r.expectStored(client.VerdictStream, 30)
}

func TestARelayKilledBetweenPublishAndMarkRepeatsTheSameBytes(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	first, second := r.Rule(r.Accuse("p"), cases.Legitimate), r.Rule(r.Accuse("p"), cases.Cheating)
	// A lock on the rows holds the relay just after its first publish.
	tx, err := r.Pool().Begin(t.Context())
	check(t, err)
	defer tx.Rollback(t.Context())
	_, err = tx.Exec(t.Context(), `SELECT FROM outbox FOR UPDATE`)
	check(t, err)

	stop := r.start(never)
	sent := r.expect(first.EventID)
	desktest.Until(t, "the mark to block", func() bool {
		return r.Number(`SELECT count(*) `+relayBackend+` AND cardinality(pg_blocking_pids(pid)) > 0`) == 1
	})
	r.Exec(`SELECT pg_terminate_backend(pid) ` + relayBackend)
	desktest.Until(t, "the relay to die", func() bool { return r.Number(`SELECT count(*) `+relayBackend) == 0 })
	stop()
	check(t, tx.Rollback(t.Context()))

	r.start(quickly)
	if again := r.expect(first.EventID); !bytes.Equal(again.Data, sent.Data) {
		t.Errorf("sent %s, then %s", sent.Data, again.Data)
	}
	r.expect(second.EventID)
	r.expectStored(client.VerdictStream, 2)
}

func TestARelayComesBackAfterLosingPostgres(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.start(quickly)
	for range 2 {
		r.expect(r.clear("p"))
		r.awaitEmptyOutbox()
		r.Exec(`SELECT pg_terminate_backend(pid) ` + relayBackend)
	}
}

func TestARowThatCommitsLateIsNotSkipped(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.start(never)
	tx, err := r.Pool().Begin(t.Context())
	check(t, err)
	defer tx.Rollback(t.Context())
	var late string
	check(t, tx.QueryRow(t.Context(), `
		INSERT INTO outbox (topic, key, message_id, body) VALUES ('verdict', $1, gen_random_uuid(), '{}')
		RETURNING message_id`, desktest.Game).Scan(&late))

	r.expect(r.clear("p"))
	r.awaitEmptyOutbox()
	check(t, tx.Commit(t.Context()))
	r.expect(late)
}

func TestALostVerdictStreamIsMadeAgain(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	check(t, r.wire.Unsubscribe())
	check(t, r.js.DeleteStream(t.Context(), client.VerdictStream))
	r.start(quickly)
	r.Rule(r.Accuse("p"), cases.Cheating)
	r.expectStored(client.VerdictStream, 1)
}

func TestARetryThatCannotLeaveWaitsAndHoldsUpNoVerdict(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	digest := r.Upload()
	check(t, r.Reject(t.Context(), digest, "", "unknown game"))
	_, err := r.Retry(t.Context(), digest, r.Moderator)
	check(t, err)
	r.start(quickly)
	for range 2 {
		r.expect(r.clear("p"))
	}

	check(t, broker.EnsureReplays(t.Context(), r.js))
	job, err := r.expectStored(broker.JobStream, 1).GetLastMsgForSubject(t.Context(), broker.StoredSubject)
	check(t, err)
	if want := `{"sha256":"` + digest + `"}`; string(job.Data) != want {
		t.Errorf("the job is %s, want %s", job.Data, want)
	}
}
