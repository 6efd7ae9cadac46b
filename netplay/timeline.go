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
	controls        controls[Input]
	status          status // the relay's latest
	deduplicator    deduplicator[Pulse]

	rollbacks  int
	desyncTick int
	// A step that panics on a guess may be sound on the real inputs, so its tick waits for those.
	unpredictable int
	// crash is a step's panic on a final tick.
	crash *sim.Panic
}

func newTimeline[Setup, State any, Input, Pulse comparable](
	world *sim.World[Setup, State, Input, Pulse], players int,
) timeline[Setup, State, Input, Pulse] {
	t := timeline[Setup, State, Input, Pulse]{
		confirmed: world, predicted: world.Clone(), controls: newControls[Input](players, world.Seats()),
		finals: newRingBuffer[Input](world.Seats(), historyTicks), guesses: newRingBuffer[Input](world.Seats(), aheadTicks),
	}
	t.restart()
	return t
}

// restart goes on from the confirmed world, wherever that now is.
func (t *timeline[Setup, State, Input, Pulse]) restart() {
	t.head, t.desyncTick, t.unpredictable = t.confirmed.Tick(), 0, 0
	t.finals.restart(t.head)
	t.controls.restart(t.head)
	t.deduplicator.expire(math.MaxInt)
}

// State implements the host's Feed. It is the predicted state, if there is one.
func (t *timeline[Setup, State, Input, Pulse]) State() *State {
	if t.head > t.confirmed.Tick() {
		return t.predicted.State()
	}
	return t.confirmed.State()
}

// inPlayOn reports whether this peer's own seats take part in a tick.
func (t *timeline[Setup, State, Input, Pulse]) inPlayOn(tick int) bool {
	return t.status.From > 0 && tick >= int(t.status.From)
}

// advance runs the tick after head, if it is final or within the window.
func (t *timeline[Setup, State, Input, Pulse]) advance(window int) (ran bool) {
	next := t.head + 1
	switch ahead := t.head - t.confirmed.Tick(); {
	case ahead == 0 && t.finals.have >= next:
		t.confirm()
		t.head = next
		return t.crash == nil
	case ahead < window && next != t.unpredictable:
		t.predictUpTo(next, next)
	}
	return t.head == next
}

// reconcile confirms the predicted ticks that have become final. If any was
// guessed wrongly, it predicts the rest again.
func (t *timeline[Setup, State, Input, Pulse]) reconcile() {
	wrong := false
	for t.confirmed.Tick() < min(t.head, t.finals.have) && t.desyncTick == 0 && t.crash == nil {
		final, guess := t.finals.at(t.confirmed.Tick()+1), t.guesses.at(t.confirmed.Tick()+1)
		wrong = wrong || final.Present != guess.Present || !slices.Equal(final.Inputs, guess.Inputs)
		t.confirm()
	}
	if wrong && t.crash == nil {
		t.rollbacks++
		t.unpredictable = 0
		t.rollBack(t.head)
	}
	t.deduplicator.expire(t.confirmed.Tick())
}

func (t *timeline[Setup, State, Input, Pulse]) confirm() {
	row := t.finals.at(t.confirmed.Tick() + 1)
	t.crash = attempt(func() { t.deduplicator.confirm(t.confirmed.StepWith(row.Present, row.Inputs...)) })
	if t.crash == nil && wire.CheckOf(t.confirmed.Fingerprint()) != row.Check {
		t.desyncTick = t.confirmed.Tick()
	}
}

// rollBack predicts afresh, from the confirmed world up to a tick.
func (t *timeline[Setup, State, Input, Pulse]) rollBack(last int) {
	t.deduplicator.doubt()
	t.predictUpTo(t.confirmed.Tick()+1, last)
}

// predictUpTo moves head to the last tick, or to the one before a step panics.
func (t *timeline[Setup, State, Input, Pulse]) predictUpTo(first, last int) {
	t.head = first - 1
	failure := attempt(func() {
		for ; t.head < last; t.head++ {
			t.predict(t.head + 1)
		}
	})
	if failure != nil {
		t.unpredictable = t.head + 1
		t.rollBack(t.head)
	}
}

// predict runs a tick with this peer's own inputs, and a guess at the others'.
func (t *timeline[Setup, State, Input, Pulse]) predict(tick int) {
	guess := t.guesses.at(tick)
	if tick == t.confirmed.Tick()+1 {
		t.predicted.CopyFrom(t.confirmed)
		t.recall(guess)
	} else {
		guess.CopyFrom(t.guesses.at(tick - 1))
	}
	player, own := 0, t.status.Seats
	for seat := range guess.Inputs {
		switch {
		case own.Has(seat) && t.inPlayOn(tick):
			guess.Present |= 1 << seat
			guess.Inputs[seat] = t.controls.committed.at(tick).Inputs[player]
			player++
		case guess.Present.Has(seat):
			predictInput(&guess.Inputs[seat])
		}
	}
	t.deduplicator.predict(tick, t.predicted.StepWith(guess.Present, guess.Inputs...))
}

// recall fills a row with what is known of the confirmed tick's.
func (t *timeline[Setup, State, Input, Pulse]) recall(row *wire.Row[Input]) {
	if tick := t.confirmed.Tick(); t.finals.holds(tick) {
		row.CopyFrom(t.finals.at(tick))
		return
	}
	row.Present = t.status.Playing
	clear(row.Inputs)
}

// predictInput turns an input into the likeliest one for the next tick. If Predict panics, it stays as it is.
func predictInput[Input any](input *Input) {
	if predictor, ok := any(input).(Predictor[Input]); ok {
		defer forgive()
		*input = predictor.Predict()
	}
}
