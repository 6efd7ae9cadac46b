package chart

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// TurnOver has Y rise down the page.
func (p Plot) TurnOver() { p.Y.Scale = plot.InvertedScale{Normalizer: plot.LinearScale{}} }

// ToScale returns the picture of a plan, whose axes have the same scale. Call it last, as whatever is drawn widens them.
func (p Plot) ToScale() Picture {
	const (
		longerSide, margin = 720, 50 // points
		mostOblong         = 4
	)
	if p.X.Min > p.X.Max { // nothing is drawn
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, 0, 0, 0
	}
	across, up := p.X.Max-p.X.Min, p.Y.Max-p.Y.Min
	longer := max(across, up, 1)
	side := func(span float64) vg.Length { return margin + vg.Length(longerSide*max(span/longer, 1.0/mostOblong)) }
	return Picture{side(across), side(up), func(c draw.Canvas) {
		c = draw.Crop(c, 4, -12, 4, -4)
		// The room for the data depends on the labels, and they on the ranges, so it is fitted twice.
		for range 2 {
			room := p.DataCanvas(c).Size()
			perPoint := 1.02 * max(across/room.X.Points(), up/room.Y.Points(), longer/longerSide)
			widen(&p.X, perPoint*room.X.Points())
			widen(&p.Y, perPoint*room.Y.Points())
		}
		p.Draw(c)
	}}
}

func widen(axis *plot.Axis, span float64) {
	middle := (axis.Min + axis.Max) / 2
	axis.Min, axis.Max = middle-span/2, middle+span/2
}
