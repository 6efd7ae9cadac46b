package netplay

import (
	"slices"

	"example.com/downbeat/internal/engine/latch"
	"example.com/downbeat/internal/engine/wire"
)

// controls turns what this machine's players are doing into their inputs for coming ticks.
type controls[Input comparable] struct {
	latches []latch.Latch[Input]
	// committed has a column for each player. What is in it may have been sent, and never changes.
	committed *ringBuffer[Input]
	// readFor is the last tick before which the latches were read, or 0 if they have not been.
	readFor int
	// offTicks is for how long the delay has not been the wanted one.
	offTicks int

	sizeLimit *sizeLimit[Input]
	// inputs is the row being made, and guesses is scratch memory of its size.
	inputs, guesses []Input
}

func newControls[Input comparable](players, seats int) controls[Input] {
	return controls[Input]{
		latches: make([]latch.Latch[Input], players), inputs: make([]Input, players), guesses: make([]Input, players),
		committed: newRingBuffer[Input](players, aheadTicks), sizeLimit: newSizeLimit[Input](seats),
	}
}

func (c *controls[Input]) restart(after int) {
	c.committed.restart(after)
	c.readFor, c.offTicks = 0, 0
}

// delay returns the input delay in force, which before the first tick is the wanted one.
func (c *controls[Input]) delay(wanted int) int {
	if c.readFor == 0 {
		return wanted
	}
	return c.committed.have - c.readFor
}

// commit reads the latches once for the tick that is about to run, and moves the delay towards the wanted one.
//
// A rise repeats an input and a fall drops one, so both wait for the input to be at rest. One
// that never is, such as an aim, is waited for only so long.
func (c *controls[Input]) commit(tick, wantedDelay int) error {
	const restlessTicks, ticksPerFall = 15, 4
	if tick <= c.readFor {
		return nil
	}
	last := tick + wantedDelay
	for c.readFor == 0 && c.committed.have < last-1 { // nothing was pressed before the start
		clear(c.committed.claim(c.committed.have + 1).Inputs)
	}
	c.readFor = tick

	excess := c.committed.have + 1 - last
	if c.offTicks++; excess == 0 {
		c.offTicks = 0
	}
	overdue := c.offTicks > restlessTicks
	if excess > 0 && overdue && c.offTicks%ticksPerFall == 0 {
		return nil // the latches keep any press for the next tick
	}
	for i := range c.inputs {
		c.inputs[i] = c.latches[i].Take()
		wire.Strip(&c.inputs[i])
	}
	atRest := excess != 0 && c.atRest()
	if excess > 0 && atRest {
		return nil
	}
	if err := c.append(); err != nil || !atRest && !overdue {
		return err
	}
	return c.fillTo(last)
}

// fillTo commits what the players are predicted to do, up to a tick.
func (c *controls[Input]) fillTo(last int) (err error) {
	for i := range c.inputs {
		c.inputs[i] = c.latches[i].Latest()
	}
	for err == nil && c.committed.have < last {
		for i := range c.inputs {
			predictInput(&c.inputs[i])
			wire.Strip(&c.inputs[i])
		}
		err = c.append()
	}
	return err
}

// atRest reports whether the row is as the last one was, and is predicted to stay so.
func (c *controls[Input]) atRest() bool {
	if !c.committed.holds(c.committed.have) || !slices.Equal(c.inputs, c.committed.at(c.committed.have).Inputs) {
		return false
	}
	copy(c.guesses, c.inputs)
	for i := range c.guesses {
		predictInput(&c.guesses[i])
	}
	return slices.Equal(c.guesses, c.inputs)
}

func (c *controls[Input]) append() error {
	if err := c.sizeLimit.check(c.inputs); err != nil {
		return err
	}
	copy(c.committed.claim(c.committed.have+1).Inputs, c.inputs)
	return nil
}
