package physics

import "example.com/downbeat/fix"

// Contacts are springs of 60 Hz with a damping ratio of 10: as stiff as four substeps bear, and too damped to ring.
// This is [soft], in constants.
const (
	contactPhase     narrow = 6_588_397 // a quarter of a turn in each substep
	contactDrag             = 2*10*narrowOne + contactPhase
	contactBiasRate         = contactPhase * substepsPerSecond * narrowOne / contactDrag
	contactMassScale        = narrowOne - narrowOne*narrowOne/(narrowOne+contactPhase*contactDrag/narrowOne)

	topPushSpeed = 3 * narrowOne // m/s, at which an overlap is undone
)

// pass is one of a substep's two.
type pass uint8

const (
	pushing  pass = iota // before the bodies move: errors of position are worked off
	relaxing             // after: the speed which that gave is taken back
)

// constraint is a collision as the solver sees it: its bodies may not close, and friction holds them.
// Its impulses are those of one substep, in the unit of [mobility].
type constraint struct {
	a, b             int32  // movers
	normalX, normalY narrow // the tangent is to its left
	shareA, shareB   narrow
	friction         narrow
	// Two points that bear a load lie on one tangent, so one lever of friction serves both.
	tangent lever

	paired bool // whether the second point is in use
	points [2]constraintPoint
	// relief is how much less each point needs for a unit of impulse at the other.
	// That goes back and forth between them, and echo is the sum of the series.
	relief [2]narrow
	echo   narrow
}

type constraintPoint struct {
	lever
	startGap, gap narrow
	wanted        [2]narrow // the least speed at which to part, in each pass
	massScale     narrow    // in the pushing pass
	total         narrow    // of the impulses of the tick's substeps
}

// lever relates a push at one point, in one direction, to the bodies' spins.
type lever struct {
	armA, armB   narrow // the speed that a unit of each one's spin gives the point
	turnA, turnB narrow // the spin that a unit of impulse gives each
	mass         narrow // the impulse that changes the speed by a unit
	impulse      narrow
}

// inUse returns the constraint's one or two points.
func (c *constraint) inUse() []constraintPoint {
	if c.paired {
		return c.points[:]
	}
	return c.points[:1]
}

// prepare fills a constraint in, with no impulses. The centres of mass are as they lie in the manifold.
func (c *constraint) prepare(touch *meeting, m *mobility, centreA, centreB fix.Vec2) {
	friction := touch.a.part.Friction
	if other := touch.b.part.Friction; other != friction {
		friction = friction.Mul(other).Sqrt()
	}
	c.a, c.b, c.friction = touch.a.mover, touch.b.mover, narrowed(friction)
	c.normalX, c.normalY = narrowed(touch.normal.X), narrowed(touch.normal.Y)
	c.shareA, c.shareB, c.paired = narrowed(m.shareA), narrowOne-narrowed(m.shareA), touch.count == 2
	ahead := relativeOf(c.normalX, c.normalY, touch.travel, touch.turnA, touch.turnB)
	for i := range touch.count {
		p, at := &c.points[i], touch.points[i].at
		p.prepare(m, at.Sub(centreA), at.Sub(centreB), c.normalX, c.normalY)
		p.startGap, p.total = narrowed(touch.points[i].gap)-ahead.at(&p.lever), 0
		p.aim(p.startGap)
	}
	deeper := touch.points[touch.deeper()].at
	c.tangent.prepare(m, deeper.Sub(centreA), deeper.Sub(centreB), -c.normalY, c.normalX)
	if !c.paired {
		return
	}
	first, second := &c.points[0].lever, &c.points[1].lever
	coupling := first.coupling(second)
	c.relief = [2]narrow{coupling.mul(first.mass), coupling.mul(second.mass)}
	if c.relief[0].mul(c.relief[1]) > narrowOne*15/16 { // the points are all but one, and the series would hardly end
		c.relief = [2]narrow{c.relief[0].mul(contactMassScale), c.relief[1].mul(contactMassScale)}
	}
	c.echo = narrowOne.div(max(narrowOne-c.relief[0].mul(c.relief[1]), narrowOne/32))
}

func (l *lever) prepare(m *mobility, fromA, fromB fix.Vec2, x, y narrow) {
	l.armA, l.armB = dot(narrowed(fromA.X), y, -narrowed(fromA.Y), x), dot(narrowed(fromB.X), y, -narrowed(fromB.Y), x)
	l.turnA, l.turnB = narrowed(m.turnA.Mul(l.armA.num())), narrowed(m.turnB.Mul(l.armB.num()))
	l.mass, l.impulse = narrowOne.div(max(l.coupling(l), narrowOne)), 0
}

// coupling returns the speed at another lever, of the same direction, that a unit of impulse at this one gives.
func (l *lever) coupling(other *lever) narrow {
	return narrowOne + dot(l.turnA, other.armA, l.turnB, other.armB)
}

// aim sets what the next substep wants of a point: that a gap may close and no more, and that an overlap opens.
func (p *constraintPoint) aim(gap narrow) {
	closing := max(gap, 0) * substepsPerSecond
	opening := min(contactBiasRate.mul(max(-gap, 0)), topPushSpeed)
	p.gap, p.wanted[pushing], p.wanted[relaxing] = gap, opening-closing, -closing
	p.massScale = narrowOne - (narrowOne-contactMassScale)&(gap>>63) // only an overlap is soft; a branch would be a coin toss
}

// relative is how b moves against a: in a line, along some direction and with its product not yet shifted, and in their turns.
type relative struct{ linear, angularA, angularB narrow }

func relativeOf(x, y narrow, linear fix.Vec2, angularA, angularB fix.Num) relative {
	return relative{narrowed(linear.X)*x + narrowed(linear.Y)*y, narrowed(angularA), narrowed(angularB)}
}

// at returns how much the point on b gains on the one on a.
func (r relative) at(l *lever) narrow {
	return (r.linear + r.angularB*l.armB - r.angularA*l.armA) >> narrowBits
}

// parting returns the bodies' speeds along the normal.
func (c *constraint) parting(a, b *motion) relative {
	return relativeOf(c.normalX, c.normalY, b.velocity.Sub(a.velocity), a.spin, b.spin)
}
