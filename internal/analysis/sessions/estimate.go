package sessions

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// z95 is how many standard errors hold 95% of a normal distribution.
const z95 = 1.959963984540054

// Estimate is a chance as the players met it, with the ends of its 95% confidence interval.
type Estimate struct {
	Chance float64 `json:"probability"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
}

// estimate uses Wilson's score interval, which holds near 0 and 1 too.
func estimate(times, of int) Estimate {
	n := float64(of)
	chance, pull := float64(times)/n, z95*z95/n
	// Each conversion keeps a processor from fusing a product with its sum, which would round differently.
	centre := (chance + float64(pull/2)) / (1 + pull)
	reach := math.Sqrt(pull*(float64(chance*(1-chance))+float64(pull/4))) / (1 + pull)
	return Estimate{chance, max(centre-reach, 0), min(centre+reach, 1)}
}

// margin is the further of the interval's ends.
func (e Estimate) margin() float64 { return max(e.High-e.Chance, e.Chance-e.Low) }

// Spread is how a figure varies between players: its mean, and some percentiles.
type Spread struct {
	Mean   float64 `json:"mean"`
	P5     float64 `json:"p5"`
	Median float64 `json:"median"`
	P95    float64 `json:"p95"`
	P99    float64 `json:"p99"`
}

func spreadOf(values []float64) Spread {
	sorted := slices.Sorted(slices.Values(values))
	at := func(share float64) float64 { return stat.Quantile(share, stat.Empirical, sorted, nil) }
	return Spread{stat.Mean(sorted, nil), at(0.05), at(0.5), at(0.95), at(0.99)}
}
