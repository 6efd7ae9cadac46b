package migrate

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"example.com/downbeat/internal/engine/dynamic"
	"example.com/downbeat/internal/engine/history"
)

// today is the version of a function's result. Any of the game's structs in that has the form that it has now.
const today = math.MaxInt

// change is one with its place among all of the game's.
type change struct {
	history.Change
	index int
}

// source is a stored field, as the changes so far have left it.
type source struct {
	name    string
	value   dynamic.Value
	version int
}

// draft is a stored struct on its way through the changes to one of the game's.
type draft struct {
	of     reflect.Type
	stored *dynamic.Type
	fields []source
	// added names the fields that are declared to be later than the value.
	added []string
}

func (d *draft) index(name string) int {
	return slices.IndexFunc(d.fields, func(field source) bool { return field.name == name })
}

// cut takes out a field, if there is one.
func (d *draft) cut(name string) (field source, found bool) {
	i := d.index(name)
	if i < 0 {
		return source{}, false
	}
	field = d.fields[i]
	d.fields = slices.Delete(d.fields, i, i+1)
	return field, true
}

// update brings a stored struct through the changes to one of the game's, up to a place among them.
func (l *Loader) update(from dynamic.Value, of reflect.Type, until int) *draft {
	d := &draft{of: of, stored: from.Type, fields: make([]source, 0, len(from.Type.Fields))}
	for field, value := range from.Fields() {
		d.fields = append(d.fields, source{field.Name, value, l.version})
	}
	l.catchUp(d)
	for _, c := range l.changes[of] {
		if c.Version > l.version && c.index < until {
			l.make(d, c)
		}
	}
	return d
}

func (l *Loader) make(d *draft, c change) {
	switch c.Kind {
	case history.Added:
		l.drop(d, c.Fields...)
		d.added = append(d.added, c.Fields...)
	case history.Removed:
		for _, name := range c.Fields {
			d.cut(name)
		}
	case history.Renamed:
		if d.index(c.Was) >= 0 {
			l.drop(d, c.Fields[0])
			d.fields[d.index(c.Was)].name = c.Fields[0]
		} else if slices.Contains(d.added, c.Was) {
			d.added = append(d.added, c.Fields[0])
		}
	case history.Converted:
		l.convert(d, c)
	case history.Derived:
		l.derive(d, c)
	}
}

// catchUp makes the renames of the value's own version. A rename need not raise
// the version, so only the names tell whether the value is from before it or after.
func (l *Loader) catchUp(d *draft) {
	var renamed draft
	for _, c := range l.changes[d.of] {
		if c.Kind != history.Renamed || c.Version != l.version {
			continue
		}
		if renamed.fields == nil {
			renamed.fields = slices.Clone(d.fields)
		}
		if i := renamed.index(c.Was); i >= 0 && renamed.index(c.Fields[0]) < 0 {
			renamed.fields[i].name = c.Fields[0]
		}
	}
	// Renames that only exchange names cannot be told by them, and count as made.
	if slices.ContainsFunc(renamed.fields, func(field source) bool { return d.index(field.name) < 0 }) {
		d.fields = renamed.fields
	}
}

// drop loses the fields whose names have since been given to others.
func (l *Loader) drop(d *draft, names ...string) {
	for _, name := range names {
		if field, found := d.cut(name); found {
			l.leave(field)
		}
	}
}

func (l *Loader) convert(d *draft, c change) {
	i := d.index(c.Fields[0])
	if i < 0 {
		return // the field is later than the value
	}
	old := reflect.New(c.From)
	l.loadSource(old.Elem(), d.fields[i], reader{by: &c, actual: l.typeToday(d.of, c.Fields[0], c.index)})
	if result, ok := l.apply(c, old, d.fields[i].value.Type); ok {
		d.fields[i].value, d.fields[i].version = result, today
	}
}

func (l *Loader) derive(d *draft, c change) {
	old := reflect.New(c.From)
	l.fill(old.Elem(), d, &c)
	if result, ok := l.apply(c, old, d.stored); ok {
		for field, value := range result.Fields() {
			d.cut(field.Name)
			d.fields = append(d.fields, source{field.Name, value, today})
		}
	}
}

// apply calls the game's own function, which a file may give a value that it does not expect.
func (l *Loader) apply(c change, old reflect.Value, origin *dynamic.Type) (result dynamic.Value, ok bool) {
	defer func() {
		if cause := recover(); cause != nil {
			l.err = fmt.Errorf("at %s, the change of version %d panicked: %v", l.place(), c.Version, cause)
		}
	}()
	if l.err != nil {
		return result, false
	}
	now := reflect.New(c.To).Interface()
	c.Apply(old.Interface(), now)
	result, err := l.valueOf(origin, now)
	if err != nil {
		l.err = fmt.Errorf("at %s, the change of version %d: %w", l.place(), c.Version, err)
	}
	return result, err == nil
}

// typeToday returns the type of the field that had a name at some place among the changes, or nil if it is gone.
func (l *Loader) typeToday(of reflect.Type, name string, since int) reflect.Type {
	if of == nil {
		return nil
	}
	for _, c := range l.changes[of] {
		if c.index >= since && c.Kind == history.Renamed && c.Was == name {
			name = c.Fields[0]
		}
	}
	if s := l.structOf(of); s.index(name) >= 0 {
		return s.fields[s.index(name)].Type
	}
	return nil
}
