// Package dynamic reads a game's values without its Go types, from their canonical
// bytes and the description that a replay or a save holds. Both may come from anyone,
// so all work and memory are bounded by their length.
package dynamic

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	mostDescriptionBytes = 1 << 20
	mostTypeDepth        = 100
	mostNameBytes        = 255
	// mostFields bounds the memory of a reader that holds a struct's fields at each level of a value.
	mostFields = 1000
	// huge is past any size or weight that is allowed, and twice it fits an int64.
	huge = 1 << 60
	// varies is the size of a type that holds a string or a slice.
	varies = -1
)

// Type is a parsed description. One that holds itself, through a slice, is a cycle.
type Type struct {
	Kind reflect.Kind
	// Fix says that it is a fix.Num, which is a struct of one int64.
	Fix    bool
	Len    int   // of an array
	Elem   *Type // of an array or a slice
	Fields []*Field

	size  int64 // in bytes, or varies
	least int64 // the zero value's size
	// weight is about the work of showing a value whose size does not vary.
	weight int64
}

// Field is one of a struct's.
type Field struct {
	Name string
	Type *Type
}

// Parse reads what [schema.View.Describe] wrote.
func Parse(description string) (*Type, error) {
	if len(description) > mostDescriptionBytes {
		return nil, fmt.Errorf("a type's description may be at most %d MiB", mostDescriptionBytes>>20)
	}
	p := parser{rest: description}
	t, err := p.parse()
	if err == nil && p.rest != "" {
		err = errors.New("more follows its end")
	}
	if err != nil {
		return nil, fmt.Errorf("at byte %d of a type's description, %w", len(description)-len(p.rest), err)
	}
	for _, r := range p.references {
		*r.from = *r.to
	}
	return t, nil
}

type parser struct {
	rest       string
	enclosing  []*Type
	references []reference
}

// reference becomes a copy of the type that it is to, so that no two fields share a *Type.
type reference struct{ from, to *Type }

func (p *parser) skip(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

func (p *parser) word() string {
	rest := strings.TrimLeftFunc(p.rest, func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) })
	word := p.rest[:len(p.rest)-len(rest)]
	p.rest = rest
	return word
}

func (p *parser) parse() (*Type, error) {
	if p.skip("^") {
		return p.reference()
	}
	if len(p.enclosing) == mostTypeDepth {
		return nil, fmt.Errorf("types nest more than %d deep", mostTypeDepth)
	}
	t := &Type{size: varies, weight: 1}
	p.enclosing = append(p.enclosing, t)
	defer func() { p.enclosing = p.enclosing[:len(p.enclosing)-1] }()

	if p.skip("[]") {
		return t, p.slice(t)
	}
	if p.skip("[") {
		return t, p.array(t)
	}
	if p.skip("{") {
		return t, p.structure(t)
	}
	return t, t.name(p.word())
}

func (p *parser) slice(t *Type) (err error) {
	t.Kind, t.least = reflect.Slice, 4
	t.Elem, err = p.parse()
	return err
}

func (p *parser) reference() (*Type, error) {
	depth, err := strconv.Atoi(p.word())
	if err != nil || depth >= len(p.enclosing) {
		return nil, errors.New("a reference is to no enclosing type")
	}
	if !slices.ContainsFunc(p.enclosing[depth:], func(t *Type) bool { return t.Kind == reflect.Slice }) {
		return nil, errors.New("a type holds itself, and not through a slice")
	}
	t := &Type{size: varies} // since it holds a slice
	p.references = append(p.references, reference{t, p.enclosing[depth]})
	return t, nil
}

func (p *parser) array(t *Type) error {
	length, err := strconv.ParseInt(p.word(), 10, 32)
	if err != nil || !p.skip("]") {
		return errors.New("an array has no length, or one over 2^31")
	}
	t.Kind, t.Len = reflect.Array, int(length)
	if t.Elem, err = p.parse(); err != nil {
		return err
	}
	t.least, t.weight = times(length, t.Elem.least), 1+times(length, t.Elem.weight)
	if t.Elem.size != varies {
		t.size = t.least
	}
	return nil
}

func (p *parser) structure(t *Type) error {
	t.Kind = reflect.Struct
	named, fixedSize := map[string]bool{}, true
	for !p.skip("}") {
		if len(t.Fields) > 0 && !p.skip(";") {
			return errors.New("a struct is not closed")
		}
		if len(t.Fields) == mostFields {
			return fmt.Errorf("a struct has more than %d fields", mostFields)
		}
		name := p.word()
		if name == "" || len(name) > mostNameBytes || named[name] || !p.skip(" ") {
			return fmt.Errorf("a field needs a name of its own, of 1 to %d bytes", mostNameBytes)
		}
		named[name] = true
		fieldType, err := p.parse()
		if err != nil {
			return err
		}
		t.Fields = append(t.Fields, &Field{name, fieldType})
		t.least = min(t.least+fieldType.least, huge)
		t.weight = min(t.weight+fieldType.weight+nameWeight(name), huge)
		fixedSize = fixedSize && fieldType.size != varies
	}
	if fixedSize {
		t.size = t.least
	}
	return nil
}

func nameWeight(name string) int64 { return int64(len(name) / 16) }

// scalarBytes has the size of each.
var scalarBytes = map[reflect.Kind]int64{
	reflect.Bool: 1,
	reflect.Int8: 1, reflect.Int16: 2, reflect.Int32: 4, reflect.Int64: 8,
	reflect.Uint8: 1, reflect.Uint16: 2, reflect.Uint32: 4, reflect.Uint64: 8,
}

// name makes t the type that a word stands for.
func (t *Type) name(word string) error {
	switch word {
	case "string":
		t.Kind, t.least = reflect.String, 4
		return nil
	case "fix":
		raw := &Type{Kind: reflect.Int64, size: 8, least: 8, weight: 1}
		t.Kind, t.Fix, t.Fields, t.size, t.least = reflect.Struct, true, []*Field{{"raw", raw}}, 8, 8
		return nil
	}
	for kind, size := range scalarBytes {
		if kind.String() == word {
			t.Kind, t.size, t.least = kind, size, size
			return nil
		}
	}
	return fmt.Errorf("%.32q is no type", word)
}

// times multiplies two numbers that are not negative, and stops at huge.
func times(a, b int64) int64 {
	if b != 0 && a > huge/b {
		return huge
	}
	return a * b
}

// Entity returns the type of the entities of a sim.Pool, or nil if t is not one.
func (t *Type) Entity() *Type {
	if !t.hasFields("slots", "free") {
		return nil
	}
	slots, free := t.Fields[0].Type, t.Fields[1].Type
	if slots.Kind != reflect.Slice || free.Kind != reflect.Slice || free.Elem.Kind != reflect.Uint32 {
		return nil
	}
	slot := slots.Elem
	if !slot.hasFields("generation", "value") || slot.Fields[0].Type.Kind != reflect.Uint32 {
		return nil
	}
	return slot.Fields[1].Type
}

func (t *Type) hasFields(names ...string) bool {
	return slices.EqualFunc(t.Fields, names, func(field *Field, name string) bool { return field.Name == name })
}

// IsList reports whether it is an array or a slice.
func (t *Type) IsList() bool { return t.Elem != nil }

// IsSigned reports whether it is one of int8 to int64.
func (t *Type) IsSigned() bool { return t.Kind >= reflect.Int8 && t.Kind <= reflect.Int64 }

// IsInteger reports whether it is a sized integer.
func (t *Type) IsInteger() bool { return t.Kind >= reflect.Int8 && t.Kind <= reflect.Uint64 }

// String names the type in a word or two, for a message.
func (t *Type) String() string {
	switch {
	case t.Fix:
		return "fix.Num"
	case t.Entity() != nil:
		return "pool"
	case t.Kind == reflect.Array:
		return fmt.Sprintf("array of %d", t.Len)
	}
	return t.Kind.String()
}
