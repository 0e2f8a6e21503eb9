package embedded

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	loopback  = "127.0.0.1"
	superuser = "hindsight"

	// The names inside PostgresConfig.Dir.
	clusterDir = "cluster"
	logFile    = "postgres.log"

	pollInterval = 20 * time.Millisecond
	// lockWait is how long an earlier server may take to let go of the cluster.
	lockWait = 30 * time.Second
	// stopWait is how long a clean stop may take before it becomes abrupt.
	stopWait = 10 * time.Second
)

// PostgresConfig describes a private cluster, which listens on loopback only.
type PostgresConfig struct {
	// Dir holds the cluster and its log. The caller sees to it that no other
	// living process uses it: a server found running there is stopped.
	Dir string
	// Password is the superuser's, and is fixed when the cluster is made.
	Password string
	// Port is the TCP port. The default is a free one.
	Port int
	// Binaries says where Postgres comes from.
	Binaries Binaries
	// Disposable never flushes to disk: fast, and corrupt after a power cut.
	Disposable bool
	// Log is told of slow steps. The default discards that.
	Log *slog.Logger
}

// Postgres is a running private cluster.
type Postgres struct {
	config PostgresConfig
	bin    string
	owner  *owner
	port   int
	server *os.Process
	exited chan struct{}
}

// StartPostgres makes the cluster unless it exists, and returns once it takes
// connections.
func StartPostgres(ctx context.Context, config PostgresConfig) (_ *Postgres, err error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	if config.Dir, err = filepath.Abs(config.Dir); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(config.Dir, 0o700); err != nil {
		return nil, err
	}
	p := &Postgres{config: config}
	major, err := p.majorVersion()
	if err != nil {
		return nil, err
	}
	if p.bin, err = config.Binaries.find(ctx, major, config.Log); err != nil {
		return nil, err
	}
	if p.owner, err = newOwner(config.Dir); err != nil {
		return nil, err
	}
	if major == 0 {
		err = p.initialise(ctx)
	}
	if err == nil {
		err = p.start(ctx)
	}
	if err != nil {
		p.Stop()
		return nil, err
	}
	return p, nil
}

// majorVersion is that of the Postgres that made the cluster, or 0 if none has.
func (p *Postgres) majorVersion() (int, error) {
	path := filepath.Join(p.config.Dir, clusterDir, "PG_VERSION")
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	major, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		return 0, fmt.Errorf("%s holds no version: %w", path, err)
	}
	return major, nil
}

// initialise builds the cluster under another name, so that a crash halfway
// leaves nothing that looks like one.
func (p *Postgres) initialise(ctx context.Context) error {
	work := filepath.Join(p.config.Dir, "new")
	if err := errors.Join(os.RemoveAll(work), os.Mkdir(work, 0o700)); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }() // what stays is harmless
	password := filepath.Join(work, "password")
	if err := errors.Join(os.WriteFile(password, []byte(p.config.Password), 0o600), p.owner.give(work, password)); err != nil {
		return err
	}
	theirs := p.owner.path(filepath.Base(work))
	args := []string{
		"--pgdata", filepath.Join(theirs, clusterDir), "--pwfile", filepath.Join(theirs, "password"),
		"--username", superuser, "--auth", "scram-sha-256", "--encoding", "UTF8", "--locale", "C",
	}
	if p.config.Disposable {
		args = append(args, "--no-sync")
	}
	if err := p.run(ctx, "initdb", args...); err != nil {
		return err
	}
	return os.Rename(filepath.Join(work, clusterDir), filepath.Join(p.config.Dir, clusterDir))
}

func (p *Postgres) run(ctx context.Context, program string, args ...string) error {
	runtime.LockOSThread() // see launch
	defer runtime.UnlockOSThread()
	if output, err := p.owner.command(ctx, filepath.Join(p.bin, program), args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, lastLines(output))
	}
	return nil
}

// start launches the server, again and again while the only obstacle is one
// that passes: the server of a killed parent, or a port that was just taken.
func (p *Postgres) start(ctx context.Context) error {
	deadline := time.Now().Add(lockWait)
	for {
		p.stopOrphan(ctx)
		if err := p.launch(); err != nil {
			return err
		}
		if ready, err := p.await(ctx); ready || err != nil {
			return err
		}
		output, _ := os.ReadFile(p.LogPath())
		said := lastLines(output)
		passing := strings.Contains(said, "already exists") || strings.Contains(said, "still in use") ||
			p.config.Port == 0 && strings.Contains(said, "could not bind")
		if !passing || time.Now().After(deadline) {
			return fmt.Errorf("the private Postgres did not start:\n%s", said)
		}
		if err := sleep(ctx, 5*pollInterval); err != nil {
			return err
		}
	}
}

// stopOrphan stops a server that outlived its parent. That it accepts our
// password proves that the recorded process id has not passed to a stranger.
func (p *Postgres) stopOrphan(ctx context.Context) {
	lock, ok := p.readLock()
	if !ok {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, stopWait)
	defer cancel()
	if conn, err := pgconn.Connect(ctx, p.url(lock.port, "postgres")); err == nil {
		_ = conn.Close(ctx)
		p.config.Log.Info("stopping a Postgres that an earlier run left behind", "pid", lock.pid)
		_ = p.run(ctx, "pg_ctl", "kill", "INT", strconv.Itoa(lock.pid)) // start reports a server that stays
	}
}

func (p *Postgres) launch() (err error) {
	if p.port = p.config.Port; p.port == 0 {
		if p.port, err = freePort(); err != nil {
			return err
		}
	}
	args := []string{
		"-D", p.owner.path(clusterDir), "-h", loopback, "-p", strconv.Itoa(p.port),
		"-c", "unix_socket_directories=", "-c", "lc_messages=C", "-c", "max_connections=300",
	}
	if p.config.Disposable {
		args = append(args, "-c", "fsync=off", "-c", "full_page_writes=off")
	}
	_ = os.Rename(p.LogPath(), p.LogPath()+".old") // the first run has none
	log, err := os.OpenFile(p.LogPath(), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := p.owner.command(context.Background(), filepath.Join(p.bin, "postgres"), args...)
	cmd.Stdout, cmd.Stderr = log, log

	started, exited := make(chan error), make(chan struct{})
	go func() {
		defer close(exited)
		// Linux signals the child when the thread that started it ends, not
		// the process, so that thread must last as long as the child.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			_ = cmd.Wait() // the log says why
		}
	}()
	if err := <-started; err != nil {
		return fmt.Errorf("starting Postgres: %w", err)
	}
	p.server, p.exited = cmd.Process, exited
	return nil
}

// await waits until the server is ready or has ended.
func (p *Postgres) await(ctx context.Context) (ready bool, err error) {
	for {
		if lock, ok := p.readLock(); ok && lock.pid == p.server.Pid && lock.port == p.port && lock.status == "ready" {
			return true, nil
		}
		select {
		case <-p.exited:
			return false, nil
		case <-ctx.Done():
			return false, ctx.Err()
		case <-time.After(pollInterval):
		}
	}
}

// lockFile is what a server says of itself in postmaster.pid.
type lockFile struct {
	pid, port int
	status    string
}

func (p *Postgres) readLock() (lock lockFile, ok bool) {
	const pidLine, portLine, statusLine = 0, 3, 7 // as in Postgres's pidfile.h
	text, _ := os.ReadFile(filepath.Join(p.config.Dir, clusterDir, "postmaster.pid"))
	lines := strings.Split(string(text), "\n")
	if len(lines) <= statusLine {
		return lock, false
	}
	lock.pid, _ = strconv.Atoi(strings.TrimSpace(lines[pidLine]))
	lock.port, _ = strconv.Atoi(strings.TrimSpace(lines[portLine]))
	lock.status = strings.TrimSpace(lines[statusLine])
	return lock, lock.pid > 0 && lock.port > 0
}

// Database makes the named database unless it exists, and returns its URL.
func (p *Postgres) Database(ctx context.Context, name string) (string, error) {
	conn, err := pgx.Connect(ctx, p.url(p.port, "postgres"))
	if err != nil {
		return "", err
	}
	defer func() { _ = conn.Close(ctx) }()
	var exists bool
	err = conn.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)`, name).Scan(&exists)
	if err == nil && !exists {
		_, err = conn.Exec(ctx, "CREATE DATABASE "+pgx.Identifier{name}.Sanitize())
	}
	if err != nil {
		return "", fmt.Errorf("making database %s: %w", name, err)
	}
	return p.url(p.port, name), nil
}

func (p *Postgres) url(port int, database string) string {
	u := url.URL{
		Scheme: "postgres", User: url.UserPassword(superuser, p.config.Password),
		Host: net.JoinHostPort(loopback, strconv.Itoa(port)), Path: database, RawQuery: "sslmode=disable",
	}
	return u.String()
}

// Port is the TCP port that the server listens on.
func (p *Postgres) Port() int { return p.port }

// LogPath is the file that the server logs to.
func (p *Postgres) LogPath() string { return filepath.Join(p.config.Dir, logFile) }

// Exited is closed when the server has ended, for whatever reason.
func (p *Postgres) Exited() <-chan struct{} { return p.exited }

// Stop ends all sessions and returns once the server is gone. It may be
// called again.
func (p *Postgres) Stop() {
	defer p.owner.release()
	if p.server == nil {
		return
	}
	// pg_ctl delivers these signals on Windows too.
	for _, signal := range []string{"INT", "QUIT"} {
		select {
		case <-p.exited:
			return
		default:
		}
		if p.run(context.Background(), "pg_ctl", "kill", signal, strconv.Itoa(p.server.Pid)) == nil {
			select {
			case <-p.exited:
			case <-time.After(stopWait):
			}
		}
	}
	_ = p.server.Kill() // fails only if it is gone
	<-p.exited
}

func freePort() (int, error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.ParseIP(loopback)})
	if err != nil {
		return 0, err
	}
	port := listener.Addr().(*net.TCPAddr).Port
	return port, listener.Close()
}

// lastLines is the end of a program's output, where it says what went wrong.
func lastLines(output []byte) string {
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	return strings.Join(lines[max(0, len(lines)-6):], "\n")
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
