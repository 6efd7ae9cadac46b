package physics

import "example.com/downbeat/fix"

// manifold is where two hulls touch or soon may: at up to two points, in order along the normal's left.
type manifold struct {
	normal fix.Vec2 // from a to b
	count  int
	points [2]manifoldPoint
}

type manifoldPoint struct {
	at  fix.Vec2 // midway between the surfaces
	gap fix.Num
}

// build finds the points of two hulls on their axis, and leaves out any with a gap over the margin.
func (m *manifold) build(a, b *hull, x *axis, margin fix.Num) {
	switch {
	case len(a.neighbours) > 0:
		m.buildOnLink(a, b, x, margin)
	case len(b.neighbours) > 0:
		reversed := x.reversed()
		m.buildOnLink(b, a, &reversed, margin)
		m.reverse()
	default:
		m.buildOnAxis(a, b, x, margin)
	}
}

func (m *manifold) buildOnAxis(a, b *hull, x *axis, margin fix.Num) {
	m.count = 0
	switch {
	case x.from == edgeOfA && len(b.corners) > 1:
		m.clip(a, x.cornerA, b, margin, fix.Num{})
	case x.from == edgeOfB && len(a.corners) > 1:
		m.clip(b, x.cornerB, a, margin, fix.Num{})
		m.reverse()
	}
	// A rounded hull reaches past its edge's ends, where the clip may have cut the deepest corner off.
	rounded := a.radius.Sign() > 0 || b.radius.Sign() > 0
	if m.count == 0 || rounded && m.points[m.deeper()].gap.Sub(x.gap).Greater(fix.Milli(1)) {
		m.normal, m.count = x.normal, 1
		m.points[0] = manifoldPoint{x.midway(a, b), x.gap}
	}
}

// clip takes the edge of the incident hull that most faces a reference edge, and keeps the part
// of it that is abreast of that one, less an inset at each end. It leaves out a point that is beyond the margin.
func (m *manifold) clip(reference *hull, edge int, incident *hull, margin, inset fix.Num) {
	origin, normal := reference.corners[edge].point, reference.corners[edge].normal
	facing, least := 0, 2*narrowOne
	for i := range incident.corners {
		own := incident.corners[i].normal
		if alike := dot(narrowed(normal.X), narrowed(own.X), narrowed(normal.Y), narrowed(own.Y)); alike < least {
			facing, least = i, alike
		}
	}
	// From here on, X is along the reference edge and Y is above it. The facing edge runs the other way.
	local := func(point fix.Vec2) fix.Vec2 {
		offset := point.Sub(origin)
		return fix.Vec2{X: normal.Cross(offset), Y: normal.Dot(offset)}
	}
	low, high := inset, normal.Cross(reference.corners[reference.next(edge)].point.Sub(origin)).Sub(inset)
	start, end := local(incident.corners[incident.next(facing)].point), local(incident.corners[facing].point)

	m.normal, m.count = normal, 0
	if start.X.Greater(high) || end.X.Less(low) || low.Greater(high) {
		return
	}
	for _, point := range [2]fix.Vec2{start, end} {
		if x := point.X.Clamp(low, high); x != point.X && end.X.Greater(start.X) {
			point = fix.Vec2{X: x, Y: start.Y.Lerp(end.Y, x.Sub(start.X).Div(end.X.Sub(start.X)))}
		}
		if gap := point.Y.Sub(reference.radius).Sub(incident.radius); !gap.Greater(margin) {
			midway := fix.Vec2{X: reference.radius.Add(gap.DivInt(2)), Y: point.X}
			m.points[m.count] = manifoldPoint{origin.Add(rotated(midway, normal)), gap}
			m.count++
		}
	}
}

// deeper returns the index of the point with the lesser gap.
func (m *manifold) deeper() int {
	if m.count == 2 && m.points[1].gap.Less(m.points[0].gap) {
		return 1
	}
	return 0
}

// reverse changes a and b round.
func (m *manifold) reverse() {
	m.normal = m.normal.Neg()
	if m.count == 2 {
		m.points[0], m.points[1] = m.points[1], m.points[0]
	}
}
