package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

const makeCertificates = `
key() { openssl req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj "/CN=$1" -keyout "$1-key.pem" "${@:2}"; }
key ca -x509 -out ca.pem
for name in nats postgres client; do
	key $name | openssl x509 -req -CA ca.pem -CAkey ca-key.pem -CAcreateserial -extfile <(echo subjectAltName=IP:127.0.0.1) -out $name.pem
done`

func TestTheServicesSpeakTLSUnderAPrivateAuthority(t *testing.T) {
	t.Parallel()
	need(t, "bash", "openssl")
	folder := t.TempDir()
	run(t, 0, must(exec.LookPath("bash")), "-ec", "cd '"+folder+"'"+makeCertificates)
	config, _ := run(t, 0, "hindsight", "nats-config")
	check(os.WriteFile(filepath.Join(folder, "hindsight.conf"), []byte(config), 0o600))

	// The page has a command for the server, and then one for its clients.
	serverCommand, exports, _ := strings.Cut(operations("NATS"), "\n")
	inFolder := func(script string, args ...string) []string {
		path := "PATH=" + filepath.Dir(natsServer()) + ":" + os.Getenv("PATH")
		return append([]string{path, must(exec.LookPath("bash")), "-ec", "cd '" + folder + "'\n" + script + ` "$@"`, "bash"}, args...)
	}
	client := func(args ...string) []string { return inFolder(exports+"exec", args...) }
	address := start(t, inFolder("exec "+serverCommand, "--addr", "127.0.0.1", "--port", "-1")...).await(`client connections on (\S+)\n`)
	as := func(user string) string {
		return "--nats=tls://" + user + ":" + regexp.MustCompile(`user: "` + user + `", password: "(\w+)"`).FindStringSubmatch(config)[1] + "@" + address
	}
	database := "--database-url=" + postgresOverTLS(t, folder) + "?sslmode=verify-full"

	analyzer := start(t, client("analyzer", as("analyzer"), database+"&sslrootcert=ca.pem")...)
	api := start(t, client("reviewapi", as("reviewapi"), database+"&sslrootcert=ca.pem", "--listen=127.0.0.1:0", "--signing-key=verdict-key.pem")...)
	analyzer.await(`(analyzer started)`)
	token, _ := run(t, 0, client("reviewapi", "admin", database+"&sslrootcert=ca.pem")...)
	d := desk{t: t, url: api.await(`http=(\S+)`), token: strings.TrimSpace(token)}
	publish := []string{"hindsight", "publish", as("backend"), writeFile(t, "m.zip", matchtest.AimbotZip("m"))}
	run(t, 0, client(publish...)...)
	d.await(1, 0)
	caseID := d.convict(1)
	var printed string
	embeddedtest.Until(t, "the verdict", func() bool {
		printed, _ = run(t, 0, client("hindsight", "verdicts", as("banservice"))...)
		return printed != ""
	})
	wantConviction(t, printed, caseID)

	for _, c := range []struct {
		name, said string
		args       []string
	}{
		{"no authority for NATS", "unknown authority", inFolder(exports+"NATS_CA= exec", publish...)},
		{"no client certificate", "connecting to NATS", inFolder(exports+"NATS_CERT= NATS_KEY= exec", publish...)},
		{"a missing file", "absent.pem", inFolder(exports+"NATS_CA=absent.pem exec", publish...)},
		{"no authority for Postgres", "unknown authority", client("reviewapi", "admin", database)},
	} {
		if _, said := run(t, 1, c.args...); !strings.Contains(said, c.said) {
			t.Errorf("with %s: %q", c.name, said)
		}
	}
}

// postgresOverTLS starts a cluster with the folder's certificate, and returns its URL with no options.
func postgresOverTLS(t *testing.T, certificates string) string {
	dir := t.TempDir()
	postgres := must(embedded.StartPostgres(t.Context(), embedded.PostgresConfig{Dir: dir, Password: "secret", Disposable: true}))
	t.Cleanup(postgres.Stop)
	cluster := filepath.Join(dir, "cluster")
	for from, to := range map[string]string{"postgres.pem": "server.crt", "postgres-key.pem": "server.key"} {
		check(os.WriteFile(filepath.Join(cluster, to), must(os.ReadFile(filepath.Join(certificates, from))), 0o600))
		check(os.Chown(filepath.Join(cluster, to), int(must(os.Stat(cluster)).Sys().(*syscall.Stat_t).Uid), -1))
	}
	url := must(postgres.Database(t.Context(), "hindsight"))
	conn := must(pgx.Connect(t.Context(), url))
	must(conn.Exec(t.Context(), `ALTER SYSTEM SET ssl = on`))
	must(conn.Exec(t.Context(), `SELECT pg_reload_conf()`))
	check(conn.Close(t.Context()))
	url, _, _ = strings.Cut(url, "?")
	embeddedtest.Until(t, "Postgres to speak TLS", func() bool { return answers(t, url+"?sslmode=require") })
	return url
}
