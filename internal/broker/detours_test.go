package broker_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

const (
	evidenceChunk = "$O." + broker.EvidenceBucket + ".C.x"
	someVerdict   = `{"type": "hindsight.verdict.v1", "data": {"game": "g"}}`
)

// stocked is guarded, with one verdict and one chunk of evidence. Its check
// fails the test unless the two streams hold just those.
func stocked(t *testing.T) (urls map[string]string, untouched func()) {
	urls = guarded(t)
	reviewAPI := connect(t, urls["reviewapi"])
	must(reviewAPI.Publish(t.Context(), client.VerdictSubject("g"), []byte(someVerdict)))
	must(reviewAPI.Publish(t.Context(), evidenceChunk, []byte("evidence")))
	return urls, func() {
		t.Helper()
		for name, subject := range map[string]string{client.VerdictStream: client.VerdictSubject("g"), "OBJ_" + broker.EvidenceBucket: evidenceChunk} {
			// This lands behind anything that was on its way.
			last := must(reviewAPI.Publish(t.Context(), subject, nil)).Sequence
			if held := must(reviewAPI.Stream(t.Context(), name)).CachedInfo().State.Msgs; last != 2 || held != 2 {
				t.Errorf("%s took %d messages and holds %d, want 2", name, last, held)
			}
		}
	}
}

func TestNoReplySubjectWritesToVerdictsOrEvidence(t *testing.T) {
	t.Parallel()
	urls, untouched := stocked(t)
	bans := connect(t, urls["banservice"])
	must(bans.CreateConsumer(t.Context(), client.VerdictStream, jetstream.ConsumerConfig{Durable: "b"}))
	for _, request := range []struct{ user, subject, body string }{
		{"backend", client.UploadSubject, "match"},
		{"backend", "$JS.API.STREAM.INFO.OBJ_" + client.UploadBucket, ""},
		{"banservice", "$JS.API.INFO", ""},
		{"banservice", "$JS.API.STREAM.MSG.GET." + client.VerdictStream, `{"seq": 1}`},
		{"banservice", "$JS.API.CONSUMER.MSG.NEXT." + client.VerdictStream + ".b", `{"batch": 1, "no_wait": true}`},
	} {
		nc := connect(t, urls[request.user]).Conn()
		for _, reply := range []string{client.VerdictSubject("g"), evidenceChunk, "$JS.API.STREAM.PURGE.OBJ_" + broker.EvidenceBucket} {
			if err := nc.PublishRequest(request.subject, reply, []byte(request.body)); err != nil {
				t.Fatal(err)
			}
		}
		must(nc.Request(request.subject, []byte(request.body), time.Minute))
	}
	untouched()
}

func TestNoPushConsumerWritesToAStream(t *testing.T) {
	t.Parallel()
	urls, untouched := stocked(t)
	bans := connect(t, urls["banservice"])
	if _, err := bans.CreatePushConsumer(t.Context(), client.VerdictStream, jetstream.ConsumerConfig{DeliverSubject: client.VerdictSubject("g")}); err == nil {
		t.Error("a consumer may deliver into the verdict stream")
	}
	// The server delivers only where someone listens to that very subject.
	for _, subject := range []string{evidenceChunk, broker.StoredSubject, client.UploadSubject, "$JS.API.STREAM.DELETE." + client.VerdictStream} {
		consumer, err := bans.CreatePushConsumer(t.Context(), client.VerdictStream, jetstream.ConsumerConfig{DeliverSubject: subject})
		if err == nil && must(consumer.Info(t.Context())).PushBound {
			t.Errorf("a consumer delivers to %s", subject)
		}
	}
	untouched()
}

func TestTheBackendsOwnCallsReachNoOtherStream(t *testing.T) {
	t.Parallel()
	urls, untouched := stocked(t)
	backend := connect(t, urls["backend"])
	inbox := must(backend.Stream(t.Context(), "OBJ_"+client.UploadBucket))
	for _, subject := range []string{client.VerdictSubject("g"), evidenceChunk} {
		if err := inbox.Purge(t.Context(), jetstream.WithPurgeSubject(subject)); err != nil {
			t.Fatal(err)
		}
	}
	for _, header := range []nats.Header{
		{jetstream.ExpectedStreamHeader: {client.VerdictStream}},
		{jetstream.MsgRollup: {jetstream.MsgRollupAll}},
		{"Nats-Schedule": {"@at 2000-01-01T00:00:00Z"}, "Nats-Schedule-Target": {client.VerdictSubject("g")}},
	} {
		if _, err := backend.PublishMsg(t.Context(), &nats.Msg{Subject: client.UploadSubject, Header: header}); err == nil {
			t.Errorf("an upload with %v was taken", header)
		}
	}
	untouched()
}

func TestTheBanServiceReadsWithAnyClient(t *testing.T) {
	t.Parallel()
	urls := guarded(t)
	reviewAPI, stock := connect(t, urls["reviewapi"]), embeddedtest.JetStream(t, urls["banservice"])
	plain := must(stock.Conn().SubscribeSync("hindsight.verdicts.*"))
	pushed := must(must(stock.Conn().JetStream()).SubscribeSync("hindsight.verdicts.*", nats.Durable("pushed")))
	const events = 3
	for range events {
		must(reviewAPI.Publish(t.Context(), client.VerdictSubject("g"), []byte(someVerdict)))
	}
	batch := must(must(stock.CreateConsumer(t.Context(), client.VerdictStream, jetstream.ConsumerConfig{Durable: "pulled"})).Fetch(events))
	for range events {
		must(plain.NextMsg(time.Minute))
		if err := errors.Join(must(pushed.NextMsg(time.Minute)).AckSync(), (<-batch.Messages()).DoubleAck(t.Context())); err != nil {
			t.Fatal(err)
		}
	}
	read := 0
	err := client.Verdicts{Conn: stock.Conn(), Unverified: true}.Read(t.Context(), func(context.Context, client.Message) error { read++; return nil })
	if err != nil || read != events {
		t.Errorf("read %d events, %v", read, err)
	}
}
