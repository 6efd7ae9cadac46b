package shape

import "unsafe"

// Copy makes dst a deep copy of src in new memory, with nothing that the canonical
// bytes leave out: no slice has spare capacity, and an empty one is nil. The two
// may be the same. For a copy that does not allocate, see [Buffers].
func (s *Of[T]) Copy(dst, src *T) {
	*dst = *src
	s.Reallocate(dst, func(string, int) int { return Tight })
}

// Tight is the spare capacity of a slice that has none, and is nil if it is empty.
const Tight = -1

// Reallocate moves each of the value's slices to new memory, with the spare capacity
// that a function chooses by its path, such as ".Teams[].Members", and its length.
func (s *Of[T]) Reallocate(value *T, spare func(path string, length int) int) {
	s.plan.reallocate(unsafe.Pointer(value), 1, "", spare)
}

func (p *plan) reallocate(first unsafe.Pointer, count int, path string, spare func(string, int) int) {
	for _, slot := range p.slices {
		slotPath := path + slot.path
		for i := range count {
			slot.reallocate(unsafe.Add(p.index(first, i), slot.offset), slotPath, spare)
		}
	}
}

func (s *slicePlan) reallocate(at unsafe.Pointer, path string, spare func(string, int) int) {
	run, overflow := s.open(at)
	length := run.len + len(overflow)
	room := spare(path, length)
	if length == 0 && room == Tight {
		s.set(at, sliceHeader{})
		return
	}
	capacity := length + max(room, 0)
	data := s.allocate(capacity)
	s.gather(data, run, overflow)
	s.set(at, sliceHeader{data, length, capacity})
	s.element.reallocate(data, length, path+"[]", spare)
}

// gather assigns a slice's elements to those that lie side by side from dst.
func (s *slicePlan) gather(dst unsafe.Pointer, run sliceHeader, overflow []unsafe.Pointer) {
	s.element.assign(dst, run.data, run.len)
	for i, element := range overflow {
		s.element.assign(s.element.index(dst, run.len+i), element, 1)
	}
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

// clear zeroes count values that lie side by side.
func (p *plan) clear(first unsafe.Pointer, count int) {
	if p.flat {
		clear(bytesAt(first, count*int(p.size)))
		return
	}
	for i := range count {
		p.assign(p.index(first, i), p.zero, 1)
	}
}
