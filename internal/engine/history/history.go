// Package history holds a game's account of how its types have changed. Read backwards, that
// gives the types of a former version. Package migrate reads it forwards.
package history

import (
	"fmt"
	"reflect"
	"slices"

	"example.com/downbeat/internal/engine/schema"
)

// Kind says what a change did.
type Kind uint8

// Each is made by the function of that name in package sim.
const (
	Added Kind = iota + 1
	Removed
	Renamed
	Converted
	Derived
)

// Change is one change to a struct, wherever that is used.
type Change struct {
	Kind    Kind
	Version int
	Struct  reflect.Type
	// Fields are those that it concerns, by their names just after it. Was is a renamed one's before.
	Fields []string
	Was    string
	// Apply takes a pointer to a From, and fills the To that the other points to.
	From, To reflect.Type
	Apply    func(from, to any)
}

// Undo returns the view of today's types from before some changes, which are the latest.
// It can take away a field and give back a name, but cannot bring back a field or its type.
func Undo(changes []Change) schema.View {
	if len(changes) == 0 {
		return nil
	}
	return func(t reflect.Type, fields []reflect.StructField) []reflect.StructField {
		for _, change := range slices.Backward(changes) {
			if change.Struct == t && change.Kind != Removed {
				fields = change.undo(fields)
			}
		}
		return fields
	}
}

// undo gives a removed field back by its name alone.
func (c Change) undo(fields []reflect.StructField) []reflect.StructField {
	for _, name := range c.Fields {
		i := indexOf(fields, name)
		switch {
		case c.Kind == Removed:
			fields = append(fields, reflect.StructField{Name: name})
		case c.Kind == Added && i >= 0:
			fields = slices.Delete(fields, i, i+1)
		case c.Kind == Renamed && i >= 0:
			fields[i].Name = c.Was
		}
	}
	return fields
}

func indexOf(fields []reflect.StructField, name string) int {
	return slices.IndexFunc(fields, func(field reflect.StructField) bool { return field.Name == name })
}

// AddParts adds a type to a set, with all that it holds.
func AddParts(set map[reflect.Type]bool, t reflect.Type) {
	if t == nil || set[t] {
		return
	}
	set[t] = true
	switch t.Kind() {
	case reflect.Array, reflect.Slice:
		AddParts(set, t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			AddParts(set, field.Type)
		}
	}
}

// Check finds a change that is out of order, or does not lead to today's types, as a slip in a name would not.
func Check(changes []Change, types ...reflect.Type) error {
	if len(changes) == 0 {
		return nil
	}
	after, inGame := map[reflect.Type][]reflect.StructField{}, map[reflect.Type]bool{}
	for _, t := range types {
		AddParts(inGame, t)
	}
	for i, change := range slices.Backward(changes) {
		if change.Kind == 0 || change.Struct.Kind() != reflect.Struct {
			return fmt.Errorf("the game's Changes[%d] is not a change to a struct", i)
		}
		if !inGame[change.Struct] {
			return fmt.Errorf("the game's Changes[%d] is to %v, which none of its types holds", i, change.Struct)
		}
		AddParts(inGame, change.From) // a struct that has since gone may have had changes
		if i > 0 && changes[i-1].Version > change.Version {
			return fmt.Errorf("the game's Changes[%d] is of version %d and follows one of %d: list the oldest first",
				i, change.Version, changes[i-1].Version)
		}
		fields, seen := after[change.Struct]
		if !seen {
			fields = schema.View(nil).Fields(change.Struct)
		}
		if err := change.check(fields); err != nil {
			return fmt.Errorf("the game's Changes[%d]: %w", i, err)
		}
		after[change.Struct] = change.undo(fields)
	}
	return nil
}

func (c Change) check(after []reflect.StructField) error {
	for _, name := range c.Fields {
		has := indexOf(after, name) >= 0
		switch {
		case c.Kind == Removed && has:
			return fmt.Errorf("%v still has the field %q", c.Struct, name)
		case c.Kind != Removed && !has:
			return fmt.Errorf("%v has no field %q", c.Struct, name)
		}
	}
	switch {
	case c.Kind == Renamed && indexOf(after, c.Was) >= 0:
		return fmt.Errorf("%v still has the field %q; if that is a new one, declare it as Added next", c.Struct, c.Was)
	case c.Kind == Derived && (c.From.Kind() != reflect.Struct || c.To.Kind() != reflect.Struct):
		return fmt.Errorf("%v and %v must each be a struct of some of the fields of %v", c.From, c.To, c.Struct)
	case c.Kind == Derived && (c.From == c.Struct || c.To == c.Struct):
		return fmt.Errorf("%v will go on changing: in its place, give a struct of only the fields that are read or set", c.Struct)
	case c.From == nil:
		return nil
	}
	if _, err := schema.View(nil).Hash(c.From); err != nil {
		return err
	}
	_, err := schema.View(nil).Hash(c.To)
	return err
}
