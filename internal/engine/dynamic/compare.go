package dynamic

import (
	"fmt"
	"reflect"
)

// TypeDifference is a field that two types do not have alike. A and B say what it is in each.
type TypeDifference struct{ Path, A, B string }

// Absent stands for a field or an entity that one side lacks.
const Absent = "absent"

// Two types that hold themselves can pair their parts up in very many ways, so a comparison has bounds.
const (
	mostPairs     = 1 << 16
	mostPathBytes = 4 << 10
)

// CompareTypes lists up to so many differences between two types, matching their fields by name.
func CompareTypes(path string, a, b *Type, most int) []TypeDifference {
	c := typeComparer{most: most, seen: map[[2]*Type]bool{}}
	c.compare(path, a, b)
	return c.found
}

type typeComparer struct {
	most  int
	seen  map[[2]*Type]bool
	found []TypeDifference
}

func (c *typeComparer) report(path, a, b string) {
	if len(c.found) < c.most {
		c.found = append(c.found, TypeDifference{path, a, b})
	}
}

func (c *typeComparer) compare(path string, a, b *Type) {
	if c.seen[[2]*Type{a, b}] || len(c.found) == c.most {
		return
	}
	if len(c.seen) == mostPairs || len(path) > mostPathBytes {
		c.report(path, "too intricate to compare", b.String())
		return
	}
	c.seen[[2]*Type{a, b}] = true
	if a.String() != b.String() {
		c.report(path, a.String(), b.String())
	}
	switch {
	case a.IsList() && b.IsList():
		c.compare(path+"[]", a.Elem, b.Elem)
	case a.String() != b.String():
	case a.Entity() != nil:
		c.compare(path+"[]", a.Entity(), b.Entity())
	case a.Kind == reflect.Struct:
		c.compareFields(path, a, b)
	}
}

func (c *typeComparer) compareFields(path string, a, b *Type) {
	places := map[string]int{}
	for i, field := range b.Fields {
		places[field.Name] = i
	}
	last := -1
	for i, field := range a.Fields {
		place, shared := places[field.Name]
		if !shared {
			c.report(path+"."+field.Name, field.Type.String(), Absent)
			continue
		}
		if place < last {
			c.report(path+"."+field.Name, fmt.Sprintf("field %d", i+1), fmt.Sprintf("field %d", place+1))
		}
		last = place
		delete(places, field.Name)
		c.compare(path+"."+field.Name, field.Type, b.Fields[place].Type)
	}
	for _, field := range b.Fields {
		if _, left := places[field.Name]; left {
			c.report(path+"."+field.Name, Absent, field.Type.String())
		}
	}
}
