package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/tuning"
	"example.com/downbeat/sim"
)

// The rest of the cost's figures are in [tuning.Tastes].
const (
	effortCost   = 60 // divides the mean squared acceleration
	strainCost   = 4  // divides squared acceleration past the easy limit
	yielderShare = 4  // divides the cost of crowding, if the other top is free to get out of the way

	centreRadius    = 180 // mm; in the middle of the bowl no path reads as an orbit
	collideDistance = 155 // mm between centres; samples may miss the nearest pass

	samplesPerSecond = sim.TicksPerSecond / sampleTicks
)

// excess returns by how much a is over b, or zero.
func excess(a, b fix.Num) fix.Num { return a.Sub(b).Max(fix.Num{}) }

func square(a fix.Num) fix.Num { return a.Mul(a) }

func weigh(amount fix.Num, weight int32) fix.Num { return amount.MulInt(int(weight)) }

// survey is what a search knows of the bowl: where the other tops will be.
type survey struct {
	tune   *tuning.Table
	tastes *tuning.Tastes
	others [script.MaxTops - 1]forecast
	count  int
}

type forecast struct {
	path
	yields bool
}

// look forecasts every solid top but those being planned for.
func (v *survey) look(s *State, t *tick, planned [2]uint8) {
	const unplannedTicks = 12 // for which a top without a route is taken to go straight
	v.tune, v.tastes, v.count = &t.Setup.Tuning, &styleOf(t).Tastes, 0
	for top := range uint8(len(t.Setup.Tops)) {
		if !s.Tops[top].Solid() || top == planned[0] || top == planned[1] {
			continue
		}
		other, actor, from := &v.others[v.count], &s.Actors[top], s.here(t, top)
		v.count++
		other.yields = actor.Intent == Roam
		if actor.Intent == BackOff || actor.Intent == Pursue || actor.Route.To.Tick < now(t) {
			other.begin(from.Tick, from.Position)
			other.coast(from, unplannedTicks)
		} else {
			other.trace(from, &actor.Route)
		}
	}
}

// here is a top as the last tick left it.
func (s *State) here(t *tick, top uint8) waypoint {
	return waypoint{now(t) - 1, s.Tops[top].Position, s.Tops[top].Velocity}
}

// effort is the cost of the steering that a curve needs. The most is at one of its ends.
func effort(c curve, limit fix.Num) fix.Num {
	first, last := coarse(c.first.MulInt(ticksPerSecondSquared)), coarse(c.last.MulInt(ticksPerSecondSquared))
	atFirst, atLast := first.dot(first), last.dot(last)
	strain := excess(atFirst, square(limit)).Add(excess(atLast, square(limit)))
	return atFirst.Add(atLast).Add(first.dot(last)).DivInt(3 * effortCost).Add(strain.DivInt(strainCost))
}

// style is the cost of how a path looks. Its speed counts only up to tick
// steeredTo: a charge and a bounce have speeds of their own.
func (v *survey) style(p *path, m manner, steeredTo int32, fastest fix.Num) fix.Num {
	wall, centre := square(v.tune.Bowl.SoftWall), square(fix.Milli(centreRadius))
	shortest, longest := square(v.tune.Planner.Slowest.DivInt(samplesPerSecond)), square(fastest.DivInt(samplesPerSecond))
	ownStride := m.speed.DivInt(samplesPerSecond)
	var high, low, offLane, radial, backward, haste, dawdle, offSpeed fix.Num
	points, steered := p.points[:p.count], p.samplesTo(steeredTo)
	for i := 1; i < len(points); i++ {
		at, stride := points[i], points[i].sub(points[i-1])
		radial, backward = radial.Add(at.dot(stride).Abs()), backward.Add(stride.cross(at).Max(fix.Num{}))
		radius := at.dot(at)
		high, low = high.Add(excess(radius, wall)), low.Add(excess(centre, radius))
		offLane = offLane.Add(roughSquare(excess(at.length().Sub(m.Lane).Abs(), m.Loop)))
		if i < steered {
			length := stride.dot(stride)
			haste, dawdle = haste.Add(excess(length, longest)), dawdle.Add(excess(shortest, length))
			offSpeed = offSpeed.Add(roughSquare(stride.length().Sub(ownStride)))
		}
	}
	place := weigh(high, v.tastes.Wall).Add(weigh(low, m.Centre)).Add(weigh(offLane, m.OffLane))
	heading := weigh(radial, m.Radial).Add(weigh(backward, v.tastes.Backward))
	pace := weigh(haste, v.tastes.Haste).Add(weigh(dawdle, v.tastes.Dawdle)).Add(weigh(offSpeed, m.OffSpeed))
	return place.Add(heading.MulInt(samplesPerSecond)).Add(pace.MulInt(samplesPerSecond * samplesPerSecond))
}

// shortLoop is the cost of a path that does not reach both ends of its top's loop.
func shortLoop(p *path, m manner) fix.Num {
	if m.ShortLoop == 0 {
		return fix.Num{}
	}
	nearest, farthest := fix.Int(1), fix.Num{}
	for _, at := range p.points[:p.count] {
		nearest, farthest = nearest.Min(at.length()), farthest.Max(at.length())
	}
	in, out := excess(nearest, m.Lane.Sub(m.Loop)), excess(m.Lane.Add(m.Loop), farthest)
	return weigh(square(in).Add(square(out)), m.ShortLoop)
}

// traffic is the cost of passing near the other tops. A top that is keeping
// an appointment has right of way over those that only roam.
func (v *survey) traffic(p *path, rightOfWay bool) fix.Num {
	clearance, collide := square(v.tune.Planner.Clearance), square(fix.Milli(collideDistance))
	var total fix.Num
	for o := range v.count {
		other := &v.others[o]
		var cost fix.Num
		for i := range min(p.count, other.count, maxSamples) {
			if distance := p.points[i].distanceSquared(other.points[i]); distance.Less(clearance) {
				cost = cost.Add(weigh(clearance.Sub(distance), v.tastes.Crowd)).Add(weigh(excess(collide, distance), v.tastes.Collide))
			}
		}
		if rightOfWay && other.yields {
			cost = cost.DivInt(yielderShare)
		}
		total = total.Add(cost)
	}
	return total
}

// prematurity is the cost of a pair's coming close before the tick of its meeting.
func (v *survey) prematurity(a, b *path, meetingTick int32) fix.Num {
	const closingPerTick = 8 // mm; any slower, and the pair seems to hover
	clearance := square(v.tune.Planner.Clearance)
	var cost fix.Num
	for i := range a.samplesTo(meetingTick - 1) {
		if distance := a.points[i].distanceSquared(b.points[i]); distance.Less(clearance) {
			left := int(meetingTick-a.start) - i*sampleTicks
			wanted := v.tune.Bowl.TopRadius.MulInt(2).Add(fix.Milli(closingPerTick).MulInt(left - 1))
			cost = cost.Add(excess(square(wanted).Min(clearance), distance))
		}
	}
	return weigh(cost, v.tastes.Collide/4)
}
