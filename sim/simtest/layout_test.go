package simtest_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/downbeat/sim"
	"example.com/downbeat/sim/simtest"
)

type (
	level struct{ Loot []int32 }
	squad struct{ Path []int32 }
	field struct {
		A, B, Idle  []int32
		Squads      [2]squad
		Units, Copy sim.Pool[int32]
		Sum         int32
	}
	tick = sim.Tick[level, int8, int32]
)

func complaintAbout(t *testing.T, run func(*field, *tick)) string {
	game := sim.Game[level, field, int8, int32]{
		Name:  "field",
		Init:  func(s *field, _ *tick) { s.A, s.Idle = []int32{1, 2}, []int32{3} },
		Steps: []sim.Step[level, field, int8, int32]{{Name: "act", Run: run}},
	}
	watcher := &spy{TB: t}
	simtest.Rerun(watcher, game, level{Loot: []int32{10, 20}}, simtest.Scenario[int8]{Ticks: 20})
	return watcher.said
}

func TestRerunNamesTheSliceThatAStepDependsOn(t *testing.T) {
	for name, c := range map[string]struct {
		run  func(*field, *tick)
		want string
	}{
		"nil": {func(s *field, _ *tick) {
			if s.B == nil {
				s.Sum++
			}
		}, `whether B is nil or only empty, which a snapshot does not keep: tick 1: Sum 1 != 0 (step "act")`},
		"DeepEqual": {func(s *field, t *tick) {
			if reflect.DeepEqual(s.Squads[1], squad{}) {
				t.Emit(1)
			}
		}, "whether Squads[].Path is nil"},
		"cap": {
			func(s *field, _ *tick) { s.Sum = int32(cap(s.A)) },
			`spare capacity of A, which a rewind does not keep: tick 1: Sum 2 != 3 (step "act")`,
		},
		"slicing past the length": {
			func(s *field, _ *tick) { s.A = s.A[:len(s.A)+1] },
			"spare capacity of A, which a rewind does not keep: in one run of two, tick 1: step \"act\" panicked",
		},
		"a pointer held across an append": {func(s *field, _ *tick) {
			first := &s.A[0]
			s.A = append(s.A, 0)
			*first++
		}, "spare capacity of A, which a rewind does not keep: tick 1: A[0] 1 != 2"},
		"a pointer held across the second append": {func(s *field, _ *tick) {
			s.A = append(s.A, 0)
			first := &s.A[0]
			s.A = append(s.A, 0)
			*first++
			s.A = s.A[:2]
		}, "spare capacity of A,"},
		"two appends to one slice": {func(s *field, _ *tick) {
			s.B = append(s.A, 1) //nolint:gocritic // the fault under test
			s.A = append(s.A, 2)
		}, "spare capacity of A, which a rewind does not keep: tick 1: B[2] 1 != 2"},
		"two slices at once": {func(s *field, _ *tick) {
			if cap(s.A) > len(s.A) && cap(s.B) > len(s.B) {
				s.Sum++
			}
		}, "spare capacity of A and B,"},
		"adding to a pool and its copy": {func(s *field, _ *tick) {
			s.Copy = s.Units
			s.Units.Add(1)
			s.Copy.Add(2)
		}, "tick 1: Units shares its entities"},
		"a write to what was just taken from the setup": {func(s *field, t *tick) {
			s.A = t.Setup.Loot
			s.A[1]++
		}, "written to its setup: Loot[1] 20 != 21"},
		"an append to the front of the setup": {
			func(s *field, t *tick) { s.A = append(t.Setup.Loot[:1], 7) }, //nolint:gocritic // the fault under test
			"written to its setup: Loot[1] 20 != 7",
		},
	} {
		if said := complaintAbout(t, c.run); !strings.Contains(said, c.want) {
			t.Errorf("%s: it said %q, want %q", name, said, c.want)
		}
	}
}

// Only a world that goes back over ticks that it has just run in order can notice this.
func TestRerunRewindsAUsedWorld(t *testing.T) {
	last, inOrder := map[*field]int{}, map[*field]int{}
	said := complaintAbout(t, func(s *field, t *tick) {
		if t.Number < last[s] && inOrder[s] > 1 {
			s.Sum++
		}
		if t.Number == last[s]+1 {
			inOrder[s]++
		} else {
			inOrder[s] = 0
		}
		last[s] = t.Number
	})
	if want := "after a rewind, tick 1: Sum 0 != 1"; !strings.Contains(said, want) {
		t.Errorf("it said %q, want %q", said, want)
	}
}

func TestRerunLetsAStepsOwnPanicThrough(t *testing.T) {
	defer func() {
		if cause, ok := recover().(*sim.Panic); !ok || cause.Value != "a bug" {
			t.Errorf("the panic was %v", cause)
		}
	}()
	complaintAbout(t, func(*field, *tick) { panic("a bug") })
}

func TestRerunHasALayoutInWhichNoAppendMoves(t *testing.T) {
	for name, c := range map[string]struct {
		wave int
		cull func([]int32) []int32
	}{
		"that is culled in place":    {100_000, func(all []int32) []int32 { return all[:2] }},
		"that is culled into a copy": {600, func(all []int32) []int32 { return slices.Clone(all[:2]) }},
	} {
		said := complaintAbout(t, func(s *field, t *tick) {
			if t.Number == 10 {
				boss := &s.A[0]
				s.A = append(s.A, make([]int32, c.wave)...)
				*boss++
				s.A = c.cull(s.A)
			}
		})
		if want := "spare capacity of A, which a rewind does not keep: tick 10: A[0] 1 != 2"; !strings.Contains(said, want) {
			t.Errorf("a wave %s: it said %q, want %q", name, said, want)
		}
	}
}
