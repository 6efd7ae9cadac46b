package physics

import (
	"math"

	"example.com/downbeat/fix"
)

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
	best, owner, other := axis{from: edgeOfA}, a, b
	edge, corner, gap := bestEdge(a.corners, b.corners)
	if edgeB, cornerA, gapB := bestEdge(b.corners, a.corners); gapB > gap+narrowed(loyalty) {
		edge, corner, owner, other = edgeB, cornerA, b, a
	}
	best.normal, best.cornerA, best.cornerB = owner.corners[edge].normal, edge, corner
	best.gap = best.normal.Dot(other.corners[corner].point.Sub(owner.corners[edge].point))
	pastEdge := best.gap.Greater(hair().Neg()) && !owner.spans(edge, other.corners[corner].point)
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

// bestEdge returns the edge of one core that another is farthest beyond, with the other's nearest
// corner, and roughly how far beyond that is. A circle has no edge, and its gap loses to any.
func bestEdge(core, other []corner) (edge, nearest int, gap narrow) {
	best := narrow(math.MinInt64)
	if len(core) == 1 {
		return 0, 0, best >> narrowBits
	}
	// Each height carries the two indexes in its lowest bits, so that min and max find them with no branch.
	for i := range core {
		from, x, y := core[i].point, narrowed(core[i].normal.X), narrowed(core[i].normal.Y)
		lowest := narrow(math.MaxInt64)
		for j := range other {
			offset := other[j].point.Sub(from)
			lowest = min(lowest, (narrowed(offset.X)*x+narrowed(offset.Y)*y)&^(mostCorners*mostCorners-1)|narrow(j))
		}
		best = max(best, lowest|narrow(i*mostCorners))
	}
	return int(uint64(best) / mostCorners % mostCorners), int(uint64(best) % mostCorners), best >> narrowBits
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
	x.gap = b.lowest(x.normal).Add(a.lowest(x.normal.Neg()))
	return x
}

// midway returns the point between the two surfaces, at the corner that is nearest to the other hull.
func (x *axis) midway(a, b *hull) fix.Vec2 {
	if x.from == edgeOfA {
		return b.corners[x.cornerB].point.Sub(x.normal.Mul(b.radius.Add(x.gap.DivInt(2))))
	}
	return a.corners[x.cornerA].point.Add(x.normal.Mul(a.radius.Add(x.gap.DivInt(2))))
}

// surface returns the point of a's surface where b meets it.
func (x *axis) surface(a, b *hull) fix.Vec2 {
	core := a.corners[x.cornerA].point
	if x.from == edgeOfA {
		length := x.normal.Cross(a.corners[a.next(x.cornerA)].point.Sub(core))
		along := x.normal.Cross(b.corners[x.cornerB].point.Sub(core)).Clamp(fix.Num{}, length)
		core = core.Add(x.normal.Perp().Mul(along))
	}
	return core.Add(x.normal.Mul(a.radius))
}

// cast moves b along a straight motion, with no turn, until it is a distance from a or is sure to miss.
// It takes their axis at the start, and returns it where it stopped, with the fraction of the motion that was made.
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
