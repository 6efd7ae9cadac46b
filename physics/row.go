package physics

import "example.com/downbeat/fix"

// row is one way in which two bodies can move against each other: a row of a joint's Jacobian.
type row struct {
	along      fix.Vec2 // zero if it is a turn
	armA, armB fix.Num
}

// coupling is the speed along one row that a unit of impulse along another gives.
func (m *mobility) coupling(r, s *row) fix.Num {
	if m.mass.Sign() == 0 {
		return fix.Num{}
	}
	return r.along.Dot(s.along).Add(m.turnA.Mul(r.armA).Mul(s.armA)).Add(m.turnB.Mul(r.armB).Mul(s.armB))
}

// takeOut makes a row orthogonal to another, whose coupling with itself is given. It returns the multiple of that which it took away.
func (m *mobility) takeOut(r, other *row, own fix.Num) fix.Num {
	shared := m.coupling(r, other)
	if shared.Sign() == 0 {
		return shared
	}
	times := shared.Div(own)
	*r = row{r.along.Sub(other.along.Mul(times)), r.armA.Sub(other.armA.Mul(times)), r.armB.Sub(other.armB.Mul(times))}
	return times
}

// freedom is a row, with the impulse that changes its speed by a unit, and how far the bodies are along it.
type freedom struct {
	row
	mass, position fix.Num
}

// strain bounds a freedom's mass, and the speed that its impulses may stand for. Only a joint that
// is being torn apart comes near it, and it keeps even that one's figures within a Num's range.
const strain = 10_000

func (f *freedom) weigh(coupling fix.Num) { f.mass = inverse(coupling).Min(fix.Int(strain)) }

// borne returns as much of an impulse as the freedom will bear.
func (f *freedom) borne(impulse fix.Num) fix.Num {
	most := f.mass.MulInt(strain)
	return impulse.Clamp(most.Neg(), most)
}
