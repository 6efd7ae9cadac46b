package dynamic_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/engine/dynamic"
	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/sim"
)

type tree struct {
	Name     string
	Size     fix.Num
	Rings    [2]int16
	alive    bool
	Birds    sim.Pool[uint64]
	Branches []tree
}

func valueOf[T any](t *testing.T, typed T) dynamic.Value {
	t.Helper()
	parsed, err := dynamic.Parse(schema.View(nil).Describe(reflect.TypeFor[T]()))
	if err != nil {
		t.Fatal(err)
	}
	value, err := parsed.Read(schema.AppendAny(nil, &typed))
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func diff(a, b dynamic.Value) (found []string) {
	dynamic.Diff("", a, b, func(path, a, b string) bool {
		found = append(found, path+" "+a+" "+b)
		return len(found) < 100
	})
	return found
}

func TestADiffWithoutTypesIsTheOneWithThem(t *testing.T) {
	a := tree{Name: "oak", Rings: [2]int16{1, -2}, Branches: []tree{{}, {alive: true}}}
	b := tree{Name: "elm\x1b", Size: fix.Ratio(5, 4), Rings: [2]int16{1, 2}, Branches: []tree{{}, {}, {}}}
	a.Birds.Add(1 << 63)
	b.Birds.Add(1)
	var want []string
	schema.Diff("", &a, &b, func(path, a, b string) { want = append(want, path+" "+a+" "+b) })
	if got := diff(valueOf(t, a), valueOf(t, b)); len(want) != 6 || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestValuesOfTwoTypesAreComparedByName(t *testing.T) {
	type before struct{ Same, Sign, Gone int8 }
	type after struct {
		Sign, New uint8
		Same      int64
	}
	got := diff(valueOf(t, before{5, -1, 3}), valueOf(t, after{255, 4, 5}))
	if want := ".Sign -1 255, .Gone 3 absent, .New absent 4"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABadDescriptionIsRefused(t *testing.T) {
	for _, description := range []string{
		"", "int", "bool ", "{A bool", "{A bool;A bool}", "{A\x1b bool}", "[-1]bool", "[4294967296]bool", "[]^1", "[2]^0",
		"{" + strings.Repeat("A", 256) + " bool}", strings.Repeat("[]", 1<<20) + "bool",
	} {
		if _, err := dynamic.Parse(description); err == nil {
			t.Errorf("%.40q is accepted", description)
		}
	}
}

// size adds up the bytes of a value's scalars and counts.
func size(v dynamic.Value) (bytes int) {
	if v.Type.IsScalar() {
		_ = v.String()
		return len(v.Bytes)
	}
	if !v.Type.IsList() {
		for _, field := range v.Fields() {
			bytes += size(field)
		}
		return bytes
	}
	for _, element := range v.Elements() {
		bytes += size(element)
	}
	return bytes + len(v.Bytes) - len(v.ElementBytes())
}

// FuzzTypes reads the same bytes by two descriptions.
func FuzzTypes(f *testing.F) {
	sample := tree{Name: "oak", Branches: []tree{{}}}
	sample.Birds.Add(1)
	description := schema.View(nil).Describe(reflect.TypeFor[tree]())
	f.Add(description, strings.Replace(description, "int16", "uint16", 1), schema.AppendAny(nil, &sample))
	f.Add("[][]^0", "{A [1][]^1}", []byte{1, 0, 0, 0, 0, 0, 0, 0})
	f.Fuzz(func(t *testing.T, first, second string, data []byte) {
		var values []dynamic.Value
		for _, description := range []string{first, second} {
			parsed, err := dynamic.Parse(description)
			if err != nil {
				continue
			}
			if value, err := parsed.ReadTrimmed(data); err == nil && size(value) != len(value.Bytes) {
				t.Errorf("an input's parts have %d of its %d bytes", size(value), len(value.Bytes))
			}
			if value, err := parsed.Read(data); err == nil {
				values = append(values, value)
			}
		}
		for _, value := range values {
			if size(value) != len(data) || diff(value, value) != nil {
				t.Errorf("its parts have %d of %d bytes, and it differs from itself in %q", size(value), len(data), diff(value, value))
			}
		}
		if len(values) == 2 && (diff(values[0], values[1]) == nil) != (diff(values[1], values[0]) == nil) {
			t.Error("they differ in only one direction")
		}
	})
}
