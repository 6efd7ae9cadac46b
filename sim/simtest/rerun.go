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
//   - in a world that has run ahead on wrong inputs and presence and been rewound, as netplay does;
//   - with more and less spare capacity in each slice, and empty ones nil and not;
//   - in a fresh world once all that is done, as a replay does.
//
// It fails the test at a tick whose state or pulses differ, and names the field.
// So it catches what would break rollback: state that is kept outside the world or
// in its setup, and steps that depend on how a slice lies in memory. It also fails
// at a step that writes to the setup, or changes one of two pools that share entities.
//
// Unless the scenario says who is present, it does all this twice: with everyone there, and
// then with seats that come and go. A step that panics, even on a wrong guess, panics the test.
func Rerun[Setup, State any, Input, Pulse comparable](
	t testing.TB, game sim.Game[Setup, State, Input, Pulse], setup Setup, scenario Scenario[Input],
) {
	t.Helper()
	presences := []func(int) sim.Seats{scenario.Present}
	if scenario.Present == nil {
		presences = []func(int) sim.Seats{Everyone, Churn(scenario.Seed)}
	}
	scenario = scenario.filled(game)
	rows := make([]row[Input], max(scenario.Ticks, 0))
	for i := range rows {
		rows[i] = scenario.row(i + 1)
	}
	for pass, present := range presences {
		for i := range rows {
			rows[i].present = present(i + 1)
		}
		r := rerunner[Setup, State, Input, Pulse]{t: t, rows: rows}
		if pass > 0 {
			r.advice = "\nIt passes with everyone present. If its seats never come and go, set Present to simtest.Everyone."
		}
		if err := r.check(game, setup, scenario); err != nil {
			t.Errorf("%s is not deterministic: %v%s", game.Name, err, r.advice)
			return
		}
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
	t testing.TB
	// advice ends any complaint.
	advice string
	// rows holds tick n at n-1.
	rows []row[Input]

	guard           *guard[Setup, State, Input, Pulse]
	straight, other *sim.World[Setup, State, Input, Pulse]
	// history holds each tick of the straight world.
	history      []played[Setup, State, Input, Pulse]
	historyBytes int
}

// played is one tick, as it first ran.
type played[Setup, State any, Input, Pulse comparable] struct {
	before *sim.World[Setup, State, Input, Pulse]
	row    row[Input]
	outcome[Pulse]
}

func (r *rerunner[Setup, State, Input, Pulse]) check(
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
	r.guard, r.straight, r.other = guard, straight, other
	for rows := range slices.Chunk(r.rows, batchTicks) {
		batch := r.play(rows)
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
func (r *rerunner[Setup, State, Input, Pulse]) play(rows []row[Input]) (batch []played[Setup, State, Input, Pulse]) {
	for _, next := range rows {
		tick := played[Setup, State, Input, Pulse]{before: r.straight.Clone(), row: next}
		tick.outcome = run(r.straight, next)
		batch = append(batch, tick)
		if tick.panicked != "" {
			break
		}
	}
	return batch
}

func (r *rerunner[Setup, State, Input, Pulse]) checkBatch(batch []played[Setup, State, Input, Pulse]) error {
	restoring := r.checkRestoring(batch)
	panickedGuess, rewinding := r.checkRewinding(batch)
	// A layout can be the cause of either fault, and then says more.
	for _, tick := range batch {
		if err := r.checkLayouts(tick); err != nil {
			return err
		}
	}
	last := batch[len(batch)-1]
	switch {
	case restoring != nil || rewinding != nil:
		return cmp.Or(restoring, rewinding)
	case last.panicked != "":
		return r.panicAgain(last, "in the straight run")
	case panickedGuess != nil:
		return r.panicAgain(*panickedGuess, "on a wrong guess, as netplay makes, that everyone goes on as they were")
	}
	return nil
}

// panicAgain runs a tick that has panicked, so that the test ends with the step's own stack.
func (r *rerunner[Setup, State, Input, Pulse]) panicAgain(tick played[Setup, State, Input, Pulse], when string) error {
	r.t.Logf("it panics %s%s%s", when, absence(tick.present, r.other.Seats()), r.advice)
	tick.before.StepWith(tick.present, tick.row.inputs...)
	return fmt.Errorf("in one run of two, %s", tick.panicked)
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

func (r *rerunner[Setup, State, Input, Pulse]) checkRewinding(
	batch []played[Setup, State, Input, Pulse],
) (panickedGuess *played[Setup, State, Input, Pulse], fault error) {
	for window := range slices.Chunk(batch, rollbackTicks) {
		panickedGuess = cmp.Or(panickedGuess, r.guess(window))
		r.other.CopyFrom(window[0].before)
		for _, first := range window {
			if err := r.again(first); err != nil {
				return nil, fmt.Errorf("after a rewind, %w", err)
			}
		}
	}
	return panickedGuess, nil
}

// guess runs the other world through a window as if everyone went on as they were, and nobody
// came or went. It returns the tick that panics, if one does.
func (r *rerunner[Setup, State, Input, Pulse]) guess(
	window []played[Setup, State, Input, Pulse],
) *played[Setup, State, Input, Pulse] {
	first := window[0]
	guessed := row[Input]{present: r.rows[max(first.tick-2, 0)].present, inputs: first.row.inputs}
	r.other.CopyFrom(first.before)
	for done := range window {
		result := run(r.other, guessed)
		if result.panicked != "" {
			before := first.before.Clone()
			for range done {
				run(before, guessed)
			}
			return &played[Setup, State, Input, Pulse]{before, guessed, result}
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
	if second := run(r.other, first.row); !second.equal(first.outcome) {
		return r.explain(first.outcome, second)
	}
	return nil
}
