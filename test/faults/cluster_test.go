//go:build linux

package faults

import (
	"bytes"
	"context"
	"io"
	"os"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

func TestAClusterThatStartsShortOfANodeGetsNoLoneReplica(t *testing.T) {
	t.Parallel()
	s := newSite(t, 3, 1)
	s.startServers(s.nodes[:2]...)
	s.analyzers[0].start()
	s.apis[0].start()
	until(t, "the analyzer to name the cause", func() bool { return s.journal.count("the cluster needs 3 nodes") > 0 })
	s.nodes[2].restart()
	s.awaitStreams()
	s.wantReplicated()

	// On replicated streams, writers of the same bytes meet in a way that one server never shows.
	store := must(evidence.Open(t.Context(), s.users["analyzer"]))
	file := must(evidence.Spool(func(w io.Writer) error {
		_, err := w.Write(bytes.Repeat([]byte("replay"), 500_000))
		return err
	}))
	defer file.Close()
	var writers errgroup.Group
	for range 4 {
		writers.Go(func() error {
			return s.insist("writer", func(ctx context.Context) error { return store.Put(ctx, file) })
		})
	}
	s.check(writers.Wait())
	s.check(must(store.Get(t.Context(), file.SHA256())).Close())
	if n := s.journal.count("wrong last sequence"); n > 0 {
		t.Errorf("%d puts failed for meeting another", n)
	}
}

func TestAClustersConfigurationIsCheckedAndNeverOverwritten(t *testing.T) {
	t.Parallel()
	const nodes = "nats-1:6222,nats-2:6222,[::1]:6222"
	dir := t.TempDir() + "/cluster"
	files := strings.Split(run(t, "hindsight", "nats-config", "--cluster", nodes, "--out", dir), "\n")
	for _, file := range files {
		run(t, "nats-server", "-t", "--config", file)
		if mode := must(os.Stat(file)).Mode(); mode != 0o600 {
			t.Errorf("%s has mode %v", file, mode)
		}
	}
	for cause, args := range map[string][]string{
		"exists":      {"--cluster", nodes, "--out", dir},
		"go together": {"--cluster", nodes},
		"at least 3":  {"--cluster", "a:1,b:1", "--out", dir},
		`"b" is not`:  {"--cluster", "a:1,b,c:1", "--out", dir},
		`"a:1" twice`: {"--cluster", "a:1,b:1,a:1", "--out", dir},
	} {
		if said, err := command("hindsight", append([]string{"nats-config"}, args...)...).CombinedOutput(); err == nil || !bytes.Contains(said, []byte(cause)) {
			t.Errorf("%q: %v, %s", args, err, said)
		}
	}
}
