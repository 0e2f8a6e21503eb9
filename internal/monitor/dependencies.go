package monitor

import (
	"context"
	"slices"

	"github.com/nats-io/nats.go"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

const postgresName, natsName = "postgres", "nats"

// Dependencies are what a service cannot work without.
type Dependencies struct {
	Store *cases.Store
	NATS  *nats.Conn
}

// Unavailable names those that do not answer now. It gives no cause, which may hold
// an address or a user's name; the service logs that.
func (d Dependencies) Unavailable(ctx context.Context) (names []string) {
	if !answers(ctx, d.Store.Ping) {
		names = append(names, postgresName)
	}
	if !d.NATSAnswers(ctx) {
		names = append(names, natsName)
	}
	return names
}

// NATSAnswers makes a round trip, since a link that has gone silent counts as connected
// for a while.
func (d Dependencies) NATSAnswers(ctx context.Context) bool {
	return d.NATS.IsConnected() && answers(ctx, d.NATS.FlushWithContext)
}

func answers(ctx context.Context, ping func(context.Context) error) bool {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return ping(ctx) == nil
}

var dependencyUp = prometheus.NewDesc("hindsight_dependency_up", "Whether Postgres or NATS answers this process.", []string{"dependency"}, nil)

// Describe is part of [prometheus.Collector].
func (Dependencies) Describe(out chan<- *prometheus.Desc) { out <- dependencyUp }

// Collect is part of [prometheus.Collector].
func (d Dependencies) Collect(out chan<- prometheus.Metric) {
	away := d.Unavailable(context.Background())
	for _, name := range []string{postgresName, natsName} {
		up := 1.0
		if slices.Contains(away, name) {
			up = 0
		}
		out <- gauge(dependencyUp, up, name)
	}
}

func gauge(d *prometheus.Desc, value float64, labels ...string) prometheus.Metric {
	return prometheus.MustNewConstMetric(d, prometheus.GaugeValue, value, labels...)
}
