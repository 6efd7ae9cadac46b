// Package simtest holds a game to the rules of package sim, in one line of a test.
package simtest

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"example.com/downbeat/internal/shape"
	"example.com/downbeat/internal/tape"
	"example.com/downbeat/sim"
)

// Scenario is a run of a game. The zero value is ten seconds of one player who presses things at random.
type Scenario[Input any] struct {
	Seed         uint64
	Seats, Ticks int
	// Inputs, if set, gives a seat's input on a tick, in place of [Mash].
	Inputs func(tick, seat int) Input
}

func (s Scenario[Input]) filled() Scenario[Input] {
	s.Seats, s.Ticks = cmp.Or(s.Seats, 1), cmp.Or(s.Ticks, 10*sim.TicksPerSecond)
	if s.Inputs == nil {
		s.Inputs = Mash[Input](s.Seed)
	}
	return s
}

func (s Scenario[Input]) row(tick int) []Input {
	inputs := make([]Input, s.Seats)
	for seat := range inputs {
		inputs[seat] = s.Inputs(tick, seat)
	}
	return inputs
}

// Golden fails the test unless a scenario ends on a fingerprint. Start with an
// empty one, and copy what the failure prints.
func Golden[Setup, State any, Input, Pulse comparable](t testing.TB, game sim.Game[Setup, State, Input, Pulse], setup Setup, scenario Scenario[Input], want string) {
	t.Helper()
	scenario = scenario.filled()
	world, err := game.Start(setup, scenario.Seed, scenario.Seats)
	if err != nil {
		t.Fatal(err)
	}
	for world.Tick() < scenario.Ticks {
		world.Step(scenario.row(world.Tick() + 1)...)
	}
	if got := world.Fingerprint().String(); got != want {
		t.Errorf("%s ends on the fingerprint %q, want %q", game.Name, got, want)
	}
}

// Rerun plays a scenario, and runs each of its ticks a second time, out of
// order, from a snapshot restored into fresh values. It fails the test at the
// first tick whose state or pulses differ. So it catches what would break
// rollback: state that is kept outside the world, or in its setup.
func Rerun[Setup, State any, Input, Pulse comparable](t testing.TB, game sim.Game[Setup, State, Input, Pulse], setup Setup, scenario Scenario[Input]) {
	t.Helper()
	if err := rerun(game, setup, scenario.filled()); err != nil {
		t.Errorf("%s is not deterministic: %v", game.Name, err)
	}
}

// played is one tick, as it first ran.
type played[Input, Pulse any] struct {
	before, after []byte
	inputs        []Input
	pulses        []Pulse
	trace         []sim.Fingerprint
}

func rerun[Setup, State any, Input, Pulse comparable](game sim.Game[Setup, State, Input, Pulse], setup Setup, scenario Scenario[Input]) error {
	const batchTicks = 64 // bounds the snapshots held at once
	world, err := game.Start(setup, scenario.Seed, scenario.Seats)
	if err != nil {
		return err
	}
	fresh, _ := game.Start(setup, scenario.Seed, scenario.Seats)
	if differences := world.Diff(fresh); len(differences) > 0 {
		return &sim.Divergence{Differences: differences, Step: "Init"}
	}
	for snapshot := world.Snapshot(nil); world.Tick() < scenario.Ticks; {
		var batch []played[Input, Pulse]
		for range min(batchTicks, scenario.Ticks-world.Tick()) {
			inputs := scenario.row(world.Tick() + 1)
			pulses, trace := world.Trace(sim.AllSeats, inputs...)
			batch = append(batch, played[Input, Pulse]{snapshot, world.Snapshot(nil), inputs, slices.Clone(pulses), trace})
			snapshot = batch[len(batch)-1].after
		}
		if changed := tape.SettingsDiff(&setup, world.Setup()); changed != "" {
			return fmt.Errorf("by tick %d it has written to its setup: %s", world.Tick(), changed)
		}
		for _, tick := range slices.Backward(batch) {
			err = cmp.Or(again(fresh, tick), err) // the earliest fault is found last
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func again[Setup, State any, Input, Pulse comparable](world *sim.World[Setup, State, Input, Pulse], first played[Input, Pulse]) error {
	original := world.Clone()
	if err := cmp.Or(original.Restore(first.after), world.Restore(first.before)); err != nil {
		return err
	}
	pulses, trace := world.Trace(sim.AllSeats, first.inputs...)
	d := &sim.Divergence{Tick: world.Tick(), Step: world.Game().Blame(first.trace, trace)}
	if world.Fingerprint() != original.Fingerprint() {
		d.Differences = original.Diff(world)
	}
	shape.Diff("pulses", &first.pulses, &pulses, func(path, a, b string) {
		d.Differences = append(d.Differences, sim.Difference{Path: path, A: a, B: b})
	})
	if len(d.Differences) == 0 {
		return nil
	}
	return d
}
