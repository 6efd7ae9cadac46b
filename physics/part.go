package physics

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// part is a convex piece of a shape: all of it, or one link of a chain.
type part struct {
	Material
	Filter
	body   sim.Handle // zero in scenery
	tag    int32
	kind   ShapeKind
	sensor bool
	link   int32 // its place in its chain
	// face is the link that stands for it in a contact. A chain is one face as far as
	// a sharp inside corner, so that a floor and its wall are met one by one.
	face int32

	first, count int32 // of its corners
	radius       fix.Num
	centroid     fix.Vec2
	thickness    fix.Num // from the centroid to the nearest of the surface
	swing        fix.Num // from the body's centre of mass to the farthest corner
}

// corner is one of a convex core's, anticlockwise, with the outward normal of the edge that follows it.
// A circle's core has one corner, and a capsule's two. A link has two, and then the same two again
// with the normals of the links before and after it.
type corner struct{ point, normal fix.Vec2 }

// geometry holds parts in the order of their making, and their corners side by side, so that a copy is quick.
type geometry struct {
	parts   []part
	corners []corner
}

// hull returns the part as it lies among some corners: its own, or those of this tick.
func (p *part) hull(corners []corner) hull {
	h := hull{corners: corners[p.first : p.first+p.count], radius: p.radius, centroid: p.centroid}
	if p.kind.isChain() {
		h.corners, h.neighbours = h.corners[:2], h.corners[2:]
	}
	return h
}

// add takes a shape that has been checked.
func (g *geometry) add(s *Shape, body sim.Handle) {
	p := part{Material: s.Material, Filter: s.Filter, body: body, tag: s.Tag, kind: s.Kind, sensor: s.Sensor, radius: s.Radius}
	if !s.Kind.isChain() {
		var room [mostCorners]corner
		h := s.hull(&room)
		p.centroid = h.measure().centre
		p.thickness = h.thickness(p.centroid)
		g.addPart(p, h.corners...)
		return
	}
	for i := range s.edges() {
		// The open side is the left, and a core's outside is the right, so a link runs backwards.
		from, to, along := s.Points[(i+1)%len(s.Points)], s.Points[i], unit(s.edge(i))
		before, after := unit(s.edge(i+1)).Perp(), unit(s.edge(i-1)).Perp()
		if s.Kind == ChainShape && i == s.edges()-1 {
			before = along // a loose end is a square corner
		}
		if s.Kind == ChainShape && i == 0 {
			after = along.Neg()
		}
		p.link, p.centroid = int32(i), from.Add(to).DivInt(2)
		if s.turnsSharplyIn(i) {
			p.face = p.link
		}
		g.addPart(p, corner{from, along.Perp()}, corner{to, along.Perp().Neg()}, corner{from, before}, corner{to, after})
	}
	if s.Kind == LoopShape && !s.turnsSharplyIn(0) { // its last face runs on into its first
		for i := len(g.parts) - 1; p.face > 0 && g.parts[i].face == p.face; i-- {
			g.parts[i].face = 0
		}
	}
}

// turnsSharplyIn reports whether a chain turns toward its open side by over 30° at a point. A sensor is all one face.
func (s *Shape) turnsSharplyIn(point int) bool {
	from, to := unit(s.edge(point-1)), unit(s.edge(point))
	return !s.Sensor && from.Cross(to).Sign() > 0 && from.Dot(to).Less(fix.Milli(865))
}

func (g *geometry) addPart(p part, corners ...corner) {
	p.first, p.count = int32(len(g.corners)), int32(len(corners))
	g.parts, g.corners = append(g.parts, p), append(g.corners, corners...)
}

// hull returns a shape that is no chain, with its corners in the room given and no centroid.
func (s *Shape) hull(room *[mostCorners]corner) hull {
	n, winding := len(s.Points), s.winding()
	for i := range n {
		room[i] = corner{point: s.Points[(n+winding*i)%n]}
	}
	for i := range s.edges() {
		room[i].normal = unit(room[i].point.Sub(room[(i+1)%n].point)).Perp()
	}
	return hull{corners: room[:n], radius: s.Radius}
}

// shapes puts a body's parts together again.
func (g *geometry) shapes(body sim.Handle) (shapes []Shape) {
	for i := range g.parts {
		p := &g.parts[i]
		if p.body != body {
			continue
		}
		if p.link == 0 {
			shapes = append(shapes, Shape{Kind: p.kind, Radius: p.radius, Material: p.Material, Filter: p.Filter, Sensor: p.sensor, Tag: p.tag})
		}
		s, corners := &shapes[len(shapes)-1], p.hull(g.corners).corners
		switch {
		case p.kind == ChainShape && p.link == 0:
			s.Points = append(s.Points, corners[1].point, corners[0].point)
		case p.kind == ChainShape:
			s.Points = append(s.Points, corners[0].point)
		case p.kind == LoopShape:
			s.Points = append(s.Points, corners[1].point)
		default:
			for _, c := range corners {
				s.Points = append(s.Points, c.point)
			}
		}
	}
	return shapes
}
