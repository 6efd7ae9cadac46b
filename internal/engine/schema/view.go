package schema

import "reflect"

// View shows today's types as a former version had them: it leaves out some of a
// struct's fields, and gives others their former names. The nil View changes nothing.
type View func(t reflect.Type, fields []reflect.StructField) []reflect.StructField

// Fields lists those of a struct's fields that are in view.
func (v View) Fields(t reflect.Type) []reflect.StructField {
	if v == nil {
		return fields(t)
	}
	return v(t, fields(t))
}

// In returns the schema of the fields in a view, which is good for Hash, Append, Read and
// Decode. Copies are made with the whole schema.
func (s *Of[T]) In(view View) *Of[T] {
	if view == nil {
		return s
	}
	t := reflect.TypeFor[T]()
	hash, _ := view.Hash(t) // the whole type has one
	return &Of[T]{plan: view.compile(t), view: view, hash: hash, booleans: s.booleans}
}

// Unwrap returns the slice in an addressable [Stable] that is empty, for filling, and any other value as it is.
func Unwrap(v reflect.Value) reflect.Value {
	if isStable(v.Type()) {
		return Unlocked(v, v.Type().Field(0))
	}
	return v
}
