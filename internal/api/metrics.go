package api

import (
	"context"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/hindsight-anticheat/hindsight/cases"
)

// scrapeTimeout is half of Prometheus's default patience.
const scrapeTimeout = 5 * time.Second

type metrics struct {
	handler  http.Handler
	requests *prometheus.HistogramVec
}

func newMetrics(waiting backlog, spectators func() int, log *slog.Logger) *metrics {
	requests := prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "hindsight_http_request_duration_seconds",
		Help: "Time to answer a request.",
	}, []string{"route", "status"})
	watching := prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "hindsight_live_spectators",
		Help: "Streams of live matches that this process is sending.",
	}, func() float64 { return float64(spectators()) })
	registry := prometheus.NewRegistry()
	registry.MustRegister(requests, waiting, watching,
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return &metrics{requests: requests, handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{
		ErrorLog:      slog.NewLogLogger(log.Handler(), slog.LevelError),
		ErrorHandling: promhttp.ContinueOnError,
	})}
}

// observe labels by pattern, never by path, so that callers cannot add series.
func (m *metrics) observe(c *gin.Context) {
	start := time.Now()
	c.Next()
	route := "other"
	if pattern := c.FullPath(); pattern != "" {
		route = c.Request.Method + " " + pattern
	}
	m.requests.WithLabelValues(route, strconv.Itoa(c.Writer.Status())).Observe(time.Since(start).Seconds())
}

var (
	replaysQueued = prometheus.NewDesc("hindsight_replays_queued", "Replays received and not yet analysed or rejected.", nil, nil)
	casesWaiting  = prometheus.NewDesc("hindsight_cases_waiting", "Cases that await a ruling.", []string{"state"}, nil)
	outboxPending = prometheus.NewDesc("hindsight_outbox_pending", "Messages not yet published to NATS.", nil, nil)
	outboxLag     = prometheus.NewDesc("hindsight_outbox_lag_seconds", "Age of the oldest message not yet published.", nil, nil)
	webhookLag    = prometheus.NewDesc("hindsight_webhook_lag_seconds", "Age of the oldest verdict that a webhook is owed.", nil, nil)
)

// backlog asks Postgres at each scrape, so every replica gives the same figures.
type backlog func(context.Context) (cases.Backlog, error)

func (backlog) Describe(out chan<- *prometheus.Desc) {
	for _, d := range []*prometheus.Desc{replaysQueued, casesWaiting, outboxPending, outboxLag, webhookLag} {
		out <- d
	}
}

func (b backlog) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	now, err := b(ctx)
	if err != nil {
		out <- prometheus.NewInvalidMetric(casesWaiting, err)
		return
	}
	gauge := func(d *prometheus.Desc, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(d, prometheus.GaugeValue, value, labels...)
	}
	gauge(replaysQueued, float64(now.QueuedReplays))
	for state, count := range now.Cases {
		gauge(casesWaiting, float64(count), string(state))
	}
	gauge(outboxPending, float64(now.Unpublished))
	gauge(outboxLag, now.OutboxLag.Seconds())
	gauge(webhookLag, now.WebhookLag.Seconds())
}
