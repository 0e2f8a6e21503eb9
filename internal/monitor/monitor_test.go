package monitor

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

var check = desktest.Check

// gather keys each value by its metric's name, and its labels' values in the order of their names.
func gather(t *testing.T, c prometheus.Collector) map[string]float64 {
	t.Helper()
	registry := prometheus.NewPedanticRegistry()
	registry.MustRegister(c)
	families, err := registry.Gather()
	check(t, err)
	values := map[string]float64{}
	for _, family := range families {
		for _, m := range family.GetMetric() {
			key := strings.TrimPrefix(family.GetName(), "hindsight_")
			for _, label := range m.GetLabel() {
				key += " " + label.GetValue()
			}
			values[key] = m.GetCounter().GetValue() + m.GetGauge().GetValue()
		}
	}
	return values
}

func TestAFlagRateLeavesOutAbstentions(t *testing.T) {
	t.Parallel()
	counts, report := NewAnalyses(), &detectors.Report{Game: "g"}
	for _, f := range []detectors.Finding{{Flagged: true}, {}, {Abstained: "no shots"}} {
		f.Detector = "d"
		report.Players = append(report.Players, detectors.PlayerReport{Findings: []detectors.Finding{f}})
	}
	counts.Count(report, "1", false)
	counts.Count(report, "1", true)
	counts.Count(report, "\xff", false)
	got := gather(t, counts)
	for key, want := range map[string]float64{
		"players_judged_total d g 1": 4, "players_flagged_total d g 1": 2,
		"replays_analysed_total g 1": 2, "replays_desynced_total g 1": 1, "replays_analysed_total g \ufffd": 1,
	} {
		if got[key] != want {
			t.Errorf("%s is %v, want %v", key, got[key], want)
		}
	}
}

func TestSendersCannotAddSeriesWithoutLimit(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		counts := NewAnalyses()
		send := func(game, version string) { counts.Count(&detectors.Report{Game: game}, version, false) }
		for i := range 1000 {
			send("g", fmt.Sprint(i))
		}
		send("h", "1")
		flooded := gather(t, counts)
		if flooded["replays_analysed_total g other"] != 1000-versionsPerGame || flooded["replays_analysed_total h 1"] != 1 {
			t.Errorf("after a flood: %v", flooded)
		}

		time.Sleep(versionLife)
		send("g", "0")
		time.Sleep(time.Second)
		send("g", "patch")
		later := gather(t, counts)
		if _, left := later["replays_analysed_total g 1"]; left || later["replays_analysed_total g 0"] != 2 || later["replays_analysed_total g patch"] != 1 {
			t.Errorf("a day later: %v", later)
		}
	})
}

func TestTheQueueIsMeasuredWithoutAnAnalyzer(t *testing.T) {
	t.Parallel()
	js := embeddedtest.JetStream(t, embeddedtest.NATS(t))
	if got := gather(t, queue{js.Conn()}); len(got) != 2 || got["jobs_waiting"] != 0 {
		t.Errorf("before there is a queue: %v", got)
	}
	check(t, broker.EnsureReplays(t.Context(), js))
	began := time.Now()
	for range 3 {
		_, err := js.Publish(t.Context(), broker.StoredSubject, nil)
		check(t, err)
	}
	got := gather(t, queue{js.Conn()})
	if age := got["oldest_job_seconds"]; got["jobs_waiting"] != 3 || age <= 0 || age > time.Since(began).Seconds() {
		t.Errorf("with three jobs: %v", got)
	}
}

func TestTheExampleAlertsFireAndKeepQuiet(t *testing.T) {
	t.Parallel()
	const rulesFile, testsFile = "../../deploy/alerts.yml", "../../deploy/alerts_test.yml"
	rules, err := os.ReadFile(rulesFile)
	check(t, err)
	tests, err := os.ReadFile(testsFile)
	check(t, err)
	for _, alert := range regexp.MustCompile(`alert: (\w+)`).FindAllStringSubmatch(string(rules), -1) {
		if !regexp.MustCompile(`alertname: ` + alert[1] + `\s+exp_alerts`).Match(tests) {
			t.Errorf("no test makes %s fire", alert[1])
		}
	}
	if _, err := exec.LookPath("promtool"); err != nil && os.Getenv("CI") == "" {
		t.Skip("promtool is missing; 'make test' installs it")
	}
	if output, err := exec.CommandContext(t.Context(), "promtool", "test", "rules", testsFile).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
