package sim

import "slices"

type watcher[Input any] func(present Seats, inputs []Input)

// Watch calls a function after each tick, with the seats that were present and
// every seat's input, until stop is called. Recording is built on it, and so
// works whatever feeds the world. The function must not step the world.
func (w *World[Setup, State, Input, Pulse]) Watch(see func(present Seats, inputs []Input)) (stop func()) {
	added := new(watcher[Input](see))
	w.watchers = append(w.watchers, added)
	return func() {
		// A copy, since a watcher may stop while the list is being walked.
		w.watchers = slices.DeleteFunc(slices.Clone(w.watchers), func(other *watcher[Input]) bool { return other == added })
	}
}

// tell admits the inputs afresh, since a step is free to write over its own.
func (w *World[Setup, State, Input, Pulse]) tell(present Seats, inputs []Input) {
	present = w.admit(present, inputs)
	for _, see := range w.watchers {
		(*see)(present, w.inputs)
	}
}
