//go:build linux

package faults

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
)

const (
	inboxStream    = "OBJ_" + client.UploadBucket
	evidenceStream = "OBJ_" + broker.EvidenceBucket
)

var streams = []string{broker.JobStream, client.VerdictStream, evidenceStream, inboxStream, broker.LiveStream, "OBJ_" + broker.AssetBucket}

// A site is Hindsight as a studio deploys it. Every connection to a server passes a proxy.
type site struct {
	*testing.T
	journal *journal
	dir     string

	nodes, analyzers, apis []*process
	bans                   *process
	natsFile, natsConfig   string
	token                  string

	postgres       *embedded.Postgres
	postgresConfig embedded.PostgresConfig
	// The services' way to Postgres, and the test's own, which is never cut.
	postgresFront, postgresBack *proxy
	db                          *pgxpool.Pool
	// users are the test's connections to NATS.
	users map[string]jetstream.JetStream
}

// newSite starts nothing. NATS has so many nodes, and there are so many of each service.
func newSite(t *testing.T, nodes, services int) *site {
	s := &site{T: t, dir: t.TempDir(), journal: newJournal(t), users: map[string]jetstream.JetStream{}}
	s.postgresFront, s.postgresBack = newProxy(t), newProxy(t)
	s.postgresConfig = embedded.PostgresConfig{Dir: s.path("postgres"), Password: rand.Text(), Disposable: true}
	for i, config := range s.configureNATS(nodes) {
		name, front := embedded.NATSNodeName(i), newProxy(t)
		s.nodes = append(s.nodes, s.process(name, `Listening for client connections on (\S+)`, front, func() *exec.Cmd {
			return command("nats-server", "--config", config, "--store_dir", s.path(name),
				"--addr", "127.0.0.1", "--port", "-1", "--client_advertise", front.address)
		}))
	}
	key := run(t, "hindsight", "verdict-key", s.path("key.pem"))
	for i := range services {
		analyzer, api := fmt.Sprint("analyzer-", i+1), fmt.Sprint("reviewapi-", i+1)
		s.analyzers = append(s.analyzers, s.process(analyzer, `analyzer started`, nil, func() *exec.Cmd {
			return command("analyzer", "--database-url", s.databaseURL(s.postgresFront, analyzer), "--nats", s.natsURL("analyzer"), "--concurrency", "2")
		}))
		s.apis = append(s.apis, s.process(api, `http=http://(\S+)`, newProxy(t), func() *exec.Cmd {
			return command("reviewapi", "--database-url", s.databaseURL(s.postgresFront, api), "--nats", s.natsURL("reviewapi"),
				"--listen", "127.0.0.1:0", "--signing-key", s.path("key.pem"))
		}))
	}
	s.bans = s.process("banservice", `event=`, nil, func() *exec.Cmd {
		cmd := command("banservice", s.path("bans.jsonl"))
		cmd.Env = append(cmd.Env, "HINDSIGHT_NATS="+s.natsURL("banservice"), "HINDSIGHT_VERDICT_KEY="+key)
		return cmd
	})
	return s
}

func (s *site) path(name string) string { return filepath.Join(s.dir, name) }

func (s *site) process(name, ready string, front *proxy, command func() *exec.Cmd) *process {
	p := &process{t: s.T, journal: s.journal, name: name, command: command, ready: regexp.MustCompile(ready), front: front}
	s.Cleanup(p.kill)
	return p
}

// configureNATS returns each node's file, as hindsight nats-config writes it.
func (s *site) configureNATS(nodes int) (files []string) {
	if nodes == 1 {
		files = []string{s.path("nats.conf")}
		s.check(os.WriteFile(files[0], []byte(run(s.T, "hindsight", "nats-config")), 0o600))
	} else {
		addresses := make([]string, nodes)
		for i := range addresses {
			addresses[i] = routeAddress()
		}
		files = strings.Split(run(s.T, "hindsight", "nats-config", "--cluster", strings.Join(addresses, ","), "--out", s.path("cluster")), "\n")
	}
	s.natsFile = files[0]
	s.natsConfig = string(must(os.ReadFile(files[0])))
	return files
}

var routePorts atomic.Int64

// routeAddress is free, and below the ports that the system hands out, so that it stays
// free while its node is down.
func routeAddress() string {
	for {
		address := fmt.Sprint("127.0.0.1:", 20000+(int64(os.Getpid())*16+routePorts.Add(1))%12000)
		if listener, err := net.Listen("tcp", address); err == nil {
			_ = listener.Close()
			return address
		}
	}
}

func (s *site) natsURL(user string) string {
	password := regexp.MustCompile(`user: "` + user + `", password: "(\w+)"`).FindStringSubmatch(s.natsConfig)[1]
	urls := make([]string, len(s.nodes))
	for i, node := range s.nodes {
		urls[i] = fmt.Sprintf("nats://%s:%s@%s", user, password, node.front.address)
	}
	return strings.Join(urls, ",")
}

func (s *site) databaseURL(through *proxy, application string) string {
	u := url.URL{
		Scheme: "postgres", User: url.UserPassword("hindsight", s.postgresConfig.Password), Host: through.address,
		Path: "hindsight", RawQuery: "sslmode=disable&application_name=" + application,
	}
	return u.String()
}

// start brings up everything but the ban service.
func (s *site) start() *site {
	s.startServers(s.nodes...)
	startAll(slices.Concat(s.analyzers, s.apis)...)
	s.awaitStreams()
	return s
}

func startAll(processes ...*process) {
	for _, p := range processes {
		p.start()
	}
	for _, p := range processes {
		p.awaitReady()
	}
}

func (s *site) startServers(nodes ...*process) {
	startAll(nodes...)
	s.startPostgres()
	s.Cleanup(func() { s.postgres.Stop() })
	s.db = must(pgxpool.New(context.Background(), s.databaseURL(s.postgresBack, "test")))
	s.Cleanup(s.db.Close)
	s.token = run(s.T, "reviewapi", "admin", "--database-url", s.databaseURL(s.postgresBack, "test"))
	for _, user := range []string{"backend", "analyzer", "banservice"} {
		nc := must(broker.Connect(s.natsURL(user), "test"))
		s.Cleanup(nc.Close)
		s.users[user] = must(jetstream.New(nc))
	}
}

func (s *site) awaitStreams() {
	for _, name := range streams {
		s.stream(name)
	}
}

func (s *site) startPostgres() {
	postgres, err := embedded.StartPostgres(s.Context(), s.postgresConfig)
	s.check(err)
	s.postgres = postgres
	must(postgres.Database(s.Context(), "hindsight"))
	s.aimAtPostgres(fmt.Sprint("127.0.0.1:", postgres.Port()))
}

func (s *site) aimAtPostgres(address string) {
	s.postgresFront.aim(address)
	s.postgresBack.aim(address)
}

// restartPostgres ends it with SIGINT, its signal for a fast and clean stop, or with SIGKILL.
func (s *site) restartPostgres(signal syscall.Signal) {
	s.journal.note("fault", fmt.Sprint("postgres: ", signal))
	pid, _, _ := strings.Cut(string(must(os.ReadFile(s.path("postgres/cluster/postmaster.pid")))), "\n")
	s.aimAtPostgres("")
	s.check(syscall.Kill(must(strconv.Atoi(pid)), signal))
	<-s.postgres.Exited()
	s.postgres.Stop()
	s.startPostgres()
}

func (s *site) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// count runs a query for one number, until Postgres answers it.
func (s *site) count(query string) (n int) {
	s.Helper()
	until(s.T, "an answer to "+query, func() bool { return s.db.QueryRow(s.Context(), query).Scan(&n) == nil })
	return n
}

// stream waits for a stream to have a leader, and opens it.
func (s *site) stream(name string) (stream jetstream.Stream) {
	s.Helper()
	js := s.users["analyzer"]
	if name == client.VerdictStream {
		js = s.users["banservice"]
	}
	until(s.T, "a leader of "+name, func() bool {
		ctx, cancel := context.WithTimeout(s.Context(), 2*time.Second)
		defer cancel()
		var err error
		if stream, err = js.Stream(ctx, name); err != nil {
			return false
		}
		cluster := stream.CachedInfo().Cluster
		return cluster == nil || cluster.Leader != ""
	})
	return stream
}

// leader is the node that leads a stream.
func (s *site) leader(stream string) *process {
	return named(s.nodes, s.stream(stream).CachedInfo().Cluster.Leader)
}

// relay is the review API that holds the outbox.
func (s *site) relay() *process {
	var name string
	until(s.T, "a relay", func() bool {
		return s.db.QueryRow(s.Context(), `
			SELECT application_name FROM pg_locks JOIN pg_stat_activity USING (pid)
			WHERE locktype = 'advisory' AND granted AND classid = x'68696e64'::int AND objid = 1`).Scan(&name) == nil
	})
	return named(s.apis, name)
}

func named(processes []*process, name string) *process {
	for _, p := range processes {
		if p.name == name {
			return p
		}
	}
	panic("no process is named " + name)
}
