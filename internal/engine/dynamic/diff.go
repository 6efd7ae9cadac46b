package dynamic

import (
	"bytes"
	"fmt"
	"reflect"
	"strconv"
)

// Diff calls report for each part in which two values differ, until that returns false. Fields are
// matched by name and integers by value, so the types need not be the same. Paths are those of [schema.Diff].
func Diff(path string, a, b Value, report func(path, a, b string) (more bool)) {
	d := differ{path: []byte(path), report: report, alike: map[[2]*Type]bool{}}
	d.diff(a, b)
}

type differ struct {
	path   []byte
	report func(path, a, b string) bool
	done   bool
	alike  map[[2]*Type]bool
}

func (d *differ) found(a, b string) { d.done = d.done || !d.report(string(d.path), a, b) }

// within runs a comparison with one more step on the path.
func (d *differ) within(step string, compare func()) {
	d.path = append(d.path, step...)
	compare()
	d.path = d.path[:len(d.path)-len(step)]
}

func (d *differ) diff(a, b Value) {
	switch {
	case d.done || d.same(a, b):
	case a.Type.IsList() && b.Type.IsList():
		d.diffLists(a, b)
	case a.Type.Kind == reflect.Struct && b.Type.Kind == reflect.Struct && !a.Type.Fix && !b.Type.Fix:
		d.diffFields(a, b)
	case a.String() != b.String():
		d.found(a.String(), b.String())
	}
}

// same is a quick test, which two equal values of different types may fail.
func (d *differ) same(a, b Value) bool {
	if !bytes.Equal(a.Bytes, b.Bytes) {
		return false
	}
	if a.Type.IsScalar() {
		return a.Type.Kind == b.Type.Kind && a.Type.Fix == b.Type.Fix
	}
	types := [2]*Type{a.Type, b.Type}
	alike, known := d.alike[types]
	if !known {
		alike = len(CompareTypes("", a.Type, b.Type, 1)) == 0
		if len(d.alike) < mostPairs {
			d.alike[types] = alike
		}
	}
	return alike
}

func (d *differ) diffLists(a, b Value) {
	if a.Len() != b.Len() {
		d.within(".len", func() { d.found(strconv.Itoa(a.Len()), strconv.Itoa(b.Len())) })
	}
	restA, restB := a.ElementBytes(), b.ElementBytes()
	for i := 0; i < min(a.Len(), b.Len()) && !d.done; i++ {
		x, y := cut(a.Type.Elem, &restA), cut(b.Type.Elem, &restB)
		if !d.same(x, y) {
			d.within(fmt.Sprintf("[%d]", i), func() { d.diff(x, y) })
		}
	}
}

func (d *differ) diffFields(a, b Value) {
	unmatched := map[string]Value{}
	for field, value := range b.Fields() {
		unmatched[field.Name] = value
	}
	for field, x := range a.Fields() {
		if y, shared := unmatched[field.Name]; shared {
			d.within("."+field.Name, func() { d.diff(x, y) })
		} else {
			d.within("."+field.Name, func() { d.found(x.String(), Absent) })
		}
		delete(unmatched, field.Name)
	}
	for field, y := range b.Fields() {
		if _, left := unmatched[field.Name]; left {
			d.within("."+field.Name, func() { d.found(Absent, y.String()) })
		}
	}
}
