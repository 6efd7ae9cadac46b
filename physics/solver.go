package physics

// push adds a body's share of an impulse to its velocity, and an unshifted product to its spin.
func (v *motion) push(x, y, share, spin narrow) {
	v.velocity.X, v.velocity.Y, v.spin = gain(v.velocity.X, x*share), gain(v.velocity.Y, y*share), gain(v.spin, spin)
}

// warmStartContacts applies each constraint's impulses of the substep before.
func (s *Scratch) warmStartContacts() {
	motions := s.motions
	for i := range s.constraints {
		c := &s.constraints[i]
		first, tangent := &c.points[0], c.tangent.impulse
		normal := first.impulse
		spinA, spinB := first.turnA*normal+c.tangent.turnA*tangent, first.turnB*normal+c.tangent.turnB*tangent
		if second := &c.points[1]; c.paired {
			normal, spinA, spinB = normal+second.impulse, spinA+second.turnA*second.impulse, spinB+second.turnB*second.impulse
		}
		x, y := dot(c.normalX, normal, -c.normalY, tangent), dot(c.normalY, normal, c.normalX, tangent)
		motions[c.a].push(x, y, -c.shareA, -spinA)
		motions[c.b].push(x, y, c.shareB, spinB)
	}
}

// solveContacts makes one pass of sequential impulses along the normals.
func (s *Scratch) solveContacts(pass pass) {
	motions := s.motions
	pass &= 1 // spares the checks of its bounds
	for i := range s.constraints {
		c := &s.constraints[i]
		a, b, first, second := &motions[c.a], &motions[c.b], &c.points[0], &c.points[1]
		speeds := relativeOf(c.normalX, c.normalY, b.velocity.Sub(a.velocity), a.spin, b.spin) // parting, which is not inlined
		need := first.need(speeds, pass)

		var other, spinA, spinB narrow
		if c.paired {
			// Both are solved at once, or a box that lands flat would be tipped by whichever came first.
			otherNeed := second.need(speeds, pass)
			guess := max(c.echo.mul(need-c.relief[0].mul(otherNeed)), -first.impulse)
			other = max(otherNeed-c.relief[1].mul(guess), -second.impulse)
			second.impulse += other
			need, spinA, spinB = need-c.relief[0].mul(other), second.turnA*other, second.turnB*other
		}
		own := max(need, -first.impulse) // a contact cannot pull
		first.impulse += own

		x, y := c.normalX.mul(own+other), c.normalY.mul(own+other)
		a.push(x, y, -c.shareA, -spinA-first.turnA*own)
		b.push(x, y, c.shareB, spinB+first.turnB*own)
	}
}

// need returns the change of impulse that would give the point what it wants, were it alone.
func (p *constraintPoint) need(speeds relative, pass pass) narrow {
	need := p.mass.mul(p.wanted[pass] - speeds.at(&p.lever))
	if pass == pushing {
		return p.massScale.mul(p.impulse+need) - p.impulse
	}
	return need
}

// solveFriction stops each contact from sliding, as far as Coulomb's law lets it, and aims it for the next substep.
func (s *Scratch) solveFriction() {
	motions := s.motions
	for i := range s.constraints {
		c := &s.constraints[i]
		a, b := &motions[c.a], &motions[c.b]
		moved := relativeOf(c.normalX, c.normalY, b.shift.Sub(a.shift), a.turn, b.turn)
		var load narrow
		points := c.inUse()
		for j := range points {
			p := &points[j]
			load, p.total = load+p.impulse, p.total+p.impulse
			p.aim(p.startGap + moved.at(&p.lever))
		}

		t, grip := &c.tangent, c.friction.mul(min(load, 4_096*narrowOne)) // any more could overflow
		sliding := relativeOf(-c.normalY, c.normalX, b.velocity.Sub(a.velocity), a.spin, b.spin).at(t)
		change := min(max(t.impulse-t.mass.mul(sliding), -grip), grip) - t.impulse
		t.impulse += change
		x, y := -c.normalY.mul(change), c.normalX.mul(change)
		a.push(x, y, -c.shareA, -t.turnA*change)
		b.push(x, y, c.shareB, t.turnB*change)
	}
}
