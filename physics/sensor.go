package physics

import "example.com/downbeat/fix"

// waypoint is how far a body had got at the end of a substep.
type waypoint struct {
	shift fix.Vec2
	turn  fix.Num
}

// noteWaypoints keeps the bodies' paths, if a sensor will want them.
func (s *Scratch) noteWaypoints() {
	if len(s.sensed) == 0 {
		return
	}
	for i := range s.motions {
		s.waypoints = append(s.waypoints, waypoint{s.motions[i].shift, s.motions[i].turn})
	}
}

// waypoint returns a mover's after some substeps.
func (s *Scratch) waypoint(mover int32, after int) waypoint {
	switch v := &s.motions[mover]; {
	case after == 0:
		return waypoint{}
	case s.movers[mover].heldBack: // it never went where the substeps took it
		return waypoint{v.shift.MulInt(after).DivInt(substeps), v.turn.MulInt(after).DivInt(substeps)}
	}
	return s.waypoints[(after-1)*len(s.motions)+int(mover)]
}

func (w waypoint) toward(next waypoint, fraction fix.Num) waypoint {
	return waypoint{w.shift.Lerp(next.shift, fraction), w.turn.Lerp(next.turn, fraction)}
}

// sense finds the sensors that anything overlapped during the tick, however quickly it went by.
func (s *Scratch) sense() {
	s.touches = s.touches[:0]
	var room proxy
	for _, p := range s.sensed {
		i, j := p.split()
		a, b := &s.proxies[i], s.proxyOf(j, &room)
		for substep := range substeps {
			if point, normal, met := s.senseInSubstep(a, b, substep); met {
				c := s.touch(p)
				c.Sensor, c.Point, c.Normal = true, point, normal
				break
			}
		}
	}
}

// senseInSubstep casts two parts along their paths. A cast cannot turn, so they are
// turned between casts, each time by too little for one to get past the other.
func (s *Scratch) senseInSubstep(a, b *proxy, substep int) (point, normal fix.Vec2, met bool) {
	const mostCasts = 16
	fromA, toA := s.waypoint(a.mover, substep), s.waypoint(a.mover, substep+1)
	fromB, toB := s.waypoint(b.mover, substep), s.waypoint(b.mover, substep+1)
	sway := a.swing.Mul(toA.turn.Sub(fromA.turn).Abs()).Add(b.swing.Mul(toB.turn.Sub(fromB.turn).Abs()))
	casts := min(1+sway.Div(a.part.thickness.Add(b.part.thickness).Max(slop())).Floor(), mostCasts)
	pathA := toA.shift.Sub(fromA.shift).DivInt(casts)
	path := toB.shift.Sub(fromB.shift).DivInt(casts).Sub(pathA)

	var roomA, roomB, roomMet [mostCorners]corner
	for i := range casts {
		hullA := s.hullAt(a, fromA.toward(toA, fix.Ratio(i, casts)), &roomA)
		hullB := s.hullAt(b, fromB.toward(toB, fix.Ratio(i, casts)), &roomB)
		x, when, hit := separate(&hullA, &hullB), fix.Num{}, true
		if x.gap.Sign() > 0 {
			when, x, hit = cast(&hullA, &hullB, x, path, fix.Num{})
		}
		if hit {
			hullB = hullB.shifted(path.Mul(when), &roomMet)
			return x.surface(&hullA, &hullB).Add(pathA.Mul(when)), x.normal, true
		}
	}
	return point, normal, false
}

// hullAt returns a part's hull at a waypoint, with its corners in the room given.
func (s *Scratch) hullAt(x *proxy, at waypoint, room *[mostCorners]corner) hull {
	if x.swing.Sign() == 0 || at.turn.Sign() == 0 {
		return x.shifted(at.shift, room)
	}
	pose := s.movers[x.mover].poseAfter(&motion{shift: at.shift, turn: at.turn})
	return pose.placeAlone(x.part, room, s.world.corners)
}
