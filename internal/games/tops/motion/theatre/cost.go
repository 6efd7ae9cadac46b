package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/tuning"
	"example.com/downbeat/sim"
)

// The planner's tastes. A cost of 1 is a blemish that one might notice. Most
// weigh a shortfall in a square, once for each sample of a path.
const (
	effortCost   = 60   // divides the mean squared acceleration
	strainCost   = 4    // divides squared acceleration past the easy limit
	wallCost     = 80   // squared radius past the soft wall
	centreCost   = 12   // squared radius short of centreRadius
	radialCost   = 1    // motion toward or away from the centre, times the radius
	hasteCost    = 2    // squared speed over the band
	dawdleCost   = 4    // squared speed under it
	crowdCost    = 100  // squared distance short of the clearance
	collideCost  = 2500 // squared distance short of collideDistance
	yielderShare = 4    // divides both, if the other top is free to get out of the way

	centreRadius    = 180 // mm; in the middle of the bowl no path reads as an orbit
	collideDistance = 155 // mm between centres; samples may miss the nearest pass

	samplesPerSecond = sim.TicksPerSecond / sampleTicks
)

// excess returns by how much a is over b, or zero.
func excess(a, b fix.Num) fix.Num { return a.Sub(b).Max(fix.Num{}) }

func square(a fix.Num) fix.Num { return a.Mul(a) }

// survey is what a search knows of the bowl: where the other tops will be.
type survey struct {
	tune   *tuning.Table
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
	v.tune, v.count = &t.Setup.Tuning, 0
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
func (v *survey) style(p *path, steeredTo int32, fastest fix.Num) fix.Num {
	wall, centre := square(v.tune.Bowl.SoftWall), square(fix.Milli(centreRadius))
	shortest, longest := square(v.tune.Planner.Slowest.DivInt(samplesPerSecond)), square(fastest.DivInt(samplesPerSecond))
	var astray, radial, pace fix.Num
	points, steered := p.points[:p.count], p.samplesTo(steeredTo)
	for i := 1; i < len(points); i++ {
		at, stride := points[i], points[i].sub(points[i-1])
		radial = radial.Add(at.dot(stride).Abs())
		if radius := at.dot(at); radius.Greater(wall) {
			astray = astray.Add(radius.Sub(wall).MulInt(wallCost))
		} else if radius.Less(centre) {
			astray = astray.Add(centre.Sub(radius).MulInt(centreCost))
		}
		if length := stride.dot(stride); i < steered && length.Greater(longest) {
			pace = pace.Add(length.Sub(longest).MulInt(hasteCost))
		} else if i < steered && length.Less(shortest) {
			pace = pace.Add(shortest.Sub(length).MulInt(dawdleCost))
		}
	}
	return astray.Add(radial.MulInt(radialCost * samplesPerSecond)).Add(pace.MulInt(samplesPerSecond * samplesPerSecond))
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
				cost = cost.Add(clearance.Sub(distance).MulInt(crowdCost)).Add(excess(collide, distance).MulInt(collideCost))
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
	return cost.MulInt(collideCost / 4)
}
