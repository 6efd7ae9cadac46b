package stats

import (
	"context"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/chart"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/analysis/sessions"
)

// side is a mode in a plot, with its name in the legend. A plot of one mode has no legend.
type side struct {
	legend string
	Mode
}

func commonRanges(sides []side) []payoutRange {
	var maxWin book.Multiple
	for _, s := range sides {
		maxWin = max(maxWin, s.MaxWin().Payout)
	}
	return rangesUpTo(maxWin)
}

// histogram has a bin for each line of the table of payouts.
func histogram(bars chart.Bars, value func(Part) float64, sides []side) chart.Picture {
	ranges := commonRanges(sides)
	for _, r := range ranges {
		bars.Bins = append(bars.Bins, r.name)
	}
	for _, s := range sides {
		series := chart.Series{Name: s.legend}
		for _, part := range s.partsIn(ranges) {
			series.Values = append(series.Values, value(part))
		}
		bars.Series = append(bars.Series, series)
	}
	return bars.Picture()
}

func chanceHistogram(sides ...side) chart.Picture {
	bars := chart.Bars{Title: "How often each range is drawn", Across: "Chance (logarithmic)", Logarithmic: oddsLabel}
	return histogram(bars, func(p Part) float64 { return p.Chance }, sides)
}

func rtpHistogram(sides ...side) chart.Picture {
	bars := chart.Bars{Title: "Where the RTP comes from", Across: "Points of RTP"}
	return histogram(bars, func(p Part) float64 { return 100 * p.RTP }, sides)
}

// oddsLabel is for a round figure, and is short enough for an axis.
func oddsLabel(chance float64) string {
	if chance < 5e-5 {
		return "1 in " + strings.NewReplacer("+0", "", "+", "").Replace(strconv.FormatFloat(1/chance, 'e', 0, 64))
	}
	return report.Odds(chance)
}

// tail is exact at each point. Points are at least 1% apart, so it stays small however many payouts a mode has.
func (m Mode) tail() plotter.XYs {
	var points plotter.XYs
	var atLeast float64
	for _, outcome := range slices.Backward(m.Outcomes) {
		atLeast += outcome.Chance
		point := plotter.XY{X: float64(outcome.Payout) / 100, Y: atLeast}
		if outcome.Payout > 0 && (points == nil || point.X < 0.99*points[len(points)-1].X) {
			points = append(points, point)
		}
	}
	slices.Reverse(points)
	return points
}

func tailPlot(sides ...side) chart.Picture {
	return chart.Wide(func() chart.Plot {
		plot := chart.New("The chance of winning at least so much", "Payout (logarithmic)", "")
		var all plotter.XYs
		for i, s := range sides {
			if points := s.tail(); points != nil {
				// The chance is the same for any smaller win, which gives a lone payout a line too.
				points = slices.Insert(points, 0, plotter.XY{X: points[0].X / 2, Y: points[0].Y})
				line := plot.Line(s.legend, chart.Colour(i), points)
				line.Width, line.StepStyle = 1.5, plotter.PreStep
				all = append(all, points...)
			}
		}
		if all != nil {
			left, right, bottom, top := plotter.XYRange(all)
			chart.Decades(&plot.X, 2*left, right, report.Times)
			chart.Decades(&plot.Y, bottom, min(top, 1), oddsLabel)
		}
		return plot
	})
}

func (b Built) plot() chart.Picture {
	const mostPoints = 1000
	return chart.Wide(func() chart.Plot {
		plot := chart.New("The chance of a win as the built multiplier rises", "Builds at least (logarithmic)", "Then wins (%)")
		var points plotter.XYs
		stride := len(b.Steps)/mostPoints + 1
		for i, step := range b.Steps {
			if step.built > 0 && (len(b.Steps)-1-i)%stride == 0 {
				points = append(points, plotter.XY{X: float64(step.built) / 100, Y: 100 * step.WinChance})
			}
		}
		if points == nil {
			return plot
		}
		left, right, start := points[0].X, points[len(points)-1].X, 100*b.Steps[0].WinChance
		atStart := plot.Line("At the start", color.Gray{Y: 120}, plotter.XYs{{X: left, Y: start}, {X: right, Y: start}})
		atStart.Dashes = []vg.Length{3, 3}
		line := plot.Line("Having built so much", chart.Colour(0), points)
		line.Width, line.StepStyle = 1.5, plotter.PreStep
		if fall := b.DeepestFall; fall != nil {
			end := func(s Step) plotter.XY { return plotter.XY{X: max(float64(s.built)/100, left), Y: 100 * s.WinChance} }
			plot.Line("The furthest fall", chart.Colour(1), plotter.XYs{end(fall.From), end(fall.To)}).Width = 2.5
		}
		chart.Decades(&plot.X, 2*left, right, report.Times)
		plot.Y.Min, plot.Y.Max, plot.Legend.Left = 0, 100, true
		return plot
	})
}

// players have a bankroll that cannot run out. Their seed is fixed, so the same book gives the same page.
func (m Mode) players() chart.Picture {
	const players, rounds = 1000, 500
	return chart.Wide(func() chart.Plot {
		plan := sessions.Plan{Bankroll: rounds * m.Cost, Rounds: rounds, Players: players, Seed: 1}
		result, _ := plan.Simulate(context.Background(), m.Name, m.Stats) // which fails only if its context ends
		return result.Balances()
	})
}
