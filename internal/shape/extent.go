package shape

import (
	"cmp"
	"slices"
	"unsafe"
)

// Extent is the memory that a value takes, with its slices. The zero Extent is none.
type Extent struct{ spans []span } // by address

type span struct {
	start unsafe.Pointer
	size  uintptr
}

// Extent returns that of a value which [Of.Copy] has made, and which will not change.
func (s *Of[T]) Extent(value *T) Extent {
	spans := s.plan.spans(nil, unsafe.Pointer(value), 1)
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(uintptr(a.start), uintptr(b.start)) })
	return Extent{spans}
}

func (p *plan) spans(spans []span, first unsafe.Pointer, count int) []span {
	if count == 0 || p.size == 0 {
		return spans
	}
	spans = append(spans, span{first, uintptr(count) * p.size})
	for _, slot := range p.slices {
		for i := range count {
			run, _ := slot.open(unsafe.Add(p.index(first, i), slot.offset))
			spans = slot.element.spans(spans, run.data, run.len)
		}
	}
	return spans
}

func (e Extent) holds(at unsafe.Pointer) bool {
	_, found := slices.BinarySearchFunc(e.spans, uintptr(at), func(s span, at uintptr) int {
		if at-uintptr(s.start) < s.size {
			return 0
		}
		return cmp.Compare(uintptr(s.start), at)
	})
	return found
}
