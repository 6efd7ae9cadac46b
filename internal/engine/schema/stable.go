package schema

import (
	"reflect"
	"unsafe"
)

// Stable is a list whose elements stay where they are as it grows. Its schema is
// that of a []T: it has the same schema, canonical bytes and paths.
type Stable[T any] struct {
	run []T
	// overflow holds what has not fitted in run's capacity, until [Buffers] joins the two.
	// Its own spare capacity points to elements that are ready for use.
	overflow []*T
	edits    edits
}

// edits tells whether a list has been changed through a copy of it. They are counted
// only in a list that began empty, or that [Of.Reallocate] has moved, until it is settled.
type edits struct {
	byAnyCopy  *uint32
	byThisCopy uint32
}

func (e edits) missedAny() bool { return e.byAnyCopy != nil && *e.byAnyCopy != e.byThisCopy }

// stableHeader is how Go lays out any Stable.
type stableHeader struct {
	run      sliceHeader
	overflow []unsafe.Pointer
	edits    edits
}

// Len returns the number of elements.
func (s *Stable[T]) Len() int { return len(s.run) + len(s.overflow) }

// At returns an element.
func (s *Stable[T]) At(i int) *T {
	if uint(i) < uint(len(s.run)) {
		return &s.run[i]
	}
	return s.overflow[i-len(s.run)]
}

// Push adds an element at the end.
func (s *Stable[T]) Push(value T) {
	if s.Len() == cap(s.run)+cap(s.overflow) {
		s.grow()
	}
	if len(s.run) < cap(s.run) {
		s.run = append(s.run, value)
		return
	}
	s.overflow = s.overflow[:len(s.overflow)+1]
	*s.overflow[len(s.overflow)-1] = value
}

// grow adds a chunk of twice the length. Each takes two allocations, so plain doubling would take more than append does.
func (s *Stable[T]) grow() {
	const firstChunk = 8
	if s.Len() == 0 {
		s.run = make([]T, 0, firstChunk)
		return
	}
	chunk := make([]T, 2*s.Len())
	pointers := append(make([]*T, 0, len(s.overflow)+len(chunk)), s.overflow...)
	for i := range chunk {
		pointers = append(pointers, &chunk[i])
	}
	s.overflow = pointers[:len(s.overflow)]
}

// NoteEdit is called before a change that a copy of the list would share only in part.
// It makes any such copy [Slice.Outdated].
func (s *Stable[T]) NoteEdit() {
	if cap(s.run) == 0 {
		s.edits = edits{byAnyCopy: new(uint32)}
	}
	if s.edits.byAnyCopy != nil {
		*s.edits.byAnyCopy++
		s.edits.byThisCopy++
	}
}

// Elements returns a copy of the elements.
func (s *Stable[T]) Elements() []T {
	elements := make([]T, s.Len())
	for i := range elements {
		elements[i] = *s.At(i)
	}
	return elements
}

// Pop removes the last element, and returns it.
func (s *Stable[T]) Pop() T {
	last := *s.At(s.Len() - 1)
	if len(s.overflow) > 0 {
		s.overflow = s.overflow[:len(s.overflow)-1]
	} else {
		s.run = s.run[:len(s.run)-1]
	}
	return last
}

// stable is the method by which reflection knows a Stable.
func (Stable[T]) stable() {}

func isStable(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.Implements(reflect.TypeFor[interface{ stable() }]())
}

// IsPool reports whether a type is a sim.Pool, or a game's own name for one. Nothing else can begin with a Stable.
func IsPool(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.NumField() > 0 && isStable(t.Field(0).Type)
}

// kindOf takes a Stable for a slice.
func kindOf(t reflect.Type) reflect.Kind {
	if isStable(t) {
		return reflect.Slice
	}
	return t.Kind()
}

// sliceTypeOf returns []T for a Stable[T], and a slice's type as it is.
func sliceTypeOf(t reflect.Type) reflect.Type {
	if isStable(t) {
		return t.Field(0).Type
	}
	return t
}

// joined returns the elements of a Stable as one slice, for reading.
func joined(stable reflect.Value) reflect.Value {
	run, overflow := Unlocked(stable, stable.Type().Field(0)), Unlocked(stable, stable.Type().Field(1))
	all := run.Slice3(0, run.Len(), run.Len())
	for i := range overflow.Len() {
		all = reflect.Append(all, overflow.Index(i).Elem())
	}
	return all
}

// ElementsOf returns the elements of a Stable, which may lie in an unexported field.
func ElementsOf(stable reflect.Value) (elements []reflect.Value) {
	for _, element := range stable.FieldByName("run").Seq2() {
		elements = append(elements, element)
	}
	for _, pointer := range stable.FieldByName("overflow").Seq2() {
		elements = append(elements, pointer.Elem())
	}
	return elements
}
