// Package migrate loads a value of a game's former types into today's, by the names of its
// fields and the changes that the game declares, and keeps account of what is lost.
package migrate

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"example.com/downbeat/internal/engine/dynamic"
	"example.com/downbeat/internal/engine/history"
	"example.com/downbeat/internal/engine/schema"
)

// A value may take this much memory in its slices, and so much more for each of its bytes, up to the most.
const (
	freeBytes    = 16 << 20
	bytesPerByte = 256
	mostBytes    = 256 << 20
)

// mostStepsSpelled shortens the path of a value that lies deep in a type which holds itself.
const mostStepsSpelled = 32

// Loader loads the values of one version.
type Loader struct {
	changes map[reflect.Type][]change
	// own holds the game's structs: those that it loads into, and those that have changes.
	own map[reflect.Type]bool
	// version is that of the value in hand.
	version int
	reader  reader
	types   map[origin]*dynamic.Type
	structs map[reflect.Type]*structure

	path   []step
	memory int64 // that slices may yet take
	ledger ledger
	err    error
}

// step is a field's name, or else an index.
type step struct {
	name  string
	index int
}

// NewLoader returns a loader for values that a version of a game wrote.
func NewLoader(changes []history.Change, version int) *Loader {
	l := &Loader{
		changes: map[reflect.Type][]change{}, own: map[reflect.Type]bool{}, version: version,
		types: map[origin]*dynamic.Type{}, structs: map[reflect.Type]*structure{},
	}
	for i, c := range changes {
		l.changes[c.Struct] = append(l.changes[c.Struct], change{c, i})
		history.AddParts(l.own, c.Struct)
	}
	return l
}

// Load fills the zero value that into points to. Paths begin with the name.
func (l *Loader) Load(name string, into any, from dynamic.Value) (losses []Loss, err error) {
	l.path, l.ledger, l.err = append(l.path[:0], step{name: name}), newLedger(), nil
	l.memory = min(freeBytes+bytesPerByte*int64(len(from.Bytes)), mostBytes)
	history.AddParts(l.own, reflect.TypeOf(into).Elem())
	l.load(reflect.ValueOf(into).Elem(), from)
	return l.ledger.losses(), l.err
}

// LoadFrom is [Loader.Load] from a pointer to a value of a former version's own Go type.
func (l *Loader) LoadFrom(name string, into, from any) (losses []Loss, err error) {
	value, err := l.valueOf(nil, from)
	if err != nil {
		return nil, err
	}
	return l.Load(name, into, value)
}

// origin keeps the results of one field's conversion apart from another's, in the ledger.
type origin struct {
	field  *dynamic.Type
	goType reflect.Type
}

func (l *Loader) valueOf(field *dynamic.Type, pointer any) (dynamic.Value, error) {
	goType := reflect.TypeOf(pointer).Elem()
	t, known := l.types[origin{field, goType}]
	if !known {
		var err error
		if t, err = dynamic.Parse(schema.View(nil).Describe(goType)); err != nil {
			return dynamic.Value{}, err
		}
		l.types[origin{field, goType}] = t
	}
	return t.Read(schema.AppendAny(nil, pointer))
}

func (l *Loader) load(into reflect.Value, from dynamic.Value) {
	into = schema.Unwrap(into)
	kind, stored := into.Kind(), from.Type
	switch {
	case l.err != nil:
		return
	case kind == reflect.Struct && stored.Entity() != nil && l.structOf(into.Type()).pool:
		l.loadPool(into, from)
	case kind == reflect.Struct && l.structOf(into.Type()).matches(stored):
		l.loadStruct(into, from)
	case (kind == reflect.Array || kind == reflect.Slice) && stored.IsList():
		l.loadList(into, from)
	case (into.CanInt() || into.CanUint()) && stored.IsInteger():
		l.loadInteger(into, from)
	case kind == reflect.Bool && stored.Kind == kind:
		into.SetBool(from.Uint() != 0)
	case kind == reflect.String && stored.Kind == kind:
		into.SetString(from.Text())
	default:
		l.ledger.leave(stored, "", func() Loss {
			return Loss{l.pattern(), fmt.Sprintf("it was %v and is now %v, and no conversion is declared", stored, into.Type())}
		})
	}
}

func (l *Loader) loadAt(at step, into reflect.Value, from dynamic.Value) {
	l.path = append(l.path, at)
	l.load(into, from)
	l.path = l.path[:len(l.path)-1]
}

func (l *Loader) loadList(into reflect.Value, from dynamic.Value) {
	if into.Kind() == reflect.Slice && !l.grow(into, from.Len()) {
		return
	}
	if from.Len() > into.Len() {
		l.ledger.lose(from.Type, func() Loss {
			return Loss{l.place(), fmt.Sprintf("it had %d elements, and now holds the first %d", from.Len(), into.Len())}
		})
	}
	if stored := from.Type.Elem; stored.IsInteger() && stored.Kind == into.Type().Elem().Kind() {
		schema.SetIntegers(into, from.ElementBytes())
		return
	}
	for i, element := range from.Elements() {
		if i == into.Len() || l.err != nil {
			return
		}
		l.loadAt(step{index: i}, into.Index(i), element)
	}
}

func (l *Loader) grow(slice reflect.Value, length int) bool {
	l.memory -= int64(length) * int64(slice.Type().Elem().Size())
	if l.memory < 0 || length < 0 {
		l.err = errors.New(l.place() + " would take more memory than a file of this size is allowed")
		return false
	}
	slice.Grow(length)
	slice.SetLen(length)
	return true
}

// loadInteger gives a value that does not fit the nearest that does.
func (l *Loader) loadInteger(into reflect.Value, from dynamic.Value) {
	most := uint64(math.MaxUint64) >> (64 - into.Type().Bits())
	var fits bool
	switch negative := from.Type.IsSigned() && from.Int() < 0; {
	case into.CanUint() && negative:
	case into.CanUint():
		into.SetUint(min(from.Uint(), most))
		fits = from.Uint() <= most
	case negative:
		into.SetInt(max(from.Int(), -int64(most/2)-1))
		fits = into.Int() == from.Int()
	default:
		into.SetInt(int64(min(from.Uint(), most/2)))
		fits = from.Uint() <= most/2
	}
	if !fits {
		l.ledger.lose(from.Type, func() Loss {
			return Loss{l.place(), fmt.Sprintf("%v does not fit %v, and is now %d", from, into.Kind(), into.Interface())}
		})
	}
}

// place is the path of the value in hand, as in State.Units[3].Health.
func (l *Loader) place() string { return l.spell(strconv.Itoa) }

// pattern is that path without its indexes.
func (l *Loader) pattern() string { return l.spell(func(int) string { return "" }) }

func (l *Loader) spell(index func(int) string) string {
	var path strings.Builder
	for i, step := range l.path {
		switch {
		case i == mostStepsSpelled:
			return path.String()[1:] + "..."
		case step.name != "":
			path.WriteString("." + step.name)
		default:
			path.WriteString("[" + index(step.index) + "]")
		}
	}
	return path.String()[1:]
}
