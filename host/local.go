package host

import (
	"example.com/downbeat/internal/engine/latch"
	"example.com/downbeat/sim"
)

// Local feeds a world with the inputs of players at this machine.
type Local[Setup, State any, Input, Pulse comparable] struct {
	world  *sim.World[Setup, State, Input, Pulse]
	seats  []latch.Latch[Input]
	inputs []Input
}

// NewLocal returns a feed in which every seat starts on the zero Input.
func NewLocal[Setup, State any, Input, Pulse comparable](
	world *sim.World[Setup, State, Input, Pulse],
) *Local[Setup, State, Input, Pulse] {
	return &Local[Setup, State, Input, Pulse]{
		world:  world,
		seats:  make([]latch.Latch[Input], world.Seats()),
		inputs: make([]Input, world.Seats()),
	}
}

// Set says what a seat is doing now. Call it on every frame or on every
// change; the input holds until the next call.
//
// A press is never lost: a boolean that was true in any call since the last
// tick is true on the next one. Other fields take their latest value. An Input
// that needs more, such as a bit mask or summed mouse motion, can have the method
//
//	Merge(later Input) Input
//
// which then combines the calls between two ticks instead.
func (l *Local[Setup, State, Input, Pulse]) Set(seat int, input Input) { l.seats[seat].Set(input) }

// State implements [Feed].
func (l *Local[Setup, State, Input, Pulse]) State() *State { return l.world.State() }

// Advance implements [Feed]. Local inputs are always ready.
func (l *Local[Setup, State, Input, Pulse]) Advance() ([]Pulse, bool) {
	for i := range l.seats {
		l.inputs[i] = l.seats[i].Take()
	}
	return l.world.Step(l.inputs...), true
}
