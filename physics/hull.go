package physics

import "example.com/downbeat/fix"

// hull is a part in place: all that lies within a radius of a convex core.
type hull struct {
	corners    []corner
	neighbours []corner // only of a link: its corners again, with the normals of the links that meet it there
	radius     fix.Num
	centroid   fix.Vec2
}

// next returns the index of the corner after i.
func (h *hull) next(i int) int {
	if i+1 == len(h.corners) {
		return 0
	}
	return i + 1
}

// shifted returns the hull moved by an offset, with its corners in the room given.
func (h *hull) shifted(offset fix.Vec2, room *[mostCorners]corner) hull {
	moved := hull{corners: room[:len(h.corners)], neighbours: h.neighbours, radius: h.radius, centroid: h.centroid.Add(offset)}
	for i, c := range h.corners {
		room[i] = corner{c.point.Add(offset), c.normal}
	}
	return moved
}

// lowest returns how far along a direction the core begins.
func (h *hull) lowest(direction fix.Vec2) fix.Num {
	height := direction.Dot(h.corners[0].point)
	for _, c := range h.corners[1:] {
		height = height.Min(direction.Dot(c.point))
	}
	return height
}

// turnsItsBackOn reports whether the hull is a link, and the point is behind it.
func (h *hull) turnsItsBackOn(point fix.Vec2) bool {
	return len(h.neighbours) > 0 && h.corners[0].normal.Dot(point.Sub(h.corners[0].point)).Sign() < 0
}

// thickness is the distance from a point in the core to the nearest of the surface.
func (h *hull) thickness(from fix.Vec2) fix.Num {
	least := h.corners[0].normal.Dot(h.corners[0].point.Sub(from))
	for _, c := range h.corners[1:] {
		least = least.Min(c.normal.Dot(c.point.Sub(from)))
	}
	return least.Add(h.radius)
}

// farthest is the distance from a point to the farthest corner of the core.
func (h *hull) farthest(from fix.Vec2) (most fix.Num) {
	for _, c := range h.corners {
		most = most.Max(c.point.Sub(from).Len())
	}
	return most
}

func (h *hull) bounds() bounds {
	b := bounds{h.corners[0].point, h.corners[0].point}
	for _, c := range h.corners[1:] {
		b = b.union(bounds{c.point, c.point})
	}
	return b.grown(h.radius)
}

// pose is where a body's origin is, and the cosine and sine of its angle.
type pose struct{ origin, heading fix.Vec2 }

func (p *pose) place(local fix.Vec2) fix.Vec2 {
	if isZero(local) {
		return p.origin
	}
	return p.origin.Add(rotated(local, p.heading))
}

// placeCorners writes where a body's corners are in the world.
func (p *pose) placeCorners(placed, local []corner) {
	if len(local) == 1 { // a circle has no normal
		placed[0] = corner{point: p.place(local[0].point)}
		return
	}
	for i, c := range local {
		placed[i] = corner{p.origin.Add(rotated(c.point, p.heading)), rotated(c.normal, p.heading)}
	}
}
