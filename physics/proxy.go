package physics

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// proxy is a part as this tick finds it.
type proxy struct {
	hull
	part  *part
	mover int32

	// turned is its hull after the turn that half a tick of its body's spin gives.
	turned hull
	turn   fix.Num

	bounds bounds  // of all that it may reach in the tick
	sway   fix.Num // how far its body's turning may move its surface in the tick
	leeway fix.Num // how far a bounce may take it off its drift, up to its own thickness
	sunk   fix.Num // the deepest that it may lie in the scenery
}

func (s *Scratch) placeParts() {
	w := s.world
	s.proxies = resized(s.proxies, len(w.parts))
	s.corners, s.turnedCorners = resized(s.corners, len(w.corners)), resized(s.turnedCorners, len(w.corners))
	var turned pose
	for i := range w.parts {
		p, x := &w.parts[i], &s.proxies[i]
		x.part, x.mover = p, moverOf(p.body)
		m := &s.movers[x.mover]
		x.sway, x.leeway, x.sunk = p.swing.Add(m.body.offHub()).Mul(m.swivel), roughLen(m.drift).Min(p.thickness), fix.Num{}
		x.hull = m.pose.placePart(p, s.corners, w.corners)
		x.bounds = x.hull.bounds().swept(m.drift).grown(speculativeDistance().Add(x.sway).Add(x.leeway))

		x.turned, x.turn = x.hull, s.motions[x.mover].spin.DivInt(2*sim.TicksPerSecond)
		if m.body.isWheel || m.body.reach.Mul(x.turn.Abs()).Less(hair()) {
			x.turn = fix.Num{}
		} else {
			if m.parts == 0 { // a body's parts lie together
				turned = m.poseAfter(&motion{turn: x.turn})
			}
			x.turned = turned.placePart(p, s.turnedCorners, w.corners)
		}
		if m.parts == 0 {
			m.firstPart = int32(i)
		}
		m.parts++
	}
}

// placePart returns a part's hull in the world, and writes its corners at the same indexes as its own have.
func (p *pose) placePart(part *part, placed, own []corner) hull {
	p.placeCorners(placed[part.first:part.first+part.count], own[part.first:part.first+part.count])
	h := part.hull(placed)
	h.centroid = p.place(part.centroid)
	return h
}

// proxyOf returns that of either half of a pair. The scenery's are made when they are needed, in the room given.
func (s *Scratch) proxyOf(index int32, room *proxy) *proxy {
	if index < inScenery {
		return &s.proxies[index]
	}
	room.part = &s.scenery.parts[index-inScenery]
	room.hull = room.part.hull(s.scenery.corners)
	room.turned = room.hull
	return room
}
