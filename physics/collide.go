package physics

import (
	"slices"

	"example.com/downbeat/fix"
)

// collision is what a contact will need to know of a constraint, and the solver does not.
type collision struct {
	pair   pair
	normal fix.Vec2
	at     [2]fix.Vec2
	mass   fix.Num // reduced
	speed  narrow  // at which it closed as the tick began
}

// collide is the narrow phase. It visits the pairs in order, each part's with the scenery after its others.
func (s *Scratch) collide() {
	s.collisions, s.constraints, s.bouncers, s.sensed = s.collisions[:0], s.constraints[:0], s.bouncers[:0], s.sensed[:0]
	pairs := s.pairs
	var room proxy
	for i := range int32(len(s.proxies)) {
		a := &s.proxies[i]
		for ; len(pairs) > 0 && pairs[0] < pairOf(i+1, 0); pairs = pairs[1:] {
			if _, j := pairs[0].split(); !s.sleeps(pairs[0]) {
				s.compare(pairs[0], a, &s.proxies[j])
			}
		}
		if m := &s.movers[a.mover]; !m.awake || m.isFixed() {
			continue
		}
		s.indexes = s.scenery.appendNear(s.indexes[:0], &a.bounds)
		slices.Sort(s.indexes)
		for _, j := range s.indexes {
			if b := s.proxyOf(inScenery+j, &room); s.mayMeet(a, b) {
				s.compare(pairOf(i, inScenery+j), a, b)
			}
		}
	}
}

// compare makes a collision of two parts that touch, or may in this tick.
//
// A speculative contact stands for a surface by a plane, and would stop a quick body that was only passing by.
// So if they would reach that plane, they are cast, and it is the plane where they would really meet that counts.
func (s *Scratch) compare(p pair, a, b *proxy) {
	if a.part.sensor || b.part.sensor {
		s.sensed = append(s.sensed, p)
		return
	}
	x := separate(&a.hull, &b.hull)
	if b.mover == 0 {
		a.sunk = a.sunk.Max(x.gap.Neg())
	}
	ma, mb := &s.movers[a.mover], &s.movers[b.mover]
	drift, sway := mb.drift.Sub(ma.drift), a.sway.Add(b.sway)
	margin, clearance := speculativeDistance().Add(sway), x.gap.Sub(sway)
	reachesPlane := drift.Dot(x.normal).Neg().Greater(clearance)

	var m manifold
	var ahead fix.Num // the fraction of the tick at which the manifold is taken
	switch {
	case reachesPlane && clearance.Greater(slop().DivInt(5)):
		var hit bool
		ahead, x, hit = cast(&a.hull, &b.hull, x, drift, sway)
		if !hit {
			return
		}
		var room [mostCorners]corner
		met := b.shifted(drift.Mul(ahead), &room)
		if !a.turnsItsBackOn(b.centroid) && !b.turnsItsBackOn(a.centroid) {
			m.build(&a.hull, &met, &x, margin.Add(roughLen(drift)))
		}
	case !x.gap.Greater(margin):
		m.build(&a.hull, &b.hull, &x, margin.Add(roughLen(drift)))
	}
	if m.count > 0 {
		s.addCollision(p, a, b, &m, ahead)
	}
}

// addCollision takes a manifold as it will be some fraction of the tick ahead, and as a sees it from where it now is.
func (s *Scratch) addCollision(p pair, a, b *proxy, m *manifold, ahead fix.Num) {
	ma, mb := &s.movers[a.mover], &s.movers[b.mover]
	mobility := mobilityOf(ma, mb)
	col, c := extend(&s.collisions), extend(&s.constraints)
	*col = collision{pair: p, normal: m.normal, at: [2]fix.Vec2{m.points[0].at, m.points[1].at}, mass: mobility.mass}

	centreB := mb.centre
	if ahead.Sign() > 0 {
		travel := mb.drift.Sub(ma.drift).Mul(ahead)
		centreB = centreB.Add(travel)
		for i := range m.count {
			m.points[i].gap, col.at[i] = m.points[i].gap.Sub(travel.Dot(m.normal)), col.at[i].Add(ma.drift.Mul(ahead))
		}
	}
	c.prepare(&mobility, m, ma.centre, centreB)

	friction := a.part.Friction
	if friction != b.part.Friction {
		friction = friction.Mul(b.part.Friction).Sqrt()
	}
	c.a, c.b, c.friction = a.mover, b.mover, narrowed(friction)
	if restitution := a.part.Restitution.Max(b.part.Restitution); restitution.Sign() > 0 {
		s.bouncers = append(s.bouncers, bouncer{constraint: int32(len(s.constraints) - 1), restitution: narrowed(restitution)})
	}
	col.speed = -c.parting(&s.motions[c.a], &s.motions[c.b]).at(&c.points[m.deeper()].lever)
}
