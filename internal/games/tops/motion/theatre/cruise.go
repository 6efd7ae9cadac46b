package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// lane is the orbit that a roaming top is making for. Any other top has none.
type lane struct {
	Radius fix.Num
	Speed  fix.Num // negative for clockwise
}

// planCruise aims a roaming top along an orbit, and changes lane if another
// is clearer. Only the first few ticks of each such route are ever followed.
func (s *State) planCruise(t *tick, top uint8) {
	const (
		usualTries, mostTries = 1, 16
		troubleCost           = 4 // above it, a top keeps looking
		coastTicks            = 6
	)
	tune, actor, gait := &t.Setup.Tuning.Planner, &s.Actors[top], t.Setup.gait(top)
	cruising := actor.Lane != lane{}
	if cruising && actor.Route.To.Tick-now(t) > tune.CruiseTicks-tune.LaneTicks-1 {
		return
	}

	var view survey
	view.look(s, t, [2]uint8{top, top})
	from := s.here(t, top)
	var trial path
	var least fix.Num
	for try := 0; try <= usualTries || try <= mostTries && least.Greater(fix.Int(troubleCost)); try++ {
		candidate := actor.Lane
		if try > 0 || !cruising {
			candidate = drawLane(t.Rand, gait.Cruise.MulInt(sense(&s.Tops[top].Body)), try > usualTries)
		}
		to := candidate.ahead(from, tune.CruiseTicks)
		way := route{To: to, Coast: to.Velocity, CoastTicks: coastTicks}
		cost := effort(trial.trace(from, &way), tune.CruiseSteering).
			Add(square(candidate.Speed.Abs().Sub(gait.Cruise)).MulInt(4)).
			Add(view.style(&trial, to.Tick, tune.Fastest)).Add(view.traffic(&trial, false))
		if try == 0 || cost.Less(least) {
			least, actor.Lane, actor.Route = cost, candidate, way
		}
	}
}

// drawLane returns a lane at about the given speed, or in trouble at any, either way round.
func drawLane(take *sim.Rand, speed fix.Num, inTrouble bool) lane {
	scale := take.Between(fix.Milli(800), fix.Milli(1200))
	if inTrouble {
		scale = take.Between(fix.Milli(400), fix.Milli(1600)).MulInt(take.IntN(2)*2 - 1)
	}
	return lane{take.Between(fix.Milli(160), fix.Milli(440)), speed.Mul(scale)}
}

// ahead returns where a top that joins the lane will be after some ticks.
func (l lane) ahead(from waypoint, ticks int32) waypoint {
	const widestDegrees = 130 // a cubic cannot follow more of a circle
	outward := from.Position.Unit()
	around := outward.Cross(from.Velocity).Add(l.Speed).Div(from.Position.Len().Add(l.Radius)) // radians a second, on average
	turn := around.MulInt(int(ticks)).DivInt(sim.TicksPerSecond).Clamp(fix.Degrees(-widestDegrees), fix.Degrees(widestDegrees))
	outward = outward.Rotate(turn)
	return waypoint{from.Tick + ticks, outward.Mul(l.Radius), outward.Perp().Mul(l.Speed)}
}
