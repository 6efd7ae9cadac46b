package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/internal/games/tops/motion/tuning"
	"example.com/downbeat/sim"
)

// runner returns the side of a clash that makes a charge run, if either does.
func (s *State) runner(t *tick, index int32) (side int, runs bool) {
	tune, cue := &t.Setup.Tuning.Charge, &t.Setup.Cues[index]
	if cue.Kills {
		return script.Striker, true
	}
	take := sim.NewRand(s.RunSeed, uint64(index))
	side, runs = take.IntN(2), take.Chance(tune.Chance) && cue.RoomTicks >= tune.RoomTicks
	if cue.HopTicks > 0 {
		side = script.Striker // the top that is thrown should not be the one that charged
	}
	return side, runs
}

// windUpSpot is up the runner's own side of the bowl, swung the way that it is
// already circling.
func windUpSpot(tune *tuning.Charge, runner, partner *bowl.Body) fix.Vec2 {
	away := bowl.Direction(runner.Position.MulInt(2).Sub(partner.Position))
	return away.Rotate(tune.Swing.MulInt(sense(runner))).Mul(tune.WindUpRadius)
}

// sense is 1 for a body that circles anticlockwise, and otherwise -1.
func sense(body *bowl.Body) int { return body.Position.Cross(body.Velocity).Sign() | 1 }

// charge is the motion of a committed run. On each tick the velocity closes
// the same share of its gap to the one aimed at, so the whole path is
// known beforehand: see [stretch].
type charge struct {
	speed     fix.Num // steered toward
	terminal  fix.Num // tended toward, with the slope's help
	fullTicks int32
	// stretches is by ticks. It reaches past the longest wind-up.
	stretches [64]stretch
}

func newCharge(tune *tuning.Table, speed fix.Num, fullTicks int32) charge {
	c := charge{speed: speed, terminal: speed.Add(tune.Bowl.Pull.Div(tune.Charge.Gain)), fullTicks: fullTicks}
	keptInATick := tune.Charge.Gain.DivInt(-sim.TicksPerSecond).Exp()
	c.stretches[0].kept = fix.Int(1)
	for ticks := 1; ticks < len(c.stretches); ticks++ {
		kept := c.stretches[ticks-1].kept.Mul(keptInATick)
		carry := c.stretches[ticks-1].carry.Add(kept.DivInt(sim.TicksPerSecond))
		c.stretches[ticks] = stretch{kept, carry, fix.Ratio(ticks, sim.TicksPerSecond).Sub(carry)}
	}
	return c
}

// charge returns the kind of charge that leads to a cue.
func (s *Setup) charge(cue *Cue) *charge {
	if cue.Kills {
		return &s.Blow
	}
	return &s.Run
}

// stretch is what some ticks of charging do to a top with velocity v that aims at u:
//
//	distance = v×carry + u×drive
//	velocity = v×kept + u×(1-kept)
type stretch struct{ kept, carry, drive fix.Num }

func (c *charge) over(ticks int32) *stretch {
	return &c.stretches[min(max(int(ticks), 1), len(c.stretches)-1)]
}

// mustCharge is the travel-time solver: it commits a runner once a charge from
// here would take all the time that is left. Distance grows with time, so
// comparing distances spares inverting the formula.
func (s *State) mustCharge(t *tick, top uint8, cue *Cue, target waypoint) bool {
	body, c := &s.Tops[top].Body, t.Setup.charge(cue)
	ahead, left := target.Position.Sub(body.Position), c.over(target.Tick-now(t)+1)
	reach := body.Velocity.Dot(bowl.Direction(ahead)).Mul(left.carry).Add(c.terminal.Mul(left.drive))
	halfTick := c.terminal.DivInt(3 * sim.TicksPerSecond) // of travel, at the speed of arrival
	if reach.Greater(bowl.Length(ahead).Add(halfTick)) {
		return false
	}
	t.Emit(Pulse{Kind: Charged, Cue: *cue, Point: body.Position, Normal: bowl.Direction(ahead)})
	return true
}

// acceleration corrects the aim of a committed run, so that it lands on its mark.
func (c *charge) acceleration(body *bowl.Body, target waypoint, now int32) fix.Vec2 {
	if now > target.Tick {
		return fix.Vec2{}
	}
	left := c.over(target.Tick - now + 1)
	aim := target.Position.Sub(body.Position).Sub(body.Velocity.Mul(left.carry)).Div(left.drive)
	closed := fix.Int(1).Sub(c.over(1).kept)
	return body.Toward(aim.Limit(c.terminal.MulInt(9).DivInt(8)), closed.MulInt(sim.TicksPerSecond))
}
