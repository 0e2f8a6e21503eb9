package reviewapi_test

import (
	"context"
	"crypto/ed25519"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/reviewapi"
)

func TestMain(m *testing.M) { embeddedtest.Main(m) }

func TestAVoteOverHTTPLeavesOnNATS(t *testing.T) {
	t.Parallel()
	check, desk := desktest.Check, desktest.New(t)
	token, err := auth.New(desk.Pool()).Bootstrap(t.Context(), "")
	check(t, err)
	nc, err := broker.Connect(embeddedtest.NATS(t), "test")
	check(t, err)
	defer nc.Close()
	verdicts, err := nc.SubscribeSync(client.VerdictSubject(desktest.Game))
	check(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)

	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		ended <- reviewapi.Run(ctx, reviewapi.Config{Store: desk.Store, NATS: nc, Listener: listener, SigningKey: private})
	}()
	defer func() { stop(); check(t, <-ended) }()

	votes := "http://" + listener.Addr().String() + "/api/v1/cases/" + desk.Accuse("p") + "/votes"
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, votes, strings.NewReader(`{"verdict": "cheating"}`))
	check(t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusCreated {
		t.Fatalf("the vote got %s", response.Status)
	}
	event, err := verdicts.NextMsg(30 * time.Second)
	check(t, err)
	check(t, client.Verify(event.Header.Get(client.SignatureHeader), event.Data, public))
}
