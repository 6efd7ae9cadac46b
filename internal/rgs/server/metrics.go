package server

import (
	"net/http"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	dto "github.com/prometheus/client_model/go"
)

// metrics has no label that a caller can choose.
type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
	bets     *prometheus.CounterVec
}

func newMetrics(wallets prometheus.Collector) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registry.MustRegister(wallets)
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
		}, []string{"game", "mode"}),
	}
}

func (m *metrics) observe(route, outcome string, took time.Duration) {
	m.requests.WithLabelValues(route, outcome).Inc()
	m.seconds.WithLabelValues(route).Observe(took.Seconds())
}

// showMetrics is open on a server with no token, which holds only play money.
func (s *Server) showMetrics(w http.ResponseWriter, r *http.Request) error {
	bearer, shown := s.bearerOf(r), prometheus.Gatherer(s.metrics.registry)
	switch {
	case len(s.Keyring.tokens) == 0:
		if err := s.addresses.take(s.addressOf(r)); err != nil {
			return err
		}
	case bearer == "":
		return s.refuseBearer(r)
	case bearer != monitor:
		shown = s.metrics.seenBy(bearer, len(s.operators) == 1)
	}
	promhttp.HandlerFor(shown, promhttp.HandlerOpts{}).ServeHTTP(w, r)
	return nil
}

// seenBy gathers the series that are an operator's own. Those of the whole server
// are its own only if it is alone there, as it could take its share from the sum.
func (m *metrics) seenBy(operator string, alone bool) prometheus.GathererFunc {
	hidden := func(series *dto.Metric) bool {
		for _, label := range series.GetLabel() {
			if label.GetName() == "operator" {
				return label.GetValue() != operator
			}
		}
		return !alone
	}
	return func() ([]*dto.MetricFamily, error) {
		families, err := m.registry.Gather()
		for _, family := range families {
			family.Metric = slices.DeleteFunc(family.Metric, hidden)
		}
		return slices.DeleteFunc(families, func(f *dto.MetricFamily) bool { return len(f.Metric) == 0 }), err
	}
}
