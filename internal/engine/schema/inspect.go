package schema

import "unsafe"

// Slice describes how one slice or [Stable] of a value lies in memory.
type Slice struct {
	// Path leaves out the indexes, as in ".Teams[].Members".
	Path                   string
	Len, Cap, ElementBytes int
	// Outdated says that it is a Stable which has been changed through a copy.
	Outdated bool
}

// Inspect calls visit for each of the value's slices, at any depth.
func (s *Of[T]) Inspect(value *T, visit func(Slice)) {
	s.plan.walk(unsafe.Pointer(value), 1, "", func(field *slicePlan, header unsafe.Pointer, path string) {
		visit(field.inspect(header, path))
	})
}

// Reallocate moves each of the value's slices to new memory, with the spare capacity
// that a function chooses, which may be [Tight].
func (s *Of[T]) Reallocate(value *T, spare func(Slice) int) {
	s.plan.walk(unsafe.Pointer(value), 1, "", func(field *slicePlan, header unsafe.Pointer, path string) {
		field.reallocate(header, spare(field.inspect(header, path)))
		if field.stable {
			(*stableHeader)(header).edits.byAnyCopy = new(uint32)
		}
	})
}

func (s *slicePlan) inspect(header unsafe.Pointer, path string) Slice {
	run, overflow := s.open(header)
	return Slice{
		Path: path, Len: run.len + len(overflow), Cap: run.cap + cap(overflow), ElementBytes: s.elementBytes(),
		Outdated: s.stable && (*stableHeader)(header).edits.missedAny(),
	}
}

// walk visits each slice of count values, and then those in its elements. A visit may move the slice.
func (p *plan) walk(
	first unsafe.Pointer, count int, path string, visit func(field *slicePlan, header unsafe.Pointer, path string),
) {
	for _, slot := range p.slices {
		slotPath := path + slot.path
		for i := range count {
			header := unsafe.Add(p.index(first, i), slot.offset)
			visit(slot.slicePlan, header, slotPath)
			if len(slot.element.slices) == 0 {
				continue
			}
			run, overflow := slot.open(header)
			slot.element.walk(run.data, run.len, slotPath+"[]", visit)
			for _, element := range overflow {
				slot.element.walk(element, 1, slotPath+"[]", visit)
			}
		}
	}
}
