package stats

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/chart"
)

// Both plots of wins have a step for each quarter of a doubling, so they stay
// small however many payouts a mode has.
const stepRatio = 1.189207115002721

// winSteps returns the payouts at which the steps start, and one past the last.
func (m Mode) winSteps() []book.Multiple {
	first := slices.IndexFunc(m.Outcomes, func(o book.Outcome) bool { return o.Payout > 0 })
	if first < 0 {
		return nil
	}
	steps := []book.Multiple{m.Outcomes[first].Payout}
	for last := steps[0]; last <= min(m.MaxWin().Payout, math.MaxInt64); {
		last = max(book.Multiple(float64(last)*stepRatio), last+1)
		steps = append(steps, last)
	}
	return steps
}

func (m Mode) distribution() chart.Picture {
	return chart.Later(func() chart.Plot {
		plot, steps := chart.New("Where the wins fall", "Payout (x bet)", "Chance"), m.winSteps()
		var stems plotter.XYs
		for i := 1; i < len(steps); i++ {
			if chance, _ := m.Between(steps[i-1], steps[i]-1); chance > 0 {
				stems = append(stems, plotter.XY{X: float64(steps[i-1]) / 100, Y: chance})
			}
		}
		plot.Logarithmic(stems)
		for _, top := range stems {
			plot.Line("", chart.Colour(0), plotter.XYs{{X: top.X, Y: plot.Y.Min}, top}).Width = min(150/vg.Length(len(steps)), 6)
		}
		return plot
	})
}

func (m Mode) tail() chart.Picture {
	return chart.Later(func() chart.Plot {
		plot := chart.New("The chance of winning at least", "Payout (x bet)", "Chance")
		var points plotter.XYs
		for _, step := range m.winSteps() {
			step = min(step, m.MaxWin().Payout)
			chance, _ := m.Between(step, math.MaxUint64)
			points = append(points, plotter.XY{X: float64(step) / 100, Y: chance})
		}
		plot.Logarithmic(points)
		plot.Line("", chart.Colour(0), points).Width = 1.5
		return plot
	})
}

// sessions simulates players who bet the same throughout. Its seed is fixed,
// so the same book gives the same page.
func (m Mode) sessions() chart.Picture {
	const players, shown, plays, stride = 1000, 12, 500, 5
	return chart.Later(func() chart.Plot {
		plot := chart.New(fmt.Sprintf("Balances of %d simulated players", players), "Rounds played", "Gain or loss (x cost)")
		running := make([]float64, len(m.Outcomes))
		var total float64
		for i, outcome := range m.Outcomes {
			total += outcome.Chance
			running[i] = total
		}
		random := rand.New(rand.NewPCG(1, 1))
		balances := make([]float64, players)
		var paths [shown]plotter.XYs
		var quantiles [3]plotter.XYs
		for played := 0; played <= plays; played += stride {
			sorted := slices.Sorted(slices.Values(balances))
			for i := range paths {
				paths[i] = append(paths[i], plotter.XY{X: float64(played), Y: balances[i]})
			}
			for i, rank := range [...]int{players / 20, players / 2, players * 19 / 20} {
				quantiles[i] = append(quantiles[i], plotter.XY{X: float64(played), Y: sorted[rank]})
			}
			for n := range players * stride {
				drawn := m.Outcomes[sort.SearchFloat64s(running, random.Float64()*total)]
				balances[n%players] += float64(drawn.Payout)/float64(m.Cost) - 1
			}
		}
		for _, path := range paths {
			plot.Line("", color.Gray{Y: 190}, path).Width = 0.5
		}
		plot.Line("5th and 95th percentiles", chart.Colour(1), quantiles[0])
		plot.Line("", chart.Colour(1), quantiles[2])
		plot.Line("Median", chart.Colour(0), quantiles[1]).Width = 1.5
		plot.Legend.Left, plot.Legend.Top = true, false
		return plot
	})
}
