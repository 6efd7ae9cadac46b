package netplay

import (
	"math"
	"slices"

	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// timeline is a session's two worlds, and the rows that move them.
type timeline[Setup, State any, Input, Pulse comparable] struct {
	// predicted is out of date while head is the confirmed tick, so lockstep runs each tick once.
	confirmed, predicted *sim.World[Setup, State, Input, Pulse]
	head                 int

	finals, guesses *ringBuffer[Input]
	own             *ringBuffer[Input] // this player's inputs
	status          status             // the relay's latest
	deduplicator    deduplicator[Pulse]

	rollbacks  int
	desyncTick int
}

func newTimeline[Setup, State any, Input, Pulse comparable](
	world *sim.World[Setup, State, Input, Pulse],
) timeline[Setup, State, Input, Pulse] {
	t := timeline[Setup, State, Input, Pulse]{
		confirmed: world, predicted: world.Clone(),
		finals: newRingBuffer[Input](world.Seats()), guesses: newRingBuffer[Input](world.Seats()), own: newRingBuffer[Input](1),
	}
	t.status.Seat = Spectator
	t.restart()
	return t
}

// restart goes on from the confirmed world, wherever that now is.
func (t *timeline[Setup, State, Input, Pulse]) restart() {
	t.head, t.desyncTick = t.confirmed.Tick(), 0
	t.finals.restart(t.head)
	t.own.restart(t.head)
	t.deduplicator.expire(math.MaxInt)
}

// State implements the host's Feed. It is the predicted state, if there is one.
func (t *timeline[Setup, State, Input, Pulse]) State() *State {
	if t.head > t.confirmed.Tick() {
		return t.predicted.State()
	}
	return t.confirmed.State()
}

// reconcile confirms the predicted ticks that have become final. If any was
// guessed wrongly, it predicts the rest again.
func (t *timeline[Setup, State, Input, Pulse]) reconcile() {
	wrong := false
	for t.confirmed.Tick() < min(t.head, t.finals.have) && t.desyncTick == 0 {
		final, guess := t.finals.at(t.confirmed.Tick()+1), t.guesses.at(t.confirmed.Tick()+1)
		wrong = wrong || final.Present != guess.Present || !slices.Equal(final.Inputs, guess.Inputs)
		t.confirm()
	}
	if wrong {
		t.rollbacks++
		t.deduplicator.doubt()
		for tick := t.confirmed.Tick() + 1; tick <= t.head; tick++ {
			t.predict(tick)
		}
	}
	t.deduplicator.expire(t.confirmed.Tick())
}

func (t *timeline[Setup, State, Input, Pulse]) confirm() {
	row := t.finals.at(t.confirmed.Tick() + 1)
	t.deduplicator.confirm(t.confirmed.StepWith(row.Present, row.Inputs...))
	if wire.CheckOf(t.confirmed.Fingerprint()) != row.Check {
		t.desyncTick = t.confirmed.Tick()
	}
}

// predict runs a tick on the guess that everyone else does what they last did.
func (t *timeline[Setup, State, Input, Pulse]) predict(tick int) {
	if tick == t.confirmed.Tick()+1 {
		t.predicted.CopyFrom(t.confirmed)
	}
	guess := t.guesses.at(tick)
	if t.finals.holds(t.finals.have) {
		guess.CopyFrom(t.finals.at(t.finals.have))
	} else {
		guess.Present = t.status.Playing
		clear(guess.Inputs)
	}
	if seat, from := t.status.Seat, int(t.status.From); from > 0 && tick >= from {
		guess.Present |= 1 << seat
		guess.Inputs[seat] = t.own.at(tick).Inputs[0]
	}
	t.deduplicator.predict(tick, t.predicted.StepWith(guess.Present, guess.Inputs...))
}
