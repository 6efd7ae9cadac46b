package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/tops/bowl"
	"example.com/downbeat/internal/tops/script"
	"example.com/downbeat/internal/tops/tuning"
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
	away := runner.Position.MulInt(2).Sub(partner.Position).Unit()
	return away.Rotate(tune.Swing.MulInt(sense(runner))).Mul(tune.WindUpRadius)
}

// sense is 1 for a body that circles anticlockwise, and otherwise -1.
func sense(body *bowl.Body) int { return body.Position.Cross(body.Velocity).Sign() | 1 }

// charge is the motion of a committed run. On each tick the velocity closes
// the same share of its gap to the one aimed at, so the whole path has a
// closed form: see [stretch].
type charge struct {
	speed     fix.Num // steered toward
	terminal  fix.Num // tended toward, with the slope's help
	gain      fix.Num // per tick
	fullTicks int32
}

func newCharge(tune *tuning.Table, cue *Cue) charge {
	c := charge{speed: tune.Charge.Speed, fullTicks: tune.Charge.Ticks, gain: tune.Charge.Gain.DivInt(sim.TicksPerSecond)}
	if cue.Kills {
		c.speed, c.fullTicks = tune.Charge.BlowSpeed, tune.Charge.BlowTicks
	}
	c.terminal = c.speed.Add(tune.Bowl.Pull.Div(tune.Charge.Gain))
	return c
}

// stretch is what some ticks of charging do to a top with velocity v that aims at u:
//
//	distance = v×carry + u×drive
//	velocity = v×kept + u×(1-kept)
type stretch struct{ kept, carry, drive fix.Num }

func (c charge) over(ticks int32) stretch {
	kept := c.gain.MulInt(int(-ticks)).Exp()
	carry := fix.Int(1).Sub(kept).Div(c.gain.Exp().Sub(fix.Int(1))).DivInt(sim.TicksPerSecond)
	return stretch{kept, carry, fix.Ratio(int(ticks), sim.TicksPerSecond).Sub(carry)}
}

// mustCharge is the travel-time solver: it commits a runner once a charge from
// here would take all the time that is left. Distance grows with time, so
// comparing distances spares inverting the formula.
func (s *State) mustCharge(t *tick, top uint8, cue *Cue, target waypoint) bool {
	body, c := &s.Tops[top].Body, newCharge(&t.Setup.Tuning, cue)
	ahead, left := target.Position.Sub(body.Position), c.over(max(target.Tick-now(t)+1, 1))
	reach := body.Velocity.Dot(ahead.Unit()).Mul(left.carry).Add(c.terminal.Mul(left.drive))
	halfTick := c.terminal.DivInt(3 * sim.TicksPerSecond) // of travel, at the speed of arrival
	if reach.Greater(ahead.Len().Add(halfTick)) {
		return false
	}
	t.Emit(Pulse{Kind: Charged, Cue: *cue, Point: body.Position, Normal: ahead.Unit()})
	return true
}

// acceleration corrects the aim of a committed run, so that it lands on its mark.
func (c charge) acceleration(body *bowl.Body, target waypoint, now int32) fix.Vec2 {
	if now > target.Tick {
		return fix.Vec2{}
	}
	left := c.over(target.Tick - now + 1)
	aim := target.Position.Sub(body.Position).Sub(body.Velocity.Mul(left.carry)).Div(left.drive)
	closed := fix.Int(1).Sub(c.gain.Neg().Exp())
	return body.Toward(aim.Limit(c.terminal.MulInt(9).DivInt(8)), closed.MulInt(sim.TicksPerSecond))
}
