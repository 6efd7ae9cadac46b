package physics

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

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
	m.ahead, m.travel, m.turnA, m.turnB = fix.Num{}, fix.Vec2{}, fix.Num{}, fix.Num{}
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

// takeAtSwipe is takeAtImpact for parts that turn too quickly for a straight cast. It takes nothing unless they will meet.
func (s *Scratch) takeAtSwipe(m *meeting) {
	const mostAdvances = 24 // the nearer to a hub they meet, the more it takes
	if m.a.turnsItsBackOn(m.b.centroid) || m.b.turnsItsBackOn(m.a.centroid) {
		return
	}
	swivelA, swivelB := s.movers[m.a.mover].swivel, s.movers[m.b.mover].swivel
	var roomA, roomB [mostCorners]corner
	var ahead fix.Num
	for advance := 0; ; advance++ {
		atA, atB := waypoint{turn: swivelA.Mul(ahead)}, waypoint{m.drift.Mul(ahead), swivelB.Mul(ahead)}
		a, b := s.hullAt(m.a, atA, &roomA), s.hullAt(m.b, atB, &roomB)
		x := separate(&a, &b)
		closing := m.sway.Sub(m.drift.Dot(x.normal)) // at the most
		switch {
		case advance == 0 && x.gap.Less(slop()), closing.Mul(fix.Int(1).Sub(ahead)).Less(x.gap):
			return
		case x.gap.Less(slop()) || advance == mostAdvances:
			m.ahead, m.travel, m.turnA, m.turnB = ahead, atB.shift, atA.turn, atB.turn
			m.take(&a, &b, &x)
			return
		}
		ahead = ahead.Add(x.gap.Sub(slop().DivInt(2)).Div(closing))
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
