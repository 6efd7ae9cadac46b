package simtest

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"example.com/downbeat/sim"
)

// Rerun plays a scenario, and runs each of its ticks again:
//
//   - from a snapshot, out of order, as a late joiner or a seek does;
//   - in a world that has run ahead on wrong inputs and been rewound, as netplay does;
//   - with more and less spare capacity in each slice, and empty ones nil and not;
//   - in a fresh world once all that is done, as a replay does.
//
// It fails the test at a tick whose state or pulses differ, and names the field.
// So it catches what would break rollback: state that is kept outside the world or
// in its setup, and steps that depend on how a slice lies in memory. It also fails
// at a step that writes to the setup, or changes one of two pools that share entities.
func Rerun[Setup, State any, Input, Pulse comparable](
	t testing.TB, game sim.Game[Setup, State, Input, Pulse], setup Setup, scenario Scenario[Input],
) {
	t.Helper()
	if err := rerun(game, setup, scenario.filled()); err != nil {
		t.Errorf("%s is not deterministic: %v", game.Name, err)
	}
}

const (
	batchTicks    = 64 // bounds the worlds held at once
	rollbackTicks = 8
	// mostHistoryBytes bounds the snapshots that are kept for the last replay, which needs them only to name a field.
	mostHistoryBytes = 64 << 20
)

// rerunner holds two worlds of one game, which were started apart.
type rerunner[Setup, State any, Input, Pulse comparable] struct {
	guard           *guard[Setup, State, Input, Pulse]
	straight, other *sim.World[Setup, State, Input, Pulse]
	// history holds each tick of the straight world.
	history      []played[Setup, State, Input, Pulse]
	historyBytes int
}

// played is one tick, as it first ran.
type played[Setup, State any, Input, Pulse comparable] struct {
	before *sim.World[Setup, State, Input, Pulse]
	inputs []Input
	outcome[Pulse]
}

func rerun[Setup, State any, Input, Pulse comparable](
	game sim.Game[Setup, State, Input, Pulse], setup Setup, scenario Scenario[Input],
) error {
	guard := &guard[Setup, State, Input, Pulse]{setup: &setup}
	game = guard.watch(game)
	straight, err := game.Start(setup, scenario.Seed, scenario.Seats)
	if err != nil {
		return err
	}
	other, _ := game.Start(setup, scenario.Seed, scenario.Seats)
	if differences := straight.Diff(other); len(differences) > 0 {
		return &sim.Divergence{Differences: differences, Step: "Init"}
	}
	r := rerunner[Setup, State, Input, Pulse]{guard: guard, straight: straight, other: other}
	for straight.Tick() < scenario.Ticks {
		batch := r.play(scenario)
		err := r.checkBatch(batch)
		// What the guard has seen is the cause of any difference.
		if fault := cmp.Or(guard.fault, err); fault != nil {
			return fault
		}
		r.remember(batch)
	}
	r.other, _ = game.Start(setup, scenario.Seed, scenario.Seats)
	return r.checkReplaying()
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
	return fault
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

func (r *rerunner[Setup, State, Input, Pulse]) remember(batch []played[Setup, State, Input, Pulse]) {
	for _, tick := range batch {
		tick.before = nil
		if r.historyBytes+len(tick.snapshot) > mostHistoryBytes {
			tick.snapshot = nil
		}
		r.historyBytes += len(tick.snapshot)
		r.history = append(r.history, tick)
	}
}

// checkReplaying finds a change outside the world that shows only on a tick of an earlier batch.
func (r *rerunner[Setup, State, Input, Pulse]) checkReplaying() error {
	for _, first := range r.history {
		if err := r.again(first); err != nil {
			return fmt.Errorf("it keeps something outside the world, such as in a package variable: "+
				"played again from the start, %w", err)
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
