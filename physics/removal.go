package physics

// gone is the pair of a contact whose body was removed.
const gone pair = -1

// forgetRemoved closes the gaps that removed bodies have left among the parts, and renumbers what refers to those.
// Doing it here makes Remove quick, and safe in a loop over the contacts.
func (s *Scratch) forgetRemoved() {
	w := s.world
	if !w.hasRemovals {
		return
	}
	w.hasRemovals = false

	s.indexes = s.indexes[:0]
	parts, corners := w.parts[:0], w.corners[:0]
	for _, p := range w.parts {
		if w.bodies.Get(p.body) == nil {
			s.indexes = append(s.indexes, -1)
			continue
		}
		s.indexes = append(s.indexes, int32(len(parts)))
		own := w.corners[p.first : p.first+p.count]
		p.first = int32(len(corners))
		parts, corners = append(parts, p), append(corners, own...)
	}
	w.parts, w.corners = parts, corners

	kept := w.warmStarts[:0]
	for _, start := range w.warmStarts {
		start.pair = s.renumbered(start.pair)
		if start.pair != gone {
			kept = append(kept, start)
		}
	}
	w.warmStarts = kept

	for i := range w.contacts {
		c := &w.contacts[i]
		if c.Phase == Ended {
			continue
		}
		c.pair = s.renumbered(c.pair)
		if c.pair == gone && !c.Sensor {
			w.wake(c.A)
			w.wake(c.B)
		}
	}
	for handle, j := range w.joints.All() {
		if !w.has(j.a) || !w.has(j.b) {
			w.RemoveJoint(handle)
		}
	}
}

func (s *Scratch) renumbered(old pair) pair {
	a, b := old.split()
	a = s.indexes[a]
	if b < inScenery {
		b = s.indexes[b]
	}
	if a < 0 || b < 0 {
		return gone
	}
	return pairOf(a, b)
}
