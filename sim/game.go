// Package sim runs a game as a fixed list of steps over plain data, sixty
// ticks a second, with the same result on every machine.
//
// A game is four types and a [Game]:
//
//   - Setup is what never changes during play: the level, the script, the settings.
//   - State is everything that does.
//   - Input is what one seat asks for on one tick.
//   - Pulse is a report for whoever shows the game. Steps emit pulses and
//     cannot read them.
//
// The types are the only description that the package needs. It derives
// copies, snapshots, fingerprints and diffs from them, so no field can be
// forgotten. They may hold sized integers, booleans, strings, arrays and
// structs, exported or not; Setup and State may hold slices too. [Game.Start]
// refuses anything else by the field's name. For fractions, use package fix.
//
// A step must depend on its two arguments alone: no clock, goroutine, I/O,
// float, map iteration or package variable.
//
// A world owns the memory of its slices. A step may point a field at part of the
// Setup or of another field, and when the tick ends the field gets its own copy.
// Until then, a write through it is a write to what it points at.
// But no fingerprint holds a slice's capacity, or whether an empty one is nil, so
// a step must not depend on them, as it does by holding a pointer across an
// append. Package simtest names the field if it does, and the command simvet
// finds the plainer cases without running the game.
package sim

import (
	"errors"
	"fmt"
	"slices"
)

// TicksPerSecond is the rate of every simulation.
const TicksPerSecond = 60

// Game describes a simulation. It holds no state, so one Game can start any
// number of worlds.
type Game[Setup, State any, Input, Pulse comparable] struct {
	// Name tells this game's snapshots and fingerprints from any other's.
	Name string
	// Version numbers the game's rules. Raise it with any change to the types or
	// the steps that alters a run. It is no part of a fingerprint.
	Version int
	// Init, if set, turns a zero State into the world at tick 0. Pulses that
	// it emits are dropped.
	Init func(*State, *Tick[Setup, Input, Pulse])
	// Steps run in this order on every tick.
	Steps []Step[Setup, State, Input, Pulse]

	// Changes tell how the types came to be as they are, oldest first, so that
	// saves and replays of former versions can be read.
	Changes []Change
	// Former holds the versions whose replays still play. See [Game.At].
	Former []Former

	// undone is how many of the last Changes its fingerprints and snapshots go back on.
	undone int
	// pulseSchema, unless 0, stands in for Pulse's in a fingerprint. No run depends
	// on that type, so a replay can bring the one that it was recorded with.
	pulseSchema uint64
}

// Step is one named part of a tick.
type Step[Setup, State any, Input, Pulse comparable] struct {
	Name string
	Run  func(*State, *Tick[Setup, Input, Pulse])
}

// Tick is all that a step may know besides the state. It says nothing of
// pauses, slow motion or prediction, so none of them can change a game.
type Tick[Setup any, Input, Pulse comparable] struct {
	// Number is the tick being made: 1 for the first step, 0 in Init.
	Number int
	// Version is the game's. A step that has changed asks it, to keep its former ways for [Game.At].
	Version int
	// Setup is shared by every copy of the world, and must not be written to.
	Setup *Setup
	// Inputs has an entry for each seat. An absent seat's is the zero Input.
	Inputs []Input
	// Present holds the seats that take part in this tick.
	Present Seats
	// Rand is the world's one generator.
	Rand *Rand

	pulses  []Pulse
	scratch []any // a pointer to one value of each type that [Scratch] was asked for
}

// Emit reports something that happened on this tick. The pulse should carry
// all that its reader needs, because its subject may be gone by then.
func (t *Tick[Setup, Input, Pulse]) Emit(pulse Pulse) {
	t.pulses = append(t.pulses, pulse)
}

// MaxSeats is the most seats that a world can have.
const MaxSeats = 64

// Seats is a set of seats: bit n stands for seat n.
type Seats uint64

// AllSeats holds every seat of any world.
const AllSeats = ^Seats(0)

// Has reports whether the set holds a seat.
func (s Seats) Has(seat int) bool { return s>>seat&1 == 1 }

func (g Game[Setup, State, Input, Pulse]) check() error {
	if g.Name == "" {
		return errors.New("the game has no name")
	}
	for i, step := range g.Steps {
		sameName := func(other Step[Setup, State, Input, Pulse]) bool { return other.Name == step.Name }
		switch {
		case step.Name == "" || step.Run == nil:
			return fmt.Errorf("step %d needs both a Name and a Run", i)
		case slices.ContainsFunc(g.Steps[:i], sameName):
			return fmt.Errorf("two steps are named %q", step.Name)
		}
	}
	return g.checkChanges()
}
