package broker_test

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
)

func TestOnlyTheAnalyzerHearsALiveMatch(t *testing.T) {
	t.Parallel()
	urls, secret := guarded(t), []byte("behind the door")
	subject := client.LiveSubject("g", "m")

	// The outsiders listen wherever they are let.
	heard := make(chan *nats.Msg, 1000)
	var outsiders []*nats.Conn
	for _, user := range []string{"backend", "banservice"} {
		nc := must(nats.Connect(urls[user], nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {})))
		t.Cleanup(nc.Close)
		for _, listen := range []string{">", "*.*.*.*", "hindsight.>", subject, "hindsight.verdicts.>", "_INBOX.>", "_INBOX_" + user + ".>", "_INBOX_analyzer.>"} {
			must(nc.ChanSubscribe(listen, heard))
		}
		must(0, nc.Flush())
		outsiders = append(outsiders, nc)
	}

	stream := client.NewStream(connect(t, urls["backend"]).Conn(), "g", "m", client.StreamOptions{})
	must(stream.Write(secret))
	must(0, stream.Close())
	for _, nc := range outsiders {
		for call, body := range map[string]string{
			"STREAM.MSG.GET." + broker.LiveStream:  `{"seq": 1}`,
			"DIRECT.GET." + broker.LiveStream:      `{"seq": 1}`,
			"CONSUMER.CREATE." + broker.LiveStream: `{"stream_name": "hindsight-live", "config": {"deliver_subject": "_INBOX.x"}}`,
			// The subject names a stream that is allowed, and the body another.
			"CONSUMER.CREATE." + client.VerdictStream: `{"stream_name": "hindsight-live", "config": {"deliver_subject": "_INBOX.x"}}`,
			"STREAM.MSG.GET." + client.VerdictStream:  `{"last_by_subj": "` + subject + `"}`,
		} {
			must(0, nc.PublishRequest("$JS.API."+call, "_INBOX.x", []byte(body)))
		}
	}
	// Nor does the ban service write there by having a request answered.
	must(0, outsiders[1].PublishRequest("$JS.API.INFO", subject, nil))
	must(outsiders[1].Request("$JS.API.INFO", nil, time.Minute))

	analyzer := connect(t, urls["analyzer"])
	consumer := must(analyzer.CreateOrUpdateConsumer(t.Context(), broker.LiveStream, jetstream.ConsumerConfig{Durable: broker.JobConsumer}))
	if part := must(consumer.Next()); !bytes.Equal(part.Data(), secret) {
		t.Errorf("the analyzer got %q", part.Data())
	}
	if last := must(must(analyzer.Stream(t.Context(), broker.LiveStream)).GetLastMsgForSubject(t.Context(), subject)); last.Header.Get(client.LastHeader) == "" {
		t.Errorf("%q was added to the match", last.Data)
	}
	must(0, errors.Join(outsiders[0].Flush(), outsiders[1].Flush()))
	for len(heard) > 0 {
		// A stored message comes in Base64.
		if m := <-heard; bytes.Contains(m.Data, secret) || bytes.Contains(m.Data, []byte("YmVoaW5kIHRoZSBkb29y")) {
			t.Errorf("an outsider heard the match on %s", m.Subject)
		}
	}
}
