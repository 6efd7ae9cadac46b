package migrate

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/engine/dynamic"
	"example.com/downbeat/internal/engine/history"
	"example.com/downbeat/internal/engine/schema"
)

// structure is what is known of a Go struct.
type structure struct {
	fields    []reflect.StructField
	fix, pool bool
}

func (l *Loader) structOf(t reflect.Type) *structure {
	s := l.structs[t]
	if s == nil {
		s = &structure{schema.View(nil).Fields(t), t.ConvertibleTo(reflect.TypeFor[fix.Num]()), schema.IsPool(t)}
		l.structs[t] = s
	}
	return s
}

// matches reports whether a stored type can be loaded field by field.
func (s *structure) matches(stored *dynamic.Type) bool {
	return stored.Kind == reflect.Struct && stored.Fix == s.fix && stored.Entity() == nil && !s.pool
}

func (s *structure) index(name string) int {
	return slices.IndexFunc(s.fields, func(field reflect.StructField) bool { return field.Name == name })
}

// reader is set while a value is loaded as the argument of a change's function. A struct in that argument
// which is not one of the game's stands in for one that is, as that was just before the change.
type reader struct {
	by *change
	// actual is today's type for the field in hand, or nil.
	actual reflect.Type
}

// loadStruct brings the stored fields through each change in turn, and then matches them by name.
func (l *Loader) loadStruct(into reflect.Value, from dynamic.Value) {
	if r := l.reader; r.by != nil && !l.own[into.Type()] {
		l.fill(into, l.update(from, l.structWithin(r.actual), r.by.index), r.by)
	} else {
		l.fill(into, l.update(from, into.Type(), math.MaxInt), nil)
	}
}

// structWithin returns the struct that a type is, or is a list or pool of, or else nil.
func (l *Loader) structWithin(t reflect.Type) reflect.Type {
	for seen := []reflect.Type{nil}; !slices.Contains(seen, t); {
		seen = append(seen, t)
		t = schema.Unwrap(reflect.New(t).Elem()).Type()
		switch kind := t.Kind(); {
		case kind == reflect.Array || kind == reflect.Slice:
			t = t.Elem()
		case kind == reflect.Struct && l.structOf(t).pool:
			slots := schema.Unwrap(reflect.New(l.structOf(t).fields[0].Type).Elem())
			t = l.structOf(slots.Type().Elem()).fields[1].Type
		case kind == reflect.Struct:
			return t
		}
	}
	return nil
}

// fill sets each of a struct's fields that has a source, for the game or for a change's function.
// The other sources are lost, unless that change only reads some of them, and leaves them all in place.
func (l *Loader) fill(into reflect.Value, d *draft, by *change) {
	s, onlyReads := l.structOf(into.Type()), by != nil && by.Kind == history.Derived
	for _, from := range d.fields {
		switch i := s.index(from.name); {
		case i >= 0 && by != nil:
			l.loadSource(schema.Unlocked(into, s.fields[i]), from, reader{by, l.typeToday(d.of, from.name, by.index)})
		case i >= 0:
			l.loadSource(schema.Unlocked(into, s.fields[i]), from, reader{})
		case !onlyReads:
			l.leave(from)
		}
	}
	for _, field := range s.fields {
		if onlyReads && d.index(field.Name) < 0 && !slices.Contains(d.added, field.Name) {
			l.ledger.leave(d.stored, field.Name, func() Loss {
				return Loss{l.pattern() + "." + field.Name, fmt.Sprintf("the change of version %d reads it, and there was no such field", by.Version)}
			})
		}
	}
}

func (l *Loader) loadSource(into reflect.Value, from source, r reader) {
	version, outer := l.version, l.reader
	l.version, l.reader = from.version, r
	l.loadAt(step{name: from.name}, into, from.value)
	l.version, l.reader = version, outer
}

func (l *Loader) leave(field source) {
	l.ledger.leave(field.value.Type, "", func() Loss { return Loss{l.pattern() + "." + field.name, "the field is gone"} })
}
