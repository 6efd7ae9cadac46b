package bowl

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/motion/tuning"
	"example.com/downbeat/sim"
)

// PartsPerTop counts the blade, the ratchet and the bit.
const PartsPerTop = 3

// Part is a piece of a shattered top.
type Part struct {
	Body
	Leaves bool // it clears the rim; otherwise it stays in the bowl
}

// Topple lets a top run down to rest.
func (t *Top) Topple() { t.Phase = Toppled }

// Shatter breaks a top into its parts, which fan out around the direction of
// the blow. The top keeps the position where it broke.
func (b *Bowl) Shatter(tune *tuning.Table, victim uint8, blow fix.Vec2, cosmetic sim.Rand) {
	top := &b.Tops[victim]
	top.Phase, top.Velocity = Shattered, fix.Vec2{}
	first := cosmetic.IntN(PartsPerTop)
	for i, chance := range tune.Moves.LeaveChance {
		part := &b.Parts[victim][i]
		*part = Part{Body: top.Body, Leaves: cosmetic.Chance(chance)}
		direction := blow.Rotate(fix.Degrees((first+i)%PartsPerTop*70 - 90 + cosmetic.IntN(41)))
		ticks := tune.Moves.FlightTicks - int32(cosmetic.IntN(8))
		if part.Leaves {
			part.lob(tune, direction, tune.Moves.LandingRadius.Mul(cosmetic.Between(fix.Milli(920), fix.Milli(1050))), ticks)
		} else {
			part.Velocity = direction.Mul(cosmetic.Between(fix.Milli(350), fix.Milli(700)))
			part.leap(tune, ticks*2/3)
		}
	}
}

// Settle moves all wreckage by one tick.
func (b *Bowl) Settle(tune *tuning.Table) {
	for i := range b.Tops {
		switch top := &b.Tops[i]; top.Phase {
		case Outside:
			top.slide(tune)
		case Toppled:
			b.drift(tune, &top.Body, tune.Bowl.TopRadius)
		case Shattered:
			for j := range b.Parts[i] {
				if part := &b.Parts[i][j]; part.Leaves {
					part.slide(tune)
				} else {
					b.drift(tune, &part.Body, tune.Moves.PartRadius)
				}
			}
		}
	}
}

// slide lets a body fall, bounce and scrape to a halt.
func (b *Body) slide(tune *tuning.Table) {
	b.Position = b.After(1)
	airborne := b.Height.Sign() > 0
	if !b.fall(tune, tune.Moves.Restitution) || b.Velocity == (fix.Vec2{}) {
		return
	}
	if airborne {
		b.Velocity = b.Velocity.Mul(tune.Moves.Restitution)
	}
	b.Velocity = b.Velocity.Sub(b.Velocity.Limit(tune.Moves.Friction.DivInt(sim.TicksPerSecond)))
}

// drift is slide for wreckage in the bowl. Live tops shove it aside and feel
// nothing, so wreckage can never make one miss a beat.
func (b *Bowl) drift(tune *tuning.Table, wreck *Body, radius fix.Num) {
	wall, reach := tune.Bowl.Radius.Sub(radius), radius.Add(tune.Bowl.TopRadius)
	wreck.confine(wall)
	wreck.slide(tune)
	for i := range b.Tops {
		top := &b.Tops[i]
		offset := wreck.Position.Sub(top.Position)
		if !top.Solid() || wreck.Height.Greater(reach) || !offset.Within(reach) {
			continue
		}
		away := Direction(offset)
		wreck.Position = top.Position.Add(away.Mul(reach))
		closing := top.Velocity.Sub(wreck.Velocity).Dot(away).Max(fix.Num{})
		wreck.Velocity = wreck.Velocity.Add(away.Mul(closing.MulInt(5).DivInt(4)))
	}
	wreck.Position = wreck.Position.Limit(wall)
}
