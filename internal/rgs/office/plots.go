package office

import (
	"bytes"
	"encoding/base64"
	"html/template"
	"image/color"
	"math"
	"strconv"
	"time"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"

	"example.com/downbeat/internal/analysis/chart"
)

// picture returns a plot as an image's address. As an image, its SVG may have styles that the page may not.
func picture(p chart.Plot) (template.URL, error) {
	drawing := chart.Later(func() chart.Plot { return p })
	drawing.Width, drawing.Height = 330, 190 // small enough for its labels to be read on a phone
	var svg bytes.Buffer
	err := drawing.Write(&svg, "svg")
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes())), err
}

func place(t time.Time) float64 { return float64(t.Unix()) }

// timePlot returns axes that span a period, with labels up the side that are made by a function.
func timePlot(p period, label func(float64) string) chart.Plot {
	axes := chart.New("", "", "")
	axes.X.Min, axes.X.Max, axes.X.Tick.Marker = place(p.From), place(p.until()), timeTicks(p)
	round := axes.Y.Tick.Marker
	axes.Y.Tick.Marker = plot.TickerFunc(func(least, most float64) []plot.Tick {
		ticks := round.Ticks(least, most)
		for i, tick := range ticks {
			ticks[i].Label = label(tick.Value)
		}
		return ticks
	})
	return axes
}

func timeTicks(p period) (ticks plot.ConstantTicks) {
	const mostTicks = 6
	days := int(p.until().Sub(p.From) / day)
	every, layout := time.Duration((days+mostTicks-1)/mostTicks)*day, "2 Jan"
	if days == 1 {
		every, layout = 4*time.Hour, "15:04"
	}
	for t := p.From; t.Before(p.until()); t = t.Add(every) {
		ticks = append(ticks, plot.Tick{Value: place(t), Label: t.Format(layout)})
	}
	return ticks
}

// briefly writes 2500000 as 2.5M.
func briefly(value float64) string {
	suffixes := []string{"", "k", "M", "bn", "tn"}
	for len(suffixes) > 1 && value >= 1000 {
		value, suffixes = value/1000, suffixes[1:]
	}
	return strconv.FormatFloat(value, 'g', 4, 64) + suffixes[0]
}

func turnoverPlot(p period, course []stride) chart.Plot {
	axes := timePlot(p, briefly)
	gap := p.step() / 10
	if p.until().Sub(p.From) > 100*p.step() {
		gap = 0 // it would be finer than a pixel
	}
	var outline plotter.XYs
	for _, s := range course {
		left, right := place(s.start.Add(gap)), place(s.start.Add(p.step()-gap))
		outline = append(outline, plotter.XYs{{X: left}, {X: left, Y: s.turnover}, {X: right, Y: s.turnover}, {X: right}}...)
	}
	axes.Area("", chart.Colour(0), nil, outline)
	axes.Y.Max *= 1.05
	return axes
}

// rtpPlot shows the RTP from the period's start to each step's end.
func rtpPlot(p period, course []stride, withBand bool) chart.Plot {
	axes := timePlot(p, func(share float64) string { return strconv.FormatFloat(100*share, 'g', 5, 64) + "%" })
	line := func(of func(stride) float64) plotter.XYs {
		points := plotter.XYs{{X: place(course[0].start), Y: of(course[0])}} // so that a lone step shows
		for _, s := range course {
			points = append(points, plotter.XY{X: place(s.start.Add(p.step())), Y: of(s)})
		}
		return points
	}
	if withBand {
		low, high := line(func(s stride) float64 { return s.low }), line(func(s stride) float64 { return s.high })
		axes.Area("", color.NRGBA{0, 114, 178, 45}, low, high)
		axes.Line("", color.Gray{Y: 90}, line(func(s stride) float64 { return s.expected })).Dashes = []vg.Length{3, 2}
	}
	axes.Line("", chart.Colour(1), line(func(s stride) float64 { return s.rtp })).Width = 1.5

	// The first few rounds swing so widely that they would flatten all the rest.
	last := course[len(course)-1]
	room := 5 * max(last.high-last.low, 0.002)
	axes.Y.Min = math.Max(axes.Y.Min-0.001, max(min(last.rtp, last.low)-room, 0))
	axes.Y.Max = math.Min(axes.Y.Max+0.001, max(last.rtp, last.high)+room)
	return axes
}
