// Package stack wires the whole product into one process, on one data folder:
// NATS, Postgres, the analyzer's worker and the review API.
package stack

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/delivery"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/monitor"
	"github.com/hindsight-anticheat/hindsight/internal/reviewapi"
	"github.com/hindsight-anticheat/hindsight/internal/webhook"
)

// postgresSecret is the name that the private cluster's password is kept under.
const postgresSecret = "postgres"

// Config describes a stack.
type Config struct {
	// Folder keeps all of its data.
	Folder string
	// Listen and NATSListen are HOST:PORT; port 0 picks a free one.
	Listen, NATSListen string
	// MetricsListen, if set, is where the probes and the metrics need no token.
	MetricsListen string
	// DatabaseURL names a Postgres to use. The default is a private cluster.
	DatabaseURL string
	// EvidenceURL names a bucket to keep evidence in. The default is NATS.
	EvidenceURL string
	Analyzer    analyzer.Options
	SignIn      auth.Options
	// Memory, AllViews and LiveSilence are as in [worker.Config].
	Memory      int64
	AllViews    bool
	LiveSilence time.Duration
	// WebhookNetworks are the private ones that webhooks may reach.
	WebhookNetworks webhook.Networks
	Log             *slog.Logger
	// Ready is called once everything listens and endpoints.json is written.
	// The link signs the first administrator in, once.
	Ready func(endpoints Endpoints, signInLink string)
	// Backend, if set, runs beside the services with the game backend's rights.
	Backend func(context.Context, *nats.Conn) error
}

// stack holds the parts as they come up.
type stack struct {
	Config
	secrets   *secrets
	endpoints Endpoints
	postgres  *embedded.Postgres // nil with an outside database
	store     *cases.Store
	worker    worker.Config
	api       reviewapi.Config
	// closers are called in reverse when the stack ends.
	closers []func()
}

// Run runs the stack until ctx ends or a part fails, and leaves nothing running.
func Run(ctx context.Context, config Config) error {
	s := &stack{Config: config}
	defer func() {
		for _, closer := range slices.Backward(s.closers) {
			closer()
		}
	}()
	// What fails quickest comes first.
	for _, step := range []func(context.Context) error{s.makeAnalyzer, s.openFolder, s.listen, s.listenForScrapes, s.startNATS, s.openDatabase, s.openArchive, s.announce} {
		if err := step(ctx); ctx.Err() != nil {
			return nil // told to stop while starting
		} else if err != nil {
			return err
		}
	}
	return s.serve(ctx)
}

func (s *stack) atEnd(closer func()) { s.closers = append(s.closers, closer) }

func (s *stack) path(name string) string { return filepath.Join(s.Folder, name) }

func (s *stack) makeAnalyzer(context.Context) (err error) {
	s.worker.Analyzer, err = analyzer.New(s.Analyzer)
	return err
}

func (s *stack) openFolder(ctx context.Context) error {
	lock, err := claim(ctx, s.Folder)
	if err != nil {
		return err
	}
	s.atEnd(func() { _ = lock.Close() }) // exiting unlocks it too
	if err := os.Remove(s.path(endpointsFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	users := []string{postgresSecret}
	for _, role := range broker.Roles() {
		users = append(users, role.User)
	}
	if s.secrets, err = loadSecrets(s.path(secretsFile), users); err != nil {
		return err
	}
	if s.api.SigningKey, err = delivery.LoadOrCreateKey(s.path(keyFile)); err != nil {
		return err
	}
	s.endpoints.VerdictKey = client.FormatKey(ed25519.PublicKey(s.api.SigningKey[ed25519.SeedSize:]))
	return nil
}

func (s *stack) listen(ctx context.Context) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.Listen)
	if err != nil {
		return fmt.Errorf("%w (--listen chooses another address)", err)
	}
	s.atEnd(func() { _ = listener.Close() }) // the review API may have closed it
	s.api.Listener, s.endpoints.HTTP = listener, "http://"+embedded.Reachable(listener.Addr())
	return nil
}

func (s *stack) listenForScrapes(context.Context) error {
	listener, err := monitor.Listen(s.MetricsListen)
	if err != nil {
		return fmt.Errorf("%w (--metrics-listen chooses another address)", err)
	}
	if listener != nil {
		s.atEnd(func() { _ = listener.Close() }) // the review API may have closed it
		s.api.MetricsListener, s.endpoints.Metrics = listener, "http://"+embedded.Reachable(listener.Addr())+"/metrics"
	}
	return nil
}

func (s *stack) natsUser(role broker.Role) embedded.NATSUser {
	return NATSUser(role, s.secrets.Passwords[role.User])
}

// NATSUser gives a role its password.
func NATSUser(role broker.Role, password string) embedded.NATSUser {
	return embedded.NATSUser{
		Name: role.User, Password: password,
		Publish: role.Publish, Subscribe: role.Subscribe, Apart: role.Apart, Hears: role.Hears,
	}
}

func (s *stack) startNATS(ctx context.Context) error {
	config := embedded.NATSConfig{Dir: s.path(natsDir), Listen: s.NATSListen, Log: s.Log}
	for _, role := range broker.Roles() {
		config.Users = append(config.Users, s.natsUser(role))
	}
	server, err := embedded.StartNATS(ctx, config)
	if err != nil {
		return err
	}
	s.atEnd(server.Stop)
	s.endpoints.NATS = server.URL(s.natsUser(broker.Backend()))
	s.endpoints.NATSVerdicts = server.URL(s.natsUser(broker.BanService()))
	s.endpoints.NATSAnalyzer = server.URL(s.natsUser(broker.Analyzer()))

	if s.worker.NATS, err = s.connect(ctx, s.endpoints.NATSAnalyzer, "analyzer", broker.EnsureReplays); err != nil {
		return err
	}
	s.api.NATS, err = s.connect(ctx, server.URL(s.natsUser(broker.ReviewAPI())), "review API", broker.EnsureVerdicts)
	return err
}

// connect also makes the service's streams, which must exist by the time that
// endpoints.json invites others in.
func (s *stack) connect(ctx context.Context, url, service string, ensure func(context.Context, jetstream.JetStream) error) (*nats.Conn, error) {
	nc, err := broker.Connect(url, "hindsight "+service)
	if err != nil {
		return nil, err
	}
	s.atEnd(nc.Close)
	js, err := jetstream.New(nc)
	if err != nil {
		return nil, err
	}
	return nc, ensure(ctx, js)
}

func (s *stack) openDatabase(ctx context.Context) (err error) {
	if s.endpoints.Database = s.DatabaseURL; s.DatabaseURL == "" {
		config := embedded.PostgresConfig{Dir: s.path(postgresDir), Password: s.secrets.Passwords[postgresSecret], Log: s.Log}
		if s.postgres, err = embedded.StartPostgres(ctx, config); err != nil {
			return err
		}
		s.atEnd(s.postgres.Stop)
		if s.endpoints.Database, err = s.postgres.Database(ctx, "hindsight"); err != nil {
			return err
		}
	}
	if s.store, err = cases.Open(ctx, s.endpoints.Database); err != nil {
		return err
	}
	s.atEnd(s.store.Close)
	return nil
}

func (s *stack) openArchive(ctx context.Context) (err error) {
	if s.api.Archive, err = evidence.OpenArchive(ctx, s.EvidenceURL); err != nil {
		return err
	}
	return evidence.CheckArchive(ctx, s.api.Archive, s.store)
}

// announce lets the first administrator in. Requests wait in the listener's
// backlog for the moment until serve takes them.
func (s *stack) announce(ctx context.Context) (err error) {
	accounts := auth.New(s.store.Pool())
	link := "/signin"
	if s.secrets.Token, err = accounts.Bootstrap(ctx, s.secrets.Token); err == nil {
		link, err = accounts.SignInLink(ctx, auth.FirstAdministrator)
	}
	if errors.Is(err, auth.ErrConflict) {
		s.Log.Info("the first administrator gets no token or link; reviewapi admin restores them", "reason", err)
	} else if err != nil {
		return err
	}
	if err := writeJSON(s.path(secretsFile), s.secrets); err != nil {
		return err
	}
	s.endpoints.Token = s.secrets.Token
	if err := writeJSON(s.path(endpointsFile), s.endpoints); err != nil {
		return err
	}
	s.atEnd(func() { _ = os.Remove(s.path(endpointsFile)) }) // else the next run does
	s.Ready(s.endpoints, cmp.Or(s.SignIn.PublicURL, s.endpoints.HTTP)+link)
	return nil
}

func (s *stack) runBackend(ctx context.Context) error {
	nc, err := broker.Connect(s.endpoints.NATS, "hindsight backend")
	if err == nil {
		defer nc.Close()
		err = s.Backend(ctx, nc)
	}
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func (s *stack) serve(ctx context.Context) error {
	s.worker.Database, s.worker.Log, s.worker.LiveSilence = (*worker.Database)(s.store), s.Log, s.LiveSilence
	s.worker.Archive, s.worker.Memory, s.worker.AllViews = s.api.Archive, s.Memory, s.AllViews
	s.api.Store, s.api.SignIn, s.api.Log = s.store, s.SignIn, s.Log
	s.api.WebhookNetworks = s.WebhookNetworks
	s.api.Metrics = monitor.NewRegistry(monitor.Dependencies{Store: s.store, NATS: s.api.NATS})
	s.worker.Metrics = s.api.Metrics
	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error { return worker.Run(ctx, s.worker) })
	parts.Go(func() error { return reviewapi.Run(ctx, s.api) })
	if s.Backend != nil {
		parts.Go(func() error { return s.runBackend(ctx) })
	}
	if s.postgres != nil {
		parts.Go(func() error {
			select {
			case <-s.postgres.Exited():
				if ctx.Err() == nil { // a service manager signals both at once
					return fmt.Errorf("the private Postgres stopped; see %s", s.postgres.LogPath())
				}
			case <-ctx.Done():
			}
			return nil
		})
	}
	return parts.Wait()
}
