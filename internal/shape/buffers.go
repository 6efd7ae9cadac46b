package shape

import (
	"reflect"
	"unsafe"
)

// Buffers owns the memory behind the slices of one value: a buffer for each place
// that holds a slice, such as Rows[2]. A slice's header may have been pointed at
// anything, so nothing is written through one. Only the buffers are written to.
//
// After Copy or Settle the value is settled:
//
//   - Each slice lies at the start of its own buffer, so it shares nothing.
//   - Its spare capacity is zero values.
//   - A slice that had no capacity is nil, and any other is not.
//
// Buffers only grow, and allocate only then.
type Buffers[T any] struct{ store }

// NewBuffers returns the buffers for one value, which must be given to each call.
func (s *Of[T]) NewBuffers() Buffers[T] {
	return Buffers[T]{newStore(reflect.TypeFor[T](), s.plan)}
}

// Copy makes the value a deep copy of src, which must not use these buffers unless it is the value.
func (b *Buffers[T]) Copy(value, src *T) {
	if len(b.buffers) == 0 {
		*value = *src
		return
	}
	b.copy(unsafe.Pointer(value), unsafe.Pointer(src))
}

// Settle moves the value's slices back to their buffers, and changes none of their
// elements. It is cheap if none has left. A slice that was taken from readOnly is
// given no room to grow.
func (b *Buffers[T]) Settle(value *T, readOnly Extent) {
	if len(b.buffers) > 0 {
		b.settle(unsafe.Pointer(value), readOnly)
	}
}

// store is [Buffers] without its type parameter.
type store struct {
	valueType reflect.Type
	plan      *plan
	buffers   []buffer // for each of the plan's slices

	// A second value and its buffers, made when a slice first strays.
	staged  unsafe.Pointer
	staging []buffer
}

type buffer struct {
	data     unsafe.Pointer
	capacity int
	inner    []buffer // for each slice of the first element, then of the second, and so on
}

func newStore(t reflect.Type, p *plan) store {
	return store{valueType: t, plan: p, buffers: make([]buffer, len(p.slices))}
}

func (s *store) copy(value, src unsafe.Pointer) {
	if value != src {
		s.plan.copy(value, src, s.buffers)
	}
}

func (s *store) settle(value unsafe.Pointer, readOnly Extent) {
	if !s.plan.reserve(value, 1, s.buffers, readOnly) {
		s.plan.adopt(value, 1, s.buffers)
		return
	}
	// A stray may lie in another slice's buffer, so all are read before any is written.
	if s.staged == nil {
		s.staged, s.staging = reflect.New(s.valueType).UnsafePointer(), make([]buffer, len(s.buffers))
	}
	s.plan.copy(s.staged, value, s.staging)
	s.plan.copy(value, s.staged, s.buffers)
}

func (p *plan) copy(dst, src unsafe.Pointer, buffers []buffer) {
	p.assign(dst, src, 1)
	p.adopt(dst, 1, buffers)
}

// adopt moves the slices of count values into their buffers. A slice may be in
// its own already, but not in another of them.
func (p *plan) adopt(first unsafe.Pointer, count int, buffers []buffer) {
	for j, slot := range p.slices {
		for i := range count {
			buffers[i*len(p.slices)+j].adopt(slot.slicePlan, unsafe.Add(p.index(first, i), slot.offset))
		}
	}
}

func (b *buffer) adopt(s *slicePlan, at unsafe.Pointer) {
	run, overflow := s.open(at)
	// Nobody can ask whether a Stable is nil, so it may always have its buffer.
	if run.cap == 0 && !s.stable {
		s.set(at, sliceHeader{})
		return
	}
	length := run.len + len(overflow)
	if b.data == nil || b.capacity < length {
		b.grow(s, s.capacityFor(length, run.cap+cap(overflow), 0))
	}
	if run.data != b.data || overflow != nil {
		s.gather(b.data, run, overflow)
	}
	s.set(at, sliceHeader{b.data, length, b.capacity})
	if length < b.capacity && !s.stable {
		s.element.clear(s.element.index(b.data, length), b.capacity-length)
	}
	if len(b.inner) > 0 {
		s.element.adopt(b.data, length, b.inner)
	}
}

// reserve reports whether any slice of count values has strayed from its buffer.
// It grows the buffers of those that have, so that the same append will fit next time.
func (p *plan) reserve(first unsafe.Pointer, count int, buffers []buffer, readOnly Extent) (strayed bool) {
	for j, slot := range p.slices {
		for i := range count {
			if buffers[i*len(p.slices)+j].reserve(slot.slicePlan, unsafe.Add(p.index(first, i), slot.offset), readOnly) {
				strayed = true
			}
		}
	}
	return strayed
}

func (b *buffer) reserve(s *slicePlan, at unsafe.Pointer, readOnly Extent) (strayed bool) {
	run, overflow := s.open(at)
	length, wanted := run.len+len(overflow), run.cap
	if overflow != nil {
		wanted = 2 * (run.cap + cap(overflow))
	}
	strayed = wanted > b.capacity || wanted > 0 && run.data != b.data || overflow != nil
	if wanted > b.capacity && readOnly.holds(run.data) {
		wanted = length
	}
	if wanted > b.capacity {
		b.grow(s, s.capacityFor(length, wanted, b.capacity))
	}

	if len(b.inner) == 0 {
		return strayed
	}
	innerStrayed := s.element.reserve(run.data, run.len, b.inner, readOnly)
	for i, element := range overflow {
		s.element.reserve(element, 1, b.inner[(run.len+i)*len(s.element.slices):], readOnly)
	}
	return strayed || innerStrayed
}

// capacityFor grants a wanted capacity only by degrees, since a short slice may
// have been cut from a vast array.
func (s *slicePlan) capacityFor(length, wanted, had int) int {
	const freelyGrantedBytes = 1024
	return min(wanted, max(2*length, 4*had, freelyGrantedBytes/max(int(s.element.size), 1), 1))
}

// grow leaves the old elements where they are, for any slice that still points to them.
func (b *buffer) grow(s *slicePlan, capacity int) {
	b.data, b.capacity = s.allocate(capacity), capacity
	b.inner = append(b.inner, make([]buffer, capacity*len(s.element.slices)-len(b.inner))...)
}
