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
	swing  fix.Num // from its body's hub to its farthest corner
	sway   fix.Num // how far its body's turning may move its surface in the tick
	whirls bool    // it turns by so much in the tick that its corners' paths are far from straight
	leeway fix.Num // how far a bounce may take it off its drift, up to its own thickness

	sunk         fix.Num // the deepest that it may lie in the scenery
	nearObstacle bool
}

func (s *Scratch) placeParts() {
	w := s.world
	s.proxies, s.obstacles = resized(s.proxies, len(w.parts)), s.obstacles[:0]
	s.corners, s.turnedCorners = resized(s.corners, len(w.corners)), resized(s.turnedCorners, len(w.corners))
	for first := 0; first < len(w.parts); { // a body's parts lie together
		index := moverOf(w.parts[first].body)
		m := &s.movers[index]
		m.firstPart = int32(first)
		for ; first < len(w.parts) && moverOf(w.parts[first].body) == index; first++ {
			m.parts++
		}
		s.placeBody(index)
	}
}

func (s *Scratch) placeBody(index int32) {
	w, m := s.world, &s.movers[index]
	turn, turned := s.motions[index].spin.DivInt(2*sim.TicksPerSecond), m.pose
	if m.body.isWheel || m.body.rim.Mul(turn.Abs()).Less(hair()) {
		turn = fix.Num{}
	} else {
		turned = m.poseAfter(&motion{turn: turn})
	}
	for i := m.firstPart; i < m.firstPart+m.parts; i++ {
		p, x := &w.parts[i], &s.proxies[i]
		x.part, x.mover, x.sunk, x.nearObstacle = p, index, fix.Num{}, false
		x.swing, x.leeway = p.swing.Add(m.body.offHub()), roughLen(m.drift).Min(p.thickness)
		x.sway = x.swing.Mul(m.swivel.Abs().Min(fix.Int(2))) // no turn takes it farther than across
		x.whirls = x.sway.Greater(speculativeDistance()) && m.swivel.Abs().Greater(fix.Milli(100))
		x.hull = m.pose.placePart(p, s.corners, w.corners)
		x.bounds = x.hull.bounds().swept(m.drift).grown(speculativeDistance().Add(x.sway).Add(x.leeway))
		x.turned, x.turn = x.hull, turn
		if turn.Sign() != 0 {
			x.turned = turned.placePart(p, s.turnedCorners, w.corners)
		}
		if !m.isDynamic() && !p.sensor {
			s.obstacles = append(s.obstacles, i)
		}
	}
}

// placeAlone is placePart, with the corners in the room given.
func (p *pose) placeAlone(part *part, room *[mostCorners]corner, own []corner) hull {
	alone := *part
	alone.first = 0
	return p.placePart(&alone, room[:], own[part.first:])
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
