package host

import (
	"example.com/downbeat/internal/shape"
	"example.com/downbeat/sim"
)

// Local feeds a world with the inputs of players at this machine.
type Local[Setup, State any, Input, Pulse comparable] struct {
	world  *sim.World[Setup, State, Input, Pulse]
	seats  []latch[Input]
	inputs []Input
}

// NewLocal returns a feed in which every seat starts on the zero Input.
func NewLocal[Setup, State any, Input, Pulse comparable](world *sim.World[Setup, State, Input, Pulse]) *Local[Setup, State, Input, Pulse] {
	l := &Local[Setup, State, Input, Pulse]{
		world:  world,
		seats:  make([]latch[Input], world.Seats()),
		inputs: make([]Input, world.Seats()),
	}
	for i := range l.seats {
		seat := &l.seats[i]
		seat.pendingButtons, seat.latestButtons = shape.Booleans(&seat.pending), shape.Booleans(&seat.latest)
	}
	return l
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
func (l *Local[Setup, State, Input, Pulse]) Set(seat int, input Input) { l.seats[seat].set(input) }

// State implements [Feed].
func (l *Local[Setup, State, Input, Pulse]) State() *State { return l.world.State() }

// Advance implements [Feed]. Local inputs are always ready.
func (l *Local[Setup, State, Input, Pulse]) Advance() ([]Pulse, bool) {
	for i := range l.seats {
		l.inputs[i] = l.seats[i].take()
	}
	return l.world.Step(l.inputs...), true
}

// latch gathers one seat's inputs between two ticks.
type latch[Input any] struct {
	latest, pending               Input
	latestButtons, pendingButtons []*bool
	waiting                       bool // pending holds an input that no tick has seen
}

func (l *latch[Input]) set(input Input) {
	l.latest = input
	merger, merges := any(&l.pending).(interface{ Merge(Input) Input })
	switch {
	case !l.waiting:
		l.pending, l.waiting = input, true
	case merges:
		l.pending = merger.Merge(input)
	default:
		for i, pressed := range l.pendingButtons {
			*l.latestButtons[i] = *l.latestButtons[i] || *pressed
		}
		l.pending, l.latest = l.latest, input
	}
}

func (l *latch[Input]) take() Input {
	if !l.waiting {
		return l.latest
	}
	l.waiting = false
	return l.pending
}
