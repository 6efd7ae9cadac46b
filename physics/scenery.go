package physics

import (
	"cmp"
	"errors"
	"slices"

	"example.com/downbeat/sim"
)

// Scenery is the shapes that never move or change. It is plain data for a game's Setup,
// where it costs a rollback nothing, however large it is. The zero Scenery is empty, and so is nil.
type Scenery struct {
	geometry
	tree       []node
	hasSensors bool
	digest     uint64 // of where its shapes are, and what they stop
}

// node is one of a bounding volume hierarchy's. Each is followed by its descendants, so a search needs no stack.
type node struct {
	bounds      bounds
	part        int32 // of a leaf
	descendants uint32
}

// NewScenery returns the scenery of some shapes, or an error that names the first bad one.
func NewScenery(shapes ...Shape) (Scenery, error) {
	var s Scenery
	for i := range shapes {
		shape := &shapes[i]
		err := shape.check(sceneryRange)
		if err == nil && shape.Kind == CircleShape && shape.Radius.Sign() == 0 {
			err = errors.New("it has no radius")
		}
		if err != nil {
			return Scenery{}, shape.refusal(i, err)
		}
		s.add(shape, sim.Handle{})
	}
	leaves := make([]node, len(s.parts))
	for i := range s.parts {
		h := s.parts[i].hull(s.corners)
		leaves[i] = node{bounds: h.bounds(), part: int32(i)}
		s.absorb(&s.parts[i])
		s.hasSensors = s.hasSensors || s.parts[i].sensor
	}
	s.plant(leaves)
	return s, nil
}

func (s *Scenery) absorb(p *part) {
	stops := uint64(p.Category)<<32 | uint64(p.Ignores)
	if p.sensor {
		stops = ^stops
	}
	for _, c := range s.corners[p.first : p.first+p.count] {
		mixer := sim.NewRand(s.digest, stops, uint64(p.radius.Raw()), uint64(p.Friction.Raw()), uint64(c.point.X.Raw()), uint64(c.point.Y.Raw()))
		s.digest = mixer.Uint64()
	}
}

// identity tells a world that it is among other scenery, as it is when a save is loaded into a level that has been edited.
func (s *Scenery) identity() uint64 {
	if s == nil {
		return 0
	}
	return s.digest
}

// plant appends a tree of the leaves, which it halves across their longer side.
func (s *Scenery) plant(leaves []node) {
	if len(leaves) < 2 {
		s.tree = append(s.tree, leaves...)
		return
	}
	all := leaves[0].bounds
	centres := bounds{all.centre(), all.centre()}
	for _, leaf := range leaves {
		all = all.union(leaf.bounds)
		centres = centres.union(bounds{leaf.bounds.centre(), leaf.bounds.centre()})
	}
	place := func(leaf node) int64 {
		if centres.isTall() {
			return leaf.bounds.centre().Y.Raw()
		}
		return leaf.bounds.centre().X.Raw()
	}
	slices.SortFunc(leaves, func(a, b node) int { return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a.part, b.part)) })
	s.tree = append(s.tree, node{bounds: all, descendants: uint32(2*len(leaves) - 2)})
	s.plant(leaves[:len(leaves)/2])
	s.plant(leaves[len(leaves)/2:])
}

// Shapes returns a copy of the shapes, as for drawing. A polygon's corners come anticlockwise.
func (s *Scenery) Shapes() []Shape {
	if s == nil {
		return nil
	}
	return s.shapes(sim.Handle{})
}

// appendNear appends the indexes of the parts whose bounds overlap a box.
func (s *Scenery) appendNear(found []int32, box *bounds) []int32 {
	for i := 0; i < len(s.tree); i++ {
		switch n := &s.tree[i]; {
		case !n.bounds.overlaps(box):
			i += int(n.descendants)
		case n.descendants == 0:
			found = append(found, n.part)
		}
	}
	return found
}
