package schema

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"example.com/downbeat/fix"
)

// Hash is [Of.Hash], of the fields in view.
func (v View) Hash(t reflect.Type) (uint64, error) {
	description, err := describer{view: v}.describe(t, t.String(), nil)
	return xxh3.HashString(description), err
}

// Describe spells out a type that has a schema, for a file to hold and package dynamic to read:
//
//	{Name string;Place [2]fix;Children []^0}
//
// "fix" is a [fix.Num], and ^n is the enclosing type that is n levels in from the outermost.
func (v View) Describe(t reflect.Type) string {
	description, _ := describer{view: v, namesFix: true}.describe(t, "", nil)
	return description
}

type describer struct {
	view View
	// namesFix is off for the hash, in which a fix.Num is a struct like any other.
	namesFix bool
}

// describe is the one place that decides which types are allowed. enclosing holds
// the types being described, so that one which contains itself comes to an end.
func (d describer) describe(t reflect.Type, path string, enclosing []reflect.Type) (string, error) {
	if depth := slices.Index(enclosing, t); depth >= 0 {
		return fmt.Sprintf("^%d", depth), nil
	}
	enclosing = append(enclosing, t)

	switch kindOf(t) {
	case reflect.Bool, reflect.String,
		reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64,
		reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return t.Kind().String(), nil
	case reflect.Array:
		element, err := d.describe(t.Elem(), path+"[]", enclosing)
		return fmt.Sprintf("[%d]%s", t.Len(), element), err
	case reflect.Slice:
		element, err := d.describe(sliceTypeOf(t).Elem(), path+"[]", enclosing)
		return "[]" + element, err
	case reflect.Struct:
		if d.namesFix && t.ConvertibleTo(reflect.TypeFor[fix.Num]()) {
			return "fix", nil
		}
		var parts []string
		for _, field := range d.view.Fields(t) {
			part, err := d.describe(field.Type, path+"."+field.Name, enclosing)
			if err != nil {
				return "", err
			}
			parts = append(parts, field.Name+" "+part)
		}
		return "{" + strings.Join(parts, ";") + "}", nil
	default:
		return "", fmt.Errorf("%s has type %s: %s", path, t, objection(t.Kind()))
	}
}

func objection(kind reflect.Kind) string {
	switch kind {
	case reflect.Int, reflect.Uint, reflect.Uintptr:
		return "its size depends on the processor; use a sized integer such as int32"
	case reflect.Float32, reflect.Float64, reflect.Complex64, reflect.Complex128:
		return "floats round differently between processors; use fix.Num"
	case reflect.Map:
		return "a map has no fixed order; use a slice"
	default:
		return "it refers to something outside the value; use an index or a plain value"
	}
}
