package monitor

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

var (
	jobsWaiting = prometheus.NewDesc("hindsight_jobs_waiting", "Jobs in the queue on NATS, those in progress included.", nil, nil)
	oldestJob   = prometheus.NewDesc("hindsight_oldest_job_seconds", "Age of the oldest job in the queue on NATS.", nil, nil)
)

// queue asks the stream and not its consumer, which only an analyzer makes.
type queue struct{ nc *nats.Conn }

func (queue) Describe(out chan<- *prometheus.Desc) {
	out <- jobsWaiting
	out <- oldestJob
}

func (q queue) Collect(out chan<- prometheus.Metric) {
	if !q.nc.IsConnected() {
		return // hindsight_dependency_up says so
	}
	info, err := q.info()
	if err != nil {
		out <- prometheus.NewInvalidMetric(jobsWaiting, err)
		return
	}
	age := 0.0
	if info.State.Msgs > 0 { // both times are by the server's clock
		age = max(0, info.TimeStamp.Sub(info.State.FirstTime).Seconds())
	}
	out <- gauge(jobsWaiting, float64(info.State.Msgs))
	out <- gauge(oldestJob, age)
}

func (q queue) info() (*jetstream.StreamInfo, error) {
	js, err := jetstream.New(q.nc, jetstream.WithDefaultTimeout(patience))
	if err != nil {
		return nil, err
	}
	stream, err := js.Stream(context.Background(), broker.JobStream)
	if errors.Is(err, jetstream.ErrStreamNotFound) { // until it is made, publishers are refused
		return new(jetstream.StreamInfo), nil
	} else if err != nil {
		return nil, err
	}
	return stream.CachedInfo(), nil
}

var (
	replaysQueued = prometheus.NewDesc("hindsight_replays_queued", "Replays received and not yet analysed or rejected.", nil, nil)
	casesWaiting  = prometheus.NewDesc("hindsight_cases_waiting", "Cases that await a ruling.", []string{"state"}, nil)
	outboxPending = prometheus.NewDesc("hindsight_outbox_pending", "Messages not yet published to NATS.", nil, nil)
	outboxLag     = prometheus.NewDesc("hindsight_outbox_lag_seconds", "Age of the oldest message not yet published.", nil, nil)
	webhookLag    = prometheus.NewDesc("hindsight_webhook_lag_seconds", "Age of the oldest verdict that a webhook is owed.", nil, nil)
	deletionsOwed = prometheus.NewDesc("hindsight_deletions_pending", "Files that retention or erasure has yet to delete from the evidence store.", nil, nil)
)

// Desk collects what waits in Postgres. It asks at each scrape, so every replica gives
// the same figures.
type Desk func(context.Context) (cases.Backlog, error)

// Describe is part of [prometheus.Collector].
func (Desk) Describe(out chan<- *prometheus.Desc) {
	for _, d := range []*prometheus.Desc{replaysQueued, casesWaiting, outboxPending, outboxLag, webhookLag, deletionsOwed} {
		out <- d
	}
}

// Collect is part of [prometheus.Collector].
func (ask Desk) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	now, err := ask(ctx)
	if err != nil {
		out <- prometheus.NewInvalidMetric(casesWaiting, err)
		return
	}
	out <- gauge(replaysQueued, float64(now.QueuedReplays))
	for state, count := range now.Cases {
		out <- gauge(casesWaiting, float64(count), string(state))
	}
	out <- gauge(outboxPending, float64(now.Unpublished))
	out <- gauge(outboxLag, now.OutboxLag.Seconds())
	out <- gauge(webhookLag, now.WebhookLag.Seconds())
	out <- gauge(deletionsOwed, float64(now.Undeleted))
}
