package test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

// wantConviction holds the printed verdicts to exactly one event.
func wantConviction(t *testing.T, lines, caseID string) client.Verdict {
	t.Helper()
	var event client.Event
	if err := json.Unmarshal([]byte(lines), &event); err != nil || strings.Count(lines, "\n") != 1 {
		t.Fatalf("verdicts %q: %v", lines, err)
	}
	if v := event.Data; v.CaseID != caseID || v.PlayerID != "cheater" || v.Effect != client.EffectConvict || !v.PlayerConvicted {
		t.Errorf("verdict %+v, want a conviction in case %s", v, caseID)
	}
	return event.Data
}

func TestTheTwoServicesTurnAMatchIntoAVerdict(t *testing.T) {
	t.Parallel()
	natsURL, database := embeddedtest.NATS(t), embeddedtest.Database(t)
	// Both start on the empty database at once, one by flags and one by variables.
	api := start(t, "reviewapi", "--database-url", database, "--nats", natsURL,
		"--listen", "127.0.0.1:0", "--signing-key", filepath.Join(t.TempDir(), "key.pem"))
	analyzer := start(t, "HINDSIGHT_DATABASE_URL="+database, "HINDSIGHT_NATS="+natsURL, "analyzer")
	analyzer.await(`(analyzer started)`)
	token, _ := run(t, 0, "reviewapi", "admin", "--database-url", database)
	d := desk{t: t, url: api.await(`http=(\S+)`), token: strings.TrimSpace(token)}
	key := api.await(`verdict_key="([^"]+)"`)

	match, second := matchtest.AimbotZip("m1"), matchtest.AimbotZip("m2")
	file, folder := writeFile(t, "m1.zip", match), filepath.Join(t.TempDir(), "m2")
	if err := os.CopyFS(folder, must(zip.NewReader(bytes.NewReader(second), int64(len(second))))); err != nil {
		t.Fatal(err)
	}
	sent, complaint := run(t, 1, "hindsight", "publish", "--nats", natsURL,
		writeFile(t, "cut.zip", match[:len(match)/2]), "absent.zip", file, file, folder)
	if strings.Count(sent, "\n") != 4 || !strings.Contains(complaint, "absent.zip") {
		t.Errorf("publish printed %q and %q", sent, complaint)
	}
	d.await(2, 1)
	if rejected := d.call("/replays?status=rejected", "")[0]; !strings.Contains(rejected.Reason, "cut.zip") {
		t.Errorf("rejected: %+v", rejected)
	}

	follower := start(t, "hindsight", "verdicts", "--nats", natsURL, "--verdict-key", key, "--follow")
	caseID := d.convict(2)
	for _, m := range wantConviction(t, follower.await(`^(\{.*\n)`), caseID).Matches {
		if m.ReplaySHA256 == "" || !strings.Contains(sent, m.ReplaySHA256) {
			t.Errorf("the verdict cites %+v, which was not published", m)
		}
	}
	wrongKey := client.FormatKey(make([]byte, 32))
	if printed, said := run(t, 1, "hindsight", "verdicts", "--nats", natsURL, "--verdict-key", wrongKey); printed != "" || !strings.Contains(said, "not trusted") {
		t.Errorf("with the wrong key: %q, %q", printed, said)
	}
	follower.stop()
	analyzer.stop()
	api.stop()
}

func TestWrongUsageSaysWhatIsMissing(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args   []string
		status int
		said   string
	}{
		{[]string{"analyzer"}, 2, "--database-url"},
		{[]string{"hindsight", "publish"}, 2, "at least 1"},
		{[]string{"hindsight", "up", "--data", t.TempDir(), "--listen", ""}, 2, "--listen"},
		{[]string{"hindsight", "verdicts", "--data", t.TempDir()}, 1, "no 'hindsight up' is running"},
	} {
		if _, said := run(t, c.status, c.args...); !strings.Contains(said, c.said) {
			t.Errorf("%q said %q", c.args, said)
		}
	}
}
