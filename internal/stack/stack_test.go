package stack_test

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/evidence/s3test"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/internal/stack"
)

func TestMain(m *testing.M) { embeddedtest.Main(m) }

var check = desktest.Check

type running struct {
	*testing.T
	stack.Endpoints
	stop func()
}

func configFor(t *testing.T) stack.Config {
	const anyPort = "127.0.0.1:0"
	return stack.Config{
		Folder: t.TempDir(), DatabaseURL: embeddedtest.Database(t), Listen: anyPort, NATSListen: anyPort, MetricsListen: anyPort,
		Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	}
}

func start(t *testing.T, config stack.Config) running {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	ready, ended := make(chan stack.Endpoints, 1), make(chan error, 1)
	config.Ready = func(endpoints stack.Endpoints, _ string) { ready <- endpoints }
	go func() {
		defer close(ended)
		ended <- stack.Run(ctx, config)
	}()
	s := running{T: t, stop: func() { cancel(); check(t, <-ended) }}
	t.Cleanup(s.stop)
	select {
	case s.Endpoints = <-ready:
	case err := <-ended:
		t.Fatal(err)
	}
	return s
}

func (s running) request(method, url, token, body string) (status int, answer string) {
	s.Helper()
	request, err := http.NewRequestWithContext(s.Context(), method, url, strings.NewReader(body))
	check(s, err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	check(s, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	check(s, err)
	return response.StatusCode, string(text)
}

// await repeats a request to the API until it succeeds with the given words.
func (s running) await(method, path, body, want string) {
	s.Helper()
	embeddedtest.Until(s, path, func() bool {
		status, answer := s.request(method, s.HTTP+path, s.Token, body)
		return status/100 == 2 && strings.Contains(answer, want)
	})
}

func (s running) analyse(file []byte) (sha256 string) {
	s.Helper()
	nc, err := broker.Connect(s.NATS, "test")
	check(s, err)
	defer nc.Close()
	receipt, err := client.Publish(s.Context(), nc, "match.zip", bytes.NewReader(file))
	check(s, err)
	s.await(http.MethodGet, "/api/v1/replays/"+receipt.SHA256, "", `"analysed"`)
	return receipt.SHA256
}

func TestEveryMetricThatIsNamedIsExportedAndNoneIsPublic(t *testing.T) {
	t.Parallel()
	s := start(t, configFor(t))
	s.analyse(matchtest.AimbotZip("m"))
	s.await(http.MethodGet, "/metrics", "", `hindsight_players_flagged_total{detector="aim-snap",game="cs2",version=""} 1`)
	if status, _ := s.request(http.MethodGet, s.HTTP+"/metrics", "", ""); status != http.StatusUnauthorized {
		t.Errorf("without a token, the dashboard's address gives metrics the status %d", status)
	}

	_, exported := s.request(http.MethodGet, s.Metrics, "", "")
	alerts, err := os.ReadFile("../../deploy/alerts.yml")
	check(t, err)
	manual, err := os.ReadFile("../../docs/monitoring.md")
	check(t, err)
	names := regexp.MustCompile(`[^:](hindsight_\w+)`) // a recorded one has colons
	for _, name := range names.FindAllStringSubmatch(string(alerts)+string(manual), -1) {
		if !regexp.MustCompile(`(?m)^(# TYPE )?` + name[1] + `[ {]`).MatchString(exported) {
			t.Errorf("%s is not exported", name[1])
		}
	}
	for _, name := range regexp.MustCompile(`# TYPE (hindsight_\w+)`).FindAllStringSubmatch(exported, -1) {
		if !bytes.Contains(manual, []byte("`"+name[1])) {
			t.Errorf("%s is not in the manual", name[1])
		}
	}
}

func quietMatch(id, player string) []byte {
	m := matchtest.NewStage(id, 64, player, "other-"+player)
	m.Play(0, 0, 2, matchtest.Still(matchtest.State{}))
	m.Play(1, 0, 2, matchtest.Still(matchtest.State{X: 800}))
	return m.Zip()
}

func TestASwitchToAnArchiveKeepsEveryMatchInReach(t *testing.T) {
	t.Parallel()
	config, s3 := configFor(t), s3test.Start(t)
	s := start(t, config)
	files := map[string][]byte{"old": quietMatch("old", "olga"), "new": quietMatch("new", "nina")}
	digests := map[string]string{"old": s.analyse(files["old"])}
	s.stop()

	config.EvidenceURL = s3.URL(s3test.Bucket)
	s = start(t, config)
	digests["new"] = s.analyse(files["new"])
	if keys := s3.Keys(); !slices.Contains(keys, digests["new"]) || slices.Contains(keys, digests["old"]) {
		t.Errorf("the bucket holds %v, of %v", keys, digests)
	}
	for id, file := range files {
		s.await(http.MethodGet, "/api/v1/replays/"+digests[id]+"/file", "", string(file))
		s.await(http.MethodGet, "/api/v1/matches/cs2/"+id+"/overview", "", "other-") // no one is flagged, so it is made now
	}
	for _, player := range []string{"olga", "nina"} {
		s.await(http.MethodPost, "/api/v1/players/cs2/"+player+"/erasure", "{}", "")
	}
	s.await(http.MethodGet, "/metrics", "", "hindsight_deletions_pending 0\n")
	if keys := s3.Keys(); !slices.Equal(keys, []string{"hindsight-archive"}) {
		t.Errorf("after the erasures, the bucket holds %v", keys)
	}
	s.stop()

	config.EvidenceURL = ""
	if err := stack.Run(t.Context(), config); err == nil || !strings.Contains(err.Error(), "--evidence-url") {
		t.Errorf("without the archive: %v", err)
	}
}
