package worker_test

import (
	"errors"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/evidence/s3test"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

func TestProbesFollowPostgresAndNATS(t *testing.T) {
	t.Parallel()
	postgres := must(embedded.StartPostgres(t.Context(), embedded.PostgresConfig{Dir: embeddedtest.Folder(t), Password: "secret", Disposable: true}))
	t.Cleanup(postgres.Stop)
	server := must(embedded.StartNATS(t.Context(), embedded.NATSConfig{Dir: t.TempDir(), Disposable: true}))
	t.Cleanup(server.Stop)
	r := rigOn(t, server.URL(embedded.NATSUser{}), must(postgres.Database(t.Context(), "probes")))
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	r.configure = func(c *worker.Config) { c.Listener = listener }
	r.start(nil)
	await := func(path string, status int, want string) {
		t.Helper()
		embeddedtest.Until(t, path+" to say "+want, func() bool {
			response, err := http.Get("http://" + listener.Addr().String() + path)
			r.check(err)
			defer response.Body.Close()
			return response.StatusCode == status && strings.Contains(string(must(io.ReadAll(response.Body))), want)
		})
	}

	await("/readyz", http.StatusOK, "ok")
	r.publish("bad", []byte("no match"))
	await("/metrics", http.StatusOK, "hindsight_replays_rejected_total 1\n")
	postgres.Stop()
	await("/readyz", http.StatusServiceUnavailable, "unavailable: postgres\n")
	await("/metrics", http.StatusOK, `hindsight_dependency_up{dependency="postgres"} 0`)
	server.Stop()
	await("/readyz", http.StatusServiceUnavailable, "unavailable: postgres, nats\n")
	await("/healthz", http.StatusOK, "ok")
}

func TestAnOutageOfTheArchiveIsWaitedOut(t *testing.T) {
	t.Parallel()
	r, s3 := newRig(t), s3test.Start(t)
	r.configure = func(c *worker.Config) { c.Archive = must(worker.OpenArchive(t.Context(), s3.URL(s3test.Bucket))) }
	r.start(nil)
	r.analyseOnDock("before")

	resume := s3.Refuse(http.StatusServiceUnavailable, "SlowDown")
	r.publish("meanwhile", matchtest.AimbotZip("meanwhile"))
	embeddedtest.Until(t, "a second try", func() bool { return s3.Refusals.Load() > 1 })
	resume()
	r.want(map[string]string{"before": "analysed", "meanwhile": "analysed"})
	for _, file := range []string{r.replays()["meanwhile"].SHA256, r.views("meanwhile").Stage, must(r.awaitViews("before")).Stage} {
		if !slices.Contains(s3.Keys(), file) {
			t.Errorf("the bucket lacks %q", file)
		}
	}
	if err := worker.Run(t.Context(), worker.Config{Analyzer: hooked(nil), Database: (*worker.Database)(r.store), NATS: r.js.Conn()}); !errors.Is(err, evidence.ErrWrongArchive) {
		t.Errorf("a second worker, without the archive: %v", err)
	}
}
