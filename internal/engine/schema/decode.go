package schema

import (
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
)

// maxDepth bounds the nesting of a type that contains itself.
const maxDepth = 1000

var errShort = errors.New("the bytes end too soon")

// Decode reads a value from exactly its canonical bytes. The memory that it
// takes is in proportion to their length, whatever counts they claim.
func (s *Of[T]) Decode(data []byte) (*T, error) {
	value := new(T)
	d := decoder{view: s.view, fields: map[reflect.Type][]reflect.StructField{}, rest: data}
	if err := d.decode(reflect.ValueOf(value).Elem(), 0); err != nil {
		return nil, err
	}
	if len(d.rest) > 0 {
		return nil, fmt.Errorf("%d bytes are left over", len(d.rest))
	}
	return value, nil
}

type decoder struct {
	view   View
	fields map[reflect.Type][]reflect.StructField
	rest   []byte
}

func (d *decoder) fieldsOf(t reflect.Type) []reflect.StructField {
	fields, known := d.fields[t]
	if !known {
		fields = d.view.Fields(t)
		d.fields[t] = fields
	}
	return fields
}

func (d *decoder) take(count uint64) ([]byte, error) {
	if count > uint64(len(d.rest)) {
		return nil, errShort
	}
	taken := d.rest[:count]
	d.rest = d.rest[count:]
	return taken, nil
}

func (d *decoder) integer(size uintptr) (uint64, error) {
	taken, err := d.take(uint64(size))
	var wide [8]byte
	copy(wide[:], taken)
	return binary.LittleEndian.Uint64(wide[:]), err
}

func (d *decoder) decode(v reflect.Value, depth int) error {
	if depth > maxDepth {
		return fmt.Errorf("values nest more than %d deep", maxDepth)
	}
	switch kindOf(v.Type()) {
	case reflect.Struct:
		for _, field := range d.fieldsOf(v.Type()) {
			if err := d.decode(Unlocked(v, field), depth+1); err != nil {
				return err
			}
		}
		return nil
	case reflect.Array:
		if isInteger(v.Type().Elem()) {
			return d.integers(v, uint64(v.Len()))
		}
		for i := range v.Len() {
			if err := d.decode(v.Index(i), depth+1); err != nil {
				return err
			}
		}
		return nil
	case reflect.Slice:
		return d.slice(Unwrap(v), depth)
	case reflect.String:
		length, err := d.integer(4)
		if err != nil {
			return err
		}
		text, err := d.take(length)
		v.SetString(string(text))
		return err
	default:
		return d.scalar(v)
	}
}

// slice grows an element at a time, so that a false count runs out of bytes
// before it can run out of memory.
func (d *decoder) slice(v reflect.Value, depth int) error {
	count, err := d.integer(4)
	if err == nil && isInteger(v.Type().Elem()) {
		return d.integers(v, count)
	}
	for i := 0; err == nil && uint64(i) < count; i++ {
		before := len(d.rest)
		v.Grow(1)
		v.SetLen(i + 1)
		err = d.decode(v.Index(i), depth+1)
		if len(d.rest) == before && count > 1<<16 {
			return fmt.Errorf("a slice claims %d elements that take no bytes", count)
		}
	}
	return err
}

// integers fills an array or a slice of them in one copy.
func (d *decoder) integers(list reflect.Value, count uint64) error {
	data, err := d.take(count * uint64(list.Type().Elem().Size()))
	if err != nil {
		return err
	}
	if list.Kind() == reflect.Slice {
		list.Grow(int(count))
		list.SetLen(int(count))
	}
	SetIntegers(list, data)
	return nil
}

func isInteger(t reflect.Type) bool { return t.Kind() >= reflect.Int8 && t.Kind() <= reflect.Uint64 }

// SetIntegers copies canonical bytes into an addressable array or a slice of integers, for as far as both go.
func SetIntegers(list reflect.Value, data []byte) {
	if list.Len() > 0 {
		copy(bytesAt(list.Index(0).Addr().UnsafePointer(), list.Len()*int(list.Type().Elem().Size())), data)
	}
}

func (d *decoder) scalar(v reflect.Value) error {
	bits, err := d.integer(v.Type().Size())
	switch {
	case v.CanInt():
		v.SetInt(int64(bits))
	case v.CanUint():
		v.SetUint(bits)
	case bits > 1:
		return fmt.Errorf("%d is not a boolean", bits)
	default:
		v.SetBool(bits == 1)
	}
	return err
}
