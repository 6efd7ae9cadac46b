//go:build !js

package stage

import (
	"fmt"
	"image/color"
	"io"

	"gonum.org/v1/plot/plotter"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/analysis/chart"
)

// plotter returns the [Performance.Plot] of a play that has Physics.
func (r *rehearsed[Setup, State, Input, Pulse]) plotter() func(io.Writer, string) error {
	if r.Physics.newSketcher == nil {
		return nil
	}
	return func(w io.Writer, format string) error {
		p := pathsPlot{tracks: map[string]*track{}}
		r.sketchTicks(func(_ int, s sketch) { p.add(s) })
		return p.picture(fmt.Sprintf("Take %d, in metres", r.start.Seed())).Write(w, format)
	}
}

// pathsPlot is a take's scenery, the path of each body, and its outline where it was last.
type pathsPlot struct {
	gravity fix.Vec2
	scenery []shapeSketch
	bodies  []*track // in order of appearance
	tracks  map[string]*track
}

type track struct {
	shapes []shapeSketch
	last   bodySketch
	path   []fix.Vec2
}

func (p *pathsPlot) add(s sketch) {
	p.gravity = s.Gravity
	if s.Scenery != nil {
		p.scenery = *s.Scenery
	}
	for _, body := range s.Bodies {
		if body.Shapes != nil {
			p.tracks[body.Handle] = &track{shapes: *body.Shapes}
			p.bodies = append(p.bodies, p.tracks[body.Handle])
		}
		t := p.tracks[body.Handle]
		t.last, t.path = body, append(t.path, body.Position)
	}
}

func (p *pathsPlot) picture(title string) chart.Picture {
	axes := chart.New(title, "X", "Y")
	line := func(colour color.Color, points []fix.Vec2) {
		xys := make(plotter.XYs, len(points))
		for i, point := range points {
			xys[i] = plotter.XY{X: point.X.Float(), Y: point.Y.Float()}
		}
		axes.Line("", colour, xys)
	}
	for _, shape := range p.scenery {
		line(color.Gray{Y: 110}, outline(shape, bodySketch{}))
	}
	for i, body := range p.bodies {
		line(chart.Colour(i), body.path)
		for _, shape := range body.shapes {
			line(chart.Colour(i), outline(shape, body.last))
		}
	}
	if p.gravity.Y.Sign() > 0 {
		axes.TurnOver()
	}
	return axes.ToScale()
}

// outline returns a line around a shape on a body, or along it if it is a chain.
func outline(shape shapeSketch, on bodySketch) (line []fix.Vec2) {
	const arcSteps = 24
	points := shape.Points
	for i, corner := range points {
		corner = on.Position.Add(corner.Rotate(on.Angle))
		if shape.Radius.Sign() == 0 {
			line = append(line, corner)
			continue
		}
		// A rounded corner turns from the normal of one side to that of the next.
		before, after := points[(i+len(points)-1)%len(points)].Sub(points[i]).Perp(), points[i].Sub(points[(i+1)%len(points)]).Perp()
		from, turn := fix.Atan2(before.Y, before.X), fix.Degrees(360)
		if len(points) > 1 {
			turn = fix.Atan2(before.Cross(after), before.Dot(after)).Abs()
		}
		for step := range arcSteps + 1 {
			angle := on.Angle.Add(from).Add(turn.MulInt(step).DivInt(arcSteps))
			line = append(line, corner.Add(fix.Heading(angle).Mul(shape.Radius)))
		}
	}
	if shape.Kind != "chain" {
		line = append(line, line[0])
	}
	return line
}
