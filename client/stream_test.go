package client_test

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

// received puts the stored parts together as Hindsight does.
func received(t *testing.T, js jetstream.JetStream) (file []byte, parts int, ended bool) {
	stream := must(js.Stream(t.Context(), broker.LiveStream))
	for sequence := range stream.CachedInfo().State.LastSeq {
		m := must(stream.GetMsg(t.Context(), sequence+1))
		switch number := must(strconv.Atoi(m.Header.Get(client.PartHeader))); {
		case number > parts+1 || m.Subject != "hindsight.live.a%2Eb.%2A":
			t.Fatalf("part %d follows part %d on %s", number, parts, m.Subject)
		case number > parts:
			file, parts, ended = append(file, m.Data...), number, m.Header.Get(client.LastHeader) == "true"
		}
	}
	return file, parts, ended
}

func TestAStreamOutlivesARestartOfNATS(t *testing.T) {
	t.Parallel()
	config := embedded.NATSConfig{Dir: t.TempDir(), Disposable: true}
	server := must(embedded.StartNATS(t.Context(), config))
	t.Cleanup(func() { server.Stop() })
	config.Listen = server.Addr()
	js := embeddedtest.JetStream(t, server.URL(embedded.NATSUser{}))
	check(t, broker.EnsureReplays(t.Context(), js))

	file := must(io.ReadAll(noise(3 << 20)))
	stream := client.NewStream(js.Conn(), "a.b", "*", client.StreamOptions{CloseWait: time.Minute})
	must(stream.Write(file[:100]))
	embeddedtest.Until(t, "the first part", func() bool { _, parts, _ := received(t, js); return parts > 0 })
	must(stream.Write(file[100:200]))
	server.Stop()
	must(stream.Write(file[200:])) // three times the limit of a message
	server = must(embedded.StartNATS(t.Context(), config))
	check(t, stream.Close())
	if got, _, ended := received(t, js); !bytes.Equal(got, file) || !ended {
		t.Errorf("%d bytes of %d arrived; ended: %v", len(got), len(file), ended)
	}
}

func TestAQuietStreamKeepsItsMatchAlive(t *testing.T) {
	t.Parallel()
	js := withStreams(t)
	stream := client.NewStream(js.Conn(), "a.b", "*", client.StreamOptions{})
	embeddedtest.Until(t, "an empty part", func() bool { file, parts, ended := received(t, js); return parts > 0 && len(file) == 0 && !ended })
	check(t, stream.Close())
}

func TestAFullBufferCutsTheStreamAndNotTheFile(t *testing.T) {
	t.Parallel()
	js := withStreams(t)
	stream := client.NewStream(js.Conn(), "a.b", "*", client.StreamOptions{Buffer: 1000})
	for _, size := range []int{10, 1000, 10} {
		if n, err := stream.Write(make([]byte, size)); n != size || err != nil {
			t.Errorf("Write gave %d, %v", n, err)
		}
	}
	if err := stream.Close(); !errors.Is(err, client.ErrCutShort) || !strings.Contains(err.Error(), "1000 bytes") {
		t.Errorf("Close gave %v", err)
	}
	if file, _, ended := received(t, js); len(file) != 10 || ended {
		t.Errorf("%d bytes arrived; ended: %v", len(file), ended)
	}
}

func TestClosingAStreamThatNobodyTakesSaysSo(t *testing.T) {
	t.Parallel()
	nc := embeddedtest.JetStream(t, embeddedtest.NATS(t)).Conn()
	err := client.NewStream(nc, "g", "m", client.StreamOptions{CloseWait: 400 * time.Millisecond}).Close()
	if !errors.Is(err, client.ErrCutShort) || !strings.Contains(err.Error(), "did not confirm part 1") {
		t.Errorf("Close gave %v", err)
	}
}
