package theatre

import (
	"cmp"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/sim"
)

// meeting is where, when and how a pair will touch.
type meeting struct {
	Cue, Tick     int32
	Point, Normal fix.Vec2
	// Velocity is each side's on arrival. A runner's gives only the heading of its charge.
	Velocity [2]fix.Vec2
	// Of a run: how long the charge is, and which way the top is turning as it starts.
	ChargeTicks int32
	Turn        int8
}

// stands reports whether this is the meeting for a cue, with both tops still on their way to it.
func (m *meeting) stands(index int32, cue *Cue, s *State) bool {
	onTheWay := func(top uint8) bool { return s.Actors[top].Intent >= Approach }
	return m.Cue == index && onTheWay(cue.Tops[0]) && onTheWay(cue.Tops[1])
}

const (
	mostLateTicks       = 3 // that a meeting may be planned from its beat, either way
	shortestChargeTicks = 6
	bounceTicks         = 12 // for which a plan answers for where the bounce goes
	noRunner            = -1
)

// rendezvous is one search for a meeting.
type rendezvous struct {
	survey
	take  *sim.Rand
	cue   *Cue
	from  [2]waypoint
	paths [2]path

	manners [2]manner
	// attacker is the side that goes for the other in a plain clash: that of the faster stance, or else the striker.
	attacker int
	runner   int // a side, or noRunner
	charge   *charge
	windUp   fix.Vec2

	best       meeting
	bestRoutes [2]route
	bestCost   fix.Num
}

// searchMeeting finds a pair's meeting, or improves the one that stands, and
// sets both tops on their way. Most meetings are easy, so it searches in
// batches, and stops at the first that gives a good one.
func (s *State) searchMeeting(t *tick, index int32, m *meeting) {
	const guesses, changes = 12, 20 // a batch
	tune, cue := &t.Setup.Tuning, &t.Setup.Cues[index]
	r := rendezvous{
		take: t.Rand, cue: cue, from: [2]waypoint{s.here(t, cue.Tops[0]), s.here(t, cue.Tops[1])},
		manners: [2]manner{s.manner(t, cue.Tops[0]), s.manner(t, cue.Tops[1])}, runner: noRunner, bestCost: fix.Int(1 << 30),
	}
	if r.manners[script.Struck].Speed.Greater(r.manners[script.Striker].Speed) {
		r.attacker = script.Struck
	}
	r.look(s, t, cue.Tops)
	stands := m.stands(index, cue, s)
	side, runs := s.runner(t, index)
	if stands && m.ChargeTicks > 0 || !stands && runs && cue.aim()-now(t) > shortestChargeTicks {
		r.runner, r.charge = side, t.Setup.charge(cue)
		r.windUp = windUpSpot(&tune.Charge, &s.Tops[cue.Tops[side]].Body, &s.Tops[cue.Tops[1-side]].Body)
	}

	if stands {
		r.consider(*m)
		r.refine(int(tune.Planner.RefineCandidates), fix.Milli(400))
	}
	most := tune.Planner.Candidates
	if len(t.Setup.Tops) > 2 {
		most = cmp.Or(tune.Style.MeleeCandidates, most)
	}
	for tried := int32(0); !stands && tried < most && r.bestCost.Greater(fix.Int(int(r.tastes.Good))); tried += guesses + changes {
		for range guesses {
			r.consider(r.guess(index))
		}
		r.refine(changes, fix.Int(1))
	}
	if r.best.Tick == 0 {
		return
	}

	*m = r.best
	for side, top := range cue.Tops {
		s.Actors[top].Route, s.Actors[top].Intent = r.bestRoutes[side], Approach
		if side == r.runner {
			s.Actors[top].Intent = WindUp
		}
	}
}

// refine tries ever smaller changes to the best meeting so far.
func (r *rendezvous) refine(changes int, boldest fix.Num) {
	for i := range changes {
		r.consider(r.vary(r.best, boldest.MulInt(changes-i*3/4).DivInt(changes)))
	}
}

// consider keeps a meeting if it is the best so far. Cheap terms come first,
// since most candidates are out before their paths have to be judged.
func (r *rendezvous) consider(m meeting) {
	planner := &r.tune.Planner
	left, late := m.Tick-r.from[0].Tick, int(m.Tick-r.cue.aim())
	if left <= m.ChargeTicks || max(late, -late) > mostLateTicks || !r.cue.safelyOnTime(m.Tick) {
		return
	}
	routes := [2]route{r.route(&m, script.Striker), r.route(&m, script.Struck)}
	closing := routes[0].To.Velocity.Sub(routes[1].To.Velocity).Dot(m.Normal)
	cost := weigh(fix.Int(late*late), r.tastes.Lateness).
		Add(weigh(excess(planner.LeastClosing, closing), r.tastes.Closing)).
		Add(r.drama(&m, &routes))
	for side := range routes {
		if !cost.Less(r.bestCost) {
			return
		}
		cost = cost.Add(effort(r.paths[side].trace(r.from[side], &routes[side]), planner.EasyAcceleration))
	}
	if r.runner != noRunner {
		cost = cost.Add(r.nearWindUp(routes[r.runner].Via))
	}
	for side := range routes {
		if !cost.Less(r.bestCost) {
			return
		}
		steeredTo, fastest := m.Tick, planner.Fastest
		if side == r.runner {
			steeredTo, fastest = routes[side].Via.Tick, planner.WindUpFastest
		}
		way, manner := &r.paths[side], r.manners[side]
		cost = cost.Add(r.style(way, manner, steeredTo, fastest)).Add(shortLoop(way, manner)).Add(r.traffic(way, true))
	}
	cost = cost.Add(r.prematurity(&r.paths[0], &r.paths[1], m.Tick))
	if cost.Less(r.bestCost) {
		r.best, r.bestRoutes, r.bestCost = m, routes, cost
	}
}

// drama is the cost of a meeting that hits with less, or more, than it should.
func (r *rendezvous) drama(m *meeting, routes *[2]route) fix.Num {
	if r.runner == noRunner {
		return weigh(square(bowl.Length(m.Velocity[r.attacker]).Sub(r.manners[r.attacker].strike)), r.tastes.Strike)
	}
	weight, short := r.tastes.ShortCharge, int(r.charge.fullTicks-m.ChargeTicks)
	if r.cue.Kills {
		weight = r.tastes.ShortBlow
	}
	run := &routes[r.runner]
	// A charge should land square on, and not merely brush past.
	toward := m.Normal.MulInt(1 - 2*r.runner)
	glancing := excess(bowl.Length(run.To.Velocity).MulInt(3).DivInt(4), run.To.Velocity.Dot(toward))
	return weigh(fix.Int(short*short), weight).DivInt(4).Add(weigh(glancing, r.tastes.Closing)).
		Add(weigh(run.Via.Position.Sub(r.windUp).LenSquared(), r.tastes.WindUp)).
		Add(weigh(excess(r.windUp.LenSquared(), run.Via.Position.LenSquared()), r.tastes.LowWindUp)).
		Add(weigh(run.To.Position.LenSquared(), r.tastes.HighLanding))
}

// nearWindUp is the cost of a charge that starts too near its target to be seen coming.
func (r *rendezvous) nearWindUp(start waypoint) fix.Num {
	const wantedMillimetres = 620
	partner := &r.paths[1-r.runner]
	distance := partner.points[partner.samplesTo(start.Tick)-1].sub(coarse(start.Position)).length()
	return weigh(square(excess(fix.Milli(wantedMillimetres), distance)), r.tastes.NearWindUp)
}

// route returns one side's way to a meeting.
func (r *rendezvous) route(m *meeting, side int) route {
	contact := m.Point.Add(m.Normal.Mul(r.tune.Bowl.TopRadius).MulInt(2*side - 1))
	way := route{To: waypoint{Tick: m.Tick, Velocity: m.Velocity[side]}, CoastTicks: bounceTicks}
	var travel fix.Vec2
	if side == r.runner {
		way.Via.Velocity, way.To.Velocity, travel = r.run(m)
	}
	// Aiming half a tick through the contact puts it safely inside its tick.
	way.To.Position = contact.Add(way.To.Velocity.DivInt(2 * sim.TicksPerSecond))
	if side == r.runner {
		way.Via.Tick, way.Via.Position = m.Tick-m.ChargeTicks, way.To.Position.Sub(travel)
	}

	way.Coast = r.cue.Knock.Along(side, m.Normal).Add(carried(way.To.Velocity, m.Normal, r.tune.Style.Carry))
	switch {
	case side != script.Struck:
	case r.cue.HopTicks > 0:
		way.Coast, way.CoastTicks = bowl.HopVelocity(r.tune, contact, way.Coast), r.cue.HopTicks+bounceTicks/2
	case r.cue.Kills && r.cue.Finisher != script.Spin:
		way.CoastTicks = 0
	}
	return way
}

// run returns a charge's velocities at its start and its end, and the way between.
func (r *rendezvous) run(m *meeting) (start, end, travel fix.Vec2) {
	over, heading := r.charge.over(m.ChargeTicks), bowl.Direction(m.Velocity[r.runner])
	start, aim := heading.Perp().Mul(r.tune.Charge.TurnSpeed).MulInt(int(m.Turn)), heading.Mul(r.charge.terminal)
	return start, aim.Add(start.Sub(aim).Mul(over.kept)), start.Mul(over.carry).Add(aim.Mul(over.drive))
}
