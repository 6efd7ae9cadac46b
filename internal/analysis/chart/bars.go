package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
)

// Bars is a histogram on its side, with a named line for each bin, as in a table.
type Bars struct {
	Title, Across string
	Bins          []string
	Series        []Series
	// Logarithmic, if set, makes the scale so, and gives its labels.
	Logarithmic func(float64) string
}

// Series has a value for each bin. Its name goes in the legend, unless it is empty.
type Series struct {
	Name   string
	Values []float64
}

// Picture is as wide as [Wide]'s, and as tall as the bins need.
func (b Bars) Picture() Picture {
	picture := Wide(b.plot)
	picture.Height = vg.Length(76 + len(b.Bins)*(9+4*len(b.Series)))
	return picture
}

func (b Bars) plot() Plot {
	p := New(b.Title, b.Across, "")
	least, most := math.Inf(1), 0.0
	for _, series := range b.Series {
		for _, value := range series.Values {
			if value > 0 {
				least, most = min(least, value), max(most, value)
			}
		}
	}
	p.X.Min, p.X.Max = 0, 1.05*most
	if b.Logarithmic != nil && most > 0 {
		Decades(&p.X, least, most, b.Logarithmic)
	}
	const filled = 0.76 // of a bin's line
	thickness := filled / float64(len(b.Series))
	for n, series := range b.Series {
		name := series.Name
		for bin, value := range series.Values {
			if value > 0 {
				top := filled/2 - float64(bin) - float64(n)*thickness
				edge := func(y float64) plotter.XYs { return plotter.XYs{{X: p.X.Min, Y: y}, {X: value, Y: y}} }
				p.Area(name, Colour(n), edge(top-thickness), edge(top))
				name = ""
			}
		}
	}
	var names plot.ConstantTicks
	for bin, name := range b.Bins {
		names = append(names, plot.Tick{Value: -float64(bin), Label: name})
	}
	p.Y.Min, p.Y.Max, p.Y.Tick.Marker, p.Y.Tick.Length = 0.5-float64(len(b.Bins)), 0.5, names, 0
	p.Y.Color = color.Transparent
	p.Legend.Top = b.Logarithmic == nil // where the bars are short: of chances the last, and of amounts the first
	return p
}
