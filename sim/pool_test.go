package sim_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/downbeat/sim"
)

func TestAPoolAgreesWithAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var pool sim.Pool[int32]
		model, issued := map[sim.Handle]int32{}, []sim.Handle{{}, {Index: 999, Generation: 1}}
		for value := range rapid.Int32Range(0, 200).Draw(t, "operations") {
			switch choice := rapid.IntRange(0, 20).Draw(t, "choice"); {
			case choice == 20:
				pool.Clear()
				clear(model)
			case choice%2 == 0:
				handle := pool.Add(value)
				if slices.Contains(issued, handle) {
					t.Fatalf("%v is given out again", handle)
				}
				model[handle], issued = value, append(issued, handle)
			default:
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

func TestAHandleNeverNamesAnotherEntity(t *testing.T) {
	var pool sim.Pool[string]
	first, second := pool.Add("first"), pool.Add("second")
	pool.Remove(second)
	pool.Remove(pool.Age(first, math.MaxUint32))
	reused, fresh := pool.Add("third"), pool.Add("fourth")
	if pool.Get(first) != nil || reused.Index != second.Index || fresh.Index != 2 || pool.Len() != 2 {
		t.Errorf("after the last generation of %v it gave out %v and %v, and holds %d", first, reused, fresh, pool.Len())
	}
}

func TestAnEntityStaysWhereItIsAsThePoolGrows(t *testing.T) {
	var pool sim.Pool[int32]
	pointers := map[sim.Handle]*int32{}
	for range 1000 {
		handle := pool.Add(0)
		pointers[handle] = pool.Get(handle)
	}
	for handle, pointer := range pool.All() {
		if pointers[handle] != pointer {
			t.Fatalf("%v has moved", handle)
		}
	}
}

func TestAPoolMayChangeDuringAll(t *testing.T) {
	var pool sim.Pool[string]
	a, _, c, d := pool.Add("a"), pool.Add("b"), pool.Add("c"), pool.Add("d")
	var seen []string
	for _, name := range pool.All() {
		seen = append(seen, *name)
		if *name == "b" {
			pool.Add("at the end")
			pool.Remove(a)
			pool.Add("behind")
			pool.Remove(c)
			pool.Add("ahead")
			pool.Remove(d)
		}
	}
	if want := []string{"a", "b", "ahead"}; !slices.Equal(seen, want) {
		t.Errorf("it yielded %q, want %q", seen, want)
	}
}

func TestExistingYieldsOnlyWhatWasThereAndStillIs(t *testing.T) {
	for seed := range uint64(12) {
		var pool sim.Pool[bool]
		var handles []sim.Handle
		random := sim.NewRand(seed)
		for range 1 + random.IntN(1000) {
			handles = append(handles, pool.Add(true))
		}
		removeAny := func() { pool.Remove(handles[random.IntN(len(handles))]) }
		for range len(handles) / 3 {
			removeAny()
		}
		awaited := slices.Clone(handles)
		gone := func(handle sim.Handle) bool { return pool.Get(handle) == nil }
		for handle, old := range pool.Existing() {
			awaited = slices.DeleteFunc(awaited, gone)
			if !*old || handle != awaited[0] {
				t.Fatalf("seed %d: it yields %v, want %v", seed, handle, awaited[0])
			}
			awaited = awaited[1:]
			removeAny()
			pool.Add(false)
			pool.Add(false)
		}
		if missed := slices.DeleteFunc(awaited, gone); len(missed) > 0 {
			t.Fatalf("seed %d: it missed %v", seed, missed)
		}
	}
}

func TestALoopOverExistingCanBeLeftOrCleared(t *testing.T) {
	var pool sim.Pool[int32]
	turns := 0
	allocations := testing.AllocsPerRun(1, func() {
		turns = 0
		for i := range int32(1000) {
			pool.Add(i)
		}
		for _, value := range pool.Existing() {
			turns++
			if *value == 299 {
				break
			}
		}
		for range pool.Existing() {
			turns++
			pool.Clear()
			pool.Add(-1)
		}
		pool.Clear()
	})
	if turns != 301 || allocations != 0 {
		t.Errorf("%d turns, want 301, and %v allocations", turns, allocations)
	}
}

func TestAClearedPoolFillsFromItsLowestIndexThatIsNotRetired(t *testing.T) {
	var pool sim.Pool[string]
	_, second, third, _ := pool.Add("a"), pool.Add("b"), pool.Add("c"), pool.Add("d")
	pool.Remove(third)
	pool.Age(second, math.MaxUint32)
	pool.Clear()
	got := []sim.Handle{pool.Add("e"), pool.Add("f"), pool.Add("g"), pool.Add("h")}
	if want := "[{0 3} {2 3} {3 3} {4 1}]"; fmt.Sprint(got) != want || pool.Len() != 4 {
		t.Errorf("it gave out %v, want %s, and holds %d", got, want, pool.Len())
	}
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

func TestAPoolPrintsAlikeHoweverItLies(t *testing.T) {
	fill := func(s *camp, _ *campTick) {
		for i := range int32(20) {
			s.Units.Get(s.Units.Add(unit{HP: i})).Cargo.Add(i)
		}
	}
	var built camp
	fill(&built, nil)
	w := startCamp(t, fill)
	w.Step()
	if got, want := fmt.Sprint(built.Units), fmt.Sprint(w.State().Units); got != want {
		t.Errorf("outside a world it prints %s, and inside %s", got, want)
	}

	var pool sim.Pool[int32]
	for i := range int32(9) {
		pool.Add(i)
	}
	pool.Remove(sim.Handle{Index: 1, Generation: 1})
	if got, want := fmt.Sprint(pool), "{[{1 0} {2 0} {1 2} {1 3} {1 4} {1 5} {1 6} {1 7} {1 8}] [1]}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
