package simtest_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/sim"
	"example.com/downbeat/sim/simtest"
)

// spy keeps a helper's complaint, in place of failing.
type spy struct {
	testing.TB
	said, logged string
}

func (s *spy) Logf(format string, args ...any) { s.logged += fmt.Sprintf(format, args...) }

func (s *spy) Errorf(format string, args ...any) { s.said = fmt.Sprintf(format, args...) }

var scenario = simtest.Scenario[toy.Input]{Seats: 2}

func TestASoundGamePasses(t *testing.T) {
	simtest.Rerun(t, toy.Game(), toy.Setup{Gravity: 9}, scenario)
	simtest.Golden(t, toy.Game(), toy.Setup{Gravity: 9}, scenario, "2c71b62f7db0fa3e")
}

func TestGoldenNoticesAChange(t *testing.T) {
	watcher := &spy{TB: t}
	simtest.Golden(watcher, toy.Buggy(412), toy.Setup{Gravity: 9}, scenario, "2c71b62f7db0fa3e")
	if !strings.Contains(watcher.said, "ends on the fingerprint") {
		t.Errorf("it said %q", watcher.said)
	}
}

func TestRerunCatchesStateOutsideTheWorld(t *testing.T) {
	var calls int32
	var cached *toy.Runner
	for want, step := range map[string]func(*toy.State, *toy.Tick){
		`tick 1: Runners[0].Ticks 1 != 128 (step "fall")`: func(s *toy.State, _ *toy.Tick) {
			calls++
			s.Runners[0].Ticks = calls
		},
		"tick 1: pulses[0].Luck 1 != 128": func(_ *toy.State, t *toy.Tick) {
			calls++
			t.Emit(toy.Pulse{Luck: calls})
		},
		"tick 1: Runners[1].Ticks 2 != 1": func(s *toy.State, _ *toy.Tick) {
			if cached == nil {
				cached = &s.Runners[1]
			}
			cached.Ticks++
		},
		`tick 1: it has written to its setup: Gravity 0 != 1 (step "fall")`: func(_ *toy.State, t *toy.Tick) {
			t.Setup.Gravity++
		},
	} {
		calls, cached = 0, nil
		game, watcher := toy.Game(), &spy{TB: t}
		game.Steps[1].Run = step
		simtest.Rerun(watcher, game, toy.Setup{}, simtest.Scenario[toy.Input]{Seats: 2, Inputs: func(int, int) toy.Input { return toy.Input{} }})
		if !strings.Contains(watcher.said, want) {
			t.Errorf("it said %q, want %q", watcher.said, want)
		}
	}
}

func TestAFormerVersionKeepsItsGoldenWhenItsInputGainsAField(t *testing.T) {
	type (
		before struct{ Walk int8 }
		after  struct {
			Block bool
			Walk  int8
		}
	)
	released := sim.Game[bool, int64, before, bool]{Name: "walk", Steps: []sim.Step[bool, int64, before, bool]{{
		Name: "walk", Run: func(place *int64, t *sim.Tick[bool, before, bool]) { *place += int64(t.Inputs[0].Walk) },
	}}}
	today := sim.Game[bool, int64, after, bool]{Name: "walk", Version: 1, Changes: []sim.Change{sim.Added[after](1, "Block")}}
	today.Steps = []sim.Step[bool, int64, after, bool]{{Name: "walk", Run: func(place *int64, t *sim.Tick[bool, after, bool]) {
		if !t.Inputs[0].Block {
			*place += int64(t.Inputs[0].Walk)
		}
	}}}
	world, _ := released.Start(false, 0, 1)
	for inputs := simtest.Mash[before](0); world.Tick() < 600; {
		world.Step(inputs(world.Tick()+1, 0))
	}
	simtest.Golden(t, today.At(0), false, simtest.Scenario[after]{}, world.Fingerprint().String())
}
