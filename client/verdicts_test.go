package client_test

import (
	"context"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
)

var signer, trusted = keyPair('a')

func signed(key ed25519.PrivateKey, game, id string) *nats.Msg {
	body := must(json.Marshal(client.Event{ID: id, Type: client.EventType, Data: client.Verdict{Game: game}}))
	return &nats.Msg{Subject: client.VerdictSubject(game), Data: body, Header: nats.Header{client.SignatureHeader: {client.Sign(key, body)}}}
}

func rule(t *testing.T, js jetstream.JetStream, game string, ids ...string) {
	for _, id := range ids {
		must(js.PublishMsg(t.Context(), signed(signer, game, id)))
	}
}

func readAll(t *testing.T, v client.Verdicts) (ids []string, err error) {
	err = v.Read(t.Context(), func(_ context.Context, m client.Message) error {
		ids = append(ids, m.ID)
		return nil
	})
	return ids, err
}

func wantIDs(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("events %q, want %q", got, want)
	}
}

func TestReadReturnsAfterTheLastEvent(t *testing.T) {
	t.Parallel()
	js := withStreams(t)
	v := client.Verdicts{Conn: js.Conn(), Keys: []ed25519.PublicKey{trusted}}
	wantIDs(t, must(readAll(t, v)))
	rule(t, js, "a.b", "1", "2")
	rule(t, js, "*", "3")
	wantIDs(t, must(readAll(t, v)), "1", "2", "3")
	v.Game = "*"
	wantIDs(t, must(readAll(t, v)), "3")
}

func TestFollowGoesOnToNewEvents(t *testing.T) {
	t.Parallel()
	js := withStreams(t)
	rule(t, js, "g", "old")
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	var ids []string
	check(t, client.Verdicts{Conn: js.Conn(), Unverified: true}.Follow(ctx, func(_ context.Context, m client.Message) error {
		if ids = append(ids, m.ID); m.ID == "old" {
			rule(t, js, "g", "new")
		} else {
			stop()
		}
		return nil
	}))
	wantIDs(t, ids, "old", "new")
}

func TestConsumeResumesAtTheEventThatFailed(t *testing.T) {
	t.Parallel()
	js := withStreams(t)
	rule(t, js, "g", "1", "2", "3")
	v := client.Verdicts{Conn: js.Conn(), Keys: []ed25519.PublicKey{trusted}}
	consume := func(last string, result error) (ids []string, err error) {
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		defer stop()
		err = v.Consume(ctx, "bans", func(_ context.Context, m client.Message) error {
			if ids = append(ids, m.ID); m.ID != last {
				return nil
			}
			stop()
			return result
		})
		return ids, err
	}
	down := errors.New("the platform is down")
	ids, err := consume("2", down)
	if wantIDs(t, ids, "1", "2"); !errors.Is(err, down) {
		t.Errorf("got %v", err)
	}
	wantIDs(t, must(consume("3", nil)), "2", "3")
	rule(t, js, "g", "4")
	wantIDs(t, must(consume("4", nil)), "4")
}

func TestOnlyRightlySignedEventsReachTheHandler(t *testing.T) {
	t.Parallel()
	js := withStreams(t)
	stranger, _ := keyPair('b')
	moved := signed(signer, "test-game", "moved")
	moved.Subject = client.VerdictSubject("g")
	rule(t, js, "g", "1")
	must(js.PublishMsg(t.Context(), signed(stranger, "g", "forged")))
	must(js.PublishMsg(t.Context(), moved))
	rule(t, js, "g", "2")

	v := client.Verdicts{Conn: js.Conn()}
	if ids, err := readAll(t, v); err == nil || len(ids) > 0 {
		t.Errorf("without a key: %q, %v", ids, err)
	}
	v.Keys = []ed25519.PublicKey{trusted}
	ids, err := readAll(t, v)
	if wantIDs(t, ids, "1"); !errors.Is(err, client.ErrSignature) || !strings.Contains(err.Error(), "message 2") {
		t.Errorf("by default: %v", err)
	}
	refused := 0
	v.Refused = func(error) error { refused++; return nil }
	if wantIDs(t, must(readAll(t, v)), "1", "2"); refused != 2 {
		t.Errorf("%d refused, want 2", refused)
	}
}
