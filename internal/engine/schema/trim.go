package schema

// Trimmer writes and reads canonical bytes less the zeros at their end, for a type that holds no slices.
type Trimmer[T any] struct {
	schema *Of[T]
	// zeros is the zero value's bytes, and so the most that a value may leave out.
	zeros, scratch []byte
}

// NewTrimmer returns one. It is not safe for concurrent use.
func (s *Of[T]) NewTrimmer() *Trimmer[T] {
	return &Trimmer[T]{schema: s, zeros: s.Append(nil, new(T))}
}

// Trim returns a value's bytes, which are valid until the next call.
func (t *Trimmer[T]) Trim(value *T) []byte {
	t.scratch = t.schema.Append(t.scratch[:0], value)
	kept := len(t.scratch)
	for kept > len(t.scratch)-len(t.zeros) && t.scratch[kept-1] == 0 {
		kept--
	}
	return t.scratch[:kept]
}

// Read fills a value from exactly those bytes, and reports whether they are canonical.
func (t *Trimmer[T]) Read(value *T, trimmed []byte) bool {
	t.scratch = append(append(t.scratch[:0], trimmed...), t.zeros...)
	unread, ok := t.schema.Read(value, t.scratch)
	return ok && len(unread) <= len(t.zeros)
}
