package schema

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// describe spells out a type for the schema hash, and is the one place that
// decides which types are allowed. enclosing holds the types being described,
// so that one which contains itself comes to an end.
func describe(t reflect.Type, path string, enclosing []reflect.Type) (string, error) {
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
		element, err := describe(t.Elem(), path+"[]", enclosing)
		return fmt.Sprintf("[%d]%s", t.Len(), element), err
	case reflect.Slice:
		element, err := describe(sliceTypeOf(t).Elem(), path+"[]", enclosing)
		return "[]" + element, err
	case reflect.Struct:
		var parts []string
		for _, field := range fields(t) {
			part, err := describe(field.Type, path+"."+field.Name, enclosing)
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
