// Package rehearse searches a simulation for a take that goes as wanted.
//
// A rehearsal runs the game unseen. When a judge calls a fault, it rewinds a
// little, gives the game's generator a new seed, and goes on from there. If the
// fault keeps coming back, the rewinds widen, as far as a fresh start. The
// physics stays honest throughout: only its luck is chosen. What comes out is a
// short list of cuts, which reach the game as ordinary inputs, so a take can
// be shown, recorded and verified like any other play.
//
// A search can fail. It then returns a take that is not [Take.Clean], which may
// end in the wrong way, and must not be shown if its ending matters.
package rehearse

import (
	"slices"

	"example.com/downbeat/sim"
)

// Verdict is a judge's opinion of one tick.
type Verdict uint8

// The verdicts.
const (
	Continue Verdict = iota // nothing is wrong so far
	Fault                   // this should not have happened
	Finished                // the performance is over
)

// Cut gives the game a new seed on one tick.
type Cut struct {
	Tick int
	Seed uint64 // never zero, so a game may take zero for "no cut"
}

// Take is the outcome of a rehearsal.
type Take struct {
	// Cuts are in order of their ticks.
	Cuts []Cut
	// Ticks is the tick on which the take ends.
	Ticks int
	// Clean reports that the take finishes without a fault. Any other take can
	// be played too, but must not be shown if its ending matters.
	Clean bool
	// FaultTick is where a take that is not Clean first goes wrong, or else
	// where it was given up. It is zero in a clean take.
	FaultTick int
	// Retakes is how often the rehearsal rewound.
	Retakes int
	// Fingerprint is the world's as the take ends. Playing the take gives it again.
	Fingerprint sim.Fingerprint
}

// SeedAt returns the seed of the cut on a tick, or zero if there is none.
func (t Take) SeedAt(tick int) uint64 {
	i, found := slices.BinarySearchFunc(t.Cuts, tick, func(cut Cut, tick int) int { return cut.Tick - tick })
	if !found {
		return 0
	}
	return t.Cuts[i].Seed
}

// Director says how to rehearse a game. Cut and Judge are required; any other
// field may be left at zero for its default.
type Director[State any, Input, Pulse comparable] struct {
	// Cut returns the input of seat 0 that makes the game reseed its generator.
	// All other inputs are zero. A cut changes only later draws, so luck that
	// the game's Init drew stays as it is.
	Cut func(seed uint64) Input
	// Judge looks at the world after each tick. Ticks are rewound, so it must
	// remember nothing: whatever it needs of the past belongs in the state.
	Judge func(state *State, pulses []Pulse) Verdict
	// Watch is shown every tick that is run. When a tick's number comes again,
	// the take was rewound, and what was shown from there on no longer counts.
	Watch func(tick int, state *State, pulses []Pulse)

	// Seed chooses the seeds of the cuts.
	Seed uint64
	// BudgetTicks is the most ticks that the search may simulate, over all its
	// tries. A take ends where the budget does. By default the search widens
	// until it has simulated 540,000 ticks, and then plays the take to its end.
	BudgetTicks int
	// MaxTicks ends a performance that never finishes. The default is an hour's.
	MaxTicks int
	// TriesPerFault is how often to rewind before letting a fault stand, so a
	// search that sets it never widens. By default one widens after 24 tries.
	TriesPerFault int
	// MaxRetakes bounds the rewinds of the whole rehearsal. By default there may
	// be 200 short ones, and as many wide ones as the budget allows.
	MaxRetakes int
	// MaxRewindTicks is how far back a stubborn fault is pursued. By default
	// short rewinds go back up to 180 ticks, and wide ones to the start.
	MaxRewindTicks int
	// FromStart makes every rewind a fresh start. It is for a game that draws all
	// of its luck on its first tick, in which a later cut changes nothing.
	// TriesPerFault and MaxRewindTicks then have no effect.
	FromStart bool
}
