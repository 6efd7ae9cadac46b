package schema

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"unsafe"

	"example.com/downbeat/internal/testing/alloctest"
)

// leaves include what reflection cannot build: generic types, and one that contains itself.
var leaves = []reflect.Type{
	reflect.TypeFor[bool](), reflect.TypeFor[int8](), reflect.TypeFor[uint16](), reflect.TypeFor[int64](),
	reflect.TypeFor[string](), reflect.TypeFor[struct{}](), reflect.TypeFor[tree](),
	reflect.TypeFor[Stable[pair]](), reflect.TypeFor[Stable[[]int8]](), reflect.TypeFor[Stable[Stable[string]]](),
}

// vandal makes types and values at random, and lays them out as badly as a step could.
type vandal struct {
	*rand.Rand
	// types are used again, so that slices find others to share with.
	types []reflect.Type
	// lenders are the slices and arrays that may be shared.
	lenders []reflect.Value
}

func (v *vandal) newType(depth int) reflect.Type {
	var t reflect.Type
	switch choice := v.IntN(8); {
	case depth == 0 || choice == 0:
		t = leaves[v.IntN(len(leaves))]
	case choice <= 2 && len(v.types) > 0:
		t = v.types[v.IntN(len(v.types))]
	case choice == 3:
		t = reflect.ArrayOf(v.IntN(3), v.newType(depth-1))
	case choice == 4:
		t = v.newStruct(depth)
	default:
		t = reflect.SliceOf(v.newType(depth - 1))
	}
	v.types = append(v.types, t)
	return t
}

func (v *vandal) newStruct(depth int) reflect.Type {
	var fields []reflect.StructField
	for i := range 1 + v.IntN(4) {
		fields = append(fields, reflect.StructField{Name: fmt.Sprint("F", i), Type: v.newType(depth - 1)})
	}
	return reflect.StructOf(fields)
}

// scramble changes a value. It writes through no slice that it has borrowed.
func (v *vandal) scramble(value reflect.Value, depth int) {
	switch kind := value.Kind(); {
	case isStable(value.Type()):
		v.scrambleStable(value, depth)
	case kind == reflect.Struct:
		for _, field := range value.Fields() {
			v.scramble(field, depth)
		}
	case kind == reflect.Array:
		for i := range value.Len() {
			v.scramble(value.Index(i), depth)
		}
	case kind == reflect.Slice:
		v.scrambleSlice(value, depth)
	case kind == reflect.String:
		value.SetString("abc"[v.IntN(4):])
	case kind == reflect.Bool:
		value.SetBool(v.IntN(2) == 0)
	case value.CanInt():
		value.SetInt(v.Int64())
	default:
		value.SetUint(v.Uint64())
	}
}

func (v *vandal) scrambleSlice(value reflect.Value, depth int) {
	switch choice := v.IntN(8); {
	case choice == 0 || depth > 4:
		value.SetZero()
		return
	case choice <= 2 && v.borrow(value):
		return
	case choice <= 4:
		value.Set(reflect.MakeSlice(value.Type(), 0, v.IntN(5)))
	}
	value.SetLen(min(value.Cap(), 4))
	for i := range value.Len() {
		v.scramble(value.Index(i), depth+1)
	}
	value.SetLen(v.IntN(value.Len() + 1))
}

// borrow points a slice at part of a lender. A tree stays out of it, as it could come to hold itself.
func (v *vandal) borrow(value reflect.Value) bool {
	for _, i := range v.Perm(len(v.lenders)) {
		if lender := v.lenders[i]; lender.Type() == value.Type() && value.Type().Elem() != reflect.TypeFor[tree]() {
			high := v.IntN(lender.Cap() + 1)
			value.Set(lender.Slice(v.IntN(high+1), high))
			return true
		}
	}
	return false
}

func (v *vandal) scrambleStable(value reflect.Value, depth int) {
	list := value.Addr()
	length := func() int { return int(list.MethodByName("Len").Call(nil)[0].Int()) }
	for range min(v.IntN(3), length()) {
		list.MethodByName("Pop").Call(nil)
	}
	for range v.IntN(3) {
		element := reflect.New(sliceTypeOf(value.Type()).Elem()).Elem()
		v.scramble(element, depth+1)
		list.MethodByName("Push").Call([]reflect.Value{element})
	}
}

// nudge has two slices of a settled value change places or share, and leaves all others in their buffers.
func (v *vandal) nudge(value reflect.Value) {
	var all []reflect.Value
	walk(value, func(list reflect.Value, stable bool) {
		if list.Kind() == reflect.Slice && !stable && list.Type().Elem() != reflect.TypeFor[tree]() {
			all = append(all, list)
		}
	})
	if len(all) == 0 {
		return
	}
	a := all[v.IntN(len(all))]
	alike := slices.DeleteFunc(all, func(other reflect.Value) bool { return other.Type() != a.Type() })
	b, formerA := alike[v.IntN(len(alike))], a.Slice(0, a.Len())
	a.Set(b)
	if v.IntN(2) == 0 {
		b.Set(formerA)
	}
}

// lendFrom offers each slice and array in the values.
func (v *vandal) lendFrom(values ...reflect.Value) {
	v.lenders = nil
	for _, value := range values {
		walk(value, func(list reflect.Value, _ bool) { v.lenders = append(v.lenders, list.Slice(0, list.Len())) })
	}
}

// walk visits each array and slice in a value, and the run of each Stable.
func walk(value reflect.Value, visit func(list reflect.Value, stable bool)) {
	elements := value
	switch kind := value.Kind(); {
	case isStable(value.Type()):
		visit(Unlocked(value, value.Type().Field(0)), true)
		elements = joined(value)
	case kind == reflect.Array || kind == reflect.Slice:
		visit(value, false)
	case kind == reflect.Struct:
		for _, field := range value.Fields() {
			walk(field, visit)
		}
		return
	default:
		return
	}
	for i := range elements.Len() {
		walk(elements.Index(i), visit)
	}
}

// eachSlice lists a property of each plain slice in a value.
func eachSlice(value reflect.Value, property func(reflect.Value) bool) (list []bool) {
	walk(value, func(slice reflect.Value, stable bool) {
		if slice.Kind() == reflect.Slice && !stable {
			list = append(list, property(slice))
		}
	})
	return list
}

func hasNoCapacity(slice reflect.Value) bool { return slice.Cap() == 0 }

func hasStaleSpare(slice reflect.Value) bool {
	for _, element := range slice.Slice(slice.Len(), slice.Cap()).Seq2() {
		if !element.IsZero() {
			return true
		}
	}
	return false
}

// memoryOf lists the memory of a value, and of each of its slices up to its capacity.
func memoryOf(value reflect.Value) [][]byte {
	memory := [][]byte{bytesAt(value.Addr().UnsafePointer(), int(value.Type().Size()))}
	walk(value, func(list reflect.Value, _ bool) {
		if list.Kind() == reflect.Slice {
			memory = append(memory, bytesAt(list.UnsafePointer(), list.Cap()*int(list.Type().Elem().Size())))
		}
	})
	return slices.DeleteFunc(memory, func(piece []byte) bool { return len(piece) == 0 })
}

func overlap(a, b []byte) bool {
	startA, startB := uintptr(unsafe.Pointer(&a[0])), uintptr(unsafe.Pointer(&b[0]))
	return startA < startB+uintptr(len(b)) && startB < startA+uintptr(len(a))
}

// checkSettles runs an operation that must leave value settled and equal to source, and outside untouched.
func checkSettles(t *testing.T, value, source, outside reflect.Value, operation func()) {
	t.Helper()
	want, wantNil := plainBytes(nil, source), eachSlice(source, hasNoCapacity)
	outsideMemory := memoryOf(outside)
	outsideBefore := slices.Concat(outsideMemory...)

	operation()

	switch {
	case !bytes.Equal(plainBytes(nil, value), want):
		t.Fatalf("got %x, want %x", plainBytes(nil, value), want)
	case !bytes.Equal(slices.Concat(outsideMemory...), outsideBefore):
		t.Fatal("it wrote to memory that it does not own")
	case !slices.Equal(eachSlice(value, reflect.Value.IsNil), wantNil):
		t.Fatal("nil and empty slices have changed places")
	case slices.Contains(eachSlice(value, hasStaleSpare), true):
		t.Fatal("spare capacity is not zero")
	}
	taken := outsideMemory
	for _, piece := range memoryOf(value) {
		if slices.ContainsFunc(taken, func(other []byte) bool { return overlap(piece, other) }) {
			t.Fatal("a slice shares memory")
		}
		taken = append(taken, piece)
	}
}

// settleRandomLayouts checks a random type, and counts what settling allocates when nothing has grown.
func settleRandomLayouts(t *testing.T, seed uint64) (allocations int) {
	v := &vandal{Rand: rand.New(rand.NewPCG(seed, 0))}
	valueType := v.newStruct(4)
	plan := View(nil).compile(valueType)
	store, value := newStore(plan), reflect.New(valueType).Elem()
	at := value.Addr().UnsafePointer()
	for range 6 {
		other := reflect.New(valueType).Elem()
		v.lendFrom()
		v.scramble(other, 0)
		v.lendFrom(value, other)
		v.scramble(value, 0)
		if got, want := plan.append(nil, at, 1), plainBytes(nil, value); !bytes.Equal(got, want) {
			t.Fatalf("%v: Append gave %x, want %x", valueType, got, want)
		}

		operation, source := func() { store.settle(at, afterChange) }, value
		if v.IntN(2) == 0 {
			operation, source = func() {
				value.Set(other)
				store.settle(at, afterCopy)
			}, other
		}
		checkSettles(t, value, source, other, operation)
		allocations += int(testing.AllocsPerRun(1, operation))

		v.nudge(value)
		checkSettles(t, value, value, other, func() { store.settle(at, afterChange) })
	}
	return allocations
}

func TestBuffersSettleAnyLayoutOfAnyType(t *testing.T) {
	for seed := range uint64(400) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			if allocations := alloctest.Fewest(func() int { return settleRandomLayouts(t, seed) }); allocations > 0 {
				t.Errorf("%d allocations with nothing to grow", allocations)
			}
		})
	}
}

func TestATightCopyOfAnyTypeHasNothingButItsBytes(t *testing.T) {
	for seed := range uint64(400) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			v := &vandal{Rand: rand.New(rand.NewPCG(seed, 0))}
			valueType := v.newStruct(4)
			source, value, decoded := reflect.New(valueType).Elem(), reflect.New(valueType).Elem(), reflect.New(valueType).Elem()
			v.scramble(source, 0)
			value.Set(source)
			View(nil).compile(valueType).detach(value.Addr().UnsafePointer(), 1)

			d := decoder{fields: map[reflect.Type][]reflect.StructField{}, rest: plainBytes(nil, source)}
			if err := d.decode(decoded, 0); err != nil || !reflect.DeepEqual(value.Interface(), decoded.Interface()) {
				t.Fatalf("the copy is %#v, and the bytes give %#v, %v", value, decoded, err)
			}
			if slices.Contains(eachSlice(value, func(slice reflect.Value) bool { return slice.Cap() > slice.Len() }), true) {
				t.Fatal("a slice has spare capacity")
			}
		})
	}
}
