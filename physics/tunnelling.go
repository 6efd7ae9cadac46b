package physics

import "example.com/downbeat/fix"

// stopTunnelling keeps the centroid of every dynamic shape on its own side of the scenery.
//
// Contacts see to that, unless a body is knocked off its foreseen path or crushed. Then it is held
// back where it would have sunk too far, with its velocity as it is, for the next tick's contact to deal with.
func (s *Scratch) stopTunnelling() {
	if s.scenery == nil {
		return
	}
	for i := range s.movers {
		m, v := &s.movers[i], &s.motions[i]
		if !m.awake || !m.isDynamic() {
			continue
		}
		// A part of a body that turns ends off the line that it was cast along, so the shorter motion is tried again.
		for try := 1; ; try++ {
			free := s.freeFraction(m, v)
			if free == fix.Int(1) {
				break
			}
			const mostTries = 4
			if try == mostTries || free.Sign() == 0 {
				v.shift, v.turn = fix.Vec2{}, fix.Num{}
				break
			}
			free = free.Sub(free.DivInt(64))
			v.shift, v.turn = v.shift.Mul(free), v.turn.Mul(free)
		}
	}
}

// freeFraction returns how much of its motion a body may make.
func (s *Scratch) freeFraction(m *mover, v *motion) fix.Num {
	free := fix.Int(1)
	for i := m.firstPart; i < m.firstPart+m.parts; i++ {
		x := &s.proxies[i]
		if x.part.sensor || len(x.neighbours) > 0 {
			continue
		}
		path := v.shift
		if !isZero(x.part.centroid.Sub(m.body.mass.centre)) {
			after := m.poseAfter(v)
			path = after.place(x.part.centroid).Sub(x.centroid)
		}
		if roughLen(path).Add(x.sunk.DivInt(2)).Greater(x.part.thickness.DivInt(4)) {
			free = free.Min(s.castCentroid(x, path))
		}
	}
	return free
}

// castCentroid returns the fraction of a path after which a part has sunk by a further quarter of its thickness, or by three in all.
func (s *Scratch) castCentroid(x *proxy, path fix.Vec2) fix.Num {
	free, quarter := fix.Int(1), x.part.thickness.DivInt(4)
	point := hull{corners: []corner{{point: x.centroid}}}
	reach := point.bounds().swept(path).grown(x.part.thickness)
	s.indexes = s.scenery.appendNear(s.indexes[:0], &reach)
	for _, i := range s.indexes {
		p := &s.scenery.parts[i]
		wall := p.hull(s.scenery.corners)
		if p.sensor || !p.meets(x.part.Filter) || wall.turnsItsBackOn(x.centroid) {
			continue
		}
		start := separate(&wall, &point)
		if start.gap.Sign() <= 0 { // it was put there, and must be let out
			continue
		}
		fraction, _, hit := cast(&wall, &point, start, path, start.gap.Sub(quarter).Clamp(quarter, quarter.MulInt(3)))
		if hit {
			free = free.Min(fraction)
		}
	}
	return free
}
