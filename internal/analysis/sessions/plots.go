package sessions

import (
	"fmt"
	"image/color"
	"sort"

	"gonum.org/v1/plot/plotter"

	"example.com/downbeat/internal/analysis/chart"
	"example.com/downbeat/internal/analysis/report"
)

// Balances plots the spread of the followed players' gains, and a few of the players singly.
func (r Result) Balances() chart.Plot {
	const mostSingly = 12
	plot := chart.New("Gain or loss of "+report.Count(len(r.paths), "simulated player"), "Rounds played", "Gain or loss (bets)")
	point := func(moment int, balance float64) plotter.XY {
		return plotter.XY{X: float64(r.plan.roundAt(moment)), Y: balance - r.Bankroll}
	}
	var low, median, high plotter.XYs
	singles := make([]plotter.XYs, min(mostSingly, len(r.paths)))
	for moment := range moments + 1 {
		var balances []float64
		for _, path := range r.paths {
			balances = append(balances, path[moment])
		}
		spread := spreadOf(balances)
		low, high = append(low, point(moment, spread.P5)), append(high, point(moment, spread.P95))
		median = append(median, point(moment, spread.Median))
		for player := range singles {
			singles[player] = append(singles[player], point(moment, balances[player]))
		}
	}
	plot.Area("The middle 90% of them", color.NRGBA{R: 204, G: 227, B: 240, A: 255}, low, high)
	name := fmt.Sprintf("The first %d, singly", len(singles))
	for _, single := range singles {
		plot.Line(name, color.Gray{Y: 150}, single).Width = 0.4
		name = ""
	}
	plot.Line("Their median", chart.Colour(0), median).Width = 1.8
	plot.Legend.Left = true
	plot.Y.Max += (plot.Y.Max - plot.Y.Min) / 6 // room for the legend
	return plot
}

// survival plots how many players are still in the game.
func (r Result) survival() chart.Plot {
	title := "How long the bankroll lasts, for " + report.Count(r.plan.Players, "simulated player")
	plot := chart.New(title, "Rounds", "Play at least so many (%)")
	var points plotter.XYs
	for moment := range moments + 1 {
		round := float64(r.plan.roundAt(moment))
		gone := sort.SearchFloat64s(r.lengths, round)
		points = append(points, plotter.XY{X: round, Y: 100 - 100*float64(gone)/float64(len(r.lengths))})
	}
	plot.Line("", chart.Colour(0), points).Width = 1.8
	plot.Y.Min, plot.Y.Max = 0, 100
	return plot
}
