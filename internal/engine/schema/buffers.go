package schema

import (
	"sort"
	"unsafe"
)

// Buffers owns the memory behind the slices of one value. A slice's header may have
// been pointed at anything, so nothing is written through one that has strayed.
//
// After Copy or Settle the value is settled:
//
//   - Each slice lies in the buffers, and shares nothing.
//   - Its spare capacity is zero values, unless it is a [Stable], which never shows them.
//   - A slice that had no capacity is nil, and any other is not.
//
// The buffers follow the value's size, and allocate only when that has changed
// by much. Memory that goes unused is released after a few periods of [periodCalls].
type Buffers[T any] struct{ store }

// NewBuffers returns the buffers for one value, which must be given to each call.
func (s *Of[T]) NewBuffers() Buffers[T] { return Buffers[T]{newStore(s.plan)} }

// Copy makes the value a deep copy of src, which must not use these buffers unless it is the value.
func (b *Buffers[T]) Copy(value, src *T) {
	*value = *src
	b.settle(unsafe.Pointer(value), afterCopy)
}

// Settle moves the value's slices back to the buffers, and changes none of their
// elements. It leaves room for each to grow again as it lately has.
func (b *Buffers[T]) Settle(value *T) { b.settle(unsafe.Pointer(value), afterChange) }

// occasion says why slices may have strayed. Those of a copy have not grown, whatever their lengths.
type occasion uint8

const (
	afterChange occasion = iota
	afterCopy
)

// store is [Buffers] without its type parameter.
type store struct {
	plan   *plan
	arenas []arena // for each of the plan's sliceFields
	// valueBytes is the most that the value has lately held, with its slices.
	valueBytes int
	calls      int // in this period
}

func newStore(p *plan) store {
	s := store{plan: p, arenas: make([]arena, len(p.sliceFields))}
	for i, field := range p.sliceFields {
		s.arenas[i] = arena{slicePlan: field, leastRoom: max(leastRoomBytes/field.elementBytes(), 1)}
	}
	return s
}

func (s *store) settle(value unsafe.Pointer, why occasion) {
	if len(s.arenas) == 0 {
		return
	}
	s.survey(s.plan, value, 1, why)

	anyMoving := false
	for i := range s.arenas {
		s.arenas[i].layOut()
		anyMoving = anyMoving || s.arenas[i].moving
	}
	if anyMoving {
		s.move(s.plan, value, 1)
	}

	// A stray may have lain in any arena, so none is wiped until all have been read.
	s.valueBytes = int(s.plan.size)
	for i := range s.arenas {
		s.arenas[i].wipe()
		s.valueBytes += s.arenas[i].heldBytes()
	}

	s.calls++
	if s.calls == periodCalls {
		s.calls = 0
		for i := range s.arenas {
			s.arenas[i].endPeriod()
		}
	}
}

// survey shows each slice of count values to its arena. It writes to none of them.
func (s *store) survey(p *plan, first unsafe.Pointer, count int, why occasion) {
	for i := range count {
		for _, slot := range p.slices {
			run, overflow := slot.open(unsafe.Add(p.index(first, i), slot.offset))
			a := &s.arenas[slot.id]
			at := a.nextPlace()
			if why == afterChange && !at.holds(run, overflow) {
				s.learnFromStray(a, at, run, len(overflow))
			}
			a.admit(at, run, overflow)

			if len(slot.element.slices) > 0 {
				s.survey(slot.element, run.data, run.len, why)
				for _, element := range overflow {
					s.survey(slot.element, element, 1, why)
				}
			}
		}
	}
}

// move copies slices to the places that their arenas have laid out, in the order of [store.survey].
func (s *store) move(p *plan, first unsafe.Pointer, count int) {
	for i := range count {
		for _, slot := range p.slices {
			header := unsafe.Add(p.index(first, i), slot.offset)
			a := &s.arenas[slot.id]
			at := a.nextPlace()
			if a.moving {
				slot.moveTo(header, at.data, at.capacity)
			}
			if len(slot.element.slices) > 0 {
				s.move(slot.element, at.data, at.length)
			}
		}
	}
}

// placeOf returns the place that an address lay in when the slices were last settled, or nil.
func (s *store) placeOf(address unsafe.Pointer) (*arena, *place) {
	for i := range s.arenas {
		a := &s.arenas[i]
		if offset := uintptr(address) - uintptr(a.front.data); offset < uintptr(a.front.len)*a.element.size {
			index := int(offset / a.element.size)
			return a, &a.places[sort.Search(a.laid, func(i int) bool { return a.places[i].end > index })]
		}
	}
	return nil, nil
}
