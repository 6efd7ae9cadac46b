package physics

import (
	"slices"

	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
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
	s.unrecalled = s.world.warmStarts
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

// meeting is two solid parts that are being compared.
type meeting struct {
	pair   pair
	a, b   *proxy
	before *warmStart // nil unless they pressed on each other at the end of the last tick

	drift  fix.Vec2 // of b, as a sees it
	sway   fix.Num  // of the two
	margin fix.Num  // the gap within which they get a constraint

	// The manifold is taken as they will lie a little ahead: b has travelled, as a sees it, and each has turned.
	manifold
	travel       fix.Vec2
	turnA, turnB fix.Num
	ahead        fix.Num // of the tick, if it is that of an impact
}

// compare makes a collision of two parts that touch, or may in this tick.
func (s *Scratch) compare(p pair, a, b *proxy) {
	if a.part.sensor || b.part.sensor {
		s.sensed = append(s.sensed, p)
		return
	}
	m := meeting{pair: p, a: a, b: b, before: s.recall(p), drift: s.movers[b.mover].drift.Sub(s.movers[a.mover].drift), sway: a.sway.Add(b.sway)}
	m.margin = speculativeDistance().Add(m.sway).Add(a.leeway).Add(b.leeway)
	if m.before != nil {
		m.takeAtMidTick(&s.motions[a.mover], &s.motions[b.mover])
	}
	if m.count == 0 {
		m.takeAtImpact()
	}
	if m.count > 0 {
		s.addCollision(&m)
	}
}

// takeAtMidTick is for parts that lie on each other. A contact stays where it is for a whole tick.
// Were that where the tick began, it would lag behind whatever rocks or rolls, and feed it energy.
func (m *meeting) takeAtMidTick(motionA, motionB *motion) {
	travel := motionB.velocity.Sub(motionA.velocity).DivInt(2 * sim.TicksPerSecond)
	distance := roughLen(travel)
	if distance.Add(m.sway.DivInt(2)).Greater(m.a.part.thickness.Add(m.b.part.thickness).DivInt(2)) {
		return // by then, one might be on the far side of the other
	}
	a, b := &m.a.turned, &m.b.turned
	var room [mostCorners]corner
	if distance.Greater(hair()) {
		moved := b.shifted(travel, &room)
		b = &moved
	} else {
		travel = fix.Vec2{}
	}
	x := separate(a, b)
	m.noteDepth(distance.Add(m.sway).Sub(x.gap))
	m.travel, m.turnA, m.turnB = travel, m.a.turn, m.b.turn
	m.take(a, b, &x)
}

// takeAtImpact is for parts that are not yet touching, or move too quickly for takeAtMidTick.
//
// A speculative contact stands for a surface by a plane, and would stop a quick body that was only passing by.
// So if they would reach that plane, they are cast, and it is the plane where they would really meet that counts.
func (m *meeting) takeAtImpact() {
	a, b := &m.a.hull, &m.b.hull
	x := separate(a, b)
	m.noteDepth(x.gap.Neg())
	m.travel, m.turnA, m.turnB = fix.Vec2{}, fix.Num{}, fix.Num{}
	if clearance := x.gap.Sub(m.sway); clearance.Less(slop().DivInt(5)) || m.drift.Dot(x.normal).Neg().Less(clearance) {
		m.take(a, b, &x)
		return
	}
	if a.turnsItsBackOn(b.centroid) || b.turnsItsBackOn(a.centroid) {
		return
	}
	ahead, x, hit := cast(a, b, x, m.drift, m.sway)
	m.ahead, m.travel = ahead, m.drift.Mul(ahead)
	// After a near miss, a plane that is clear of the whole path is kept in case of a bounce.
	if hit || x.gap.Greater(m.travel.Dot(x.normal)) {
		var room [mostCorners]corner
		moved := b.shifted(m.travel, &room)
		m.take(a, &moved, &x)
	}
}

func (m *meeting) take(a, b *hull, x *axis) {
	if !x.gap.Greater(m.margin) {
		m.build(a, b, x, m.margin.Add(roughLen(m.drift)))
	}
}

func (m *meeting) noteDepth(depth fix.Num) {
	if m.b.mover == 0 {
		m.a.sunk = m.a.sunk.Max(depth)
	}
}

func (s *Scratch) addCollision(m *meeting) {
	ma, mb := &s.movers[m.a.mover], &s.movers[m.b.mover]
	mobility := mobilityOf(ma, mb)
	col, c := extend(&s.collisions), extend(&s.constraints)
	c.prepare(m, &mobility, ma.centre, mb.centre.Add(m.travel))
	c.resume(m.before)
	if restitution := m.a.part.Restitution.Max(m.b.part.Restitution); restitution.Sign() > 0 {
		s.bouncers = append(s.bouncers, bouncer{constraint: int32(len(s.constraints) - 1), restitution: narrowed(restitution)})
	}

	col.pair, col.normal, col.at[0], col.at[1], col.mass = m.pair, m.normal, m.points[0].at, m.points[1].at, mobility.mass
	col.speed = -c.parting(&s.motions[c.a], &s.motions[c.b]).at(&c.points[m.deeper()].lever)
	if m.ahead.Sign() > 0 {
		travelA := ma.drift.Mul(m.ahead)
		col.at[0], col.at[1] = col.at[0].Add(travelA), col.at[1].Add(travelA)
	}
}
