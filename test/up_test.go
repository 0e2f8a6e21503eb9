package test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/internal/stack"
)

func upArgs(data string, more ...string) []string {
	return append([]string{"hindsight", "up", "--data", data, "--listen", "127.0.0.1:0", "--nats-listen", "127.0.0.1:0"}, more...)
}

func up(t *testing.T, data string, more ...string) (*process, stack.Endpoints, desk) {
	t.Helper()
	p := start(t, upArgs(data, more...)...)
	p.await(`(http://\S+/signin#\S+)`)
	endpoints := must(stack.ReadEndpoints(data))
	return p, endpoints, desk{t: t, url: endpoints.HTTP, token: endpoints.Token}
}

func answers(t *testing.T, database string) bool {
	conn, err := pgx.Connect(t.Context(), database)
	return err == nil && conn.Close(t.Context()) == nil
}

func TestUpLosesNothingWhenKilled(t *testing.T) {
	t.Parallel()
	data := filepath.Join(embeddedtest.Folder(t), "data")
	publish := []string{"hindsight", "publish", "--data", data}
	for i := range 6 {
		publish = append(publish, writeFile(t, "match.zip", matchtest.AimbotZip(fmt.Sprint("m", i))))
	}
	p, first, _ := up(t, data)
	run(t, 0, publish...)
	p.kill()

	p, _, d := up(t, data)
	d.await(6, 0)
	caseID := d.convict(6)
	p.kill()

	p, last, _ := up(t, data)
	var printed string
	embeddedtest.Until(t, "the verdict", func() bool {
		printed, _ = run(t, 0, "hindsight", "verdicts", "--data", data)
		return printed != ""
	})
	wantConviction(t, printed, caseID)
	password := func(url string) string { return url[:strings.LastIndex(url, "@")] }
	if first.Token != last.Token || first.VerdictKey != last.VerdictKey || password(first.NATS) != password(last.NATS) {
		t.Errorf("secrets changed from %+v to %+v", first, last)
	}

	if !answers(t, last.Database) {
		t.Error("the database URL does not work")
	}
	p.stop()
	if _, err := stack.ReadEndpoints(data); err == nil || answers(t, last.Database) {
		t.Error("endpoints.json or Postgres outlived the stack")
	}
}

func TestUpOnAnOutsideDatabase(t *testing.T) {
	t.Parallel()
	data, database := t.TempDir(), embeddedtest.Database(t)
	p, _, d := up(t, data, "--database-url", database)
	if _, said := run(t, 1, upArgs(data, "--database-url", database)...); !strings.Contains(said, "another 'hindsight up'") {
		t.Errorf("a second up said %q", said)
	}
	for _, entry := range must(os.ReadDir(data)) {
		if mode := must(entry.Info()).Mode(); entry.Name() == "postgres" || mode&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("the data folder holds %s, mode %s", entry.Name(), mode)
		}
	}

	// A large file and a retry use what permissions a small match does not.
	run(t, 0, "hindsight", "publish", "--data", data, writeFile(t, "large", bytes.Repeat([]byte("junk"), 1<<20)))
	d.await(0, 1)
	d.call("/replays/"+d.call("/replays", "")[0].SHA256+"/retry", "{}")
	d.await(0, 1)
	p.stop()
	if said := p.stderr.String(); strings.Count(said, "replay rejected") != 2 || strings.Contains(said, "NATS") || strings.Contains(said, "put off") {
		t.Errorf("want two rejections and no trouble, got:\n%s", said)
	}
}

func TestTheDemoFillsTheQueue(t *testing.T) {
	t.Parallel()
	_, _, d := up(t, filepath.Join(embeddedtest.Folder(t), "data"), "--demo")
	d.await(4, 0)
	if cases := d.call("/cases", ""); len(cases) < 3 || len(cases) > 5 {
		t.Errorf("five cheats gave the cases %+v", cases)
	}
}
