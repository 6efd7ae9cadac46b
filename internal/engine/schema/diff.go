package schema

import (
	"fmt"
	"reflect"
	"strconv"
)

// Diff calls report for each field in which a and b differ. T must have a schema.
func Diff[T any](path string, a, b *T, report func(path, a, b string)) {
	View(nil).Diff(path, a, b, report)
}

// Diff is the package's [Diff], of the fields in view. It takes two pointers of one type.
func (v View) Diff(path string, a, b any, report func(path, a, b string)) {
	v.diff(path, reflect.ValueOf(a).Elem(), reflect.ValueOf(b).Elem(), report)
}

func (v View) diff(path string, a, b reflect.Value, report func(path, a, b string)) {
	if isStable(a.Type()) {
		a, b = joined(a), joined(b)
	}
	switch kind := a.Kind(); {
	case kind == reflect.Struct && !isWrapper(a.Type()):
		for _, field := range v.Fields(a.Type()) {
			v.diff(path+"."+field.Name, Unlocked(a, field), Unlocked(b, field), report)
		}
	case kind == reflect.Array || kind == reflect.Slice:
		if a.Len() != b.Len() {
			report(path+".len", strconv.Itoa(a.Len()), strconv.Itoa(b.Len()))
		}
		for i := range min(a.Len(), b.Len()) {
			v.diff(path+"["+strconv.Itoa(i)+"]", a.Index(i), b.Index(i), report)
		}
	case !a.Equal(b):
		verb := "%v"
		if kind == reflect.String {
			verb = "%q"
		}
		report(path, fmt.Sprintf(verb, a.Interface()), fmt.Sprintf(verb, b.Interface()))
	}
}

// isWrapper reports whether a struct, like fix.Num, hides one value and knows
// how to print it.
func isWrapper(t reflect.Type) bool {
	return t.NumField() == 1 && !t.Field(0).IsExported() && t.Comparable() &&
		t.Implements(reflect.TypeFor[fmt.Stringer]())
}
