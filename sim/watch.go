package sim

import "slices"

// watcher has one of its two functions.
type watcher[Input any] struct {
	ticked   func(present Seats, inputs []Input)
	panicked func(present Seats, inputs []Input, cause *Panic)
}

// Watch calls a function after each tick, with the seats that were present and
// every seat's input, until stop is called. Recording is built on it, and so
// works whatever feeds the world. The function must not step the world.
func (w *World[Setup, State, Input, Pulse]) Watch(see func(present Seats, inputs []Input)) (stop func()) {
	return w.watch(&watcher[Input]{ticked: see})
}

func (w *World[Setup, State, Input, Pulse]) watch(added *watcher[Input]) (stop func()) {
	w.watchers = append(w.watchers, added)
	return func() {
		// A copy, since a watcher may stop while the list is being walked.
		w.watchers = slices.DeleteFunc(slices.Clone(w.watchers), func(other *watcher[Input]) bool { return other == added })
	}
}

// tell admits the inputs afresh, since a step is free to write over its own.
func (w *World[Setup, State, Input, Pulse]) tell(present Seats, inputs []Input) {
	present = w.admit(present, inputs)
	for _, watcher := range w.watchers {
		if watcher.ticked != nil {
			watcher.ticked(present, w.inputs)
		}
	}
}

// tellOfPanic is deferred, so that recorders have the fatal tick before the program can die of it.
func (w *World[Setup, State, Input, Pulse]) tellOfPanic(present Seats, inputs []Input) {
	value := recover()
	if value == nil {
		return
	}
	if cause, ok := value.(*Panic); ok {
		present = w.admit(present, inputs)
		for _, watcher := range w.watchers {
			if watcher.panicked != nil {
				watcher.panicked(present, w.inputs, cause)
			}
		}
	}
	panic(value)
}
