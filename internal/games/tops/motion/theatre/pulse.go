package theatre

import "example.com/downbeat/fix"

// PulseKind says what a pulse reports.
type PulseKind uint8

// The kinds of pulse.
const (
	Clashed    PulseKind = iota // a clash of the script fired
	Died                        // a death of the script fired
	Charged                     // a top committed to its charge
	Bumped                      // two tops touched outside the script
	Faulted                     // the performance fell short; a rehearsal rewinds on it
	Curtain                     // the last finisher has played out
	PulseKinds                  // how many there are
)

func (k PulseKind) String() string {
	return [...]string{"Clashed", "Died", "Charged", "Bumped", "Faulted", "Curtain"}[k]
}

// Pulse is a report from the performance.
type Pulse struct {
	Kind PulseKind
	// Cue is the beat that fired, or that a charge leads to.
	Cue Cue
	// Early is how long before the end of its tick it happened, in ticks.
	Early fix.Num
	// Point is where, and Normal the direction from striker to struck.
	Point, Normal fix.Vec2
	// Closing is the speed at which the pair met.
	Closing fix.Num
	// Touched is false for a clash that the clock fired: it has no place to spark.
	Touched bool
	// Run marks a clash at the end of a charge run.
	Run   bool
	Fault Fault
}
