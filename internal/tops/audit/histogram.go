package audit

import "math"

const histogramBins = 1000

// Histogram counts values in even bins from zero. It takes the same memory for
// any number of rounds, and adds up exactly in any order.
type Histogram struct {
	Step   float64
	Counts [histogramBins]int // the last holds all that are larger
	Total  int
}

// Bin n holds the values that round to n steps.
func (h *Histogram) add(value float64) {
	h.Counts[int(min(max(math.Round(value/h.Step), 0), histogramBins-1))]++
	h.Total++
}

func (h *Histogram) merge(other *Histogram) {
	for bin, count := range other.Counts {
		h.Counts[bin] += count
	}
	h.Total += other.Total
}

// quantile returns the value that the given share do not exceed, or NaN if there are none.
func (h *Histogram) quantile(share float64) float64 {
	seen := 0
	for bin, count := range h.Counts {
		if seen += count; count > 0 && float64(seen) >= share*float64(h.Total) {
			return float64(bin) * h.Step
		}
	}
	return math.NaN()
}
