// Package rawjson reads JSON where it lies. It builds no tree and copies no
// text, so what a reader passes over costs no memory, however large it is.
package rawjson

import (
	"bytes"
	"iter"
	"strconv"

	"github.com/go-faster/jx"
)

// Value is the text of one well-formed value, with no space around it. Nil is
// a value that is missing.
type Value []byte

// Parse checks that text is one value.
func Parse(text []byte) (Value, error) {
	if err := checkDepth(text); err != nil {
		return nil, err
	}
	c := cursor{text}
	value, err := c.value()
	if err != nil {
		return nil, err
	}
	return value, c.end()
}

// Type is [jx.Invalid] for a missing value.
func (v Value) Type() jx.Type { return jx.Raw(v).Type() }

// Number is false for any other type, and for a number too large for a float.
func (v Value) Number() (float64, bool) {
	if v.Type() != jx.Number {
		return 0, false
	}
	number, err := strconv.ParseFloat(string(v), 64)
	return number, err == nil
}

// Name returns the characters of a short string, such as a key, and nil for any
// other type. A long string keeps its escapes, since undoing them takes a copy.
func (v Value) Name() []byte {
	const maxNameBytes = 256
	if v.Type() != jx.String {
		return nil
	}
	if len(v) > maxNameBytes || bytes.IndexByte(v, '\\') < 0 {
		return v[1 : len(v)-1]
	}
	name, _ := jx.DecodeBytes(v).StrBytes() // it is well formed
	return name
}

// Items yields the items of a list, and nothing for any other type.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		c := cursor{v}
		for more := c.take('[') && !c.take(']'); more; more = c.take(',') {
			item, _ := c.value() // it is well formed
			if !yield(item) {
				return
			}
		}
	}
}

// First returns the first item of a list, and reads no further.
func (v Value) First() Value {
	for item := range v.Items() {
		return item
	}
	return nil
}

// Len counts the items of a list.
func (v Value) Len() (count int) {
	for range v.Items() {
		count++
	}
	return count
}

// Pick returns an object's first member for each of the keys, in their order.
func (v Value) Pick(keys []string) []Value {
	picked := make([]Value, len(keys))
	_ = Members(v, func(key []byte, member Value) { // any other type has no members
		for i := range keys {
			if keys[i] == string(key) && picked[i] == nil {
				picked[i] = member
			}
		}
	})
	return picked
}

// Member is [Value.Pick] for one key.
func (v Value) Member(key string) Value { return v.Pick([]string{key})[0] }

// Members visits the members of an object, and checks in the same pass that
// text is one. A key is given as by [Value.Name].
func Members(text []byte, visit func(key []byte, member Value)) error {
	c := cursor{text}
	if !c.take('{') {
		return c.expected(`"{"`)
	}
	for first := true; !c.take('}'); first = false {
		if !first && !c.take(',') {
			return c.expected(`"," or "}"`)
		}
		key, member, err := c.member()
		if err != nil {
			return err
		}
		visit(key.Name(), member)
	}
	return c.end()
}
