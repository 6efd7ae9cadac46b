package physics

import "example.com/downbeat/fix"

// bouncer is a constraint that has restitution.
type bouncer struct {
	constraint  int32
	restitution narrow
	bouncing    bool // in this substep
}

// foreseeBounces finds the points that will strike in this substep, and aims each at
// where a bounce at that very moment would leave it. So a ball neither sticks nor sinks, and keeps its energy.
func (s *Scratch) foreseeBounces() {
	// A slower knock does not bounce, or nothing would come to rest. With no gravity, almost any does.
	least := narrowed(roughLen(s.world.Gravity.DivInt(16)).Max(sleepSpeed()))
	for i := range s.bouncers {
		bounce := &s.bouncers[i]
		c := &s.constraints[bounce.constraint]
		speeds, points := c.parting(&s.motions[c.a], &s.motions[c.b]), c.inUse()
		for j := range points {
			p := &points[j]
			speed := -speeds.at(&p.lever)
			if speed < least {
				continue
			}
			kick := s.movers[c.a].kick.Sub(s.movers[c.b].kick)
			gained := narrowed(kick.Dot(fix.Vec2{X: c.normalX.num(), Y: c.normalY.num()}))
			bounce.bouncing = p.aimBounce(speed+gained, gained, bounce.restitution) || bounce.bouncing
		}
	}
}

// aimBounce takes the speed at which the point closes, and the part of that which
// it gains in a substep. It reports whether the point strikes.
func (p *constraintPoint) aimBounce(speed, gained, restitution narrow) bool {
	closing := max(p.gap, 0) * substepsPerSecond // the speed that would just shut the gap
	if speed <= closing {
		return false
	}
	before := closing.div(speed) // the share of the substep that passes first
	p.wanted[pushing] = restitution.mul(speed-closing) - closing
	p.wanted[relaxing] = restitution.mul(speed + gained.mul(2*before-narrowOne))
	p.massScale = narrowOne
	return true
}

// finishBounces forgets their impulses, which the next substep must not start from.
func (s *Scratch) finishBounces() {
	for i := range s.bouncers {
		if bounce := &s.bouncers[i]; bounce.bouncing {
			c := &s.constraints[bounce.constraint]
			bounce.bouncing, c.points[0].impulse, c.points[1].impulse, c.tangent.impulse = false, 0, 0, 0
		}
	}
}
