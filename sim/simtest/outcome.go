package simtest

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/sim"
)

// outcome is what came of running a tick once.
type outcome[Pulse comparable] struct {
	tick        int
	present     sim.Seats
	fingerprint sim.Fingerprint
	snapshot    []byte // nil if it was not kept
	pulses      []Pulse
	trace       []sim.Fingerprint
	panicked    string
}

// run survives a panic, since a step that slices past a length may panic in one world and not in another.
func run[Setup, State any, Input, Pulse comparable](
	world *sim.World[Setup, State, Input, Pulse], given row[Input],
) (o outcome[Pulse]) {
	defer func() {
		if cause := recover(); cause != nil {
			o = outcome[Pulse]{tick: world.Tick(), present: given.present, panicked: fmt.Sprint(cause)}
		}
	}()
	pulses, trace := world.Trace(given.present, given.inputs...)
	return outcome[Pulse]{
		tick: world.Tick(), present: given.present, fingerprint: world.Fingerprint(), snapshot: world.Snapshot(nil),
		pulses: slices.Clone(pulses), trace: trace,
	}
}

// equal takes all panics for the same, as they leave no fingerprint.
func (o outcome[Pulse]) equal(other outcome[Pulse]) bool {
	return o.fingerprint == other.fingerprint && slices.Equal(o.pulses, other.pulses)
}

// explain says how two outcomes of one tick differ.
func (r *rerunner[Setup, State, Input, Pulse]) explain(a, b outcome[Pulse]) error {
	absent := absence(a.present, r.other.Seats())
	if panicked := cmp.Or(a.panicked, b.panicked); panicked != "" {
		return fmt.Errorf("in one run of two, %s%s", panicked, absent)
	}
	d := &sim.Divergence{Tick: a.tick, Step: r.other.Game().Blame(a.trace, b.trace)}
	if a.snapshot != nil {
		worldA, worldB := r.other.Clone(), r.other.Clone()
		if err := cmp.Or(worldA.Restore(a.snapshot), worldB.Restore(b.snapshot)); err != nil {
			return err
		}
		d.Differences = worldA.Diff(worldB)
	}
	schema.Diff("pulses", &a.pulses, &b.pulses, func(path, a, b string) {
		d.Differences = append(d.Differences, sim.Difference{Path: path, A: a, B: b})
	})
	return fmt.Errorf("%w%s", d, absent)
}
