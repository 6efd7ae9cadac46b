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
	marbles := r.pack(plan)
	deepest = marbles.depthInEachOther()
	for i := range plan.Pieces {
		piece := &plan.Pieces[i]
		// No piece climbs, so its ends are its top and its bottom.
		near := marbles.isLevelWith(piece.Points[0], piece.Points[len(piece.Points)-1], piece.Radius+marbles.radius)
		if near && (t.Number < int(t.Setup.StartTick) || piece.Kind != course.Gate) {
			deepest = deepest.Max(marbles.depthIn(piece))
		}
	}
	for i := range plan.Parts {
		part := &plan.Parts[i]
		if !marbles.isLevelWith(part.Pivot, part.Pivot, reachMillimetres) {
			continue
		}
		turned := marbles.seenFrom(position(part.Pivot), r.parts[i].angle)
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

func (r *Race) pack(plan *course.Course) pack {
	marbles := pack{radius: plan.MarbleRadius}
	for lane := range r.marbles {
		marbles.put(lane, r.marble(lane).Position)
	}
	return marbles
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

func (p *pack) depthInEachOther() (deepest fix.Num) {
	width := metres(2 * p.radius)
	for lane := range p.centres {
		for other := range lane {
			if apart := p.centres[lane].Sub(p.centres[other]); apart.Within(width) {
				deepest = deepest.Max(width.Sub(apart.Len()))
			}
		}
	}
	return deepest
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
