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

// structure is what is known of one of today's structs.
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

// among returns the sources that the struct has a field for.
func (s *structure) among(stored sources) sources {
	return slices.DeleteFunc(slices.Clone(stored), func(field source) bool { return s.index(field.name) < 0 })
}

// loadStruct brings the stored fields through each change in turn, and then matches them by name.
func (l *Loader) loadStruct(into reflect.Value, from dynamic.Value) {
	stored := make(sources, 0, len(from.Type.Fields))
	for field, value := range from.Fields() {
		stored = append(stored, source{field.Name, value, l.version})
	}
	changes := l.changes[into.Type()]
	stored = l.catchUp(stored, changes)
	var derivations []func()
	for _, change := range changes {
		switch {
		case change.Version <= l.version:
		case change.Kind == history.Removed:
			stored = l.remove(stored, change.Fields...)
		case change.Kind == history.Renamed && stored.index(change.Was) >= 0:
			stored = l.drop(stored, change.Fields[0])
			stored[stored.index(change.Was)].name = change.Fields[0]
		case change.Kind == history.Added:
			stored = l.drop(stored, change.Fields...)
		case change.Kind == history.Converted:
			l.convert(stored, change)
		case change.Kind == history.Derived:
			old := reflect.New(change.From)
			l.fill(old.Elem(), l.structOf(change.From).among(stored))
			derivations = append(derivations, func() { l.apply(change, old, into.Addr()) })
		}
	}
	l.fill(into, stored)
	for _, derive := range derivations {
		derive()
	}
}

// catchUp makes the renames of the value's own version. A rename need not raise
// the version, so only the names tell whether the value is from before it or after.
func (l *Loader) catchUp(stored sources, changes []history.Change) sources {
	var renamed sources
	for _, change := range changes {
		if change.Kind != history.Renamed || change.Version != l.version {
			continue
		}
		if renamed == nil {
			renamed = slices.Clone(stored)
		}
		if i := renamed.index(change.Was); i >= 0 && renamed.index(change.Fields[0]) < 0 {
			renamed[i].name = change.Fields[0]
		}
	}
	// Renames that only exchange names cannot be told by them, and count as made.
	for i, field := range renamed {
		if field.name != stored[i].name && stored.index(field.name) < 0 {
			return renamed
		}
	}
	return stored
}

// fill sets each of a struct's fields that has a source. The other sources are lost, unless something else takes them.
func (l *Loader) fill(into reflect.Value, stored sources) {
	s := l.structOf(into.Type())
	for _, from := range stored {
		if i := s.index(from.name); i < 0 {
			l.leave(from)
		} else {
			l.loadSource(schema.Unlocked(into, s.fields[i]), from)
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
	l.ledger.leave(field.value.Type, func() Loss { return Loss{l.pattern() + "." + field.name, "the field is gone"} })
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

// remove takes out fields that are gone on purpose, which is no loss.
func (l *Loader) remove(stored sources, names ...string) sources {
	for _, name := range names {
		if i := stored.index(name); i >= 0 {
			l.ledger.take(stored[i].value.Type)
			stored = slices.Delete(stored, i, i+1)
		}
	}
	return stored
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
