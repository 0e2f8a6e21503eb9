// Package monitor is what probes and Prometheus see of a service: whether it is
// ready, what waits for it, and what it has done.
package monitor

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/spf13/pflag"
)

// patience bounds one question to Postgres or NATS. Two in a row still end within
// Prometheus's default limit for a scrape.
const patience = 4 * time.Second

// NewRegistry returns the metrics that every service has: those of its process,
// of what it depends on, and of the queue.
func NewRegistry(d Dependencies) *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(d, queue{d.NATS},
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return registry
}

// Metrics serves what can be gathered, and logs what cannot.
func Metrics(metrics prometheus.Gatherer, log *slog.Logger) http.Handler {
	return promhttp.HandlerFor(metrics, promhttp.HandlerOpts{
		ErrorLog:      slog.NewLogLogger(log.Handler(), slog.LevelError),
		ErrorHandling: promhttp.ContinueOnError,
	})
}

// AddFlag adds a flag for the address that [Listen] takes.
func AddFlag(flags *pflag.FlagSet, name string, address *string) {
	flags.StringVar(address, name, "", "private `address` for /healthz, /readyz and /metrics, which need no token there (default: none)")
}

// Listen returns nil for an empty address, which [net.Listen] would take for every interface.
func Listen(address string) (net.Listener, error) {
	if address == "" {
		return nil, nil
	}
	return net.Listen("tcp", address)
}

// Serve answers /healthz, /readyz and /metrics until ctx ends, and closes the
// listener. It asks for no credentials, so that it works while Postgres is away.
func Serve(ctx context.Context, listener net.Listener, d Dependencies, metrics prometheus.Gatherer, log *slog.Logger) error {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	routes.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if away := d.Unavailable(r.Context()); len(away) > 0 {
			http.Error(w, "unavailable: "+strings.Join(away, ", "), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	routes.Handle("GET /metrics", Metrics(metrics, log))
	server := &http.Server{
		Handler:      routes,
		ErrorLog:     slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadTimeout:  10 * time.Second,
		WriteTimeout: time.Minute,
		IdleTimeout:  2 * time.Minute,
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })() // a scrape that is cut short loses nothing
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("serve metrics: %w", err)
	}
	return nil
}
