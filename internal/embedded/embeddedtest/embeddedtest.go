// Package embeddedtest gives tests real Postgres and NATS servers.
package embeddedtest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/internal/embedded"
)

// shared is the test binary's one cluster, started when first needed.
var shared struct {
	managed   bool
	once      sync.Once
	dir       string
	postgres  *embedded.Postgres
	err       error
	databases atomic.Int64
}

// Main runs the tests, stops the cluster behind [Database], and exits. Call it
// from TestMain.
func Main(m *testing.M) { os.Exit(Run(m)) }

// Run is [Main] for a TestMain with more to clean up: it returns the exit status.
func Run(m *testing.M) int {
	shared.managed = true
	status := m.Run()
	if shared.postgres != nil {
		shared.postgres.Stop()
	}
	if err := os.RemoveAll(shared.dir); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return status
}

// Database returns the URL of a new, empty database.
func Database(t testing.TB) string {
	t.Helper()
	if !shared.managed {
		t.Fatal("embeddedtest.Database needs a TestMain that calls embeddedtest.Main")
	}
	shared.once.Do(func() {
		shared.dir, shared.err = os.MkdirTemp("", "hindsight-test-") //nolint:usetesting // it outlives this test
		if shared.err == nil {
			config := embedded.PostgresConfig{Dir: shared.dir, Password: rand.Text(), Disposable: true}
			shared.postgres, shared.err = embedded.StartPostgres(context.Background(), config)
		}
	})
	if shared.err != nil {
		t.Fatal(shared.err)
	}
	url, err := shared.postgres.Database(t.Context(), fmt.Sprint("test_", shared.databases.Add(1)))
	if err != nil {
		t.Fatal(err)
	}
	return url
}

// Folder is a temporary folder for a cluster of the test's own. Outside Linux,
// the user whom root runs Postgres as needs a way into it.
func Folder(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	if runtime.GOOS != "linux" {
		if err := errors.Join(os.Chmod(filepath.Dir(dir), 0o711), os.Chmod(dir, 0o711)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// NATS returns the URL of a new JetStream server on which anyone may do
// anything. It stops when the test ends.
func NATS(t testing.TB) string {
	t.Helper()
	server, err := embedded.StartNATS(t.Context(), embedded.NATSConfig{Dir: t.TempDir(), Disposable: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Stop)
	return server.URL(embedded.NATSUser{})
}

// JetStream connects to a NATS server until the test ends.
func JetStream(t testing.TB, url string) jetstream.JetStream {
	t.Helper()
	nc, err := nats.Connect(url, nats.MaxReconnects(-1), nats.ReconnectWait(100*time.Millisecond))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(nc.Close)
	js, err := jetstream.New(nc)
	if err != nil {
		t.Fatal(err)
	}
	return js
}

// Until polls until the condition holds, and fails the test after a minute.
func Until(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}
