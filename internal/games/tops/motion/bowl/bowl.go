// Package bowl is the physics of tops in a stadium: how they steer, collide,
// fly and break. It knows nothing of scripts or of money.
package bowl

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/tuning"
	"example.com/downbeat/sim"
)

// Bowl is everything that moves.
type Bowl struct {
	Tops  [script.MaxTops]Top
	Parts [script.MaxTops][PartsPerTop]Part
	// Contacts is indexed by a pair's lower top, then its higher.
	Contacts [script.MaxTops][script.MaxTops]Contact
}

// Body is a place and a motion. Height is above the bowl's surface.
type Body struct {
	Position, Velocity fix.Vec2
	Height, Rise       fix.Num
}

// Top is one top.
type Top struct {
	Body
	Phase Phase
}

// Phase says which physics a top follows.
type Phase uint8

// The phases.
const (
	Absent    Phase = iota // not in this fight
	Spinning               // it steers, and collides
	Hopping                // it collides, but cannot steer
	Flying                 // thrown toward the rim, and untouchable
	Outside                // wreckage beyond the rim
	Toppled                // wreckage in the bowl
	Shattered              // its parts have taken its place
	Phases                 // how many there are
)

func (p Phase) String() string {
	return [...]string{"Absent", "Spinning", "Hopping", "Flying", "Outside", "Toppled", "Shattered"}[p]
}

// Solid reports whether other tops bounce off this one.
func (t *Top) Solid() bool { return t.Phase == Spinning || t.Phase == Hopping }

// Nearest returns the solid top that is nearest to another, or nil if there is none.
func (b *Bowl) Nearest(to uint8) *Top {
	var nearest *Top
	var least fix.Num
	for i := range b.Tops {
		if other := &b.Tops[i]; i != int(to) && other.Solid() {
			if distance := other.Position.Sub(b.Tops[to].Position).LenSquared(); nearest == nil || distance.Less(least) {
				nearest, least = other, distance
			}
		}
	}
	return nearest
}

// Launch puts a top on the launch ring, circling anticlockwise.
func (t *Top) Launch(tune *tuning.Bowl, degrees int32, speed fix.Num) {
	outward := fix.Heading(fix.Degrees(int(degrees)))
	*t = Top{Phase: Spinning, Body: Body{Position: outward.Mul(tune.LaunchRadius), Velocity: outward.Perp().Mul(speed)}}
}

// Slope returns the acceleration that the bowl gives a top: a steady pull to
// the centre, and near the rim a wall that stiffens quickly.
func Slope(tune *tuning.Bowl, position fix.Vec2) fix.Vec2 {
	radius := Length(position)
	if radius.Sign() == 0 {
		return fix.Vec2{}
	}
	strength := tune.Pull
	if radius.Greater(tune.SoftWall) {
		depth := radius.Sub(tune.SoftWall).Div(tune.Radius.Sub(tune.TopRadius).Sub(tune.SoftWall))
		strength = strength.Add(tune.WallPush.Mul(depth).Mul(depth))
	}
	return position.Mul(strength.Div(radius).Neg())
}

// Accelerate applies a tick of steering and slope together, within the limits
// of any top.
func (t *Top) Accelerate(tune *tuning.Bowl, acceleration fix.Vec2) {
	t.Velocity = t.Velocity.Add(acceleration.Limit(tune.MaxAcceleration).DivInt(sim.TicksPerSecond)).Limit(tune.SpeedCap)
}

// Toward returns the steering that eases a body toward a velocity.
func (b *Body) Toward(velocity fix.Vec2, gain fix.Num) fix.Vec2 {
	return velocity.Sub(b.Velocity).Mul(gain)
}

// Pursue returns the steering that hunts a quarry. It aims at where the quarry
// will be: two tops that aim at where the other is only orbit each other.
func (b *Body) Pursue(tune *tuning.Pacing, quarry *Body, speed fix.Num) fix.Vec2 {
	return b.Toward(Direction(quarry.After(tune.LeadTicks).Sub(b.Position)).Mul(speed), tune.Gain)
}

// After returns where the body will be if nothing acts on it.
func (b *Body) After(ticks int32) fix.Vec2 {
	return b.Position.Add(b.Velocity.MulInt(int(ticks)).DivInt(sim.TicksPerSecond))
}

// confine turns back a body that is about to pass a radius.
func (b *Body) confine(radius fix.Num) {
	if b.After(1).Within(radius) {
		return
	}
	outward := Direction(b.After(1))
	speed := b.Velocity.Dot(outward).Max(fix.Num{})
	b.Velocity = b.Velocity.Sub(outward.Mul(speed.MulInt(3).DivInt(2))) // half the speed comes back
}
