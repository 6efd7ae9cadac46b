// Package stage acts out the rounds of a book.
//
// A round says what happens, such as the slot in which a ball lands, and never
// how. A [Play] joins a simulation to a director who knows what each round
// asks for. From that one description come the takes that the commands perform
// and audit measure, and the takes that a page shows:
//
//	app.Game{Perform: play.Perform}  // in the program
//	func main() { play.Serve() }     // in its WebAssembly; Serve exists only under GOOS=js
//
// A game that is no simulation can make its [Performance] by hand.
package stage

import "io"

// Take asks for one performance of a round.
type Take struct {
	// Events is the round's list of events, as JSON.
	Events []byte
	// Mode is the round's mode, as the books spell it.
	Mode string
	// Rules is the JSON of what the books' settings tell the page: app.Maths.Rules, or null.
	Rules []byte
	// Number seeds all of the take's luck, so the same number gives the same performance.
	Number uint64

	// A page never sets the rest.

	// Round is the whole text that the events came from: a line of a book, or a
	// file. If a file has no list of events, Events is nil.
	Round []byte
	// Unrehearsed asks for the first try, which shows what rehearsal gains.
	Unrehearsed bool
}

// Performance is how a take went.
type Performance struct {
	// Faults say what went wrong, and where. A take with none is clean.
	Faults []string
	// Measures are figures that an audit sums up, by names of the game's choosing.
	Measures map[string]float64
	// Summary is optional, and is whatever else an audit should keep of the take for the game to review.
	Summary any

	// The rest are optional, and are called only when someone asks for them.

	// Story tells what happened, for a person to read.
	Story func(io.Writer) error
	// Trace writes every tick, as JSON lines.
	Trace func(io.Writer) error
	// Record writes a replay.
	Record func(io.Writer) error
	// Plot draws the take, in the format "svg" or "png".
	Plot func(w io.Writer, format string) error
}
