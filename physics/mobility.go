package physics

import "example.com/downbeat/fix"

// mobility is how an impulse between two bodies moves each. Impulses are in m/s: the change that
// they make to the speed at which the bodies' centres part. That keeps the solver's
// figures near 1, whether the bodies weigh grams or tonnes.
type mobility struct {
	shareA, shareB fix.Num // of that change; they add up to 1, unless neither can move
	turnA, turnB   fix.Num // the spin that it gives each, at an arm of 1 m
	mass           fix.Num // the reduced mass, which turns such an impulse into N·s
}

func mobilityOf(a, b *mover) (m mobility) {
	switch {
	case !a.isDynamic() && !b.isDynamic():
		return m
	case !b.isDynamic():
		return mobility{shareA: fix.Int(1), turnA: a.agility, mass: a.mass}
	case !a.isDynamic():
		return mobility{shareB: fix.Int(1), turnB: b.agility, mass: b.mass}
	}
	m.shareA = b.mass.Div(a.mass.Add(b.mass))
	m.shareB = fix.Int(1).Sub(m.shareA)
	m.turnA, m.turnB = m.shareA.Mul(a.agility), m.shareB.Mul(b.agility)
	m.mass = a.mass.Min(b.mass).Mul(m.shareA.Max(m.shareB))
	return m
}
