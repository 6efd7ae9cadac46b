package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/sim"
)

// guess draws a meeting that is plausible as a whole. Chance alone would
// seldom make place, normal and both velocities suit each other.
func (r *rendezvous) guess(index int32) meeting {
	m := meeting{Cue: index, Tick: max(r.cue.aim(), r.from[0].Tick+1)}
	if r.runner == noRunner {
		attacker, partner := r.attacker, 1-r.attacker
		m.Point = r.guessPoint(m.Tick)
		m.Velocity[attacker] = r.easyHeading(attacker, &m).Mul(r.manners[attacker].strike)
		m.Velocity[partner] = r.easyHeading(partner, &m).Mul(r.partnerSpeed(partner))
		m.Normal = r.deflect(bowl.Direction(m.Velocity[script.Striker].Sub(m.Velocity[script.Struck])), fix.Milli(600))
		return m
	}

	from := r.from[r.runner]
	m.ChargeTicks = min(r.charge.fullTicks, max((m.Tick-from.Tick)*2/3, shortestChargeTicks))
	// With little time the runner gets only part of the way to the usual spot.
	climb := fix.Ratio(int(m.Tick-from.Tick-m.ChargeTicks), 24).Min(fix.Int(1))
	drifted := from.Position.Add(from.Velocity.Mul(climb).DivInt(5))
	spot := drifted.Add(r.windUp.Add(r.jitter(fix.Milli(150))).Sub(drifted).Mul(climb))
	heading := r.deflect(bowl.Direction(spot.Neg()), fix.Milli(700))
	m.Velocity[r.runner], m.Turn = heading, int8(heading.Cross(from.Velocity).Sign()|1)
	_, arrival, travel := r.run(&m)
	toward := r.deflect(bowl.Direction(arrival), fix.Milli(400))
	m.Point, m.Normal = spot.Add(travel).Add(toward.Mul(r.tune.Bowl.TopRadius)), toward.MulInt(1-2*r.runner)
	m.Velocity[1-r.runner] = r.easyHeading(1-r.runner, &m).Mul(r.partnerSpeed(1 - r.runner))
	return m
}

// guessPoint draws a place on the lane of one of the pair, most often the attacker's
// partner; or else one between them, as far off that line as time allows.
func (r *rendezvous) guessPoint(tick int32) fix.Vec2 {
	if r.manners[0].hasLane && r.take.IntN(4) > 0 {
		side := [...]int{r.attacker, 1 - r.attacker, 1 - r.attacker}[r.take.IntN(3)]
		onLane := ownLane(r.take, r.manners[side]).ahead(r.from[side], tick-r.from[side].Tick)
		return onLane.Position.Add(r.jitter(fix.Milli(80)))
	}
	seconds := fix.Ratio(int(tick-r.from[0].Tick), sim.TicksPerSecond)
	drift := r.from[0].Velocity.Add(r.from[1].Velocity).Mul(seconds).DivInt(6)
	middle := r.from[0].Position.Add(r.from[1].Position).DivInt(2).Add(drift)
	return middle.Add(r.jitter(square(seconds).Min(fix.Milli(500)))).Limit(fix.Milli(360))
}

// easyHeading is about the direction in which a top would arrive if its only other wish were to go its own way round.
func (r *rendezvous) easyHeading(side int, m *meeting) fix.Vec2 {
	from := r.from[side]
	average := m.Point.Sub(from.Position).MulInt(sim.TicksPerSecond).DivInt(int(m.Tick - from.Tick))
	heading := bowl.Direction(average.MulInt(3).Sub(from.Velocity))
	if r.manners[side].hasLane {
		heading = bowl.Direction(heading.Add(bowl.Direction(m.Point).Perp().Mul(r.take.Between(fix.Num{}, fix.Int(2)))))
	}
	return r.deflect(heading, fix.Milli(700))
}

func (r *rendezvous) partnerSpeed(side int) fix.Num {
	scale := r.take.Between(fix.Milli(600), fix.Milli(1150))
	if r.manners[side].hasLane {
		return scale.Mul(r.manners[side].speed)
	}
	return scale
}

// vary changes some parts of a meeting, by up to boldness times the usual reach of each.
func (r *rendezvous) vary(m meeting, boldness fix.Num) meeting {
	parts := r.take.Uint64()
	picked := func(bit int) bool { return parts>>bit&1 == 1 }
	if picked(0) {
		m.Point = m.Point.Add(r.jitter(boldness.Mul(fix.Milli(90))))
	}
	if picked(1) {
		m.Normal = r.deflect(m.Normal, boldness.DivInt(2))
	}
	for side := range m.Velocity {
		if picked(2+side) || parts&0b1111 == 0 {
			m.Velocity[side] = m.Velocity[side].Add(r.jitter(boldness.Mul(fix.Milli(450))))
		}
	}
	nudge := int32(parts>>4&1)*2 - 1
	switch parts >> 8 % 16 {
	case 0:
		m.Tick += nudge
	case 1, 2:
		if r.runner != noRunner {
			m.ChargeTicks = min(max(m.ChargeTicks+nudge, shortestChargeTicks), r.charge.fullTicks)
		}
	case 3:
		m.Turn = -m.Turn
	}
	return m
}

// jitter returns a point in the square that reaches so far from the origin.
func (r *rendezvous) jitter(reach fix.Num) fix.Vec2 {
	return fix.Vec2{X: r.take.Between(reach.Neg(), reach), Y: r.take.Between(reach.Neg(), reach)}
}

// deflect turns a direction either way, by an angle whose tangent is at most slope.
func (r *rendezvous) deflect(direction fix.Vec2, slope fix.Num) fix.Vec2 {
	return bowl.Direction(direction.Add(direction.Perp().Mul(r.take.Between(slope.Neg(), slope))))
}
