package physics

import "example.com/downbeat/fix"

// stopTunnelling keeps the centroid of every dynamic shape on its own side of whatever cannot give way.
//
// Contacts see to that, unless a body is knocked off its foreseen path or crushed. Then it is held
// back where it would have sunk too far, with its velocity as it is, for the next tick's contact to deal with.
func (s *Scratch) stopTunnelling() {
	for i := range s.movers {
		m, v := &s.movers[i], &s.motions[i]
		if !m.awake || !m.isDynamic() {
			continue
		}
		before := v.shift
		if len(s.obstacles) > 0 {
			s.keepOffObstacles(m, v)
		}
		if s.scenery != nil { // last, so that it wins where the two disagree
			s.keepOffScenery(m, v)
		}
		m.heldBack = !isZero(v.shift.Sub(before))
	}
}

// pathOf returns how a motion moves a part's centroid.
func (m *mover) pathOf(x *proxy, v *motion) fix.Vec2 {
	if isZero(x.part.centroid.Sub(m.body.mass.centre)) {
		return v.shift
	}
	after := m.poseAfter(v)
	return after.place(x.part.centroid).Sub(x.centroid)
}

func (x *proxy) hasInside() bool { return !x.part.sensor && len(x.neighbours) == 0 }

// keepOffScenery cuts a motion short. A part of a body that turns ends off the line that it was cast along, so it tries again.
func (s *Scratch) keepOffScenery(m *mover, v *motion) {
	const mostTries = 4
	for range mostTries {
		free := fix.Int(1)
		for i := range m.parts {
			x := &s.proxies[m.firstPart+i]
			if path := m.pathOf(x, v); x.hasInside() && roughLen(path).Add(x.sunk.DivInt(2)).Greater(x.part.thickness.DivInt(4)) {
				free = free.Min(s.freeOfScenery(x, path))
			}
		}
		if free == fix.Int(1) {
			return
		}
		v.shift, v.turn = v.shift.Mul(free), v.turn.Mul(free)
	}
	v.shift, v.turn = fix.Vec2{}, fix.Num{}
}

// freeOfScenery returns how much of a path a part may go.
func (s *Scratch) freeOfScenery(x *proxy, path fix.Vec2) fix.Num {
	free, reach := fix.Int(1), x.reachAlong(path)
	s.indexes = s.scenery.appendNear(s.indexes[:0], &reach)
	for _, i := range s.indexes {
		if p := &s.scenery.parts[i]; !p.sensor && p.meets(x.part.Filter) {
			wall := p.hull(s.scenery.corners)
			free = free.Min(freeOf(&wall, x.centroid, path, x.part.thickness))
		}
	}
	return free
}

func (x *proxy) reachAlong(path fix.Vec2) bounds {
	return bounds{x.centroid, x.centroid}.swept(path).grown(x.part.thickness)
}

// keepOffObstacles does the same for static and kinematic bodies. Those may have moved too, and then take the body with them.
func (s *Scratch) keepOffObstacles(m *mover, v *motion) {
	for i := range m.parts {
		x := &s.proxies[m.firstPart+i]
		path := m.pathOf(x, v)
		if !x.hasInside() || !x.nearObstacle && !roughLen(path.Sub(m.drift)).Greater(x.part.thickness.DivInt(4)) {
			continue
		}
		reach := x.reachAlong(path)
		for _, j := range s.obstacles {
			if wall := &s.proxies[j]; wall.bounds.overlaps(&reach) && s.mayMeet(x, wall) {
				allowed := s.pathBeside(wall, x, path)
				v.shift, path = v.shift.Add(allowed.Sub(path)), allowed
			}
		}
	}
}

// pathBeside returns where a part may go, in place of a path that the wall would have crossed.
func (s *Scratch) pathBeside(wall, x *proxy, path fix.Vec2) fix.Vec2 {
	hub, moved := s.movers[wall.mover].centre, &s.motions[wall.mover]
	// The path is followed as the wall sees it. That bends as the wall turns, so it is cut into chords of a quarter of a radian.
	from, chords := x.centroid, 1+moved.turn.Abs().Min(fix.Int(1)).MulInt(4).Floor()
	for i := 1; i <= chords; i++ {
		offset := x.centroid.Sub(hub).Add(path.Sub(moved.shift).MulInt(i).DivInt(chords))
		to := hub.Add(turned(offset, moved.turn.MulInt(-i).DivInt(chords)))
		if free := freeOf(&wall.hull, from, to.Sub(from), x.part.thickness); free.Less(fix.Int(1)) {
			held := from.Lerp(to, free).Sub(hub)
			return hub.Add(moved.shift).Add(turned(held, moved.turn)).Sub(x.centroid)
		}
		from = to
	}
	return path
}

// freeOf returns how much of a path a centroid may go before its part has
// sunk into a wall by a further quarter of its thickness, or by three in all.
func freeOf(wall *hull, from, path fix.Vec2, thickness fix.Num) fix.Num {
	point, quarter := hull{corners: []corner{{point: from}}}, thickness.DivInt(4)
	start := separate(wall, &point)
	if wall.turnsItsBackOn(from) || start.gap.Sign() <= 0 { // it was put there, and must be let out
		return fix.Int(1)
	}
	fraction, _, hit := cast(wall, &point, start, path, start.gap.Sub(quarter).Clamp(quarter, quarter.MulInt(3)))
	if !hit {
		return fix.Int(1)
	}
	return fraction.Sub(fraction.DivInt(64)) // short of it, so that the same cast would then miss
}
