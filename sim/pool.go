package sim

import (
	"fmt"
	"iter"

	"example.com/downbeat/internal/engine/schema"
)

// Handle names one entity of a [Pool], for as long as it lives and never
// another after that. The zero Handle names none.
type Handle struct {
	Index, Generation uint32
}

// Pool holds entities that come and go. It is plain data, so it belongs in a
// State, and a rollback gives out the same handles again. The zero Pool is empty.
//
// An entity does not move during a tick, so a pointer to it is good until it is
// removed or the tick ends. A Pool that is assigned shares its entities, as a
// slice does: add to or remove from either of the two only on a later tick.
//
// Equal pools may lie differently in memory, so reflect.DeepEqual cannot compare
// them. Compare what [Pool.All] yields, or use [World.Diff].
type Pool[T any] struct {
	slots schema.Stable[slot[T]]
	free  schema.Stable[uint32]
}

// slot's generation is odd while it is in use. One whose generation has wrapped
// to zero is retired, since its handles would come again. It lies at the bottom of free.
type slot[T any] struct {
	generation uint32
	value      T
}

// Add returns the handle of a new entity.
func (p *Pool[T]) Add(value T) Handle {
	p.slots.NoteEdit()
	index := uint32(p.slots.Len())
	if last := p.free.Len() - 1; last >= 0 && !p.retired(*p.free.At(last)) {
		index = p.free.Pop()
	} else {
		p.slots.Push(slot[T]{})
	}
	s := p.slots.At(int(index))
	s.generation, s.value = s.generation+1, value
	return Handle{index, s.generation}
}

// Get returns an entity, or nil if it is gone.
func (p *Pool[T]) Get(h Handle) *T {
	if h.Generation%2 == 0 || h.Index >= uint32(p.slots.Len()) {
		return nil
	}
	if s := p.slots.At(int(h.Index)); s.generation == h.Generation {
		return &s.value
	}
	return nil
}

// Remove removes an entity, if it is still there.
func (p *Pool[T]) Remove(h Handle) {
	if p.Get(h) == nil {
		return
	}
	p.slots.NoteEdit()
	*p.slots.At(int(h.Index)) = slot[T]{generation: h.Generation + 1}
	p.free.Push(h.Index)
	if p.retired(h.Index) {
		for i := p.free.Len() - 1; i > 0; i-- {
			*p.free.At(i), *p.free.At(i - 1) = *p.free.At(i - 1), *p.free.At(i)
		}
	}
}

// Clear removes every entity, and may be called during a loop over them. Their handles find
// nothing from then on. Assigning an empty Pool instead would give the same handles out again.
// New entities take indexes from the lowest up, as in a new pool.
func (p *Pool[T]) Clear() {
	p.slots.NoteEdit()
	for handle := range p.All() {
		p.Remove(handle)
	}
	// Every index is now free. Those that are not retired go in order, with the lowest on top.
	place := p.free.Len()
	for index := range uint32(p.slots.Len()) {
		if !p.retired(index) {
			place--
			*p.free.At(place) = index
		}
	}
}

func (p *Pool[T]) retired(index uint32) bool { return p.slots.At(int(index)).generation == 0 }

// Len returns the number of entities.
func (p *Pool[T]) Len() int { return p.slots.Len() - p.free.Len() }

// All yields the entities in the order of their indexes. Any may be removed on the
// way. One that is added on the way is yielded only if it reuses an index that is
// still to come, which depends on what was removed before. That is the same on every
// machine, but is seldom what a game means: a loop that adds should use [Pool.Existing].
func (p *Pool[T]) All() iter.Seq2[Handle, *T] {
	return func(yield func(Handle, *T) bool) {
		for i := range p.slots.Len() {
			if s := p.slots.At(i); s.generation%2 == 1 && !yield(Handle{uint32(i), s.generation}, &s.value) {
				return
			}
		}
	}
}

// Existing is [Pool.All], but yields only the entities that were there when the loop began.
// One that is added on the way is never yielded, nor is one that is removed before its turn.
func (p *Pool[T]) Existing() iter.Seq2[Handle, *T] {
	return func(yield func(Handle, *T) bool) { p.yieldExisting(p.slots.Len(), yield) }
}

// yieldExisting yields from the slots before end. It notes the generations of the last few, and
// recurs for the rest. So all are noted before any is yielded, and on the stack, with no allocation.
func (p *Pool[T]) yieldExisting(end int, yield func(Handle, *T) bool) bool {
	var generations [256]uint32
	start := max(end-len(generations), 0)
	for i := start; i < end; i++ {
		generations[i-start] = p.slots.At(i).generation
	}
	if start > 0 && !p.yieldExisting(start, yield) {
		return false
	}
	for i := start; i < end; i++ {
		handle := Handle{uint32(i), generations[i-start]}
		if entity := p.Get(handle); entity != nil && !yield(handle, entity) {
			return false
		}
	}
	return true
}

// String prints the slots and the free indexes, alike for equal pools. Package fmt
// cannot call it for a Pool in an unexported field, and shows how that one lies in
// memory. A struct that embeds a Pool prints as the Pool, unless it has its own String.
func (p Pool[T]) String() string {
	// Pools within the entities are in unexported fields, so they are first laid out alike.
	if poolSchema, err := schema.For[Pool[T]](); err == nil {
		p = *poolSchema.Clone(&p)
	}
	return fmt.Sprintf("{%v %v}", p.slots.Elements(), p.free.Elements())
}
