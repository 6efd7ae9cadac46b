package physics

import "example.com/downbeat/fix"

// bouncer is a constraint that has restitution.
type bouncer struct {
	constraint  int32
	restitution narrow
	// In this substep it strikes, or is slack while one of its bodies strikes something else.
	bouncing, inLine bool
}

// foreseeBounces finds the points that will strike in this substep, and aims each at
// where a bounce at that very moment would leave it. So a ball neither sticks nor sinks, and keeps its energy.
// It reports whether there are any.
func (s *Scratch) foreseeBounces() (found bool) {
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
			a, b := &s.movers[c.a], &s.movers[c.b]
			kick := a.kick.Sub(b.kick)
			gained := narrowed(kick.Dot(fix.Vec2{X: c.normalX.num(), Y: c.normalY.num()}))
			if p.aimBounce(speed+gained, gained, bounce.restitution) {
				found, bounce.bouncing, a.struck, b.struck = true, true, a.isDynamic(), b.isDynamic()
			}
		}
	}
	return found
}

// findNextInLine reports whether a knock may pass on through a slack constraint.
// It leaves dull things out. They would pass little of a knock on, and overlap the more for it.
func (s *Scratch) findNextInLine() (found bool) {
	const lively = narrowOne * 3 / 4
	for i := range s.bouncers {
		bounce := &s.bouncers[i]
		c := &s.constraints[bounce.constraint]
		a, b := &s.movers[c.a], &s.movers[c.b]
		if !bounce.bouncing && bounce.restitution >= lively && (a.struck || b.struck) && c.isSlack() {
			found, bounce.inLine = true, true
			a.struck, b.struck = a.isDynamic(), b.isDynamic() // in the order in which the solver will pass it on
		}
	}
	return found
}

func (c *constraint) isSlack() bool {
	return c.points[0].impulse == 0 && (!c.paired || c.points[1].impulse == 0)
}

// aimBounce takes the speed at which the point closes, and the part of that which
// it gains in a substep. It reports whether the point strikes.
func (p *constraintPoint) aimBounce(speed, gained, restitution narrow) bool {
	// This is the speed that would just shut the gap. An overlap is a bounce that is late, by a substep at most.
	closing := max(p.gap*substepsPerSecond, -speed)
	if speed <= closing {
		return false
	}
	before := max(closing, 0).div(speed) // the share of the substep that passes first
	p.wanted[pushing] = restitution.mul(speed-closing) - closing
	p.wanted[relaxing] = restitution.mul(speed + gained.mul(2*before-narrowOne))
	p.massScale = narrowOne
	return true
}

// deferBounces lets go of the constraints that are next in line. They have kept their bodies from overlapping,
// and can bounce in the next substep. That is how a knock passes whole down a row of balls.
func (s *Scratch) deferBounces() {
	for _, bounce := range s.bouncers {
		if !bounce.inLine {
			continue
		}
		c := &s.constraints[bounce.constraint]
		points := c.inUse()
		for j := range points {
			p := &points[j]
			x, y := c.normalX.mul(p.impulse), c.normalY.mul(p.impulse)
			s.motions[c.a].push(x, y, c.shareA, p.turnA*p.impulse)
			s.motions[c.b].push(x, y, -c.shareB, -p.turnB*p.impulse)
			p.impulse, p.wanted[relaxing] = 0, -4*topSpeed*narrowOne
		}
	}
}

// finishBounces forgets their impulses, which the next substep must not start from.
func (s *Scratch) finishBounces() {
	for i := range s.bouncers {
		if bounce := &s.bouncers[i]; bounce.bouncing || bounce.inLine {
			c := &s.constraints[bounce.constraint]
			bounce.bouncing, bounce.inLine = false, false
			c.points[0].impulse, c.points[1].impulse, c.tangent.impulse = 0, 0, 0
			s.movers[c.a].struck, s.movers[c.b].struck = false, false
		}
	}
}
