package sim_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"example.com/downbeat/internal/testing/alloctest"
	"example.com/downbeat/sim"
	"example.com/downbeat/sim/simtest"
)

// The games here differ only in their one step, which does something awkward with memory.
type (
	hoard struct {
		Loot, None []int32
		Fixed      [3]int32
	}
	unit struct {
		HP    int32
		Path  []int32
		Cargo sim.Pool[int32]
	}
	camp struct {
		A, B         []int32
		Rows         [][]int32
		Fixed        [3]int32
		Units, Ghost sim.Pool[unit]
		Sum          int32
	}
	campTick  = sim.Tick[hoard, int32, int32]
	campWorld = sim.World[hoard, camp, int32, int32]
)

func newHoard() hoard {
	return hoard{Loot: append(make([]int32, 0, 8), 10, 20, 30), None: []int32{}, Fixed: [3]int32{4, 5, 6}}
}

func campGame(run func(*camp, *campTick)) sim.Game[hoard, camp, int32, int32] {
	return sim.Game[hoard, camp, int32, int32]{
		Name:  "camp",
		Init:  func(s *camp, _ *campTick) { s.A, s.B = []int32{1, 2, 3}, []int32{7, 8, 9} },
		Steps: []sim.Step[hoard, camp, int32, int32]{{Name: "act", Run: run}},
	}
}

func startCamp(t testing.TB, run func(*camp, *campTick)) *campWorld {
	t.Helper()
	w, err := campGame(run).Start(newHoard(), 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// sharing returns a step that shares memory on every fifth tick, and writes to A and B on the others.
func sharing(share func(*camp, *campTick)) func(*camp, *campTick) {
	return func(s *camp, t *campTick) {
		if t.Number%5 == 0 {
			share(s, t)
			return
		}
		s.A[0] += t.Inputs[0]
		s.B[0]--
		s.A = append(s.A, s.B[len(s.B)-1])
	}
}

var table = []int32{40, 50, 60}

var awkwardSteps = map[string]func(*camp, *campTick){
	"a slice of the setup that is only read": func(s *camp, t *campTick) {
		if t.Number%5 == 0 {
			s.A = t.Setup.Loot
		} else {
			s.A = []int32{t.Inputs[0], s.A[0]}
		}
	},
	"a slice of the setup":          sharing(func(s *camp, t *campTick) { s.A = t.Setup.Loot }),
	"the front of a slice of it":    sharing(func(s *camp, t *campTick) { s.A = t.Setup.Loot[:1] }),
	"an array of the setup":         sharing(func(s *camp, t *campTick) { s.A = t.Setup.Fixed[:] }),
	"a package variable":            sharing(func(s *camp, _ *campTick) { s.A = table }),
	"the inputs":                    sharing(func(s *camp, t *campTick) { s.A = t.Inputs }),
	"an array of the state":         sharing(func(s *camp, _ *campTick) { s.A = s.Fixed[:] }),
	"two fields":                    sharing(func(s *camp, _ *campTick) { s.B = s.A }),
	"two fields that overlap":       sharing(func(s *camp, _ *campTick) { s.A, s.B = s.A[1:], s.A[:3] }),
	"a field in the other's spare":  sharing(func(s *camp, _ *campTick) { s.A, s.B = s.A[:1], s.A[1:] }),
	"two fields that change places": sharing(func(s *camp, _ *campTick) { s.A, s.B = s.B, s.A }),
	"two appends to the setup": func(s *camp, t *campTick) {
		s.A = append(t.Setup.Loot, t.Inputs[0])
		s.B = append(t.Setup.Loot, -1)
		s.Sum += int32(cap(t.Setup.Loot))
	},
	"rows that repeat and shift": func(s *camp, t *campTick) {
		for _, row := range s.Rows {
			row[0] += t.Inputs[0]
		}
		s.Rows = append(s.Rows, s.A, s.A)
		if len(s.Rows) > 6 {
			s.Rows = append(s.Rows[:1], s.Rows[4:]...)
		}
	},
	"growing into what was dropped": func(s *camp, t *campTick) {
		if t.Number%3 == 0 {
			s.A = s.A[:1]
			return
		}
		s.A = slices.Grow(s.A, 1)[:len(s.A)+1]
		s.A[len(s.A)-1] += t.Inputs[0]
	},
	"a write after Add inside All": func(s *camp, t *campTick) {
		for handle, u := range s.Units.All() {
			if s.Units.Len() < 40 {
				s.Units.Add(unit{HP: t.Inputs[0]})
			}
			u.HP--
			if u.HP < -3 {
				s.Units.Remove(handle)
			}
		}
		s.Units.Add(unit{})
	},
	"pools in a pool": func(s *camp, t *campTick) {
		s.Units.Get(s.Units.Add(unit{Path: t.Setup.Loot})).Cargo.Add(1)
		for _, u := range s.Units.All() {
			for _, weight := range u.Cargo.All() {
				if u.Cargo.Len() < 6 {
					u.Cargo.Add(t.Inputs[0])
				}
				*weight++
			}
		}
	},
	"a pool that is assigned": func(s *camp, t *campTick) {
		if t.Number%5 == 0 {
			s.Ghost = s.Units
			return
		}
		s.Units.Add(unit{HP: t.Inputs[0]})
		s.Ghost.Add(unit{HP: -1})
		for _, u := range s.Units.All() {
			u.HP++
		}
	},
}

func TestMemoryOutsideTheFingerprintChangesNoRun(t *testing.T) {
	for name, run := range awkwardSteps {
		t.Run(name, func(t *testing.T) {
			everyWayBackAgrees(t, run)
			simtest.Rerun(t, campGame(run), newHoard(), simtest.Scenario[int32]{Ticks: 40})
		})
	}
}

// everyWayBackAgrees holds a straight run to runs that are rewound, restored and cloned before each tick.
func everyWayBackAgrees(t *testing.T, run func(*camp, *campTick)) {
	t.Helper()
	straight, rewound, restored, cloned := startCamp(t, run), startCamp(t, run), startCamp(t, run), startCamp(t, run)
	saved := rewound.Clone()
	for tick := range int32(60) {
		saved.CopyFrom(rewound)
		snapshot := restored.Snapshot(nil)
		for range tick % 7 {
			rewound.Step(-tick)
			restored.Step(-tick)
		}
		rewound.CopyFrom(saved)
		rewound.CopyFrom(rewound)
		if err := restored.Restore(snapshot); err != nil {
			t.Fatal(err)
		}
		cloned = cloned.Clone()

		straight.Step(tick)
		for way, w := range map[string]*campWorld{"rewound": rewound, "restored": restored, "cloned": cloned} {
			w.Step(tick)
			if w.Fingerprint() != straight.Fingerprint() {
				t.Fatalf("on tick %d the %s run differs: %v", w.Tick(), way, straight.Diff(w))
			}
			if got := fmt.Sprint(*w.Setup(), table); got != "{[10 20 30] [] [4 5 6]} [40 50 60]" {
				t.Fatalf("on tick %d the %s run has changed the setup or the table to %s", w.Tick(), way, got)
			}
		}
	}
}

func TestASliceThatIsSetToNilIsNilEveryWayBack(t *testing.T) {
	for _, empty := range [][]int32{nil, {}} {
		everyWayBackAgrees(t, func(s *camp, t *campTick) {
			if s.A == nil && t.Setup.None == nil {
				s.Sum++
				s.A = []int32{t.Inputs[0]}
			} else if t.Number%3 == 0 {
				s.A = empty
			}
		})
	}
}

func TestASliceThatIsFilledOnFirstUseIsNilUntilThen(t *testing.T) {
	fill := func(s *camp, t *campTick) {
		if t.Number > 3 && s.Rows == nil {
			s.Rows = [][]int32{{1}}
			s.Sum++
		}
	}
	everyWayBackAgrees(t, fill)
	w := startCamp(t, fill)
	for range 9 {
		w.Step()
	}
	if got := w.State().Sum; got != 1 {
		t.Errorf("it was filled %d times", got)
	}
}

func TestACopyKeepsNilAndEmptyApart(t *testing.T) {
	from := startCamp(t, func(s *camp, _ *campTick) { s.A, s.B = nil, s.B[:0] })
	to := startCamp(t, func(s *camp, _ *campTick) { s.B = nil })
	from.Step()
	to.Step()
	to.CopyFrom(from)
	for _, copied := range []*campWorld{to, from.Clone()} {
		if got := copied.State(); got.A != nil || got.B == nil || !reflect.DeepEqual(got, from.State()) {
			t.Errorf("got %#v, want %#v", got, from.State())
		}
	}
}

func TestSharingLastsUntilTheTickEnds(t *testing.T) {
	game := campGame(func(s *camp, _ *campTick) { s.B = s.A })
	game.Steps = append(game.Steps, sim.Step[hoard, camp, int32, int32]{Name: "write", Run: func(s *camp, _ *campTick) { s.A[0] = 5 }})
	w, _ := game.Start(hoard{}, 1, 0)
	w.Step()
	if s := w.State(); s.B[0] != 5 || &s.A[0] == &s.B[0] {
		t.Errorf("A is %v at %p, and B is %v at %p", s.A, s.A, s.B, s.B)
	}
}

func TestAPieceOfALargeSetupTakesLittleMemory(t *testing.T) {
	game := campGame(func(s *camp, t *campTick) { s.A = t.Setup.Loot[t.Number:][:2] })
	w, _ := game.Start(hoard{Loot: make([]int32, 1<<18)}, 1, 0)
	for range 50 {
		w.Step()
	}
	if got := cap(w.State().A); got > 256 {
		t.Errorf("two elements have a capacity of %d", got)
	}
}

// churn borrows, empties, shifts and refills, and makes no slice of its own.
func churn(s *camp, t *campTick) {
	s.A = s.A[:0]
	for i := range int32(t.Number % 4 * 300) {
		s.A = append(s.A, i)
	}
	s.A = s.A[:min(len(s.A), t.Number%3)]
	s.B = t.Setup.Loot[t.Number%3:]
	s.Rows = append(s.Rows, s.A, s.B)
	if len(s.Rows) > 6 {
		s.Rows = s.Rows[3:]
	}
	for handle, u := range s.Units.All() {
		u.HP++
		if u.HP > 5 {
			s.Units.Remove(handle)
		}
	}
	s.Units.Add(unit{Path: t.Setup.Loot})
}

func TestARollbackAllocatesNothing(t *testing.T) {
	allocations := alloctest.Count(func() func() {
		confirmed := startCamp(t, churn)
		predicted := confirmed.Clone()
		return func() {
			for range 100 {
				confirmed.Step()
				confirmed.Fingerprint()
				predicted.CopyFrom(confirmed)
				for range 8 {
					predicted.Step()
				}
			}
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations in 100 rollbacks, once the slices have grown", allocations)
	}
}

func TestARewindToAnEmptyPoolAllocatesNothing(t *testing.T) {
	allocations := alloctest.Count(func() func() {
		w := startCamp(t, func(s *camp, _ *campTick) {
			s.Units.Add(unit{})
			s.Units.Remove(s.Units.Add(unit{}))
		})
		empty := w.Clone()
		return func() {
			w.CopyFrom(empty)
			for w.Tick() < 20 {
				w.Step()
			}
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// Snapshots hold a pool as two slices, however it lies in memory.
func TestGoldenPools(t *testing.T) {
	type family struct {
		Age      int8
		Children sim.Pool[family]
	}
	grow := func(s *family, t *sim.Tick[bool, bool, bool]) {
		for handle := range s.Children.All() {
			s.Age++
			if t.Rand.IntN(3) == 0 {
				s.Children.Remove(handle)
			} else if s.Children.Len() < 30 {
				s.Children.Get(s.Children.Add(family{Age: s.Age})).Children.Add(family{})
			}
		}
		s.Children.Add(family{})
	}
	game := sim.Game[bool, family, bool, bool]{Name: "family", Steps: []sim.Step[bool, family, bool, bool]{{Name: "grow", Run: grow}}}
	simtest.Golden(t, game, false, simtest.Scenario[bool]{Ticks: 50}, "24f0665d26cc8133")

	a, _ := game.Start(false, 1, 0)
	b := a.Clone()
	a.State().Children.Add(family{Age: 3})
	b.State().Children.Remove(b.State().Children.Add(family{}))
	want := "[Children.slots[0].generation 1 != 2 Children.slots[0].value.Age 3 != 0 Children.free.len 0 != 1]"
	if got := fmt.Sprint(a.Diff(b)); got != want {
		t.Errorf("got %s", got)
	}
}

func BenchmarkTickWithSlices(b *testing.B) {
	for _, c := range []struct {
		name string
		run  func(*camp, *campTick)
	}{
		{"that stay", func(s *camp, _ *campTick) { s.Rows[0][0]++ }},
		{"of which one is borrowed", func(s *camp, t *campTick) { s.A = t.Setup.Loot }},
	} {
		b.Run("1000 "+c.name, func(b *testing.B) {
			game := campGame(c.run)
			game.Init = func(s *camp, _ *campTick) { s.Rows = slices.Repeat([][]int32{make([]int32, 8)}, 1000) }
			w, _ := game.Start(newHoard(), 1, 0)
			b.ReportAllocs()
			for b.Loop() {
				w.Step()
			}
		})
	}
}
