// Package anygame is how replays and saves reach a game of package sim without naming
// its types, which for a former version they cannot. Package sim implements it.
package anygame

import (
	"reflect"

	"example.com/downbeat/internal/engine/history"
	"example.com/downbeat/internal/engine/schema"
)

// Of takes a sim.Game, and WorldOf a *sim.World. Package sim sets them, so as to export neither.
var (
	Of      func(game any) Game
	WorldOf func(world any) World
)

// The places of a game's types in a list of the four.
const (
	Setup = iota
	State
	Input
	Pulse
)

// TypeNames are in that order.
var TypeNames = [4]string{"Setup", "State", "Input", "Pulse"}

// Facts are what can be known of a game without running it.
type Facts struct {
	Name    string
	Version int
	Types   [4]reflect.Type
	// View shows the types as that version had them, and Schemas are their hashes in it.
	View    schema.View
	Schemas [4]uint64
	Changes []history.Change
	Steps   []string
}

// Descriptions spells out the four types as the game's version had them.
func (f Facts) Descriptions() (descriptions [4]string) {
	for i, t := range f.Types {
		descriptions[i] = f.View.Describe(t)
	}
	return descriptions
}

// Game is one version of a game.
type Game interface {
	// Facts fails for a game that could not start.
	Facts() (Facts, error)
	Former() []Game
	// Earlier returns the same rules with one more of the changes undone, or nil if all are.
	Earlier() Game
	// Open starts a world from its setup's canonical bytes. Its fingerprints take the given schema for Pulse's.
	Open(setup []byte, seed uint64, seats int, pulseSchema uint64) (World, error)
}

// World is a running game. Inputs are given as a [schema.Trimmer] writes them. Two
// worlds that meet in one call must be of the same Go type.
type World interface {
	// Typed returns the *sim.World.
	Typed() any
	Tick() int
	Sum() uint64
	Restore(snapshot []byte) error
	Fork() World
	CopyOf(other World)
	Compare(other World, report func(path, a, b string))

	// Admit reads the next tick's inputs, and reports whether it could. Inputs points to them.
	Admit(inputs [][]byte) bool
	Inputs() any
	// Run runs that tick, and calls afterStep, if it is set, after each step. Pulses points to what they emit.
	Run(present uint64, afterStep func())
	Pulses() any

	// Parts returns pointers to the setup and the state, and the generator.
	Parts() (setup, state any, rand uint64)
	// Become takes on a tick, a generator, and a copy of the state that is pointed to.
	Become(tick int, rand uint64, state any)
	// WatchPanics calls a function when a step panics, with the tick's []Input and the *sim.Panic.
	WatchPanics(see func(present uint64, inputs, cause any)) (stop func())
}

// SetupError says that a setup's bytes are not those of the game's Setup.
type SetupError struct{ error }

// BadSetup returns one.
func BadSetup(cause error) error { return SetupError{cause} }
