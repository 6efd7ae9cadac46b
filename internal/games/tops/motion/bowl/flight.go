package bowl

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/motion/tuning"
	"example.com/downbeat/sim"
)

// Throw sends a top on an arc over the rim. The arc is laid out beforehand,
// because a wall would eat a mere push, and nothing can touch the top on it.
func (t *Top) Throw(tune *tuning.Table, direction fix.Vec2) {
	t.Phase = Flying
	t.lob(tune, direction, tune.Moves.LandingRadius, tune.Moves.FlightTicks)
}

// ClearsRim reports whether a blow at a closing speed, and in a direction, is
// enough by itself to throw a top out. A script's Over does not ask.
func (t *Top) ClearsRim(tune *tuning.Table, direction fix.Vec2, closing fix.Num) bool {
	thrown := Body{Position: t.Position, Velocity: direction.Mul(closing)}
	return Length(thrown.After(tune.Moves.FlightTicks)).Greater(tune.Bowl.Radius)
}

// Hop lifts a top that has just been knocked back, toward the wall: an Over that fails.
func (t *Top) Hop(tune *tuning.Table, ticks int32) {
	t.Phase, t.Velocity = Hopping, HopVelocity(tune, t.Position, t.Velocity)
	t.leap(tune, ticks)
}

// HopVelocity returns how a top moves in a hop, given where and how it was knocked.
func HopVelocity(tune *tuning.Table, position, knocked fix.Vec2) fix.Vec2 {
	return knocked.MulInt(4).DivInt(5).Add(Direction(position).Mul(tune.Moves.HopOutward))
}

// lob aims a body to come down at a radius from the bowl's centre, outside the
// one at which it is now.
func (b *Body) lob(tune *tuning.Table, direction fix.Vec2, radius fix.Num, ticks int32) {
	along := b.Position.Dot(direction)
	distance := along.Mul(along).Add(radius.Mul(radius)).Sub(b.Position.LenSquared()).Sqrt().Sub(along)
	b.Velocity = direction.Mul(distance.MulInt(sim.TicksPerSecond).DivInt(int(ticks)))
	b.leap(tune, ticks)
}

// leap gives a body the rise that keeps it up for a number of ticks.
func (b *Body) leap(tune *tuning.Table, ticks int32) {
	b.Rise = tune.Bowl.Gravity.MulInt(int(ticks)).DivInt(2 * sim.TicksPerSecond)
}

// fall moves a body up or down by one tick, and reports whether it is then on the ground.
func (b *Body) fall(tune *tuning.Table, restitution fix.Num) (grounded bool) {
	if b.Height.Sign() == 0 && b.Rise.Sign() == 0 {
		return true
	}
	lost := tune.Bowl.Gravity.DivInt(sim.TicksPerSecond)
	b.Height = b.Height.Add(b.Rise.Sub(lost.DivInt(2)).DivInt(sim.TicksPerSecond))
	b.Rise = b.Rise.Sub(lost)
	if b.Height.Greater(fix.Ratio(1, 10_000)) { // more than rounding leaves at the end of an arc
		return false
	}
	b.Height, b.Rise = fix.Num{}, b.Rise.Abs().Mul(restitution)
	if b.Rise.Less(lost.MulInt(2)) {
		b.Rise = fix.Num{}
	}
	return true
}

// Fly moves the tops that are in the air by one tick.
func (b *Bowl) Fly(tune *tuning.Table) {
	for i := range b.Tops {
		switch top := &b.Tops[i]; top.Phase {
		case Hopping: // Move carries it along
			if top.fall(tune, fix.Num{}) {
				top.Phase = Spinning
			}
		case Flying:
			top.Position = top.After(1)
			top.fall(tune, fix.Num{})
			if Length(top.Position).Greater(tune.Bowl.Radius) {
				top.Phase = Outside
			}
		}
	}
}
