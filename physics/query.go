package physics

import (
	"errors"
	"iter"
	"slices"

	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// Hit is a shape that a query has found.
type Hit struct {
	// Body is its body, or the zero handle for the scenery.
	Body   sim.Handle
	Tag    int32
	Sensor bool
	// Point is on its surface, and Normal points out of it there.
	Point, Normal fix.Vec2
	// Fraction is how much of its way a cast had gone, from 0 to 1.
	Fraction fix.Num
	// Depth is how far the two overlap, if they do. Moving the query's shape that far along Normal would part them.
	Depth fix.Num
}

// CastRay returns the first solid shape on the line from one point to another. It passes through
// any shape that it starts in, the back of a chain, what the filter ignores, and the bodies excepted.
func (w *World) CastRay(scenery *Scenery, from, to fix.Vec2, filter Filter, except ...sim.Handle) (Hit, bool) {
	q := query{hull: hull{corners: []corner{{point: from}}, centroid: from}, motion: to.Sub(from), filter: filter, except: except}
	return q.first(w, scenery, true)
}

// CastShape moves a circle, a capsule or a polygon along a motion, and returns the first solid shape in its way.
// One that it touches from the start is in the way only if the motion goes into it. It panics at a bad shape.
func (w *World) CastShape(scenery *Scenery, shape Shape, motion fix.Vec2, except ...sim.Handle) (Hit, bool) {
	var room [mostCorners]corner
	q := query{hull: shape.probe(&room), motion: motion, filter: shape.Filter, except: except}
	return q.first(w, scenery, false)
}

// Overlaps yields each shape that overlaps a circle, a capsule or a polygon, sensors included, and a chain once for each
// link that does. A circle of no radius is a point. The loop may add and remove bodies. It panics at a bad shape.
func (w *World) Overlaps(scenery *Scenery, shape Shape, except ...sim.Handle) iter.Seq[Hit] {
	return func(yield func(Hit) bool) { w.overlaps(scenery, &shape, except, yield) }
}

func (w *World) overlaps(scenery *Scenery, shape *Shape, except []sim.Handle, yield func(Hit) bool) {
	var room [mostCorners]corner
	q := query{hull: shape.probe(&room), filter: shape.Filter, except: except}
	q.search(w, scenery, func(p *part, h hull) bool {
		x := separate(&h, &q.hull)
		return x.gap.Sign() > 0 || yield(hitOn(p, &h, &q.hull, &x))
	})
}

// probe returns the hull of a query's shape.
func (s *Shape) probe(room *[mostCorners]corner) hull {
	err := s.check(2 * sceneryRange)
	if s.Kind.isChain() {
		err = errors.New("a query cannot use it")
	}
	if err != nil {
		panic(s.refusal(0, err))
	}
	h := s.hull(room)
	for _, c := range h.corners {
		h.centroid = h.centroid.Add(c.point)
	}
	h.centroid = h.centroid.DivInt(len(h.corners))
	return h
}

func hitOn(p *part, h, probe *hull, x *axis) Hit {
	return Hit{Body: p.body, Tag: p.tag, Sensor: p.sensor, Point: x.surface(h, probe), Normal: x.normal, Depth: x.gap.Neg().Max(fix.Num{})}
}

// query is a hull on its way through the world.
type query struct {
	hull
	motion fix.Vec2
	filter Filter
	except []sim.Handle
}

func (q *query) first(w *World, scenery *Scenery, isRay bool) (first Hit, found bool) {
	q.search(w, scenery, func(p *part, h hull) bool {
		if p.sensor || h.turnsItsBackOn(q.centroid) {
			return true
		}
		start := separate(&h, &q.hull)
		if isRay && start.gap.Less(hair().Neg()) {
			return true
		}
		fraction, x, hit := cast(&h, &q.hull, start, q.motion, fix.Num{})
		if !hit || found && !fraction.Less(first.Fraction) {
			return true
		}
		var room [mostCorners]corner
		met := q.shifted(q.motion.Mul(fraction), &room)
		first, found = hitOn(p, &h, &met, &x), true
		first.Fraction = fraction
		if first.Normal.Dot(q.motion).Sign() > 0 { // rounding has put a point behind a line
			first.Normal = first.Normal.Neg()
		}
		return true
	})
	return first, found
}

// search visits the parts that the query may reach, for as long as it is asked to go on. The
// scenery has its tree. The bodies have none, as they may have been moved since the last step.
func (q *query) search(w *World, scenery *Scenery, visit func(*part, hull) bool) {
	way := corridorOf(q.hull.bounds(), q.motion)
	for i := 0; scenery != nil && i < len(scenery.tree); i++ {
		n := &scenery.tree[i]
		if !way.reaches(&n.bounds) {
			i += int(n.descendants)
			continue
		}
		p := &scenery.parts[n.part]
		if n.descendants == 0 && p.meets(q.filter) && !visit(p, p.hull(scenery.corners)) {
			return
		}
	}

	for i := range len(w.parts) {
		p := &w.parts[i]
		b := w.bodies.Get(p.body)
		if b == nil {
			continue
		}
		around := bounds{b.Position, b.Position}.grown(b.reach.Add(roughLen(b.mass.centre)))
		if !way.reaches(&around) || !p.meets(q.filter) || slices.Contains(q.except, p.body) {
			continue
		}
		var room [mostCorners]corner
		at, placed := b.pose(), *p
		at.placeCorners(room[:p.count], w.corners[p.first:p.first+p.count])
		placed.first = 0
		if !visit(p, placed.hull(room[:])) {
			return
		}
	}
}

// corridor is the way that a box takes.
type corridor struct {
	bounds       bounds
	centre, size fix.Vec2 // of the box at the start
	across       fix.Vec2
}

func corridorOf(box bounds, motion fix.Vec2) corridor {
	box = box.grown(slop())
	return corridor{box.swept(motion), box.centre(), box.size(), motion.Unit().Perp()}
}

func (c *corridor) reaches(b *bounds) bool {
	if !c.bounds.overlaps(b) {
		return false
	}
	width := fix.Vec2{X: c.across.X.Abs(), Y: c.across.Y.Abs()}.Dot(c.size.Add(b.size()))
	return !c.across.Dot(b.centre().Sub(c.centre)).Abs().Greater(width.DivInt(2))
}
