package simtest

import (
	"reflect"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/sim"
)

// Mash returns random inputs, each held for a few ticks. Integers are often
// small, and sometimes anything that their type can hold, as a stranger's may
// be. The same seed always gives the same inputs.
func Mash[Input any](seed uint64) func(tick, seat int) Input { return mash[Input](seed, nil) }

// mash leaves alone the fields that a former version lacked, so that version gets the inputs that it used to.
func mash[Input any](seed uint64, view schema.View) func(tick, seat int) Input {
	const heldTicks = 7
	return func(tick, seat int) (input Input) {
		random := sim.NewRand(seed, uint64(seat), uint64((tick+seat)/heldTicks))
		scramble(reflect.ValueOf(&input).Elem(), &random, view)
		return input
	}
}

func scramble(v reflect.Value, random *sim.Rand, view schema.View) {
	v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem() // even if it is not exported
	bits := random.Uint64()
	if random.IntN(4) > 0 {
		bits = uint64(random.IntN(5) - 1)
	}
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			if view == nil || len(view(v.Type(), []reflect.StructField{field})) > 0 {
				scramble(value, random, view)
			}
		}
	case kind == reflect.Array:
		for i := range v.Len() {
			scramble(v.Index(i), random, view)
		}
	case kind == reflect.Bool:
		v.SetBool(random.IntN(2) == 0)
	case kind == reflect.String:
		v.SetString("abc"[:random.IntN(4)])
	case v.CanInt():
		v.SetInt(int64(bits))
	case v.CanUint():
		v.SetUint(bits)
	}
}
