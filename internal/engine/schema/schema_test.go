package schema

import (
	"bytes"
	"encoding/binary"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

type padded struct {
	Flag  bool
	Wide  int64
	Small int8
	Name  string
}

type tree struct {
	Value    uint16
	Children []tree
}

type everything struct {
	Padded [2]padded
	Dense  [3]int32
	Empty  [0]int64
	Rows   [][]int16
	List   []padded
	Last   uint8
}

// plainBytes is the oracle: the format written the obvious way.
func plainBytes(dst []byte, v reflect.Value) []byte {
	if isStable(v.Type()) {
		v = joined(v)
	}
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			dst = plainBytes(dst, field)
		}
	case reflect.Slice, reflect.String, reflect.Array:
		if v.Kind() != reflect.Array {
			dst = binary.LittleEndian.AppendUint32(dst, uint32(v.Len()))
		}
		for i := range v.Len() {
			dst = plainBytes(dst, v.Index(i))
		}
	default:
		dst, _ = binary.Append(dst, binary.LittleEndian, v.Interface())
	}
	return dst
}

func mustSchema[T any](t testing.TB) *Of[T] {
	t.Helper()
	s, err := For[T]()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPlanAgreesWithThePlainWalk(t *testing.T) {
	s := mustSchema[everything](t)
	values := rapid.Make[everything]()
	for seed := range 300 {
		value, target := values.Example(seed), values.Example(seed+1000)
		want := plainBytes(nil, reflect.ValueOf(value))
		if got := s.Append(nil, &value); !bytes.Equal(got, want) {
			t.Fatalf("seed %d: Append gave %x, want %x", seed, got, want)
		}
		decoded, err := s.Decode(want)
		if err != nil || !bytes.Equal(s.Append(nil, decoded), want) {
			t.Fatalf("seed %d: Decode gave %+v, %v", seed, decoded, err)
		}
		if _, err := s.Decode(want[:len(want)-1]); err == nil {
			t.Fatalf("seed %d: Decode accepted short bytes", seed)
		}
		buffers := s.NewBuffers()
		buffers.Copy(&target, &value)
		for _, row := range value.Rows {
			clear(row)
		}
		clear(value.List)
		if !bytes.Equal(s.Append(nil, &target), want) {
			t.Fatalf("seed %d: the copy differs from, or shares memory with, its source", seed)
		}
	}
}

func TestCopyIntoASliceThatHadAnElementDeleted(t *testing.T) {
	target := [][]int16{{1}, {2}}
	target = append(target[:0], target[1:]...)
	buffers := mustSchema[[][]int16](t).NewBuffers()
	buffers.Copy(&target, &[][]int16{{7}, {8}})
	if !reflect.DeepEqual(target, [][]int16{{7}, {8}}) {
		t.Errorf("got %v", target)
	}
}

func TestATypeMayContainItself(t *testing.T) {
	source := tree{1, []tree{{2, []tree{{Value: 3}}}}}
	target := *mustSchema[tree](t).Clone(&source)
	source.Children[0].Children[0].Value = 9
	var found []string
	Diff("tree", &source, &target, func(path, a, b string) { found = append(found, path, a, b) })
	if got := strings.Join(found, " "); got != "tree.Children[0].Children[0].Value 9 3" {
		t.Errorf("got %q", got)
	}
}

// grove reaches itself through arrays, so its plan is needed before it is whole.
type grove struct {
	Plots [1]struct{ Trees [][1]grove }
	Age   int8
}

func TestATypeMayContainItselfThroughArrays(t *testing.T) {
	var source, target grove
	source.Plots[0].Trees = make([][1]grove, 1)
	source.Plots[0].Trees[0][0].Plots[0].Trees = make([][1]grove, 1)
	want := plainBytes(nil, reflect.ValueOf(source))
	buffers := mustSchema[grove](t).NewBuffers()
	buffers.Copy(&target, &source)
	source.Plots[0].Trees[0][0].Plots[0].Trees[0][0].Age = 1
	if got := mustSchema[grove](t).Append(nil, &target); !bytes.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestDecodeRefusesFalseBytes(t *testing.T) {
	if _, err := mustSchema[[]int64](t).Decode([]byte{255, 255, 255, 255, 1}); err == nil {
		t.Error("accepted a count of four billion")
	}
	if _, err := mustSchema[[]struct{}](t).Decode([]byte{255, 255, 255, 255}); err == nil {
		t.Error("accepted four billion empty elements")
	}
	if _, err := mustSchema[bool](t).Decode([]byte{2}); err == nil {
		t.Error("accepted 2 as a boolean")
	}
	_, err := mustSchema[tree](t).Decode(bytes.Repeat([]byte{0, 0, 1, 0, 0, 0}, 2000))
	if err == nil || !strings.Contains(err.Error(), "deep") {
		t.Errorf("deep nesting gave %v", err)
	}
}

func TestSchemaFollowsFieldsAndNotTypeNames(t *testing.T) {
	type moved struct{ X int32 }
	original := mustSchema[struct{ X int32 }](t).Hash()
	if mustSchema[moved](t).Hash() != original {
		t.Error("naming a type changed its schema")
	}
	if mustSchema[struct{ Y int32 }](t).Hash() == original || mustSchema[struct{ X uint32 }](t).Hash() == original {
		t.Error("a changed field kept the schema")
	}
}

type flat struct {
	Flag  bool
	Wide  [3]int64
	Pairs [2]pair
	Last  int16
}

type pair struct {
	Small int8
	Large uint32
}

func TestPackingAndReadingAgreeWithThePlainWalk(t *testing.T) {
	type runs struct {
		Flats []flat
		Pairs []pair
		Long  [2][70]pair
	}
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.Make[runs]().Draw(t, "value")
		got, want := Must[runs]().Append([]byte{7}, &value), plainBytes([]byte{7}, reflect.ValueOf(value))
		if !bytes.Equal(got, want) {
			t.Fatalf("got %x, want %x", got, want)
		}
		one := rapid.Make[[2]padded]().Draw(t, "one")
		encoded, read := plainBytes(nil, reflect.ValueOf(one)), [2]padded{}
		if rest, ok := Must[[2]padded]().Read(&read, append(encoded, 9)); !ok || read != one || len(rest) != 1 {
			t.Fatalf("read %+v, want %+v", read, one)
		}
		_, short := Must[[2]padded]().Read(&read, encoded[:len(encoded)-1])
		encoded[0] = 2
		if _, notBoolean := Must[[2]padded]().Read(&read, encoded); short || notBoolean {
			t.Fatal("false bytes were read")
		}
	})
}
