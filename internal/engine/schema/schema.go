// Package schema derives copying, canonical bytes and diffs from a Go type.
//
// Canonical bytes are a value's fields in order, without padding: integers in
// little-endian form, a boolean as 0 or 1, a string or slice as a 32-bit count
// and then its elements. A nil slice and an empty one are the same.
//
// [Buffers], Append and Read run a plan that is compiled once for each type,
// because rollback calls them on every tick. Decode and Diff are rare, and simply
// walk the value.
package schema

import (
	"encoding/binary"
	"errors"
	"reflect"
	"sync"
	"unsafe"
)

// Of is the schema of T. It is safe for concurrent use.
type Of[T any] struct {
	plan *plan
	view View
	hash uint64
	// booleans holds the offset of each, slices aside.
	booleans []uintptr
}

var schemas sync.Map // reflect.Type to *Of

// For returns the schema of T, or an error that names the first field that
// cannot be part of a simulation.
func For[T any]() (*Of[T], error) {
	t := reflect.TypeFor[T]()
	if known, ok := schemas.Load(t); ok {
		return known.(*Of[T]), nil
	}
	if binary.NativeEndian.Uint16([]byte{1, 0}) != 1 {
		return nil, errors.New("big-endian processors are not supported")
	}
	hash, err := View(nil).Hash(t)
	if err != nil {
		return nil, err
	}
	s := &Of[T]{plan: View(nil).compile(t), hash: hash}
	sample := new(T)
	for _, boolean := range Booleans(sample) {
		s.booleans = append(s.booleans, uintptr(unsafe.Pointer(boolean))-uintptr(unsafe.Pointer(sample)))
	}
	schemas.Store(t, s)
	return s, nil
}

// Must is [For], for a type that is known to have a schema.
func Must[T any]() *Of[T] {
	s, err := For[T]()
	if err != nil {
		panic(err)
	}
	return s
}

// Hash covers the names, order and kinds of T's fields. The names of types
// and packages are left out, so moving a type does not change it.
func (s *Of[T]) Hash() uint64 { return s.hash }

// Append appends the value's canonical bytes to dst.
func (s *Of[T]) Append(dst []byte, value *T) []byte {
	return s.plan.append(dst, unsafe.Pointer(value), 1)
}

// Booleans returns a pointer to each boolean in the value, slices aside.
func Booleans[T any](value *T) []*bool {
	var found []*bool
	var walk func(reflect.Value)
	walk = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Bool:
			found = append(found, (*bool)(v.Addr().UnsafePointer()))
		case reflect.Array:
			for i := range v.Len() {
				walk(v.Index(i))
			}
		case reflect.Struct:
			for _, field := range fields(v.Type()) {
				walk(v.FieldByIndex(field.Index))
			}
		}
	}
	walk(reflect.ValueOf(value).Elem())
	return found
}

// fields lists a struct's fields, less the blank ones, which hold nothing.
func fields(t reflect.Type) []reflect.StructField {
	var named []reflect.StructField
	for field := range t.Fields() {
		if field.Name != "_" {
			named = append(named, field)
		}
	}
	return named
}

// Unlocked returns a struct's field as if it were exported.
func Unlocked(v reflect.Value, field reflect.StructField) reflect.Value {
	return reflect.NewAt(field.Type, v.FieldByIndex(field.Index).Addr().UnsafePointer()).Elem()
}

var plans sync.Map // reflect.Type to *plan

// AppendAny is [Of.Append], for a pointer to any type that has a schema.
func AppendAny(dst []byte, pointer any) []byte {
	v := reflect.ValueOf(pointer)
	known, ok := plans.Load(v.Type())
	if !ok {
		known, _ = plans.LoadOrStore(v.Type(), View(nil).compile(v.Type().Elem()))
	}
	return known.(*plan).append(dst, v.UnsafePointer(), 1)
}
