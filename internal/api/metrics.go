package api

import (
	"net/http"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/hindsight-anticheat/hindsight/internal/monitor"
)

type metrics struct {
	handler  http.Handler
	requests *prometheus.HistogramVec
}

func (s *server) newMetrics() *metrics {
	requests := prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "hindsight_http_request_duration_seconds",
		Help: "Time to answer a request.",
	}, []string{"route", "status"})
	watching := prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "hindsight_live_spectators",
		Help: "Streams of live matches that this process is sending.",
	}, func() float64 { return float64(s.hub.Spectators()) })
	registry := s.Metrics
	if registry == nil {
		registry = monitor.NewRegistry(s.dependencies())
	}
	registry.MustRegister(requests, watching, monitor.Desk(s.backlog))
	return &metrics{requests: requests, handler: monitor.Metrics(registry, s.Log)}
}

func (s *server) dependencies() monitor.Dependencies {
	return monitor.Dependencies{Store: s.Store, NATS: s.NATS}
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
