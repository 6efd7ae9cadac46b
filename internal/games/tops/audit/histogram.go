package audit

import (
	"math"

	"gonum.org/v1/plot/plotter"
)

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

func (h *Histogram) lastBin() int {
	last := histogramBins - 1
	for last > 0 && h.Counts[last] == 0 {
		last--
	}
	return last
}

// outline returns the corners of some fifty bars that reach to a bin, in percent.
func (h *Histogram) outline(lastBin int) plotter.XYs {
	width := lastBin/50 + 1
	corners := make(plotter.XYs, lastBin/width+2)
	for bar := range corners {
		corners[bar].X = float64(bar*width) * h.Step
	}
	for bin, count := range h.Counts[:lastBin+1] {
		corners[bin/width].Y += 100 * float64(count) / float64(max(h.Total, 1))
	}
	return corners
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
