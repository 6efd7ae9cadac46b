// Package trace records a performance as an onlooker sees it: where each top
// is on each tick, and which beats fire.
package trace

import (
	"math"

	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/sim"
)

// Trace is a whole performance. Lengths are in metres.
type Trace struct {
	BowlRadius, TopRadius float64
	Take                  uint64
	TopCount              int
	// Ticks starts with the launch.
	Ticks []Tick
	// Firings are in the order in which they happened.
	Firings     []Firing
	Payout      script.Hundredths
	Fingerprint sim.Fingerprint
}

// Tick is the tops at one moment.
type Tick [script.MaxTops]Top

// Top is a place, from the bowl's centre and above its surface.
type Top struct {
	X, Y, Z float64
	State   State
	// Charging is the theatre's own word, for drawing. No measure relies on it.
	Charging bool
}

// Distance returns how far apart two places are, seen from above.
func (t Top) Distance(other Top) float64 {
	x, y := t.X-other.X, t.Y-other.Y
	return math.Sqrt(x*x + y*y)
}

// Radius returns how far a place is from the bowl's centre, seen from above.
func (t Top) Radius() float64 { return t.Distance(Top{}) }

// State says whether a top is in the fight.
type State uint8

// The states.
const (
	Out  State = iota // dead, or past the rim
	Live              // on the bowl's surface
	Air               // in a flight or a hop
)

func (s State) String() string { return [...]string{"out", "live", "air"}[s] }

// Firing is a beat as it was performed.
type Firing struct {
	Tick  int
	Event int32 // its position among the round's events
	Run   bool  // it came at the end of a charge run
}
