package physics

import (
	"errors"
	"iter"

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
	point := hull{corners: []corner{{point: from}}, centroid: from}
	return w.search(scenery, &point, to.Sub(from), filter).first(&point, to.Sub(from), except, true)
}

// CastShape moves a circle, a capsule or a polygon along a motion, and returns the first solid shape in its way.
// What it would only scrape, by under 5 mm, is not in its way: so it can be cast along the floor that it rests on. It panics at a bad shape.
func (w *World) CastShape(scenery *Scenery, shape Shape, motion fix.Vec2, except ...sim.Handle) (Hit, bool) {
	var room [mostCorners]corner
	probe := shape.probe(&room)
	return w.search(scenery, &probe, motion, shape.Filter).first(&probe, motion, except, false)
}

// Overlaps yields each shape that overlaps a circle, a capsule or a polygon, sensors included, and
// a chain once for each link that does. A circle of no radius is a point. It panics at a bad shape.
// The loop may remove bodies, and add ones that it will not meet.
func (w *World) Overlaps(scenery *Scenery, shape Shape, except ...sim.Handle) iter.Seq[Hit] {
	return func(yield func(Hit) bool) { w.overlaps(scenery, shape, except, yield) }
}

func (w *World) overlaps(scenery *Scenery, shape Shape, except []sim.Handle, yield func(Hit) bool) {
	var own, room [mostCorners]corner
	probe := shape.probe(&own)
	s := w.search(scenery, &probe, fix.Vec2{}, shape.Filter)
	for p, h := s.next(except, &room); p != nil; p, h = s.next(except, &room) {
		if x := separate(&h, &probe); x.gap.Sign() <= 0 && !yield(hitOn(p, &h, &probe, &x)) {
			return
		}
	}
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

// first casts a probe at all that a search finds.
func (s search) first(probe *hull, motion fix.Vec2, except []sim.Handle, isRay bool) (first Hit, found bool) {
	var room, moved [mostCorners]corner
	for p, h := s.next(except, &room); p != nil; p, h = s.next(except, &room) {
		if p.sensor || h.turnsItsBackOn(probe.centroid) {
			continue
		}
		start := separate(&h, probe)
		if isRay && start.gap.Less(hair().Neg()) {
			continue
		}
		fraction, x, hit := cast(&h, probe, start, motion, fix.Num{})
		if !hit || found && !fraction.Less(first.Fraction) || onlyScrapes(&h, probe, start, motion) {
			continue
		}
		met := probe.shifted(motion.Mul(fraction), &moved)
		first, found = hitOn(p, &h, &met, &x), true
		first.Fraction = fraction
		if len(h.neighbours) > 0 && !h.faces(first.Normal) { // it has met the end of a link, which the next one covers
			first.Normal = h.corners[0].normal
		}
		if first.Normal.Dot(motion).Sign() > 0 { // rounding has put a point behind a line
			first.Normal = first.Normal.Neg()
		}
		s.way.stopAt(motion.Mul(fraction))
	}
	return first, found
}

// onlyScrapes reports whether a probe would go no deeper than slop, even a metre past its motion's end.
// A resting body lies a little way into its floor, and so into the side of the next piece of that.
func onlyScrapes(h, probe *hull, start axis, motion fix.Vec2) bool {
	skin := slop().Min(probe.thickness(probe.centroid).DivInt(2))
	if skin.Less(hair()) {
		return false
	}
	_, _, hit := cast(h, probe, start, motion.Add(unit(motion)), start.gap.Sub(skin.DivInt(5)).Min(skin.Neg()))
	return !hit
}
