// Package paths draws a performance: the bowl from above, first with each top
// alone and then a few seconds to a panel, over a plot of each top's speed.
package paths

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/downbeat/internal/analysis/chart"
	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/sim"
)

const (
	columns, mostPanels = 4, 16
	shortestPanelTicks  = 2 * sim.TicksPerSecond // much longer, and four paths are a tangle
	panelSize           = 195                    // points
	speedsHeight        = 190
	panelMetres         = 1.5
)

// Draw returns the picture of a round as it was performed.
func Draw(round *script.Round, performed *trace.Trace) chart.Picture {
	ticks := len(performed.Ticks) - 1
	panelTicks := shortestPanelTicks * ceilDiv(ticks, mostPanels*shortestPanelTicks)
	panels := ceilDiv(ticks, panelTicks)
	tiles := draw.Tiles{Cols: columns, Rows: 1 + ceilDiv(panels, columns)}
	return chart.Picture{
		Width: columns * panelSize, Height: vg.Length(tiles.Rows*panelSize + speedsHeight),
		Draw: func(sheet draw.Canvas) {
			above := draw.Crop(sheet, 0, 0, speedsHeight, 0)
			for top := range performed.TopCount {
				panel{tiles.At(above, top, 0), round, performed, 0, performed.Firings[len(performed.Firings)-1].Tick}.drawAlone(top)
			}
			for n := range panels {
				panel{tiles.At(above, n%columns, 1+n/columns), round, performed, n * panelTicks, min((n+1)*panelTicks, ticks)}.draw()
			}
			speeds(round, performed).Draw(draw.Crop(sheet, 6, -12, 4, -above.Size().Y))
		},
	}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

func seconds(tick int) float64 { return float64(tick) / sim.TicksPerSecond }

// panel is the bowl from one tick to another.
type panel struct {
	draw.Canvas
	round       *script.Round
	performed   *trace.Trace
	first, last int
}

func (p panel) bowl(title string) {
	p.SetColor(color.Gray{Y: 246})
	p.Fill(p.circle(trace.Top{}, p.performed.BowlRadius))
	p.FillText(chart.Text(8, color.Gray{Y: 90}), vg.Point{X: p.Center().X, Y: p.Max.Y - 11}, title)
}

// drawAlone shows a top's stance, with fine lines since there are many.
func (p panel) drawAlone(top int) {
	p.bowl(p.round.Name(top))
	var stroke []vg.Point
	for _, tick := range p.performed.Ticks[p.first : p.last+1] {
		if tick[top].State != trace.Out {
			stroke = append(stroke, p.place(tick[top]))
		}
	}
	p.StrokeLines(draw.LineStyle{Color: chart.Colour(top), Width: 0.5}, p.ClipLinesXY(stroke)...)
}

func (p panel) draw() {
	p.bowl(fmt.Sprintf("%.0f to %.3g s", seconds(p.first), seconds(p.last)))
	for top := range p.performed.TopCount {
		p.path(top)
	}
	for _, firing := range p.performed.Firings {
		if firing.Tick <= p.last && (firing.Tick > p.first || p.first == 0) {
			p.beat(firing)
		}
	}
}

// path draws a top's way in strokes of one style, from a dot where it starts.
func (p panel) path(top int) {
	ticks := p.performed.Ticks
	if start := ticks[p.first][top]; start.State != trace.Out {
		p.DrawGlyph(draw.GlyphStyle{Color: chart.Colour(top), Radius: 2, Shape: draw.CircleGlyph{}}, p.place(start))
	}
	stroke := []vg.Point{p.place(ticks[p.first][top])}
	for tick := p.first + 1; tick <= p.last; tick++ {
		at := ticks[tick][top]
		stroke = append(stroke, p.place(at))
		if tick < p.last && ticks[tick+1][top].State == at.State && ticks[tick+1][top].Charging == at.Charging {
			continue
		}
		style := draw.LineStyle{Color: chart.Colour(top), Width: 0.9}
		if at.State == trace.Air {
			style.Dashes = []vg.Length{2, 2}
		} else if at.Charging {
			style.Width = 2.6
		}
		if at.State != trace.Out {
			p.StrokeLines(style, p.ClipLinesXY(stroke)...)
		}
		stroke = stroke[len(stroke)-1:]
	}
}

// beat outlines the tops of a clash, with its number between them, or marks a death.
func (p panel) beat(firing trace.Firing) {
	beat, tick := p.round.Beat(firing.Event), &p.performed.Ticks[firing.Tick]
	a, b := p.place(tick[beat.Tops[0]]), p.place(tick[beat.Tops[1]])
	label, colour := strconv.Itoa(int(firing.Event)), color.Color(color.Black)
	if beat.Kind == script.Death {
		label, colour = beat.Finisher.String(), chart.Colour(int(beat.Victim()))
	} else {
		for _, top := range beat.Tops {
			tint := chart.Colour(int(top))
			tint.A = 48
			p.SetColor(tint)
			p.Fill(p.circle(tick[top], p.performed.TopRadius))
		}
	}
	const margin = 14 // points; a thrown top lands beyond the panel
	middle := a.Add(b).Scale(0.5)
	middle.X, middle.Y = min(max(middle.X, p.Min.X+margin), p.Max.X-margin), min(max(middle.Y, p.Min.Y+margin), p.Max.Y-margin)
	style := chart.Text(8, colour)
	style.Font.Variant = "Mono" // the other runs 11 together
	p.FillText(style, middle, label)
}

func (p panel) place(top trace.Top) vg.Point {
	return p.Center().Add(vg.Point{X: vg.Length(top.X), Y: vg.Length(top.Y)}.Scale(panelSize / panelMetres))
}

func (p panel) circle(centre trace.Top, metres float64) vg.Path {
	var path vg.Path
	radius := vg.Length(metres * panelSize / panelMetres)
	path.Move(p.place(centre).Add(vg.Point{X: radius}))
	path.Arc(p.place(centre), radius, 0, 2*math.Pi)
	path.Close()
	return path
}

func speeds(round *script.Round, performed *trace.Trace) chart.Plot {
	title := fmt.Sprintf("Seed %d, take %d. Numbers are clashes, thick lines charges, and dashes flights.", round.Seed, performed.Take)
	plot := chart.New(title, "Seconds", "Speed (m/s)")
	for top := range performed.TopCount {
		var points plotter.XYs
		for tick := 1; tick < len(performed.Ticks) && performed.Ticks[tick][top].State != trace.Out; tick++ {
			points = append(points, plotter.XY{X: seconds(tick), Y: performed.Ticks[tick][top].Distance(performed.Ticks[tick-1][top]) * sim.TicksPerSecond})
		}
		plot.Line(round.Name(top), chart.Colour(top), points)
	}
	plot.X.Min, plot.X.Max = 0, 1.12*seconds(len(performed.Ticks)) // the rest is for the legend
	plot.Y.Min, plot.Y.Max = 0, max(plot.Y.Max, 3)
	return plot
}
