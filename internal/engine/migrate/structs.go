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
	"example.com/downbeat/sim"
)

// today is the version of a conversion's result, which is of a Go type that the game has now.
const today = math.MaxInt

// source is a stored field, as the changes so far have left it.
type source struct {
	name    string
	value   dynamic.Value
	version int
}

type sources []source

func (s sources) index(name string) int {
	return slices.IndexFunc(s, func(field source) bool { return field.name == name })
}

// loadStruct brings the stored fields through each change in turn, and then matches them by name.
func (l *Loader) loadStruct(into reflect.Value, from dynamic.Value) {
	stored := make(sources, 0, len(from.Type.Fields))
	for field, value := range from.Fields() {
		stored = append(stored, source{field.Name, value, l.version})
	}
	var derivations []func()
	for _, change := range l.changes[into.Type()] {
		switch {
		case change.Kind == history.Renamed && change.Version >= l.version:
			// A rename need not raise the version, so it is told by the names.
			if i := stored.index(change.Was); i >= 0 && stored.index(change.Fields[0]) < 0 {
				stored[i].name = change.Fields[0]
			} else if i >= 0 && change.Version > l.version {
				stored = l.drop(stored, change.Fields[0])
				stored[stored.index(change.Was)].name = change.Fields[0]
			}
		case change.Kind == history.Removed && change.Version >= l.version:
			stored = l.remove(stored, change)
		case change.Version <= l.version:
		case change.Kind == history.Added:
			stored = l.drop(stored, change.Fields...)
		case change.Kind == history.Converted:
			l.convert(stored, change)
		case change.Kind == history.Derived:
			old := reflect.New(change.From)
			l.fill(old.Elem(), stored)
			derivations = append(derivations, func() { l.apply(change, old, into.Addr()) })
		}
	}
	l.fill(into, stored)
	for _, derive := range derivations {
		derive()
	}
}

// fill sets each of a struct's fields that has a source. The other sources are lost, unless something else takes them.
func (l *Loader) fill(into reflect.Value, stored sources) {
	fields := l.fieldsOf(into.Type())
	for _, from := range stored {
		i := slices.IndexFunc(fields, func(field reflect.StructField) bool { return field.Name == from.name })
		if i < 0 {
			l.leave(from)
		} else {
			l.loadSource(schema.Unlocked(into, fields[i]), from)
		}
	}
}

func (l *Loader) loadSource(into reflect.Value, from source) {
	outer := l.version
	l.version = from.version
	l.loadAt(step{name: from.name}, into, from.value)
	l.version = outer
}

func (l *Loader) leave(field source) {
	l.ledger.leave(field.value.Type, func() Loss { return Loss{l.pattern() + "." + field.name, gone} })
}

// drop loses the fields whose names have since been given to others.
func (l *Loader) drop(stored sources, names ...string) sources {
	for _, name := range names {
		if i := stored.index(name); i >= 0 {
			l.leave(stored[i])
			stored = slices.Delete(stored, i, i+1)
		}
	}
	return stored
}

func (l *Loader) remove(stored sources, change history.Change) sources {
	for _, name := range change.Fields {
		// A value of the same version may have a later field of that name.
		if i := stored.index(name); i >= 0 && (change.Version > l.version || !l.hasField(change.Struct, name)) {
			l.ledger.take(stored[i].value.Type)
			stored = slices.Delete(stored, i, i+1)
		}
	}
	return stored
}

func (l *Loader) hasField(t reflect.Type, name string) bool {
	return slices.ContainsFunc(l.fieldsOf(t), func(field reflect.StructField) bool { return field.Name == name })
}

func (l *Loader) convert(stored sources, change history.Change) {
	i := stored.index(change.Fields[0])
	if i < 0 {
		return // the field is later than the value
	}
	old, converted := reflect.New(change.From), reflect.New(change.To)
	l.loadSource(old.Elem(), stored[i])
	l.apply(change, old, converted)
	value, err := l.valueOf(stored[i].value.Type, converted.Interface())
	if err != nil {
		l.err = fmt.Errorf("%s.%s: %w", l.place(), stored[i].name, err)
		return
	}
	stored[i].value, stored[i].version = value, today
}

// apply calls the game's own function, which a file may give a value that it does not expect.
func (l *Loader) apply(change history.Change, from, to reflect.Value) {
	defer func() {
		if cause := recover(); cause != nil {
			l.err = fmt.Errorf("at %s, the change of version %d panicked: %v", l.place(), change.Version, cause)
		}
	}()
	if l.err == nil {
		change.Apply(from.Interface(), to.Interface())
	}
}

func isFix(t reflect.Type) bool {
	return t.NumField() == 1 && t.ConvertibleTo(reflect.TypeFor[fix.Num]())
}

// isPool goes by the first field, which a game's own name for a pool has too.
func isPool(t reflect.Type) bool {
	if t.NumField() == 0 {
		return false
	}
	first, ofPool := t.Field(0), reflect.TypeFor[sim.Pool[bool]]().Field(0)
	return first.Name == ofPool.Name && first.PkgPath == ofPool.PkgPath
}
