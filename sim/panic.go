package sim

import (
	"fmt"
	"runtime/debug"
)

// Panic is what a world panics with when one of its steps does. The world is then
// part of the way through the tick, and is good only to read, or to copy over or restore.
type Panic struct {
	Tick int
	// Step is "Init" on tick 0.
	Step string
	// Value is what the step panicked with, and Stack is where.
	Value any
	Stack string
}

func (p *Panic) Error() string {
	return fmt.Sprintf("tick %d: step %q panicked: %v", p.Tick, p.Step, p.Value)
}

// Unwrap returns the value, if that is an error.
func (p *Panic) Unwrap() error {
	err, _ := p.Value.(error)
	return err
}

// run runs one step of the present tick.
func (w *World[Setup, State, Input, Pulse]) run(step Step[Setup, State, Input, Pulse], tick *Tick[Setup, Input, Pulse]) {
	defer func() {
		if value := recover(); value != nil {
			panic(&Panic{Tick: w.Tick(), Step: step.Name, Value: value, Stack: string(debug.Stack())})
		}
	}()
	step.Run(w.State(), tick)
}
