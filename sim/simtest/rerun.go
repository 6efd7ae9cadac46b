package simtest

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"testing"

	"example.com/downbeat/internal/shape"
	"example.com/downbeat/internal/tape"
	"example.com/downbeat/sim"
)

// Rerun plays a scenario, and runs each of its ticks again:
//
//   - from a snapshot, out of order, as a late joiner or a seek does;
//   - in a world that has run ahead on wrong inputs and been rewound, as netplay does;
//   - with more and less spare capacity in each slice, and empty ones nil and not.
//
// It fails the test at a tick whose state or pulses differ, and names the field.
// So it catches what would break rollback: state that is kept outside the world or
// in its setup, and steps that depend on how a slice lies in memory.
func Rerun[Setup, State any, Input, Pulse comparable](t testing.TB, game sim.Game[Setup, State, Input, Pulse], setup Setup, scenario Scenario[Input]) {
	t.Helper()
	if err := rerun(game, setup, scenario.filled()); err != nil {
		t.Errorf("%s is not deterministic: %v", game.Name, err)
	}
}

const (
	batchTicks    = 64 // bounds the worlds held at once
	rollbackTicks = 8
)

// rerunner holds two worlds of one game, which were started apart.
type rerunner[Setup, State any, Input, Pulse comparable] struct {
	setup           *Setup // as it was given
	straight, other *sim.World[Setup, State, Input, Pulse]
}

// played is one tick, as it first ran.
type played[Setup, State any, Input, Pulse comparable] struct {
	before *sim.World[Setup, State, Input, Pulse]
	inputs []Input
	outcome[Pulse]
}

func rerun[Setup, State any, Input, Pulse comparable](game sim.Game[Setup, State, Input, Pulse], setup Setup, scenario Scenario[Input]) error {
	straight, err := game.Start(setup, scenario.Seed, scenario.Seats)
	if err != nil {
		return err
	}
	other, _ := game.Start(setup, scenario.Seed, scenario.Seats)
	if differences := straight.Diff(other); len(differences) > 0 {
		return &sim.Divergence{Differences: differences, Step: "Init"}
	}
	r := rerunner[Setup, State, Input, Pulse]{&setup, straight, other}
	for straight.Tick() < scenario.Ticks {
		if err := r.checkBatch(r.play(scenario)); err != nil {
			return err
		}
	}
	return nil
}

// play runs the straight world for a batch of ticks, or until one panics.
func (r *rerunner[Setup, State, Input, Pulse]) play(scenario Scenario[Input]) (batch []played[Setup, State, Input, Pulse]) {
	for range min(batchTicks, scenario.Ticks-r.straight.Tick()) {
		tick := played[Setup, State, Input, Pulse]{before: r.straight.Clone(), inputs: scenario.row(r.straight.Tick() + 1)}
		tick.outcome = run(r.straight, tick.inputs)
		batch = append(batch, tick)
		if tick.panicked != "" {
			break
		}
	}
	return batch
}

func (r *rerunner[Setup, State, Input, Pulse]) checkBatch(batch []played[Setup, State, Input, Pulse]) error {
	if err := r.checkSetup(r.straight); err != nil {
		return err
	}
	fault := cmp.Or(r.checkRestoring(batch), r.checkRewinding(batch))
	// A layout can be the cause of that fault, and then says more.
	for _, tick := range batch {
		if err := r.checkLayouts(tick); err != nil {
			return err
		}
	}
	if last := batch[len(batch)-1]; fault == nil && last.panicked != "" {
		last.before.Step(last.inputs...) // to panic with the step's own stack
		return fmt.Errorf("tick %d panics: %s", last.tick, last.panicked)
	}
	return cmp.Or(fault, r.checkSetup(r.other))
}

func (r *rerunner[Setup, State, Input, Pulse]) checkSetup(world *sim.World[Setup, State, Input, Pulse]) error {
	if changed := tape.SettingsDiff(r.setup, world.Setup()); changed != "" {
		return fmt.Errorf("by tick %d it has written to its setup: %s", r.straight.Tick(), changed)
	}
	return nil
}

func (r *rerunner[Setup, State, Input, Pulse]) checkRestoring(batch []played[Setup, State, Input, Pulse]) (fault error) {
	for _, first := range slices.Backward(batch) {
		if err := r.other.Restore(first.before.Snapshot(nil)); err != nil {
			return err
		}
		fault = cmp.Or(r.again(first), fault) // the earliest is found last
	}
	return fault
}

func (r *rerunner[Setup, State, Input, Pulse]) checkRewinding(batch []played[Setup, State, Input, Pulse]) error {
	for window := range slices.Chunk(batch, rollbackTicks) {
		r.other.CopyFrom(window[0].before)
		for range window {
			run(r.other, window[0].inputs) // the guess that everyone goes on as they were
		}
		r.other.CopyFrom(window[0].before)
		for _, first := range window {
			if err := r.again(first); err != nil {
				return fmt.Errorf("after a rewind, %w", err)
			}
		}
	}
	return nil
}

// again runs a tick in the other world, which must be ready for it.
func (r *rerunner[Setup, State, Input, Pulse]) again(first played[Setup, State, Input, Pulse]) error {
	if second := run(r.other, first.inputs); !second.equal(first.outcome) {
		return r.explain(first.outcome, second)
	}
	return nil
}

// outcome is what came of running a tick once.
type outcome[Pulse comparable] struct {
	tick     int
	snapshot []byte
	pulses   []Pulse
	trace    []sim.Fingerprint
	panicked string
}

// run survives a panic, since a step that slices past a length may panic in one world and not in another.
func run[Setup, State any, Input, Pulse comparable](world *sim.World[Setup, State, Input, Pulse], inputs []Input) (o outcome[Pulse]) {
	defer func() {
		if cause := recover(); cause != nil {
			o = outcome[Pulse]{tick: world.Tick(), panicked: fmt.Sprint(cause)}
		}
	}()
	pulses, trace := world.Trace(sim.AllSeats, inputs...)
	return outcome[Pulse]{tick: world.Tick(), snapshot: world.Snapshot(nil), pulses: slices.Clone(pulses), trace: trace}
}

// equal takes all panics for the same, as they leave no snapshot.
func (o outcome[Pulse]) equal(other outcome[Pulse]) bool {
	return bytes.Equal(o.snapshot, other.snapshot) && slices.Equal(o.pulses, other.pulses)
}

// explain says how two outcomes of one tick differ.
func (r *rerunner[Setup, State, Input, Pulse]) explain(a, b outcome[Pulse]) error {
	if panicked := cmp.Or(a.panicked, b.panicked); panicked != "" {
		return fmt.Errorf("tick %d panics in one run of two: %s", a.tick, panicked)
	}
	worldA, worldB := r.other.Clone(), r.other.Clone()
	if err := cmp.Or(worldA.Restore(a.snapshot), worldB.Restore(b.snapshot)); err != nil {
		return err
	}
	d := &sim.Divergence{Tick: a.tick, Step: worldA.Game().Blame(a.trace, b.trace), Differences: worldA.Diff(worldB)}
	shape.Diff("pulses", &a.pulses, &b.pulses, func(path, a, b string) {
		d.Differences = append(d.Differences, sim.Difference{Path: path, A: a, B: b})
	})
	return d
}
