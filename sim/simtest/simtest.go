// Package simtest holds a game to the rules of package sim, in one line of a test.
package simtest

import (
	"cmp"
	"testing"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/sim"
)

// Scenario is a run of a game. The zero value is ten seconds of one player who presses things at random.
type Scenario[Input any] struct {
	Seed         uint64
	Seats, Ticks int
	// Inputs, if set, gives a seat's input on a tick, in place of [Mash].
	Inputs func(tick, seat int) Input
	// Present, if set, gives the seats that take part in a tick: [Everyone], [Churn] or a function
	// of your own. Without it, [Golden] has everyone present, and [Rerun] tries both of those.
	Present func(tick int) sim.Seats
}

// row is all that a world is given for one tick.
type row[Input any] struct {
	present sim.Seats
	inputs  []Input
}

func (s Scenario[Input]) filled(game sim.Former) Scenario[Input] {
	s.Seats, s.Ticks = cmp.Or(s.Seats, 1), cmp.Or(s.Ticks, 10*sim.TicksPerSecond)
	if s.Inputs == nil {
		facts, _ := anygame.Of(game).Facts() // Start reports any error
		s.Inputs = mash[Input](s.Seed, facts.View)
	}
	if s.Present == nil {
		s.Present = Everyone
	}
	return s
}

func (s Scenario[Input]) row(tick int) row[Input] {
	inputs := make([]Input, s.Seats)
	for seat := range inputs {
		inputs[seat] = s.Inputs(tick, seat)
	}
	return row[Input]{s.Present(tick), inputs}
}

// Golden fails the test unless a scenario ends on a fingerprint. Start with an
// empty one, and copy what the failure prints.
func Golden[Setup, State any, Input, Pulse comparable](
	t testing.TB, game sim.Game[Setup, State, Input, Pulse], setup Setup, scenario Scenario[Input], want string,
) {
	t.Helper()
	scenario = scenario.filled(game)
	world, err := game.Start(setup, scenario.Seed, scenario.Seats)
	if err != nil {
		t.Fatal(err)
	}
	for world.Tick() < scenario.Ticks {
		next := scenario.row(world.Tick() + 1)
		world.StepWith(next.present, next.inputs...)
	}
	if got := world.Fingerprint().String(); got != want {
		t.Errorf("%s ends on the fingerprint %q, want %q", game.Name, got, want)
	}
}
