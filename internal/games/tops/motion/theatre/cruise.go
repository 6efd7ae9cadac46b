package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/motion/bowl"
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
		coastTicks            = 6
	)
	tune, actor := &t.Setup.Tuning.Planner, &s.Actors[top]
	cruising := actor.Lane != lane{}
	if cruising && actor.Route.To.Tick-now(t) > tune.CruiseTicks-tune.LaneTicks-1 {
		return
	}

	var view survey
	view.look(s, t, [2]uint8{top, top})
	from, manner, trouble := s.here(t, top), s.manner(t, top), fix.Int(int(view.tastes.Trouble))
	var trial path
	var least fix.Num
	for try := 0; try <= usualTries || try <= mostTries && least.Greater(trouble); try++ {
		candidate := actor.Lane
		switch inTrouble := try > usualTries; {
		case try == 0 && cruising:
		case manner.hasLane && (!inTrouble || try%2 == 0):
			candidate = ownLane(t.Rand, manner)
		default:
			candidate = anyLane(t.Rand, manner.speed.MulInt(sense(&s.Tops[top].Body)), inTrouble)
		}
		to := candidate.ahead(from, tune.CruiseTicks)
		way := route{To: to, Coast: to.Velocity, CoastTicks: coastTicks}
		cost := effort(trial.trace(from, &way), tune.CruiseSteering).
			Add(square(candidate.Speed.Abs().Sub(manner.speed)).MulInt(4)).
			Add(view.style(&trial, manner, to.Tick, tune.Fastest)).Add(view.traffic(&trial, false))
		if try == 0 || cost.Less(least) {
			least, actor.Lane, actor.Route = cost, candidate, way
		}
	}
}

// ownLane returns one near that of the top's stance, and anticlockwise.
func ownLane(take *sim.Rand, m manner) lane {
	near := func(value fix.Num) fix.Num { return value.Mul(take.Between(fix.Milli(880), fix.Milli(1120))) }
	return lane{near(m.Lane).Add(m.Loop.Mul(take.Between(fix.Int(-1), fix.Int(1)))), near(m.speed)}
}

// anyLane returns one at about the given speed, or in trouble at any, either way round.
func anyLane(take *sim.Rand, speed fix.Num, inTrouble bool) lane {
	scale := take.Between(fix.Milli(800), fix.Milli(1200))
	if inTrouble {
		scale = take.Between(fix.Milli(400), fix.Milli(1600)).MulInt(take.IntN(2)*2 - 1)
	}
	return lane{take.Between(fix.Milli(160), fix.Milli(440)), speed.Mul(scale)}
}

// ahead returns where a top that joins the lane will be after some ticks.
func (l lane) ahead(from waypoint, ticks int32) waypoint {
	const widestDegrees = 130 // a cubic cannot follow more of a circle
	outward := bowl.Direction(from.Position)
	around := outward.Cross(from.Velocity).Add(l.Speed).Div(bowl.Length(from.Position).Add(l.Radius)) // radians a second, on average
	turn := around.MulInt(int(ticks)).DivInt(sim.TicksPerSecond).Clamp(fix.Degrees(-widestDegrees), fix.Degrees(widestDegrees))
	outward = outward.Rotate(turn)
	return waypoint{from.Tick + ticks, outward.Mul(l.Radius), outward.Perp().Mul(l.Speed)}
}
