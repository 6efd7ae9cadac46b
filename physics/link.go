package physics

import "example.com/downbeat/fix"

// buildOnLink lets a link push only in the directions that the whole chain faces there.
// Any other would be a ghost collision: a push from the end of a link, which its neighbour covers.
func (m *manifold) buildOnLink(link, other *hull, x *axis, margin fix.Num) {
	m.count = 0
	if link.turnsItsBackOn(other.centroid) {
		return
	}
	front, isBall := link.corners[0].normal, len(other.corners) == 1
	switch neighbour, _, convex := link.cornerToward(x.normal); {
	case link.faces(x.normal):
		m.buildOnAxis(link, other, x, margin)
	case convex && (isBall || front.Dot(neighbour).Less(fix.Milli(200))): // it is the neighbour's to push
	case convex:
		// So is this, but for any corner that has come over this link, which would sink in between the two.
		m.clip(link, 0, other, margin, slop())
	case !isBall:
		m.clip(link, 0, other, margin, fix.Num{})
	case x.gap.Less(fix.Milli(1)):
		// A ball is about to roll on. From farther off, the link's plane might not be the chain's.
		gap := front.Dot(other.corners[0].point.Sub(link.corners[0].point)).Sub(other.radius)
		m.buildOnAxis(link, other, &axis{normal: front, gap: gap, from: edgeOfA}, margin)
	}
}

// cornerToward takes the end of a link to which a direction leans. It returns the next link's normal,
// the sine of the angle by which the direction is past that, and whether the chain bends away there.
func (h *hull) cornerToward(direction fix.Vec2) (neighbour fix.Vec2, past fix.Num, convex bool) {
	front := h.corners[0].normal
	neighbour, side, lean := h.neighbours[0].normal, -1, front.Cross(direction)
	if lean.Sign() > 0 {
		neighbour, side = h.neighbours[1].normal, 1
	}
	convex = front.Cross(neighbour).MulInt(side).Sign() > 0 && lean.Abs().Greater(hair())
	return neighbour, neighbour.Cross(direction).MulInt(side), convex
}

// faces reports whether a direction is a link's own, or that of a convex corner at either end.
func (h *hull) faces(direction fix.Vec2) bool {
	tolerance, front := fix.Milli(2), h.corners[0].normal // rad
	if front.Cross(direction).Abs().Less(tolerance) && front.Dot(direction).Sign() > 0 {
		return true
	}
	_, past, convex := h.cornerToward(direction)
	return convex && past.Less(tolerance)
}
