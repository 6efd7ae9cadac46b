package sim

// Age gives an entity a later generation, as if its index had been reused that often.
func (p *Pool[T]) Age(h Handle, generation uint32) Handle {
	p.slots.At(int(h.Index)).generation = generation
	return Handle{h.Index, generation}
}
