package watch

import (
	"cmp"
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/keeper/ledger"
)

// Metrics count what happens in this process. No label's value comes from a visitor.
type Metrics struct {
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	delivery  prometheus.Histogram
	chains    map[*chain.Client]uint64
}

// NewMetrics returns metrics that have counted nothing yet.
func NewMetrics() *Metrics {
	return &Metrics{
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "hirehall_http_requests_total", Help: "Requests answered. A websocket counts when it closes.",
		}, []string{"route", "status"}),
		durations: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "hirehall_http_request_seconds", Help: "Time to answer, without websockets.", Buckets: []float64{.01, .05, .25, 1, 5, 25},
		}, []string{"route"}),
		delivery: prometheus.NewHistogram(prometheus.HistogramOpts{
			Name: "hirehall_funded_to_submitted_seconds", Help: "Chain time from a job's funding to our submit, as the leader saw it.",
			Buckets: []float64{1, 2, 5, 10, 30, 60, 300, 1800},
		}),
		chains: map[*chain.Client]uint64{},
	}
}

// AddChain has a client's calls counted. It must come before [Metrics.Handler].
func (m *Metrics) AddChain(id uint64, client *chain.Client) { m.chains[client] = id }

// Request counts an answer. route is the router's pattern, or empty.
func (m *Metrics) Request(route string, status int, took time.Duration) {
	route = cmp.Or(route, "none")
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	if status != http.StatusSwitchingProtocols {
		m.durations.WithLabelValues(route).Observe(took.Seconds())
	}
}

// Hook times deliveries as the ledger passes them to next.
func (m *Metrics) Hook(next ledger.Hook) ledger.Hook {
	return func(ctx context.Context, tx *sqlx.Tx, before *ledger.Job, job ledger.Job) error {
		err := next(ctx, tx, before, job)
		if err == nil && before != nil && before.Status == escrow.Funded && job.Ours() {
			funded := before.Timeline[len(before.Timeline)-1].At
			m.delivery.Observe(float64(job.SubmittedAt - min(funded, job.SubmittedAt)))
		}
		return err
	}
}

// Handler serves /metrics, with the watcher's readings, and nothing else.
func (m *Metrics) Handler(w *Watcher, sockets func() int) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(
		m.requests, m.durations, m.delivery, collector{w, m.chains, sockets},
		collectors.NewDBStatsCollector(w.cfg.DB.DB, "hirehall"), collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	return mux
}
