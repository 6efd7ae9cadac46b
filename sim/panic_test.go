package sim_test

import (
	"errors"
	"runtime"
	"strings"
	"testing"

	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/sim"
)

func panicOf(run func()) (caught *sim.Panic) {
	defer func() { caught, _ = recover().(*sim.Panic) }()
	run()
	return nil
}

func overreach(s *toy.State, t *toy.Tick) { s.Runners[t.Number/3].Ticks++ }

func TestAPanicNamesItsTickAndStep(t *testing.T) {
	game := toy.Game()
	game.Steps[1].Run = overreach
	world, _ := game.Start(toy.Setup{}, 1, 2)
	caught := panicOf(func() {
		for range 10 {
			world.Step()
		}
	})
	const want = `tick 6: step "fall" panicked: runtime error: index out of range [2] with length 2`
	if caught == nil || caught.Error() != want || !strings.Contains(caught.Stack, "overreach") {
		t.Fatalf("got %#v", caught)
	}
	if _, ok := errors.AsType[runtime.Error](caught); !ok {
		t.Error("it hides the runtime's error")
	}

	game.Init = overreach
	if caught := panicOf(func() { _, _ = game.Start(toy.Setup{}, 1, 2) }); caught == nil || caught.Step != "Init" || caught.Tick != 0 {
		t.Errorf("from Init, got %#v", caught)
	}
}
