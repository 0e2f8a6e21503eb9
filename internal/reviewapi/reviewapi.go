// Package reviewapi is the review service: the HTTP API with its dashboard, and
// the outbox relay. Both cmd/reviewapi and "hindsight up" run it.
package reviewapi

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/prometheus/client_golang/prometheus"
	"gocloud.dev/blob"
	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/internal/api"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/delivery"
	"github.com/hindsight-anticheat/hindsight/internal/monitor"
	"github.com/hindsight-anticheat/hindsight/internal/retention"
	"github.com/hindsight-anticheat/hindsight/internal/webhook"
	"github.com/hindsight-anticheat/hindsight/web"
)

// shutdownGrace is how long requests in progress get to finish.
const shutdownGrace = 5 * time.Second

// Config is what the service runs on. The caller closes Store and NATS after
// Run returns; Run closes the listeners.
type Config struct {
	Store    *cases.Store
	NATS     *nats.Conn
	Listener net.Listener
	// Archive, the bucket that keeps evidence or nil, has passed evidence.CheckArchive.
	Archive *blob.Bucket
	// MetricsListener, if set, serves the probes and the metrics without a token.
	MetricsListener net.Listener
	// Metrics is for a process that has other metrics to serve. It comes from [monitor.NewRegistry].
	Metrics *prometheus.Registry
	// SigningKey signs the verdict events.
	SigningKey ed25519.PrivateKey
	// SignIn has passed its Check.
	SignIn auth.Options
	// WebhookNetworks are the private ones that webhooks may reach.
	WebhookNetworks webhook.Networks
	// Log defaults to [slog.Default].
	Log *slog.Logger
}

// Run serves HTTP and relays the outbox until ctx ends, and then returns nil.
func Run(ctx context.Context, config Config) error {
	defer config.Listener.Close()
	if config.MetricsListener != nil {
		defer config.MetricsListener.Close()
	}
	if len(config.SigningKey) != ed25519.PrivateKeySize {
		return errors.New("the review service needs a key to sign verdicts with")
	}
	log := cmp.Or(config.Log, slog.Default())
	js, err := jetstream.New(config.NATS)
	if err != nil {
		return fmt.Errorf("use JetStream: %w", err)
	}
	dependencies := monitor.Dependencies{Store: config.Store, NATS: config.NATS}
	if config.Metrics == nil {
		config.Metrics = monitor.NewRegistry(dependencies)
	}
	server := &http.Server{
		Handler: api.New(api.Config{
			Store: config.Store, NATS: config.NATS, Archive: config.Archive, Dashboard: web.Files(), SignIn: config.SignIn, Log: log,
			SigningKey: config.SigningKey, WebhookNetworks: config.WebhookNetworks, Metrics: config.Metrics, Stopping: ctx,
		}),
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
	}

	group, ctx := errgroup.WithContext(ctx)
	if config.MetricsListener != nil {
		group.Go(func() error { return monitor.Serve(ctx, config.MetricsListener, dependencies, config.Metrics, log) })
	}
	group.Go(func() error {
		webhooks := webhook.NewStore(config.Store.Pool(), config.WebhookNetworks)
		webhook.Sender{Store: webhooks, Key: config.SigningKey, PublicURL: config.SignIn.PublicURL, Log: log}.Run(ctx)
		return nil
	})
	group.Go(func() error {
		delivery.Relay{Store: config.Store, JetStream: js, Key: config.SigningKey, Log: log}.Run(ctx)
		return nil
	})
	group.Go(func() error {
		retention.Job{Store: config.Store, JetStream: js, Archive: config.Archive, Log: log}.Run(ctx)
		return nil
	})
	group.Go(func() error {
		expireCases(ctx, config.Store, log)
		return nil
	})
	group.Go(func() error {
		if err := server.Serve(config.Listener); !errors.Is(err, http.ErrServerClosed) {
			return fmt.Errorf("serve HTTP: %w", err)
		}
		return nil
	})
	group.Go(func() error {
		<-ctx.Done()
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
		defer cancel()
		if server.Shutdown(grace) != nil {
			return server.Close()
		}
		return nil
	})
	return group.Wait()
}
