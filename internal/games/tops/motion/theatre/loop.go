package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/sim"
)

// planLoop keeps a roaming top looping between the wall and the middle, as a top with a grippy
// tip does: its route goes by one end of the loop to the other. It reports false if all are crowded.
func (s *State) planLoop(t *tick, top uint8, m manner) bool {
	const tries = 6
	tune, actor := &t.Setup.Tuning.Planner, &s.Actors[top]
	looping := actor.Looping && now(t) <= actor.Route.Via.Tick
	if now(t)%tune.LaneTicks != 0 && (looping || actor.Lane != lane{}) {
		return looping
	}

	var view survey
	view.look(s, t, [2]uint8{top, top})
	from, least := s.here(t, top), fix.Int(int(view.tastes.Trouble))
	var trial path
	actor.Looping = false
	for try := 0; try <= tries; try++ {
		way := actor.Route
		if try > 0 || !looping {
			outward := t.Rand.IntN(2) == 0
			way = route{Via: m.loopEnd(t.Rand, from, outward)}
			way.To = m.loopEnd(t.Rand, way.Via, !outward)
		}
		cost := effort(trial.trace(from, &way), tune.CruiseSteering).Add(view.traffic(&trial, false))
		if cost = cost.Add(view.style(&trial, m, way.Via.Tick, tune.Fastest).DivInt(2)); cost.Less(least) {
			least, actor.Route, actor.Looping, actor.Lane = cost, way, true, lane{}
			if try == 0 && looping {
				break
			}
		}
	}
	return actor.Looping
}

// loopEnd draws the next place at which a loop is farthest from the centre, or nearest.
func (m manner) loopEnd(take *sim.Rand, from waypoint, outward bool) waypoint {
	// Two ends a right angle apart would draw an ellipse. A little more turns that into the petals of a flower.
	turn := take.Between(fix.Degrees(80), fix.Degrees(125))
	radius, speed := m.Lane.Sub(m.Loop), m.speed.Mul(fix.Milli(1100))
	if outward {
		radius, speed = m.Lane.Add(m.Loop), m.speed.Mul(fix.Milli(750))
	}
	direction := bowl.Direction(from.Position).Rotate(turn)
	way := bowl.Length(direction.Mul(radius).Sub(from.Position)).Mul(fix.Milli(1200)) // the curve is longer than its chord
	ticks := min(max(way.MulInt(sim.TicksPerSecond).Div(m.speed.Max(fix.Milli(100))).Round(), 8), 40)
	return waypoint{from.Tick + int32(ticks), direction.Mul(radius), direction.Perp().Mul(speed)}
}
