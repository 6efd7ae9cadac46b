package physics

import (
	"slices"

	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// search goes through the parts that a query may reach: the scenery's by its tree, and then every
// body's. The bodies have no tree, as the game may have moved any of them since the last step.
type search struct {
	world   *World
	scenery *Scenery
	way     corridor
	filter  Filter

	node, part int // the next of each
	parts      int // as it began, for the caller may add more
}

func (w *World) search(scenery *Scenery, probe *hull, motion fix.Vec2, filter Filter) search {
	box := probe.bounds().grown(slop())
	return search{world: w, scenery: scenery, filter: filter, parts: len(w.parts), way: corridor{box, box.swept(motion), motion.Unit().Perp()}}
}

// next returns a part and its hull, or nil at the end. A body's corners are placed in the room given.
func (s *search) next(except []sim.Handle, room *[mostCorners]corner) (*part, hull) {
	for s.scenery != nil && s.node < len(s.scenery.tree) {
		n := &s.scenery.tree[s.node]
		s.node++
		if !s.way.reaches(&n.bounds) {
			s.node += int(n.descendants)
		} else if p := &s.scenery.parts[n.part]; n.descendants == 0 && p.meets(s.filter) {
			return p, p.hull(s.scenery.corners)
		}
	}
	for w := s.world; s.part < s.parts; {
		p := &w.parts[s.part]
		s.part++
		b := w.bodies.Get(p.body)
		if b == nil {
			continue
		}
		around := bounds{b.Position, b.Position}.grown(b.reach.Add(roughLen(b.mass.centre)))
		if s.way.reaches(&around) && p.meets(s.filter) && !slices.Contains(except, p.body) {
			at := b.pose()
			return p, at.placeAlone(p, room, w.corners)
		}
	}
	return nil, hull{}
}

// corridor is the way that a box takes.
type corridor struct {
	start, whole bounds
	across       fix.Vec2
}

func (c *corridor) stopAt(motion fix.Vec2) { c.whole = c.start.swept(motion) }

func (c *corridor) reaches(b *bounds) bool {
	if !c.whole.overlaps(b) {
		return false
	}
	width := fix.Vec2{X: c.across.X.Abs(), Y: c.across.Y.Abs()}.Dot(c.start.size().Add(b.size()))
	return !c.across.Dot(b.centre().Sub(c.start.centre())).Abs().Greater(width.DivInt(2))
}
