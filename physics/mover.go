package physics

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// motion is all of a body that the solver's inner loops touch.
type motion struct {
	velocity fix.Vec2
	spin     fix.Num
	shift    fix.Vec2 // of its hub, since the tick began
	turn     fix.Num
}

// mover is the rest of what a step knows of a body.
type mover struct {
	body   *body // nil for the scenery, and at a free index
	pose   pose
	centre fix.Vec2 // its hub, as the tick began
	angle  fix.Num  // then
	mass   fix.Num  // zero unless it is dynamic
	// agility is its body's, or zero if nothing can turn it.
	agility fix.Num
	topSpin fix.Num

	// What each substep adds to its velocity and spin, and the share of them that it then keeps.
	kick                   fix.Vec2
	twist                  fix.Num
	keptVelocity, keptSpin fix.Num

	// What it will do in this tick if nothing touches it.
	drift  fix.Vec2
	swivel fix.Num

	firstPart, parts int32
	island           int32 // a mover of the same one, or itself
	awake            bool
	struck           bool // in this substep, by a bounce
	heldBack         bool // from tunnelling
	jointed          bool
}

func moverOf(handle sim.Handle) int32 {
	if handle == (sim.Handle{}) {
		return 0
	}
	return int32(handle.Index) + 1
}

func (m *mover) isDynamic() bool { return m.mass.Sign() > 0 }

func (m *mover) isFixed() bool { return m.body == nil || m.body.Kind == Static }

// gatherBodies makes a mover of each body, and takes note of what the game has changed.
func (s *Scratch) gatherBodies() {
	w := s.world
	s.movers, s.motions = append(s.movers[:0], mover{}), append(s.motions[:0], motion{})
	wakeAll := w.NoSleep || w.Gravity != w.leftGravity || s.scenery.identity() != w.leftScenery
	w.leftGravity, w.leftScenery = w.Gravity, s.scenery.identity()
	fall := w.Gravity.Limit(fix.Int(topSpeed * substepsPerSecond)).DivInt(substepsPerSecond)

	for handle, b := range w.bodies.All() {
		index := moverOf(handle)
		for len(s.movers) <= int(index) {
			s.movers, s.motions = append(s.movers, mover{}), append(s.motions, motion{})
		}
		if wakeAll || b.stillTicks > 0 && b.Body != b.left {
			b.stillTicks = 0
		}
		m, v := &s.movers[index], &s.motions[index]
		m.body, m.island, m.awake = b, index, b.stillTicks < ticksToSleep
		m.pose, m.angle, m.topSpin = b.pose(), b.Angle, b.topSpin
		m.centre = m.pose.place(b.hub())
		if off := b.offHub(); off.Greater(slop()) {
			m.topSpin = fix.Int(topSpin).Min(fix.Int(topSpeed).Div(b.rim.Add(off)))
		}
		if b.Kind != Static {
			v.velocity, v.spin = b.Velocity, b.Spin
			v.limit(m.topSpin)
		}
		if b.Kind == Dynamic {
			m.feelForces(fall)
		}
		const kicks = substeps * (substeps + 1) / 2 // the first moves it in every substep, and the last in one
		m.drift = v.velocity.MulInt(substeps).Add(m.kick.MulInt(kicks)).DivInt(substepsPerSecond)
		m.swivel = v.spin.MulInt(substeps).Add(m.twist.MulInt(kicks)).DivInt(substepsPerSecond)
	}
}

// foresee adds to what the mover is expected to do, as far as its top speeds allow.
func (m *mover) foresee(shift fix.Vec2, turn fix.Num) {
	most := m.topSpin.DivInt(sim.TicksPerSecond)
	m.drift = m.drift.Add(shift).Limit(fix.Ratio(topSpeed, sim.TicksPerSecond))
	m.swivel = m.swivel.Add(turn).Clamp(most.Neg(), most)
}

func (m *mover) feelForces(fall fix.Vec2) {
	b := m.body
	m.mass = b.mass.amount
	m.kick = fall
	if b.Buoyancy.Sign() != 0 {
		m.kick = fall.Sub(fall.Mul(b.Buoyancy.Clamp(fix.Int(-1_000), fix.Int(1_000)))).Limit(fix.Int(topSpeed))
	}
	if !isZero(b.Force) {
		m.kick = m.kick.Add(b.velocityOf(b.Force.DivInt(substepsPerSecond))).Limit(fix.Int(topSpeed))
	}
	if !b.FixedRotation {
		m.agility = b.agility
	}
	if b.Torque.Sign() != 0 {
		m.twist = b.spinOf(b.Torque.DivInt(substepsPerSecond)).Clamp(b.topSpin.Neg(), b.topSpin)
	}
	m.keptVelocity, m.keptSpin = kept(b.LinearDamping), kept(b.AngularDamping)
}

// kept is the share of a speed that a substep's damping leaves. This implicit form is stable for any.
func kept(damping fix.Num) fix.Num {
	if damping.Sign() <= 0 {
		return fix.Int(1)
	}
	return inverse(fix.Int(1).Add(damping.DivInt(substepsPerSecond)))
}

func (v *motion) limit(spin fix.Num) {
	if v.velocity.X.Abs().Max(v.velocity.Y.Abs()).Greater(fix.Int(topSpeed * 7 / 10)) { // no slower one is too quick
		v.velocity = v.velocity.Limit(fix.Int(topSpeed))
	}
	v.spin = v.spin.Clamp(spin.Neg(), spin)
}

func (s *Scratch) accelerate() {
	for i := range s.movers {
		m, v := &s.movers[i], &s.motions[i]
		if !m.awake || !m.isDynamic() {
			continue
		}
		v.velocity, v.spin = v.velocity.Add(m.kick), v.spin.Add(m.twist)
		if m.keptVelocity != fix.Int(1) || m.keptSpin != fix.Int(1) {
			v.velocity, v.spin = v.velocity.MulTrunc(m.keptVelocity), v.spin.MulTrunc(m.keptSpin)
		}
	}
}

func (s *Scratch) advance() {
	for i := range s.motions {
		m, v := &s.movers[i], &s.motions[i]
		if !m.awake {
			continue
		}
		v.limit(m.topSpin)
		v.shift, v.turn = v.shift.Add(v.velocity.DivInt(substepsPerSecond)), v.turn.Add(v.spin.DivInt(substepsPerSecond))
	}
}

// poseAfter returns where a motion has taken the body.
func (m *mover) poseAfter(v *motion) pose {
	after := pose{origin: m.centre.Add(v.shift), heading: fix.Heading(m.angle.Add(v.turn))}
	after.origin = after.origin.Sub(rotated(m.body.hub(), after.heading))
	return after
}

func (s *Scratch) storeBodies() {
	for i := range s.movers {
		m, v := &s.movers[i], &s.motions[i]
		b := m.body
		if b == nil {
			continue
		}
		if isZero(b.hub()) {
			b.Position = b.Position.Add(v.shift)
		} else {
			b.Position = m.poseAfter(v).origin
		}
		v.limit(m.topSpin)
		b.Angle, b.Velocity, b.Spin = b.Angle.Add(v.turn), v.velocity, v.spin
		b.Force, b.Torque, b.Asleep = fix.Vec2{}, fix.Num{}, !m.awake
		b.countStillness(v)
		b.left = b.Body
	}
}
