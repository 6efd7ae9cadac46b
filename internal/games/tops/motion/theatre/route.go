package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/sim"
)

// waypoint is where a top means to be at the end of a tick, and how it means to be moving.
type waypoint struct {
	Tick               int32
	Position, Velocity fix.Vec2
}

// route is a top's plan: a curve to each waypoint in turn, and then a coast.
type route struct {
	Via, To    waypoint // Via is the top of a wind-up; other routes leave it in the past
	Coast      fix.Vec2 // the velocity after To: the bounce, if that is a clash
	CoastTicks int32
}

// acceleration returns what keeps a body to the route during tick now.
func (r *route) acceleration(body *bowl.Body, now int32) fix.Vec2 {
	from, to := waypoint{now - 1, body.Position, body.Velocity}, r.To
	if now <= r.Via.Tick {
		to = r.Via
	}
	if now > to.Tick {
		return fix.Vec2{}
	}
	return newCurve(from, to).first.MulInt(ticksPerSecondSquared)
}

// Plan returns points along what is left of a top's route after a tick, or none if it follows no route.
func (s *State) Plan(top, tick int) []fix.Vec2 {
	actor, body := &s.Actors[top], &s.Tops[top]
	if !body.Solid() || actor.Intent == BackOff || actor.Intent == Pursue || int(actor.Route.To.Tick) <= tick {
		return nil
	}
	ahead := actor.Route
	ahead.CoastTicks = 0
	var way path
	way.trace(waypoint{int32(tick), body.Position, body.Velocity}, &ahead)
	var points []fix.Vec2
	for _, sample := range way.points[:way.count] {
		points = append(points, sample.fine())
	}
	return append(points, ahead.To.Position)
}

const ticksPerSecondSquared = sim.TicksPerSecond * sim.TicksPerSecond

// curve is the cubic between two waypoints: of all ways to get there, the one
// with the least squared acceleration. It is solved for whole ticks, as the
// bowl moves tops, so a top that follows it arrives exactly. Its unit of time
// is the tick.
type curve struct {
	velocity    fix.Vec2
	first, last fix.Vec2 // accelerations, which change evenly between
	ticks       int
}

func newCurve(from, to waypoint) curve {
	ticks, velocity := int(to.Tick-from.Tick), from.Velocity.DivInt(sim.TicksPerSecond)
	bend := to.Position.Sub(from.Position).Sub(velocity.MulInt(ticks)).MulInt(6).DivInt(ticks * (ticks + 1))
	turn := to.Velocity.Sub(from.Velocity).DivInt(ticks * sim.TicksPerSecond)
	return curve{velocity, bend.Sub(turn.MulInt(2)), turn.MulInt(4).Sub(bend), ticks}
}
