package monitor

import (
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

// Analyses counts what one analyzer has done. It is a [prometheus.Collector].
type Analyses struct {
	// Took is the time that an analysis held its seat.
	Took prometheus.Histogram
	// Rejected counts replays, and PutOff jobs that went back to the queue.
	Rejected, PutOff prometheus.Counter
	// Budget and Reserved are bytes of memory.
	Budget, Reserved prometheus.Gauge

	analysed, desynced, judged, flagged *prometheus.CounterVec

	mu     sync.Mutex
	builds builds
}

// NewAnalyses returns counts that are all zero.
func NewAnalyses() *Analyses {
	byBuild := func(name, help string, more ...string) *prometheus.CounterVec {
		return prometheus.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, append([]string{"game", "version"}, more...))
	}
	return &Analyses{
		Took: prometheus.NewHistogram(prometheus.HistogramOpts{
			Name: "hindsight_analysis_duration_seconds", Help: "Time that a recorded analysis took, without its waiting.",
			Buckets: []float64{0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 900},
		}),
		Rejected: prometheus.NewCounter(prometheus.CounterOpts{Name: "hindsight_replays_rejected_total", Help: "Replays rejected."}),
		PutOff:   prometheus.NewCounter(prometheus.CounterOpts{Name: "hindsight_jobs_put_off_total", Help: "Jobs handed back, to be tried again."}),
		Budget:   prometheus.NewGauge(prometheus.GaugeOpts{Name: "hindsight_memory_budget_bytes", Help: "Memory that analyses may take together."}),
		Reserved: prometheus.NewGauge(prometheus.GaugeOpts{Name: "hindsight_memory_reserved_bytes", Help: "Memory set aside for the analyses in progress."}),
		analysed: byBuild("hindsight_replays_analysed_total", "Replays whose report was recorded."),
		desynced: byBuild("hindsight_replays_desynced_total", "Analysed replays that did not resimulate as they were recorded."),
		judged:   byBuild("hindsight_players_judged_total", "Players in a match on whom a detector did not abstain.", "detector"),
		flagged:  byBuild("hindsight_players_flagged_total", "Players in a match whom a detector flagged.", "detector"),
		builds:   builds{},
	}
}

// Count adds a report, of a match that the given version of its game recorded.
func (a *Analyses) Count(report *detectors.Report, version string, desynced bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := time.Now()
	for _, gone := range a.builds.retire(now) {
		for _, counts := range []*prometheus.CounterVec{a.analysed, a.desynced, a.judged, a.flagged} {
			counts.DeletePartialMatch(prometheus.Labels{"game": gone.game, "version": gone.version})
		}
	}
	b := a.builds.admit(build{report.Game, version}, now)
	// A series has to be seen at zero for its first rise to count.
	a.analysed.WithLabelValues(b.game, b.version).Inc()
	a.desynced.WithLabelValues(b.game, b.version).Add(oneIf(desynced))
	for _, player := range report.Players {
		for _, f := range player.Findings {
			a.judged.WithLabelValues(b.game, b.version, f.Detector).Add(oneIf(f.Abstained == ""))
			a.flagged.WithLabelValues(b.game, b.version, f.Detector).Add(oneIf(f.Flagged))
		}
	}
}

func oneIf(so bool) float64 {
	if so {
		return 1
	}
	return 0
}

func (a *Analyses) all() []prometheus.Collector {
	return []prometheus.Collector{a.Took, a.Rejected, a.PutOff, a.Budget, a.Reserved, a.analysed, a.desynced, a.judged, a.flagged}
}

// Describe is part of [prometheus.Collector].
func (a *Analyses) Describe(out chan<- *prometheus.Desc) {
	for _, c := range a.all() {
		c.Describe(out)
	}
}

// Collect is part of [prometheus.Collector].
func (a *Analyses) Collect(out chan<- prometheus.Metric) {
	for _, c := range a.all() {
		c.Collect(out)
	}
}
