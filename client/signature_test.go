package client_test

import (
	"crypto/ed25519"
	"errors"
	"net/url"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

func keyPair(seed byte) (ed25519.PrivateKey, ed25519.PublicKey) {
	key := ed25519.NewKeyFromSeed([]byte(strings.Repeat(string(seed), ed25519.SeedSize)))
	return key, key.Public().(ed25519.PublicKey)
}

// The vector of docs/nats.md, which OpenSSL computed.
func TestSignatureVector(t *testing.T) {
	t.Parallel()
	const (
		body   = `{"id":"example"}`
		text   = "rwaj4ykXFOTzVsGcmxXNGVHsbmZiqne+B1R/KJODNB0="
		header = "a3c761e56d55f45e,tJ2njjC3cOWd+Xk7G7w6KxNnIYPj6eeuWM787C7DY25zST5ZajBVUVKmDGLKhu6ag7zoMXsQbgoNn1lWBWbbAg=="
	)
	key, public := keyPair('a')
	if got := client.Sign(key, []byte(body)); got != header {
		t.Errorf("signature %s, want %s", got, header)
	}
	if got := client.FormatKey(public); got != text {
		t.Errorf("key %s, want %s", got, text)
	}
	_, older := keyPair('b')
	check(t, client.Verify(header, []byte(body), older, must(client.ParseKey(text+"\n"))))
}

func TestVerifyRefuses(t *testing.T) {
	t.Parallel()
	key, public := keyPair('a')
	stranger, _ := keyPair('b')
	body := []byte("body")
	for name, header := range map[string]string{
		"no header":    "",
		"not base64":   "id,!",
		"another body": client.Sign(key, []byte("body ")),
		"another key":  client.Sign(stranger, body),
		"borrowed id":  client.Sign(key, body)[:17] + client.Sign(stranger, body)[17:],
	} {
		if err := client.Verify(header, body, nil, public); !errors.Is(err, client.ErrSignature) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := client.ParseKey("c2hvcnQ="); err == nil {
		t.Error("a short key was parsed")
	}
}

func TestAnyGameIsOneLiteralToken(t *testing.T) {
	t.Parallel()
	if got := client.VerdictSubject("cs2"); got != "hindsight.verdicts.cs2" {
		t.Errorf("got %s", got)
	}
	matchtest.Check(t, func(t *rapid.T) {
		game := rapid.OneOf(rapid.String(), rapid.StringMatching(`[a.*>% \n]*`)).Draw(t, "game")
		subject := client.VerdictSubject(game)
		tokens := strings.Split(subject, ".")
		if len(tokens) != 3 || !server.IsValidPublishSubject(subject) {
			t.Fatalf("subject %q", subject)
		}
		if back, _ := url.PathUnescape(tokens[2]); back != game {
			t.Fatalf("%q reads back as %q", subject, back)
		}
	})
}
