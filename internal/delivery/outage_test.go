package delivery_test

import (
	"net/url"
	"testing"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
)

func TestVerdictsWaitOutAnOutageOfNATS(t *testing.T) {
	t.Parallel()
	config := embedded.NATSConfig{Dir: t.TempDir(), Disposable: true}
	server, err := embedded.StartNATS(t.Context(), config)
	check(t, err)
	address, err := url.Parse(server.URL(embedded.NATSUser{}))
	check(t, err)
	r := newRigOn(t, address.String())
	server.Stop()
	desktest.Until(t, "the connection to drop", func() bool { return !r.js.Conn().IsConnected() })

	r.start(quickly)
	var ids []string
	for range 3 {
		ids = append(ids, r.clear("p"))
	}
	config.Listen = address.Host
	server, err = embedded.StartNATS(t.Context(), config)
	check(t, err)
	defer server.Stop()

	stream := r.expectStored(client.VerdictStream, 3)
	for i, want := range ids {
		msg, err := stream.GetMsg(t.Context(), uint64(i+1))
		check(t, err)
		if got := msg.Header.Get(jetstream.MsgIDHeader); got != want {
			t.Errorf("message %d is event %s, want %s", i+1, got, want)
		}
	}
}
