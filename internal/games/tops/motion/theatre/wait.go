package theatre

import "example.com/downbeat/fix"

// awaited returns where a top's next partner will be, if their clash is so soon after that
// partner's present one that the top has to be waiting nearby.
func (s *State) awaited(t *tick, top uint8) (place waypoint, found bool) {
	cue, tune := s.nextClash(t, top), &t.Setup.Tuning
	if cue == nil || cue.RoomTicks > tune.Style.ApartTicks || cue.aim()-now(t) > tune.Planner.RunLeadTicks || t.Version == 0 {
		return place, false
	}
	partner := &s.Actors[cue.Partner(top)]
	busy := s.nextClash(t, cue.Partner(top))
	return partner.Route.To, busy != nil && !busy.Involves(top) && partner.Intent >= Approach && partner.Route.To.Tick >= now(t)
}

// planWait takes a roaming top to a place beside a meeting, from which it can be the next to strike.
func (s *State) planWait(t *tick, top uint8, meeting waypoint) {
	const tries, distanceMillimetres, coastTicks = 24, 290, 4
	tune, actor := &t.Setup.Tuning.Planner, &s.Actors[top]
	actor.Lane, actor.Looping = lane{}, false
	waiting := actor.Route.To.Tick == meeting.Tick
	if waiting && now(t)%tune.LaneTicks != 0 {
		return
	}
	var view survey
	view.look(s, t, [2]uint8{top, top})
	from, manner := s.here(t, top), s.manner(t, top)
	var trial path
	var least fix.Num
	for try := range tries {
		way := actor.Route
		if try > 0 || !waiting {
			side := fix.Heading(t.Rand.Between(fix.Num{}, fix.Degrees(360)))
			place := meeting.Position.Add(side.Mul(fix.Milli(distanceMillimetres)))
			velocity := side.Perp().Mul(t.Rand.Between(fix.Int(-1), fix.Int(1))).Sub(side.DivInt(2))
			way = route{To: waypoint{meeting.Tick, place, velocity}, Coast: velocity, CoastTicks: coastTicks}
		}
		cost := effort(trial.trace(from, &way), tune.CruiseSteering).Add(view.traffic(&trial, false)).
			Add(view.style(&trial, manner, from.Tick, tune.Fastest).DivInt(4))
		if try == 0 || cost.Less(least) {
			least, actor.Route = cost, way
		}
	}
}
