// Package statejson writes a simulation's values as a page should get them.
// Package encoding/json would drop unexported fields and whole pools without a
// word, and would give bytes as base64 and an empty list as null.
package statejson

import (
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/go-faster/jx"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/engine/schema"
)

// Writer writes JSON lines.
type Writer struct {
	out     io.Writer
	encoder jx.Encoder
	err     error // of the present line
	layouts map[reflect.Type]*layout
}

// layout is how a type of struct is written. Reflection takes far longer to find that than to follow it.
type layout struct {
	isNum, isPool bool
	names         []string // of its fields
}

// NewWriter returns one.
func NewWriter(out io.Writer) *Writer { return &Writer{out: out, layouts: map[reflect.Type]*layout{}} }

// Line writes an object, from keys and values in turn.
func (w *Writer) Line(members ...any) error {
	w.encoder.Reset()
	w.err = nil
	w.encoder.ObjStart()
	for pair := range slices.Chunk(members, 2) {
		w.encoder.FieldStart(pair[0].(string))
		w.value(reflect.ValueOf(pair[1]))
	}
	w.encoder.ObjEnd()
	if w.err != nil {
		return w.err
	}
	_, err := w.out.Write(append(w.encoder.Bytes(), '\n'))
	return err
}

func (w *Writer) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case !v.IsValid():
		w.encoder.Null()
	case kind == reflect.Bool:
		w.encoder.Bool(v.Bool())
	case kind == reflect.String:
		w.encoder.StrEscape(v.String())
	case v.CanInt():
		w.encoder.Int64(v.Int())
	case v.CanUint():
		w.encoder.UInt64(v.Uint())
	case v.CanFloat():
		w.float(v.Float())
	case kind == reflect.Pointer || kind == reflect.Interface:
		w.value(v.Elem())
	case kind == reflect.Array || kind == reflect.Slice:
		w.list(v)
	case kind == reflect.Map && v.Type().Key().Kind() == reflect.String:
		w.dictionary(v)
	case isScenery(v.Type()):
		w.encoder.ObjEmpty()
	case kind == reflect.Struct:
		w.structure(v)
	default:
		w.err = fmt.Errorf("JSON cannot hold a %v", v.Type())
	}
}

// isScenery finds what is large, and of no use to a page. It goes by name, as the type would bring its package into every game.
func isScenery(t reflect.Type) bool {
	return t.Name() == "Scenery" && t.PkgPath() == "example.com/downbeat/physics"
}

func (w *Writer) float(value float64) {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		w.err = fmt.Errorf("JSON cannot hold %v", value)
	}
	w.encoder.Float64(value)
}

func (w *Writer) list(v reflect.Value) {
	w.encoder.ArrStart()
	for i := range v.Len() {
		w.value(v.Index(i))
	}
	w.encoder.ArrEnd()
}

func (w *Writer) dictionary(v reflect.Value) {
	keys := v.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	w.encoder.ObjStart()
	for _, key := range keys {
		w.encoder.FieldStart(key.String())
		w.value(v.MapIndex(key))
	}
	w.encoder.ObjEnd()
}

func (w *Writer) structure(v reflect.Value) {
	layout := w.layoutOf(v.Type())
	switch {
	case layout.isNum:
		decimal, _ := fix.FromRaw(v.Field(0).Int()).MarshalJSON()
		w.encoder.Raw(decimal)
	case layout.isPool:
		w.pool(v)
	default:
		w.encoder.ObjStart()
		for i, name := range layout.names {
			w.encoder.FieldStart(name)
			w.value(v.Field(i))
		}
		w.encoder.ObjEnd()
	}
}

func (w *Writer) layoutOf(t reflect.Type) *layout {
	known := w.layouts[t]
	if known == nil {
		known = &layout{isNum: t.ConvertibleTo(reflect.TypeFor[fix.Num]()), isPool: schema.IsPool(t)}
		for field := range t.Fields() {
			known.names = append(known.names, field.Name)
		}
		w.layouts[t] = known
	}
	return known
}

// pool keys each entity by its handle, so that a page never blends one into another.
// It reads the fields, as reflection cannot call a method of an unexported one.
func (w *Writer) pool(v reflect.Value) {
	w.encoder.ObjStart()
	for index, slot := range schema.ElementsOf(v.FieldByName("slots")) {
		if generation := slot.FieldByName("generation").Uint(); generation%2 == 1 {
			w.encoder.FieldStart(fmt.Sprintf("%d:%d", index, generation))
			w.value(slot.FieldByName("value"))
		}
	}
	w.encoder.ObjEnd()
}
