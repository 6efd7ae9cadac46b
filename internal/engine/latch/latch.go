// Package latch gathers a seat's inputs between two ticks, so that no press is lost.
package latch

import "example.com/downbeat/internal/engine/schema"

// Latch holds the zero Input until it is set. It must not be copied after that.
type Latch[Input any] struct {
	latest, pending               Input
	latestButtons, pendingButtons []*bool
	wired                         bool
	waiting                       bool // pending holds an input that no tick has seen
}

// Set notes what the seat is doing now. See Local.Set in package host.
func (l *Latch[Input]) Set(input Input) {
	if !l.wired {
		l.pendingButtons, l.latestButtons, l.wired = schema.Booleans(&l.pending), schema.Booleans(&l.latest), true
	}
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

// Latest returns what the seat was last doing, without the presses that a tick has yet to see.
func (l *Latch[Input]) Latest() Input { return l.latest }

// Take returns the input for the next tick.
func (l *Latch[Input]) Take() Input {
	if !l.waiting {
		return l.latest
	}
	l.waiting = false
	return l.pending
}
