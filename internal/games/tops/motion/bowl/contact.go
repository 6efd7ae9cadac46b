package bowl

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/tuning"
	"example.com/downbeat/sim"
)

// Contact is what a pair of tops remembers of its last impact.
type Contact struct {
	Tick     int32
	Touching bool // it has not parted since
}

// Impact is two tops meeting. They are where they touch, with the velocities
// that brought them there.
type Impact struct {
	Tops [2]uint8 // the faster first; at equal speeds, the lower
	// Moment is how far into the tick they met, from 0 to 1.
	Moment fix.Num
	// Fresh is false if the pair has not parted since its last impact.
	Fresh bool
}

// maxImpacts bounds the work of one tick. A pile-up that needs more stands
// still for the rest of it, which leaves no overlap.
const maxImpacts = 8

// Move carries the solid tops through one tick, stopping at the instant of
// each contact so that none passes through another. It calls bounce once for
// each impact, which must part the pair.
func (b *Bowl) Move(tune *tuning.Table, tick int32, bounce func(Impact)) {
	for i := range b.Tops {
		if top := &b.Tops[i]; top.Solid() {
			top.confine(tune.Bowl.Radius.Sub(tune.Bowl.TopRadius))
		}
	}
	left := fix.Ratio(1, sim.TicksPerSecond)
	for range maxImpacts {
		pair, seconds, found := b.nextContact(tune, left)
		for i := range b.Tops {
			if top := &b.Tops[i]; top.Solid() {
				top.Position = top.Position.Add(top.Velocity.Mul(seconds))
			}
		}
		if !found {
			break
		}
		left = left.Sub(seconds)
		b.meet(tune, pair, tick, fix.Int(1).Sub(left.MulInt(sim.TicksPerSecond)), bounce)
	}
}

// nextContact returns the first pair to touch within a time, or else that
// time. On the way it notes which pairs have parted.
func (b *Bowl) nextContact(tune *tuning.Table, within fix.Num) (pair [2]uint8, seconds fix.Num, found bool) {
	reach := tune.Bowl.TopRadius.MulInt(2)
	parted := reach.Add(tune.Knock.PartedGap)
	seconds = within
	for low := range uint8(script.MaxTops) {
		for high := low + 1; high < script.MaxTops && b.Tops[low].Solid(); high++ {
			if !b.Tops[high].Solid() {
				continue
			}
			offset, motion := b.Tops[high].Position.Sub(b.Tops[low].Position), b.Tops[high].Velocity.Sub(b.Tops[low].Velocity)
			if contact := &b.Contacts[low][high]; contact.Touching && !offset.Within(parted) {
				contact.Touching = false
			}
			mostTravel := motion.X.Abs().Add(motion.Y.Abs()).DivInt(sim.TicksPerSecond)
			if !offset.Within(reach.Add(mostTravel)) {
				continue
			}
			// The smaller root of |offset + motion×t| = reach, if it comes soon enough.
			excess, approach := offset.LenSquared().Sub(reach.Mul(reach)), offset.Dot(motion).Neg()
			if approach.Sign() <= 0 || excess.Greater(approach.Mul(seconds).MulInt(2)) {
				continue
			}
			discriminant := approach.Mul(approach).Sub(motion.LenSquared().Mul(excess))
			if discriminant.Sign() < 0 {
				continue
			}
			if root := excess.Div(approach.Add(discriminant.Sqrt())).Max(fix.Num{}); root.Less(seconds) {
				pair, seconds, found = [2]uint8{low, high}, root, true
			}
		}
	}
	return pair, seconds, found
}

func (b *Bowl) meet(tune *tuning.Table, pair [2]uint8, tick int32, moment fix.Num, bounce func(Impact)) {
	contact, low, high := &b.Contacts[pair[0]][pair[1]], &b.Tops[pair[0]], &b.Tops[pair[1]]
	if contact.Touching && tick-contact.Tick < tune.Knock.DebounceTicks {
		// Still the same impact: the tops only stop pressing into each other.
		// The extra keeps rounding from finding this contact again.
		push := b.Normal(pair).Mul(b.Closing(pair).DivInt(2).Add(fix.Milli(1)))
		low.Velocity, high.Velocity = low.Velocity.Sub(push), high.Velocity.Add(push)
		return
	}
	impact := Impact{Tops: pair, Moment: moment, Fresh: !contact.Touching}
	if high.Velocity.LenSquared().Greater(low.Velocity.LenSquared()) {
		impact.Tops = [2]uint8{pair[1], pair[0]}
	}
	*contact = Contact{Tick: tick, Touching: true}
	bounce(impact)
}

// Normal returns the direction from the first of two tops to the second.
func (b *Bowl) Normal(tops [2]uint8) fix.Vec2 {
	return Direction(b.Tops[tops[1]].Position.Sub(b.Tops[tops[0]].Position))
}

// Closing returns the speed at which two tops near each other.
func (b *Bowl) Closing(tops [2]uint8) fix.Num {
	return b.Tops[tops[0]].Velocity.Sub(b.Tops[tops[1]].Velocity).Dot(b.Normal(tops))
}

// Knock is the velocities with which a striker and a struck top part, as if
// the line from the one to the other were the X axis.
type Knock [2]fix.Vec2

// Scatter draws a knock.
func Scatter(tune *tuning.Knock, cosmetic *sim.Rand) Knock {
	var knock Knock
	for side, speed := range [2]fix.Num{script.Striker: tune.Speed.Mul(tune.Recoil).Neg(), script.Struck: tune.Speed} {
		swing := cosmetic.Between(tune.LeastSwing, tune.MostSwing).MulInt(cosmetic.IntN(2)*2 - 1)
		scale := fix.Int(1).Add(cosmetic.Between(tune.Spread.Neg(), tune.Spread))
		knock[side] = fix.Heading(swing).Mul(speed.Mul(scale))
	}
	return knock
}

// Along returns one side's velocity for a contact with the given normal.
func (k *Knock) Along(side int, normal fix.Vec2) fix.Vec2 {
	return normal.Mul(k[side].X).Add(normal.Perp().Mul(k[side].Y))
}

// KnockBack parts a striker and a struck top.
func (b *Bowl) KnockBack(tops [2]uint8, knock Knock) {
	normal := b.Normal(tops)
	for side, top := range tops {
		b.Tops[top].Velocity = knock.Along(side, normal)
	}
}
