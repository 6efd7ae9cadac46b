// Package chart draws the project's plots in one style, as SVG or PNG.
package chart

import (
	"image/color"
	"io"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Picture is a drawing that has not been made yet.
type Picture struct {
	Width, Height vg.Length
	Draw          func(draw.Canvas)
}

// Write draws the picture in a format: "svg" or "png".
func (p Picture) Write(w io.Writer, format string) error {
	canvas, err := draw.NewFormattedCanvas(p.Width, p.Height, format)
	if err != nil {
		return err
	}
	sheet := draw.New(canvas)
	sheet.SetColor(color.White)
	sheet.Fill(sheet.Path())
	p.Draw(sheet)
	_, err = canvas.WriteTo(w)
	return err
}

// Colour returns the nth of a few colours that colour-blind eyes can tell apart too.
func Colour(n int) color.NRGBA {
	colours := [...]color.NRGBA{{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255}}
	return colours[n%len(colours)]
}

// Text returns the style of a label, centred on its place.
func Text(size vg.Length, colour color.Color) text.Style {
	return text.Style{
		Color: colour, Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: size},
		XAlign: text.XCenter, YAlign: text.YCenter, Handler: plot.DefaultTextHandler,
	}
}

// Plot is a pair of axes, and what is drawn between them.
type Plot struct{ *plot.Plot }

// New returns empty axes.
func New(title, across, up string) Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, across, up
	p.Title.TextStyle.Font, p.Legend.Top = Text(11, nil).Font, true
	for _, style := range []*text.Style{&p.X.Label.TextStyle, &p.Y.Label.TextStyle, &p.X.Tick.Label, &p.Y.Tick.Label, &p.Legend.TextStyle} {
		style.Font = Text(9, nil).Font
	}
	p.Title.Padding, p.Legend.Padding, p.X.Label.Padding = 6, 2, 3
	p.X.Tick.Marker, p.Y.Tick.Marker = plot.TickerFunc(roundTicks), plot.TickerFunc(roundTicks)
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = color.Gray{Y: 235}, color.Gray{Y: 235}
	p.Add(grid)
	return Plot{p}
}

// roundTicks steps by 1, 2 or 5 times a power of ten. The library's would step by 9.
func roundTicks(least, most float64) []plot.Tick {
	const mostTicks = 9
	step := math.Pow(10, math.Floor(math.Log10((most-least)/mostTicks)))
	for _, factor := range []float64{2, 2.5, 2} {
		if most-least > mostTicks*step {
			step *= factor
		}
	}
	var ticks []plot.Tick
	for n := math.Ceil(least / step); n*step <= most && len(ticks) <= mostTicks; n++ {
		ticks = append(ticks, plot.Tick{Value: n * step, Label: strconv.FormatFloat(n*step+0, 'g', 7, 64)})
	}
	return ticks
}

// Line joins points, and names them in the legend unless the name is empty.
func (p Plot) Line(name string, colour color.Color, points plotter.XYs) *plotter.Line {
	line := &plotter.Line{XYs: points, LineStyle: draw.LineStyle{Color: colour, Width: 1}}
	if p.Add(line); name != "" {
		p.Legend.Add(name, line)
	}
	return line
}

// Decades makes an axis logarithmic, over the whole decades that hold two positive values.
// Call it last, as whatever is drawn widens the axis.
func Decades(axis *plot.Axis, least, most float64, label func(float64) string) {
	const mostLabels = 6
	first, last := int(math.Floor(math.Log10(least/2))), int(math.Ceil(math.Log10(most)))
	stride := (last-first)/mostLabels + 1
	var ticks plot.ConstantTicks
	tick := func(value float64) { ticks = append(ticks, plot.Tick{Value: value, Label: label(value)}) }
	for power := last; power >= first; power -= stride {
		tick(math.Pow10(power))
		if last-first == 1 && power == first {
			tick(2 * math.Pow10(power))
			tick(5 * math.Pow10(power))
		}
	}
	axis.Min, axis.Max, axis.Scale, axis.Tick.Marker = math.Pow10(first), math.Pow10(last), plot.LogScale{}, ticks
}

// Area fills the space between two lines, and names it in the legend unless the name is empty.
func (p Plot) Area(name string, colour color.Color, lower, upper plotter.XYs) {
	outline := slices.Clone(upper)
	slices.Reverse(outline)
	area := &plotter.Polygon{XYs: []plotter.XYs{append(outline, lower...)}, Color: colour}
	area.LineStyle.Color = color.Transparent
	p.Add(area)
	if name != "" {
		p.Legend.Add(name, area)
	}
}

// Wide returns the picture of a plot, at the size at which two fit across a page.
func Wide(build func() Plot) Picture {
	picture := Later(build)
	picture.Width, picture.Height = 400, 210
	return picture
}

// Later returns the picture of a plot, at the size at which three fit across a
// page. The plot is made only if the picture is drawn.
func Later(build func() Plot) Picture {
	return Picture{260, 200, func(c draw.Canvas) { build().Draw(draw.Crop(c, 4, -12, 4, -4)) }}
}
