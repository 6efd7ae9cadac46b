package sim_test

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"example.com/downbeat/sim"
)

func TestAPoolAgreesWithAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var pool sim.Pool[int32]
		model, issued := map[sim.Handle]int32{}, []sim.Handle{{}, {Index: 99, Generation: 1}}
		for value := range rapid.Int32Range(0, 200).Draw(t, "operations") {
			if rapid.Bool().Draw(t, "add") {
				handle := pool.Add(value)
				model[handle], issued = value, append(issued, handle)
			} else {
				handle := rapid.SampledFrom(issued).Draw(t, "handle")
				pool.Remove(handle)
				delete(model, handle)
			}
		}
		listed := map[sim.Handle]int32{}
		for handle, value := range pool.All() {
			listed[handle] = *value
		}
		if !maps.Equal(listed, model) || pool.Len() != len(model) {
			t.Fatalf("it lists %v, want %v", listed, model)
		}
		for _, handle := range issued {
			if _, lives := model[handle]; lives != (pool.Get(handle) != nil) {
				t.Fatalf("%v lives: %v", handle, lives)
			}
		}
	})
}

func TestAClockLosesNoFractions(t *testing.T) {
	for percent, want := range map[int]int{100: 60, 0: 0, 35: 21, 250: 150} {
		var clock sim.Clock
		got := 0
		for range 60 {
			got += clock.Advance(percent)
		}
		if got != want {
			t.Errorf("at %d%% a second has %d ticks, want %d", percent, got, want)
		}
	}
}
