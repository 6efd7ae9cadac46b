package game

import (
	"example.com/downbeat/examples/race/internal/course"
	"example.com/downbeat/examples/race/internal/round"
	"example.com/downbeat/fix"
)

// overlap returns how far any marble is inside anything else, as the page draws them. The depths of
// the physics' contacts would miss the worst, which come of a collision that it has not yet seen.
func (r *Race) overlap(t *tick) (deepest fix.Num) {
	plan := &t.Setup.Course
	marbles := pack{radius: plan.MarbleRadius}
	width := metres(2 * plan.MarbleRadius)
	for lane := range r.marbles {
		centre := r.marble(lane).Position
		for _, other := range marbles.centres[:lane] {
			if apart := centre.Sub(other); apart.Within(width) {
				deepest = deepest.Max(width.Sub(apart.Len()))
			}
		}
		marbles.put(lane, centre)
	}
	for i := range plan.Pieces {
		if piece := &plan.Pieces[i]; piece.Kind != course.Gate || t.Number < int(t.Setup.StartTick) {
			deepest = deepest.Max(marbles.depthIn(piece))
		}
	}
	for i := range plan.Parts {
		part := &plan.Parts[i]
		if !marbles.isLevelWith(part.Pivot, part.Pivot, plan.Width/2) { // no part reaches further
			continue
		}
		turned := marbles.seenFrom(position(part.Pivot), r.world.Body(r.parts[i]).Angle)
		for j := range part.Pieces {
			deepest = deepest.Max(turned.depthIn(&part.Pieces[j]))
		}
	}
	return deepest
}

// pack is the marbles' centres. It has them in millimetres too, to rule most pieces out quickly.
type pack struct {
	centres             [round.Marbles]fix.Vec2
	points              [round.Marbles]course.Point
	radius, top, bottom int32
}

// put must be given the lanes in order.
func (p *pack) put(lane int, centre fix.Vec2) {
	point := course.Point{X: thousandths(centre.X), Y: thousandths(centre.Y)}
	if lane == 0 {
		p.top, p.bottom = point.Y, point.Y
	}
	p.centres[lane], p.points[lane], p.top, p.bottom = centre, point, min(p.top, point.Y), max(p.bottom, point.Y)
}

func (p *pack) isLevelWith(from, to course.Point, reach int32) bool {
	return min(from.Y, to.Y)-reach < p.bottom && max(from.Y, to.Y)+reach > p.top
}

// seenFrom returns the pack as it lies to a part that has turned about its pivot.
func (p *pack) seenFrom(pivot fix.Vec2, angle fix.Num) pack {
	turned, along := pack{radius: p.radius}, fix.Heading(angle)
	for lane, centre := range p.centres {
		offset := centre.Sub(pivot)
		turned.put(lane, fix.Vec2{X: along.Dot(offset), Y: along.Cross(offset)})
	}
	return turned
}

func (p *pack) depthIn(piece *course.Piece) (deepest fix.Num) {
	reach, last := piece.Radius+p.radius, len(piece.Points)-1
	between := func(x, a, b int32) bool { return min(a, b)-reach < x && x < max(a, b)+reach }
	for i := range max(last, 1) {
		from, to := piece.Points[i], piece.Points[min(i+1, last)]
		if !p.isLevelWith(from, to, reach) {
			continue
		}
		for lane := range p.points {
			if point := p.points[lane]; !between(point.Y, from.Y, to.Y) || !between(point.X, from.X, to.X) {
				continue
			}
			if apart := fromSegment(p.centres[lane], position(from), position(to)); apart.Within(metres(reach)) {
				deepest = deepest.Max(metres(reach).Sub(apart.Len()))
			}
		}
	}
	return deepest
}

// fromSegment returns the way to a point from the nearest point of a segment.
func fromSegment(point, from, to fix.Vec2) fix.Vec2 {
	offset, side := point.Sub(from), to.Sub(from)
	if side == (fix.Vec2{}) {
		return offset
	}
	return offset.Sub(side.Mul(offset.Dot(side).Div(side.LenSquared()).Clamp(fix.Num{}, fix.Int(1))))
}
