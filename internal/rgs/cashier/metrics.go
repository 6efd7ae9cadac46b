package cashier

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/wallet"
)

type metrics struct {
	calls   *prometheus.CounterVec
	seconds *prometheus.HistogramVec
}

func newMetrics() metrics {
	return metrics{
		calls: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "downbeat_wallet_calls_total",
			Help: "Calls to operators' wallets, by their outcome: ok, refused or unknown.",
		}, []string{"operator", "call", "outcome"}),
		seconds: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "downbeat_wallet_call_seconds",
			Help: "Time that wallets took to answer.",
		}, []string{"operator", "call"}),
	}
}

func (m metrics) observe(operator string, call wallet.Call, sent ledger.Attempt) {
	m.calls.WithLabelValues(operator, string(call), sent.Outcome()).Inc()
	m.seconds.WithLabelValues(operator, string(call)).Observe(sent.Took.Seconds())
}

// These are read from the ledger, so each server gives the same.
var (
	pendingGauge = gauge("downbeat_wallet_pending", "Transactions that a wallet has yet to take.")
	stuckGauge   = gauge("downbeat_wallet_stuck", "Those of them that have failed three times, or waited a minute.")
	oldestGauge  = gauge("downbeat_wallet_oldest_pending_seconds", "How long the oldest of them has waited.")
)

func gauge(name, help string) *prometheus.Desc {
	return prometheus.NewDesc(name, help, []string{"operator"}, nil)
}

// Describe is part of [prometheus.Collector].
func (c *Cashier) Describe(out chan<- *prometheus.Desc) {
	c.metrics.calls.Describe(out)
	c.metrics.seconds.Describe(out)
	out <- pendingGauge
	out <- stuckGauge
	out <- oldestGauge
}

// Collect leaves the gauges out if the ledger cannot be read, since the other metrics matter most just then.
// It has those of an operator whose wallet has gone from the settings, too.
func (c *Cashier) Collect(out chan<- prometheus.Metric) {
	c.metrics.calls.Collect(out)
	c.metrics.seconds.Collect(out)
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	backlogs, err := c.ledger.Backlogs(ctx)
	if err != nil {
		return
	}
	for operator := range c.lines {
		if _, has := backlogs[operator]; !has {
			backlogs[operator] = ledger.Backlog{}
		}
	}
	for operator, b := range backlogs {
		out <- prometheus.MustNewConstMetric(pendingGauge, prometheus.GaugeValue, float64(b.Pending), operator)
		out <- prometheus.MustNewConstMetric(stuckGauge, prometheus.GaugeValue, float64(b.Stuck), operator)
		out <- prometheus.MustNewConstMetric(oldestGauge, prometheus.GaugeValue, b.Oldest.Seconds(), operator)
	}
}
