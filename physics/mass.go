package physics

import "example.com/downbeat/fix"

// bulk is an amount of area or of mass, and how it lies.
type bulk struct {
	amount fix.Num
	centre fix.Vec2
	// gyration is the square of the radius of gyration: the moment of inertia about the centre,
	// over the amount. Unlike that moment, it keeps its digits however light a body is.
	gyration fix.Num
}

// plus joins two, by the parallel axis theorem.
func (b bulk) plus(other bulk) bulk {
	if other.amount.Sign() <= 0 {
		return b
	}
	total := b.amount.Add(other.amount)
	share, apart := other.amount.Div(total), other.centre.Sub(b.centre)
	spread := apart.LenSquared().Mul(share).Mul(fix.Int(1).Sub(share))
	return bulk{total, snapped(b.centre.Lerp(other.centre, share)), b.gyration.Lerp(other.gyration, share).Add(spread)}
}

// measure returns a hull's area: its core's triangles, a strip along each edge, and a sector at each corner.
func (h *hull) measure() bulk {
	origin := h.corners[0].point
	if len(h.corners) == 1 {
		square := h.radius.Mul(h.radius)
		return bulk{square.Mul(fix.Pi()), origin, square.DivInt(2)}
	}
	// It is measured at a size of 1, where neither a crumb's figures nor a mountain's leave a Num's range.
	scale := h.farthest(origin).Add(h.radius)
	radius := h.radius.Div(scale)
	var sum bulk
	for i, c := range h.corners {
		following := h.corners[h.next(i)]
		from, to := c.point.Sub(origin).Div(scale), following.point.Sub(origin).Div(scale)
		sum = sum.plus(triangle(from, to))
		if radius.Sign() > 0 {
			sum = sum.plus(strip(from, to, c.normal, radius)).plus(sector(to, c.normal, following.normal, radius))
		}
	}
	square := scale.Mul(scale)
	return bulk{sum.amount.Mul(square), snapped(origin.Add(sum.centre.Mul(scale))), sum.gyration.Mul(square)}
}

// triangle has its third corner at the origin.
func triangle(a, b fix.Vec2) bulk {
	sides := a.LenSquared().Add(b.LenSquared()).Add(a.Sub(b).LenSquared())
	return bulk{a.Cross(b).DivInt(2), a.Add(b).DivInt(3), sides.DivInt(36)}
}

func strip(from, to, normal fix.Vec2, width fix.Num) bulk {
	diagonal := to.Sub(from).Add(normal.Mul(width))
	return bulk{to.Sub(from).Len().Mul(width), from.Add(diagonal.DivInt(2)), diagonal.LenSquared().DivInt(12)}
}

// sector sweeps anticlockwise from one normal to another, by half a turn at most.
func sector(apex, from, to fix.Vec2, radius fix.Num) bulk {
	angle, square := fix.Atan2(from.Cross(to).Abs(), from.Dot(to)), radius.Mul(radius)
	if angle.Less(fix.Ratio(1, 10_000)) {
		return bulk{}
	}
	offset := from.Sub(to).Perp().Mul(radius.MulInt(2).DivInt(3)).Div(angle)
	return bulk{angle.Mul(square).DivInt(2), apex.Add(offset), square.DivInt(2).Sub(offset.LenSquared())}
}
