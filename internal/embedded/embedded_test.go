package embedded_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

// parentVariable turns the test binary into a parent of Postgres that can be killed.
const parentVariable = "EMBEDDED_TEST_CLUSTER"

func TestMain(m *testing.M) {
	if dir := os.Getenv(parentVariable); dir != "" {
		p := must(embedded.StartPostgres(context.Background(), configIn(dir)))
		fmt.Println(must(p.Database(context.Background(), "kept")))
		must(io.Copy(io.Discard, os.Stdin))
		p.Stop()
		return
	}
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func configIn(dir string) embedded.PostgresConfig {
	return embedded.PostgresConfig{Dir: dir, Password: "p@ss word", Disposable: true}
}

func start(t *testing.T, config embedded.PostgresConfig) (p *embedded.Postgres, url string) {
	t.Helper()
	p, err := embedded.StartPostgres(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Stop)
	return p, must(p.Database(t.Context(), "kept"))
}

func execute(t *testing.T, url, sql string) error {
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		return err
	}
	_, err = conn.Exec(t.Context(), sql)
	return errors.Join(err, conn.Close(t.Context()))
}

func mustExecute(t *testing.T, url, sql string) {
	t.Helper()
	if err := execute(t, url, sql); err != nil {
		t.Fatal(err)
	}
}

func TestPostgresKeepsItsDataAndStops(t *testing.T) {
	t.Parallel()
	config := configIn(filepath.Join(embeddedtest.Folder(t), "with space"))
	p, url := start(t, config)
	mustExecute(t, url, `CREATE TABLE kept ()`)
	if err := execute(t, strings.Replace(url, "word", "", 1), `SELECT`); err == nil {
		t.Error("a wrong password was let in")
	}
	p.Stop()
	if execute(t, url, `SELECT`) == nil {
		t.Error("it still answers")
	}
	_, url = start(t, config)
	mustExecute(t, url, `TABLE kept`)
}

func TestAServerLeftRunningIsReplaced(t *testing.T) {
	t.Parallel()
	config := configIn(embeddedtest.Folder(t))
	orphan, url := start(t, config)
	mustExecute(t, url, `CREATE TABLE kept ()`)
	_, url = start(t, config)
	<-orphan.Exited()
	mustExecute(t, url, `TABLE kept`)
}

func TestPostgresAfterItsParentIsKilled(t *testing.T) {
	t.Parallel()
	dir := embeddedtest.Folder(t)
	parent := exec.CommandContext(t.Context(), must(os.Executable()))
	parent.Env, parent.Stderr = append(os.Environ(), parentVariable+"="+dir), os.Stderr
	defer must(parent.StdinPipe()).Close()
	output := bufio.NewReader(must(parent.StdoutPipe()))
	if err := parent.Start(); err != nil {
		t.Fatal(err)
	}
	url := strings.TrimSpace(must(output.ReadString('\n')))
	mustExecute(t, url, `CREATE TABLE kept ()`)
	if err := parent.Process.Kill(); err != nil || parent.Wait() == nil {
		t.Fatalf("killing the parent: %v", err)
	}
	if runtime.GOOS == "linux" {
		embeddedtest.Until(t, "Postgres to follow its parent", func() bool { return execute(t, url, `SELECT`) != nil })
	}
	_, url = start(t, configIn(dir))
	mustExecute(t, url, `TABLE kept`)
}

func TestDataOpensOnlyUnderItsOwnMajorVersion(t *testing.T) {
	t.Parallel()
	config := configIn(embeddedtest.Folder(t))
	if err := os.CopyFS(config.Dir, fstest.MapFS{"cluster/PG_VERSION": {Data: []byte("7\n")}}); err != nil {
		t.Fatal(err)
	}
	_, err := embedded.StartPostgres(t.Context(), config)
	if err == nil || !strings.Contains(err.Error(), "made by Postgres 7") {
		t.Errorf("got %v", err)
	}
}

// The library pins each bundle's digest, so a test server can only play a
// mirror that is broken or dishonest.
func TestAFailedDownloadSaysHowToInstall(t *testing.T) {
	t.Parallel()
	for status, cause := range map[int]string{http.StatusNotFound: "404", http.StatusOK: "SHA-256 mismatch"} {
		var asked atomic.Value
		mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			asked.Store(r.URL.Path)
			http.Error(w, "not the bundle", status)
		}))
		t.Cleanup(mirror.Close)
		config := configIn(embeddedtest.Folder(t))
		config.Binaries = embedded.Binaries{
			Search:   []string{},
			Download: embeddedpostgres.DownloadProvider{BaseURL: mirror.URL, CacheDir: t.TempDir()},
		}
		_, err := embedded.StartPostgres(t.Context(), config)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "Install it with:\n") {
			t.Errorf("got %v", err)
		}
		if path, _ := asked.Load().(string); !strings.HasPrefix(path, "/17.") {
			t.Errorf("the mirror was asked for %q", path)
		}
	}
}

func TestADownloadedPostgresOpensTheCluster(t *testing.T) {
	t.Parallel()
	config := configIn(embeddedtest.Folder(t))
	p, url := start(t, config)
	mustExecute(t, url, `CREATE TABLE kept ()`)
	p.Stop()
	major := strings.TrimSpace(string(must(os.ReadFile(filepath.Join(config.Dir, "cluster", "PG_VERSION")))))
	if major < "15" || major > "18" {
		t.Skipf("there is no download of Postgres %s", major)
	}
	// The server that just ran stands in for the unpacked bundle.
	program, _, _ := strings.Cut(string(must(os.ReadFile(filepath.Join(config.Dir, "cluster", "postmaster.opts")))), ` "`)
	var asked string
	config.Binaries = embedded.Binaries{
		Search: []string{},
		Download: embeddedpostgres.ProviderFunc(func(_ context.Context, r embeddedpostgres.BinaryRequest) (*embeddedpostgres.Installation, error) {
			asked = string(r.Version)
			return &embeddedpostgres.Installation{Dir: filepath.Dir(filepath.Dir(program))}, nil
		}),
	}
	_, url = start(t, config)
	mustExecute(t, url, `TABLE kept`)
	if !strings.HasPrefix(asked, major+".") {
		t.Errorf("version %s was fetched for data of version %s", asked, major)
	}
}

func TestNATSReportsATakenPort(t *testing.T) {
	t.Parallel()
	taken := must(net.Listen("tcp", "127.0.0.1:0"))
	defer taken.Close()
	_, err := embedded.StartNATS(t.Context(), embedded.NATSConfig{Dir: t.TempDir(), Listen: taken.Addr().String()})
	if err == nil || !strings.Contains(err.Error(), taken.Addr().String()) {
		t.Errorf("got %v", err)
	}
}
