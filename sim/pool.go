package sim

import "iter"

// Handle names one entity of a [Pool], for as long as it lives and never
// another after that. The zero Handle names none.
type Handle struct {
	Index, Generation uint32
}

// Pool holds entities that come and go. It is plain data, so it belongs in a
// State, and a rollback gives out the same handles again. The zero Pool is empty.
type Pool[T any] struct {
	slots []slot[T]
	free  []uint32
}

// slot's generation is odd while it is in use.
type slot[T any] struct {
	generation uint32
	value      T
}

// Add returns the handle of a new entity. It may move the others, so pointers to them must be fetched again.
func (p *Pool[T]) Add(value T) Handle {
	index := uint32(len(p.slots))
	if last := len(p.free) - 1; last >= 0 {
		index, p.free = p.free[last], p.free[:last]
	} else {
		p.slots = append(p.slots, slot[T]{})
	}
	s := &p.slots[index]
	s.generation, s.value = s.generation+1, value
	return Handle{index, s.generation}
}

// Get returns an entity, or nil if it is gone.
func (p *Pool[T]) Get(h Handle) *T {
	if h.Generation%2 == 0 || h.Index >= uint32(len(p.slots)) || p.slots[h.Index].generation != h.Generation {
		return nil
	}
	return &p.slots[h.Index].value
}

// Remove removes an entity, if it is still there.
func (p *Pool[T]) Remove(h Handle) {
	if p.Get(h) != nil {
		p.slots[h.Index], p.free = slot[T]{generation: h.Generation + 1}, append(p.free, h.Index)
	}
}

// Len returns the number of entities.
func (p *Pool[T]) Len() int { return len(p.slots) - len(p.free) }

// All yields the entities in the order of their indexes. Any may be removed on the way.
func (p *Pool[T]) All() iter.Seq2[Handle, *T] {
	return func(yield func(Handle, *T) bool) {
		for i := range p.slots {
			if s := &p.slots[i]; s.generation%2 == 1 && !yield(Handle{uint32(i), s.generation}, &s.value) {
				return
			}
		}
	}
}
