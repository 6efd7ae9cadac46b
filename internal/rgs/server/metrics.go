package server

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics has no label that a caller can choose.
type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
	bets     *prometheus.CounterVec
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	auto := promauto.With(registry)
	return &metrics{
		registry: registry,
		requests: auto.NewCounterVec(prometheus.CounterOpts{
			Name: "downbeat_requests_total",
			Help: "Requests, by OK or their error's code.",
		}, []string{"route", "outcome"}),
		seconds: auto.NewHistogramVec(prometheus.HistogramOpts{
			Name: "downbeat_request_seconds",
			Help: "Time to answer.",
		}, []string{"route"}),
		bets: auto.NewCounterVec(prometheus.CounterOpts{
			Name: "downbeat_bets_total",
			Help: "Bets answered, with demo ones and repeats.",
		}, []string{"mode"}),
	}
}

func (m *metrics) observe(route, outcome string, took time.Duration) {
	m.requests.WithLabelValues(route, outcome).Inc()
	m.seconds.WithLabelValues(route).Observe(took.Seconds())
}

// showMetrics is open on a server with no operator, which holds only play money.
func (s *server) showMetrics() handler {
	page := promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{})
	show := func(w http.ResponseWriter, r *http.Request) error {
		page.ServeHTTP(w, r)
		return nil
	}
	if s.OperatorToken == "" {
		return s.asAnyone(show)
	}
	return s.asOperator(show)
}
