package schema

import "unsafe"

// Clone returns a deep copy in new memory, with nothing that the canonical bytes
// leave out: no slice has spare capacity, and an empty one is nil. For a copy that
// does not allocate, see [Buffers].
func (s *Of[T]) Clone(value *T) *T {
	clone := *value
	s.plan.detach(unsafe.Pointer(&clone), 1)
	return &clone
}

// detach moves the slices of count values to new memory.
func (p *plan) detach(first unsafe.Pointer, count int) {
	for _, slot := range p.slices {
		for i := range count {
			header := unsafe.Add(p.index(first, i), slot.offset)
			slot.reallocate(header, Tight)
			run, _ := slot.open(header)
			slot.element.detach(run.data, run.len)
		}
	}
}

// Tight is the spare capacity of a slice that has none, and is nil if it is empty.
const Tight = -1

func (s *slicePlan) reallocate(header unsafe.Pointer, spare int) {
	run, overflow := s.open(header)
	length := run.len + len(overflow)
	if length == 0 && spare == Tight {
		s.set(header, sliceHeader{})
		return
	}
	capacity := length + max(spare, 0)
	s.moveTo(header, s.allocate(capacity), capacity)
}

// moveTo copies a slice's elements to an array, and points the slice at that.
func (s *slicePlan) moveTo(header, array unsafe.Pointer, capacity int) {
	run, overflow := s.open(header)
	s.element.assign(array, run.data, run.len)
	for i, element := range overflow {
		s.element.assign(s.element.index(array, run.len+i), element, 1)
	}
	s.set(header, sliceHeader{array, run.len + len(overflow), capacity})
}

// assign copies count values as Go's assignment would, so their slices are shared.
// Pointers are copied as pointers, for the garbage collector to see.
func (p *plan) assign(dst, src unsafe.Pointer, count int) {
	if p.flat {
		copy(bytesAt(dst, count*int(p.size)), bytesAt(src, count*int(p.size)))
		return
	}
	for i := range uintptr(count) {
		for j := range p.parts {
			part := &p.parts[j]
			offset := i*p.size + part.offset
			to, from := unsafe.Add(dst, offset), unsafe.Add(src, offset)
			switch {
			case part.kind == bytesPart:
				copy(bytesAt(to, part.count), bytesAt(from, part.count))
			case part.kind == stringPart:
				*(*string)(to) = *(*string)(from)
			case part.kind == arrayPart:
				part.element.assign(to, from, part.count)
			case part.slice.stable:
				*(*stableHeader)(to) = *(*stableHeader)(from)
			default:
				*(*sliceHeader)(to) = *(*sliceHeader)(from)
			}
		}
	}
}
