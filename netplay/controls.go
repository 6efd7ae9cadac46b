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

	sizeLimit *sizeLimit[Input]
	inputs    []Input // the row being made
}

func newControls[Input comparable](players, seats int) controls[Input] {
	return controls[Input]{
		latches: make([]latch.Latch[Input], players), inputs: make([]Input, players),
		committed: newRingBuffer[Input](players, aheadTicks), sizeLimit: newSizeLimit[Input](seats),
	}
}

func (c *controls[Input]) restart(after int) {
	c.committed.restart(after)
	c.readFor = 0
}

// delay returns the input delay in force, which before the first tick is the wanted one.
func (c *controls[Input]) delay(wanted int) int {
	if c.readFor == 0 {
		return wanted
	}
	return c.committed.have - c.readFor
}

// commit reads the latches once for the tick that is about to run, and moves the delay towards the wanted one.
func (c *controls[Input]) commit(tick, wantedDelay int) error {
	if tick <= c.readFor {
		return nil
	}
	last := tick + wantedDelay
	for c.readFor == 0 && c.committed.have < last-1 { // nothing was pressed before the start
		clear(c.committed.claim(c.committed.have + 1).Inputs)
	}
	c.readFor = tick

	for i := range c.inputs {
		c.inputs[i] = c.latches[i].Take()
		wire.Strip(&c.inputs[i])
	}
	if c.committed.have >= last && c.atRest() {
		return nil
	}
	err := c.append()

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

// atRest reports whether the row says nothing new, so that it would not be missed.
func (c *controls[Input]) atRest() bool {
	previous := c.committed.at(c.committed.have).Inputs
	if !slices.Equal(c.inputs, previous) {
		return false
	}
	for i := range c.inputs {
		predictInput(&c.inputs[i])
	}
	lasting := slices.Equal(c.inputs, previous)
	copy(c.inputs, previous)
	return lasting
}

func (c *controls[Input]) append() error {
	if err := c.sizeLimit.check(c.inputs); err != nil {
		return err
	}
	copy(c.committed.claim(c.committed.have+1).Inputs, c.inputs)
	return nil
}
