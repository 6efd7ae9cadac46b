package simtest_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/downbeat/sim"
	"example.com/downbeat/sim/simtest"
)

type (
	army  struct{ sim.Pool[int32] }
	depot struct {
		Rows  [][]int32
		Route []int32
		Units sim.Pool[int32]
	}
	siege struct {
		Rows       [][]int32
		Squads     []squad
		Now, Past  sim.Pool[int32]
		Army, Last army
	}
	siegeTick = sim.Tick[depot, int8, int8]
	siegeStep = func(*siege, *siegeTick)
)

// complaintAboutSiege reruns a game of the steps "a", "b" and so on, which act only on tick 70.
func complaintAboutSiege(t *testing.T, steps ...siegeStep) string {
	game := sim.Game[depot, siege, int8, int8]{Name: "siege", Init: func(s *siege, _ *siegeTick) { s.Now.Add(1) }}
	for i, step := range steps {
		game.Steps = append(game.Steps, sim.Step[depot, siege, int8, int8]{Name: string(rune('a' + i)), Run: func(s *siege, t *siegeTick) {
			if t.Number == 70 {
				step(s, t)
			}
		}})
	}
	setup := depot{Rows: [][]int32{{1}}, Route: []int32{2}}
	setup.Units.Add(3)
	watcher := &spy{TB: t}
	simtest.Rerun(watcher, game, setup, simtest.Scenario[int8]{Ticks: 80})
	return watcher.said
}

func TestRerunNamesTheStepThatWritesToTheSetup(t *testing.T) {
	for want, steps := range map[string][]siegeStep{
		`Rows[0][0] 1 != 2 (step "b")`: {
			func(s *siege, t *siegeTick) { s.Rows = slices.Clone(t.Setup.Rows) },
			func(s *siege, _ *siegeTick) { s.Rows[0][0]++ },
		},
		`Route[0] 2 != 3 (step "b")`: {
			func(s *siege, t *siegeTick) { s.Squads = append(s.Squads, squad{Path: t.Setup.Route}) },
			func(s *siege, _ *siegeTick) { s.Squads[0].Path[0]++ },
			func(s *siege, _ *siegeTick) { s.Squads[0].Path[0]-- },
		},
		`Units.slots[0].value 3 != 4 (step "a")`: {func(_ *siege, t *siegeTick) {
			for _, unit := range t.Setup.Units.All() {
				*unit++
			}
		}},
	} {
		if said := complaintAboutSiege(t, steps...); !strings.HasSuffix(said, "tick 70: it has written to its setup: "+want) {
			t.Errorf("it said %q, want %q", said, want)
		}
	}
}

func TestRerunReportsAChangeToOneOfTwoPoolsThatShare(t *testing.T) {
	first := sim.Handle{Generation: 1}
	keep := func(s *siege, _ *siegeTick) { s.Past = s.Now }
	for name, c := range map[string]struct {
		steps      []siegeStep
		pool, step string
	}{
		"in a later step": {[]siegeStep{keep, func(s *siege, _ *siegeTick) { s.Now.Remove(first) }}, "Past", "b"},
		"that leaves the lengths alike": {[]siegeStep{keep, func(s *siege, _ *siegeTick) {
			s.Past.Remove(first)
			s.Past.Add(2)
		}}, "Now", "b"},
		"that is a local": {[]siegeStep{func(s *siege, _ *siegeTick) {
			local := s.Now
			local.Remove(first)
		}}, "Now", "a"},
		"that is new, and embedded": {[]siegeStep{func(s *siege, _ *siegeTick) {
			s.Army = army{}
			s.Army.Add(1)
			s.Last = s.Army
			s.Army.Add(2)
			s.Last.Add(3)
		}}, "Army.Pool", "a"},
	} {
		said := complaintAboutSiege(t, c.steps...)
		if !strings.Contains(said, "tick 70: "+c.pool+" shares its entities") || !strings.HasSuffix(said, `(step "`+c.step+`")`) {
			t.Errorf("%s: it said %q", name, said)
		}
	}
}

func TestRerunLetsAPoolBeMoved(t *testing.T) {
	said := complaintAboutSiege(t, func(s *siege, _ *siegeTick) {
		s.Now, s.Past = s.Past, s.Now
		s.Past.Add(1)
		s.Army.Pool, s.Past = s.Past, sim.Pool[int32]{}
		s.Past.Add(2)
		s.Army.Add(3)
		s.Last = s.Army
	})
	if said != "" {
		t.Error(said)
	}
}

func TestRerunEndsWithAReplayFromTheStart(t *testing.T) {
	starterKit := []int32{5}
	game := sim.Game[bool, []int32, bool, bool]{Name: "kit", Steps: []sim.Step[bool, []int32, bool, bool]{
		{Name: "respawn", Run: func(kit *[]int32, t *sim.Tick[bool, bool, bool]) {
			if t.Number == 2 || t.Number == 200 {
				*kit = starterKit
			}
		}},
		{Name: "drink", Run: func(kit *[]int32, t *sim.Tick[bool, bool, bool]) {
			if t.Number == 200 {
				(*kit)[0] = 0
			}
		}},
	}}
	watcher := &spy{TB: t}
	simtest.Rerun(watcher, game, false, simtest.Scenario[bool]{Ticks: 210})
	if want := `from the start, tick 2: [0] 5 != 0 (step "respawn")`; !strings.HasSuffix(watcher.said, want) {
		t.Errorf("it said %q, want %q", watcher.said, want)
	}
}
