package netplay

import "example.com/downbeat/sim"

// A step that panics ends its match, and not the program. The relay still sends the
// fatal tick as final, so each peer meets the panic for itself, and can record it.

// attempt returns the panic of any step that it runs. Other panics are not the game's, and go on.
func attempt(run func()) (failure *sim.Panic) {
	defer func() {
		cause := recover()
		failure, _ = cause.(*sim.Panic)
		if cause != nil && failure == nil {
			panic(cause)
		}
	}()
	run()
	return nil
}

// forgive is deferred round the game's code that only helps with a guess. Another player chooses its argument.
func forgive() { _ = recover() }

// Err returns the [*sim.Panic] that has ended the match, or nil. A recording of the world then
// ends with the fatal tick. Go on polling while there are peers, so that they hear of it.
func (r *Relay[Setup, State, Input, Pulse]) Err() error {
	if r.crash == nil {
		return nil
	}
	return r.crash
}

// obituary is the reason for refusing a peer that cannot run the fatal tick itself.
func (r *Relay[Setup, State, Input, Pulse]) obituary() string {
	return "the match has ended: " + r.crash.Error()
}
