package delivery_test

import (
	"crypto/ed25519"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/internal/delivery"
)

func TestProcessesThatStartTogetherShareOnePrivateKey(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "keys", "verdicts.pem")
	keys := make([]ed25519.PrivateKey, 8)
	var group errgroup.Group
	for i := range keys {
		group.Go(func() (err error) {
			keys[i], err = delivery.LoadOrCreateKey(path)
			return err
		})
	}
	check(t, group.Wait())
	for _, key := range keys {
		if !key.Equal(keys[0]) {
			t.Fatal("the keys differ")
		}
	}
	info, err := os.Stat(path)
	check(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("the key has mode %v", info.Mode())
	}
}

func TestAFileThatIsNoKeyIsRefused(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"": "not a PEM file",
		"-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----\n": "not an unencrypted Ed25519",
	} {
		path := filepath.Join(t.TempDir(), "key.pem")
		check(t, os.WriteFile(path, []byte(text), 0o600))
		if _, err := delivery.LoadOrCreateKey(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
