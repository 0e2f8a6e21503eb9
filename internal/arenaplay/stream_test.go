package arenaplay_test

import (
	"bytes"
	"context"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/arenaplay"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

func TestAStreamedMatchThatIsStoppedEndsWhole(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	js := embeddedtest.JetStream(t, embeddedtest.NATS(t))
	check(broker.EnsureReplays(t.Context(), js))
	parts, err := js.Conn().SubscribeSync("hindsight.live.arena.*")
	check(err)
	m, err := bots.New(bots.Options{Seed: 1, Players: 2})
	check(err)

	var file, sent bytes.Buffer
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	ended := make(chan error, 1)
	go func() { ended <- arenaplay.Stream(ctx, js.Conn(), &file, m, replay.Hybrid, time.Hour) }()
	for last := false; !last; {
		part, err := parts.NextMsg(time.Minute)
		check(err)
		if sent.Write(part.Data); part.Header.Get(client.PartHeader) == "2" {
			stop()
		}
		last = part.Header.Get(client.LastHeader) != ""
	}
	check(<-ended)
	f, err := replay.Open(bytes.NewReader(sent.Bytes()), int64(sent.Len()))
	check(err)
	if !bytes.Equal(sent.Bytes(), file.Bytes()) || len(f.Warnings) > 0 || f.Ticks() == 0 {
		t.Errorf("%d bytes of %d were sent, with %d ticks and the warnings %q", sent.Len(), file.Len(), f.Ticks(), f.Warnings)
	}
}
