package dynamic

import (
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strconv"

	"example.com/downbeat/fix"
)

const (
	mostValueDepth = 1000 // as in package schema
	// A value may weigh this much, and so much more for each of its bytes. Only parts that take
	// no bytes, or nesting that no game has, can make one heavier.
	freeWeight    = 1 << 21
	weightPerByte = 64
	mostWeight    = 1 << 28
	// mostTrimmedBytes bounds what a few bytes of an input can stand for.
	mostTrimmedBytes = 64 << 10
)

var (
	errShort = errors.New("the bytes end too soon")
	errHeavy = errors.New("it has too many parts for its size")
)

// Value is canonical bytes that are known to hold one value of a type. Its parts are found as they are asked for.
type Value struct {
	Type  *Type
	Bytes []byte
}

// Read returns the value of exactly these bytes.
func (t *Type) Read(data []byte) (Value, error) {
	c := checker{weight: min(freeWeight+weightPerByte*int64(len(data)), mostWeight)}
	rest, err := c.check(t, 1, data, 0)
	if err == nil && len(rest) > 0 {
		err = fmt.Errorf("%d bytes are left over", len(rest))
	}
	return Value{t, data}, err
}

// ReadTrimmed returns the value of bytes that lack the zeros at their end, as an input's do.
func (t *Type) ReadTrimmed(data []byte) (Value, error) {
	if t.least > mostTrimmedBytes {
		return Value{}, fmt.Errorf("an input of over %d KiB cannot be shown", mostTrimmedBytes>>10)
	}
	padded := slices.Concat(data, make([]byte, t.least))
	c := checker{weight: weightPerByte * int64(1+len(padded))}
	rest, err := c.check(t, 1, padded, 0)
	if err == nil && int64(len(rest)) > t.least {
		err = errors.New("bytes are left over")
	}
	return Value{t, padded[:len(padded)-len(rest)]}, err
}

// checker has the weight that is left.
type checker struct{ weight int64 }

// check passes over count values, and returns what follows them.
func (c *checker) check(t *Type, count int64, data []byte, depth int) (rest []byte, err error) {
	if depth > mostValueDepth {
		return nil, fmt.Errorf("values nest more than %d deep", mostValueDepth)
	}
	weight := t.weight
	if t.size == varies {
		weight = 1 + int64(depth) // it is passed over once for each value that holds it
	}
	c.weight -= times(count, weight)
	switch {
	case c.weight < 0:
		return nil, errHeavy
	case t.size != varies && times(count, t.size) > int64(len(data)):
		return nil, errShort
	case t.size != varies:
		return data[count*t.size:], nil
	}
	for i := int64(0); i < count && err == nil; i++ {
		data, err = c.checkParts(t, data, depth)
	}
	return data, err
}

func (c *checker) checkParts(t *Type, data []byte, depth int) (rest []byte, err error) {
	switch t.Kind {
	case reflect.Array:
		return c.check(t.Elem, int64(t.Len), data, depth+1)
	case reflect.Struct:
		for _, field := range t.Fields {
			c.weight -= nameWeight(field.Name)
			if data, err = c.check(field.Type, 1, data, depth+1); err != nil {
				return nil, err
			}
		}
		return data, nil
	}
	if len(data) < 4 {
		return nil, errShort
	}
	count, data := int64(binary.LittleEndian.Uint32(data)), data[4:]
	switch {
	case t.Kind == reflect.Slice:
		return c.check(t.Elem, count, data, depth+1)
	case count > int64(len(data)):
		return nil, errShort
	}
	return data[count:], nil
}

// cut takes a value from the start of bytes that have been checked.
func cut(t *Type, data *[]byte) Value {
	size := t.size
	if size == varies {
		c := checker{weight: huge}
		rest, _ := c.checkParts(t, *data, 0)
		size = int64(len(*data) - len(rest))
	}
	value := Value{t, (*data)[:size]}
	*data = (*data)[size:]
	return value
}

// Fields yields a struct's.
func (v Value) Fields() iter.Seq2[*Field, Value] {
	return func(yield func(*Field, Value) bool) {
		rest := v.Bytes
		for _, field := range v.Type.Fields {
			if !yield(field, cut(field.Type, &rest)) {
				return
			}
		}
	}
}

// Len returns the length of a list.
func (v Value) Len() int {
	if v.Type.Kind == reflect.Array {
		return v.Type.Len
	}
	return int(binary.LittleEndian.Uint32(v.Bytes))
}

// ElementBytes returns the bytes of all of a list's elements.
func (v Value) ElementBytes() []byte {
	if v.Type.Kind == reflect.Array {
		return v.Bytes
	}
	return v.Bytes[4:]
}

// Elements yields a list's.
func (v Value) Elements() iter.Seq2[int, Value] {
	return func(yield func(int, Value) bool) {
		rest := v.ElementBytes()
		for i := range v.Len() {
			if !yield(i, cut(v.Type.Elem, &rest)) {
				return
			}
		}
	}
}

// Pool returns the lists that a pool is made of.
func (v Value) Pool() (slots, free Value) {
	rest := v.Bytes
	slots = cut(v.Type.Fields[0].Type, &rest)
	return slots, Value{v.Type.Fields[1].Type, rest}
}

// Slot opens one of a pool's slots.
func (v Value) Slot() (generation uint32, entity Value, live bool) {
	generation = binary.LittleEndian.Uint32(v.Bytes)
	return generation, Value{v.Type.Fields[1].Type, v.Bytes[4:]}, generation%2 == 1
}

// Entities yields those of a pool, each with its handle in the form "index:generation".
func (v Value) Entities() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		slots, _ := v.Pool()
		for index, slot := range slots.Elements() {
			if generation, entity, live := slot.Slot(); live && !yield(fmt.Sprintf("%d:%d", index, generation), entity) {
				return
			}
		}
	}
}

// Uint returns an integer's bits, or a boolean's.
func (v Value) Uint() uint64 {
	var wide [8]byte
	copy(wide[:], v.Bytes)
	return binary.LittleEndian.Uint64(wide[:])
}

// Int returns a signed integer.
func (v Value) Int() int64 {
	spare := 64 - 8*len(v.Bytes)
	return int64(v.Uint()) << spare >> spare
}

// Text returns a string.
func (v Value) Text() string { return string(v.Bytes[4:]) }

// IsScalar reports whether the type is shown as one word, number or string.
func (t *Type) IsScalar() bool { return t.Fix || t.Kind != reflect.Struct && !t.IsList() }

// String returns a scalar as Go would write it, and the kind of anything else.
func (v Value) String() string {
	switch t := v.Type; {
	case !t.IsScalar():
		return t.String()
	case t.Fix:
		return fix.FromRaw(v.Int()).String()
	case t.Kind == reflect.String:
		return strconv.Quote(v.Text())
	case t.Kind == reflect.Bool:
		return strconv.FormatBool(v.Uint() != 0)
	case t.IsSigned():
		return strconv.FormatInt(v.Int(), 10)
	}
	return strconv.FormatUint(v.Uint(), 10)
}
