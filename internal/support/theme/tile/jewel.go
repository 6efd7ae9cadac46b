package tile

import (
	"image/color"
	"math"

	"git.sr.ht/~sbinet/gg"
	"gonum.org/v1/gonum/spatial/r3"

	"example.com/downbeat/internal/support/theme/colour"
)

// pitch is how far from above the jewel is seen, in radians.
const pitch = 0.36

// cut is the jewel's rings from its top to its point, each a radius and a height in pixels.
var cut = [][2]float64{{0, 270}, {250, 270}, {420, 110}, {400, 50}, {200, -240}, {0, -480}}

// facets returns the triangles that face the viewer, who looks down Z. Each ring is turned half a step from the last.
func facets(sides int, turn float64) (seen []r3.Triangle) {
	corner := func(ring, step int) r3.Vec {
		angle := 2 * math.Pi * (float64(step) + float64(ring)/2 + turn) / float64(sides)
		upright := r3.Vec{X: cut[ring][0] * math.Sin(angle), Y: cut[ring][1], Z: cut[ring][0] * math.Cos(angle)}
		return r3.Rotate(upright, pitch, r3.Vec{X: 1})
	}
	for ring := range len(cut) - 1 {
		for step := range sides {
			for _, facet := range []r3.Triangle{
				{corner(ring, step), corner(ring+1, step), corner(ring, step+1)},
				{corner(ring, step+1), corner(ring+1, step), corner(ring+1, step+1)},
			} {
				if facet.Normal().Z > 1 { // which also leaves out those with no area
					seen = append(seen, facet)
				}
			}
		}
	}
	return seen
}

func drawJewel(pen *gg.Context, paint, ink color.RGBA, sides int, turn float64) {
	all := facets(sides, turn)
	trace := func(facet r3.Triangle) {
		for _, corner := range facet {
			pen.LineTo(corner.X, -corner.Y)
		}
		pen.ClosePath()
		pen.NewSubPath()
	}
	for _, facet := range all {
		trace(facet)
	}
	stroke(pen, ink, 34)

	light := r3.Unit(r3.Vec{X: -0.6, Y: 0.55, Z: 0.6})
	for i, facet := range all {
		lit := r3.Dot(r3.Unit(facet.Normal()), light) + 0.12*float64(i%3-1)
		shade := colour.Mix(paint, ink, min(0.7*(0.35-lit), 0.75))
		if lit > 0.35 {
			shade = colour.Mix(paint, colour.White, min(lit-0.35, 0.8))
		}
		trace(facet)
		pen.SetColor(shade)
		pen.FillPreserve()
		stroke(pen, colour.Mix(shade, colour.White, 0.3), 3)
	}
}

// drawOrbits draws the near halves of the streaks around the jewel, or from π the far halves.
func drawOrbits(pen *gg.Context, ink color.RGBA, from float64) {
	for _, orbit := range [][2]float64{{530, 30}, {360, 270}} {
		radius, y := orbit[0], orbit[1]
		const steps = 60
		edge := func(step int, side float64) {
			along := float64(step) / steps
			angle, reach := from+math.Pi*(0.02+0.9*along), radius+side*34*math.Sin(math.Pi*along*along)
			pen.LineTo(reach*math.Cos(angle), y+(radius*math.Sin(pitch)+0.7*(reach-radius))*math.Sin(angle))
		}
		for step := range steps {
			edge(step, 1)
		}
		for step := range steps {
			edge(steps-step, -1)
		}
		fillWhite(pen, ink)
	}
}

func drawSparkle(pen *gg.Context, ink color.RGBA, x, y, radius float64) {
	pen.MoveTo(x+radius, y)
	for _, tip := range [][2]float64{{0, 1}, {-1, 0}, {0, -1}, {1, 0}} {
		pen.QuadraticTo(x, y, x+radius*tip[0], y+radius*tip[1])
	}
	fillWhite(pen, ink)
}

// fillWhite gives the path an outline too, so that it shows on a bright background.
func fillWhite(pen *gg.Context, ink color.RGBA) {
	pen.ClosePath()
	pen.SetColor(ink)
	pen.SetLineWidth(12)
	pen.StrokePreserve()
	pen.SetColor(colour.White)
	pen.Fill()
}

func stroke(pen *gg.Context, c color.RGBA, width float64) {
	pen.SetColor(c)
	pen.SetLineWidth(width)
	pen.Stroke()
}
