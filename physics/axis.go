package physics

import "example.com/downbeat/fix"

// axis is the direction in which two hulls, a and b, are farthest apart or overlap least.
type axis struct {
	normal fix.Vec2 // from a to b
	gap    fix.Num  // between their surfaces; negative if they overlap
	from   feature
	// The corners that meet. Where an edge gives the axis, its hull's corner is the one that begins it.
	cornerA, cornerB int
}

// feature says what gives an axis.
type feature uint8

const (
	twoCorners feature = iota
	edgeOfA
	edgeOfB
)

// hair is a distance that is lost in rounding.
func hair() fix.Num { return fix.FromRaw(1 << 15) }

// separate returns the axis of two hulls. It is an edge's normal, as in the separating axis
// theorem, unless the cores are apart and nearest at two corners.
func separate(a, b *hull) axis {
	if len(a.corners) == 1 && len(b.corners) == 1 {
		return separateCircles(a, b)
	}
	// Two edges that lie flat on each other must not take turns from tick to tick.
	var loyalty fix.Num
	if len(a.corners) > 1 && len(b.corners) > 1 {
		loyalty = slop().DivInt(10)
	}
	best, owner, other := bestEdge(a, b), a, b
	if reverse := bestEdge(b, a); reverse.gap.Greater(best.gap.Add(loyalty)) {
		best, owner, other = reverse, b, a
	}
	pastEdge := best.gap.Greater(hair().Neg()) && !owner.spans(best.cornerA, other.corners[best.cornerB].point)
	if owner == b {
		best = best.reversed()
	}
	if pastEdge {
		if diagonal := nearestCorners(a, b); diagonal.gap.Greater(best.gap.Add(loyalty)) {
			best = diagonal
		}
	}
	best.gap = best.gap.Sub(a.radius).Sub(b.radius)
	return best
}

func separateCircles(a, b *hull) axis {
	normal, distance := direction(b.corners[0].point.Sub(a.corners[0].point))
	return axis{normal: normal, gap: distance.Sub(a.radius).Sub(b.radius)}
}

// reversed returns the axis with a and b changed round.
func (x axis) reversed() axis {
	x.normal, x.cornerA, x.cornerB = x.normal.Neg(), x.cornerB, x.cornerA
	if x.from != twoCorners {
		x.from = edgeOfA + edgeOfB - x.from
	}
	return x
}

// bestEdge returns the edge of a's core that b's is farthest beyond. A circle's gap loses to any other.
func bestEdge(a, b *hull) axis {
	best := axis{gap: fix.Int(-1 << 30), from: edgeOfA}
	if len(a.corners) == 1 {
		return best
	}
	for i := range a.corners {
		edge := &a.corners[i]
		lowest, height := b.lowest(edge.normal)
		if gap := height.Sub(edge.normal.Dot(edge.point)); gap.Greater(best.gap) {
			best.normal, best.gap, best.cornerA, best.cornerB = edge.normal, gap, i, lowest
		}
	}
	return best
}

// spans reports whether a point is abreast of the edge that begins at a corner.
func (h *hull) spans(edge int, point fix.Vec2) bool {
	from, to := &h.corners[edge], &h.corners[h.next(edge)]
	return from.normal.Cross(point.Sub(from.point)).Sign() >= 0 && from.normal.Cross(point.Sub(to.point)).Sign() <= 0
}

// nearestCorners returns the axis through the two corners that are nearest, with the cores' gap along it.
func nearestCorners(a, b *hull) (x axis) {
	least := fix.Int(1<<31 - 1)
	for i := range a.corners {
		for j := range b.corners {
			if square := b.corners[j].point.Sub(a.corners[i].point).LenSquared(); square.Less(least) {
				least, x.cornerA, x.cornerB = square, i, j
			}
		}
	}
	x.normal = unit(b.corners[x.cornerB].point.Sub(a.corners[x.cornerA].point))
	_, bottom := b.lowest(x.normal)
	_, top := a.lowest(x.normal.Neg())
	x.gap = bottom.Add(top)
	return x
}

// surface returns the point of a's surface where the axis meets it.
func (x *axis) surface(a, b *hull) fix.Vec2 {
	if x.from == edgeOfA {
		return b.corners[x.cornerB].point.Sub(x.normal.Mul(b.radius.Add(x.gap)))
	}
	return a.corners[x.cornerA].point.Add(x.normal.Mul(a.radius))
}

// cast moves b along a straight motion, with no turn, until it is a distance from a. It takes their axis
// at the start, and returns it at the hit, with the fraction of the motion that was made.
// If they start within that distance, it is a hit unless the motion takes them no nearer.
//
// This is conservative advancement: the axis is a wall that b must reach before it can reach a.
func cast(a, b *hull, x axis, motion fix.Vec2, distance fix.Num) (fraction fix.Num, at axis, hit bool) {
	const mostAdvances = 24 // a graze halves what is left with each, and anything else takes two or three
	var room [mostCorners]corner
	for advance := range mostAdvances {
		left, closing := x.gap.Sub(distance), motion.Dot(x.normal).Neg()
		switch {
		case left.Less(hair()):
			return fraction, x, advance > 0 || closing.Sign() > 0
		case closing.Mul(fix.Int(1).Sub(fraction)).Less(left):
			return fraction, x, false
		}
		fraction = fraction.Add(left.Div(closing))
		moved := b.shifted(motion.Mul(fraction), &room)
		x = separate(a, &moved)
	}
	return fraction, x, true
}
