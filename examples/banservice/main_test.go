package main

import (
	"bufio"
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

// TestMain lets the test binary stand in for the program, so that it can be killed.
func TestMain(m *testing.M) {
	if os.Getenv("BE_BANSERVICE") != "" {
		main()
		return
	}
	m.Run()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newKey(t *testing.T) (public string, _ ed25519.PrivateKey) {
	key, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	return client.FormatKey(key), private
}

func TestEachBanAndReversalIsAppliedOnceAcrossKills(t *testing.T) {
	t.Parallel()
	natsURL, path := embeddedtest.NATS(t), filepath.Join(t.TempDir(), "bans.jsonl")
	js := embeddedtest.JetStream(t, natsURL)
	check(t, broker.EnsureVerdicts(t.Context(), js))
	oldPublic, oldKey := newKey(t)
	nextPublic, nextKey := newKey(t)

	rule := func(key ed25519.PrivateKey, player string, sequence int64, convicted bool) {
		v := client.Verdict{Game: "g", PlayerID: player, IDScope: "account", Sequence: sequence, PlayerConvicted: convicted}
		if player == "slot" {
			v.IDScope = "match"
		}
		body, err := json.Marshal(client.Event{ID: fmt.Sprint(player, sequence), Type: client.EventType, Data: v})
		check(t, err)
		header := nats.Header{client.SignatureHeader: {client.Sign(key, body)}}
		_, err = js.PublishMsg(t.Context(), &nats.Msg{Subject: client.VerdictSubject("g"), Header: header, Data: body})
		check(t, err)
	}
	// runUntil kills the service as soon as it has logged the text.
	runUntil := func(keys, text string) {
		t.Helper()
		ctx, kill := context.WithTimeout(t.Context(), time.Minute)
		service := exec.CommandContext(ctx, os.Args[0], path)
		service.Env = append(os.Environ(), "BE_BANSERVICE=1", "HINDSIGHT_NATS="+natsURL, "HINDSIGHT_VERDICT_KEY="+keys)
		log, err := service.StderrPipe()
		check(t, err)
		check(t, service.Start())
		defer func() { kill(); _ = service.Wait() }()
		var said []string
		for lines := bufio.NewScanner(log); lines.Scan(); {
			if said = append(said, lines.Text()); strings.Contains(lines.Text(), text) {
				return
			}
		}
		t.Fatalf("the service never said %q, only %q", text, said)
	}
	// forget is the worst that can become of acknowledgements: all are lost.
	forget := func() { check(t, js.DeleteConsumer(t.Context(), client.VerdictStream, consumerName)) }

	rule(oldKey, "honest", 1, true)
	rule(oldKey, "honest", 1, true)
	rule(oldKey, "slot", 1, true)
	rule(oldKey, "cheater", 1, true)
	rule(oldKey, "cheater", 2, true)
	runUntil(oldPublic, "event=cheater1")
	forget()
	torn, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	check(t, err)
	_, err = torn.WriteString(`{"game":"g","pla`)
	check(t, err)
	check(t, torn.Close())

	rule(nextKey, "honest", 2, false) // the overturn
	rule(nextKey, "honest", 1, true)  // the conviction, redelivered after it
	rule(nextKey, "cheater", 3, true) // one of two convictions is overturned
	runUntil(oldPublic, "is not trusted")
	runUntil(oldPublic+","+nextPublic, "unban event=honest2")
	forget()
	rule(nextKey, "last", 1, false)
	runUntil(oldPublic+","+nextPublic, "event=last1")

	text, err := os.ReadFile(path)
	check(t, err)
	var got []string
	for line := range bytes.Lines(text) {
		var e entry
		check(t, json.Unmarshal(line, &e))
		got = append(got, e.Action+" "+e.Event)
	}
	if want := []string{"ban honest1", "ban cheater1", "none cheater2", "unban honest2", "none cheater3", "none last1"}; !slices.Equal(got, want) {
		t.Errorf("the ledger has %q, want %q", got, want)
	}
}
