package physics

import (
	"errors"
	"fmt"

	"example.com/downbeat/fix"
)

// refusal names a shape by its place among those given with it, its kind and its tag.
func (s *Shape) refusal(index int, cause error) error {
	if s.Tag != 0 {
		return fmt.Errorf("physics: shape %d, a %v with the tag %d: %w", index, s.Kind, s.Tag, cause)
	}
	return fmt.Errorf("physics: shape %d, a %v: %w", index, s.Kind, cause)
}

// check holds a shape to the rules of its kind, and within a range of its origin, in metres.
func (s *Shape) check(within int) error {
	if err := s.checkCount(); err != nil {
		return err
	}
	for i, point := range s.Points {
		if !point.Within(fix.Int(within)) {
			return fmt.Errorf("point %d is over %d m from the origin", i, within)
		}
	}
	for i := range s.edges() {
		if s.edge(i).Within(fix.Ratio(1, 2000)) {
			return fmt.Errorf("points %d and %d are under a millimetre apart", i, (i+1)%len(s.Points))
		}
	}
	switch {
	case s.Kind.isChain() && s.Radius.Sign() != 0:
		return errors.New("it cannot have a radius")
	case !upTo(s.Radius, within):
		return fmt.Errorf("its radius is %v, and must be from 0 to %d", s.Radius, within)
	case !upTo(s.Density, greatestMass):
		return fmt.Errorf("its density is %v, and must be from 0 to %d", s.Density, greatestMass)
	case !upTo(s.Friction, 100):
		return fmt.Errorf("its friction is %v, and must be from 0 to 100", s.Friction)
	case !upTo(s.Restitution, 10):
		return fmt.Errorf("its restitution is %v, and must be from 0 to 10", s.Restitution)
	case s.Kind == PolygonShape:
		return s.checkConvex()
	}
	return nil
}

func upTo(n fix.Num, most int) bool { return n.Sign() >= 0 && !n.Greater(fix.Int(most)) }

func (s *Shape) checkCount() error {
	var needs string
	switch n := len(s.Points); {
	case s.Kind > LoopShape:
		return fmt.Errorf("its Kind is %d", uint8(s.Kind))
	case s.Kind == CircleShape && n != 1:
		needs = "1"
	case s.Kind == CapsuleShape && n != 2:
		needs = "2"
	case s.Kind == PolygonShape && (n < 3 || n > mostCorners):
		needs = fmt.Sprint("from 3 to ", mostCorners)
	case s.Kind == ChainShape && n < 2:
		needs = "at least 2"
	case s.Kind == LoopShape && n < 3:
		needs = "at least 3"
	default:
		return nil
	}
	return fmt.Errorf("its points number %d, and it needs %s", len(s.Points), needs)
}

// checkConvex wants every corner on the inner side of every edge. Turning the same way at each would let a star pass.
func (s *Shape) checkConvex() error {
	n, winding := len(s.Points), s.winding()
	for ahead := 2; ahead < n; ahead++ {
		for i, from := range s.Points {
			inward := s.edge(i).Unit().Cross(s.Points[(i+ahead)%n].Sub(from)).MulInt(winding)
			switch {
			case inward.Greater(fix.Ratio(1, 100_000)):
			case ahead > 2:
				return errors.New("it crosses itself")
			case inward.Less(fix.Ratio(-1, 100_000)):
				return fmt.Errorf("it is not convex at point %d", (i+1)%n)
			default:
				return fmt.Errorf("point %d is in line with its neighbours", (i+1)%n)
			}
		}
	}
	return nil
}

// winding is -1 if the points run clockwise, and otherwise 1.
func (s *Shape) winding() int {
	var area fix.Num // a sixteenth of it, so that no order of points overflows
	for i := 2; i < len(s.Points); i++ {
		area = area.Add(s.Points[i-1].Sub(s.Points[0]).DivInt(32).Cross(s.Points[i].Sub(s.Points[0])))
	}
	if area.Sign() < 0 {
		return -1
	}
	return 1
}
