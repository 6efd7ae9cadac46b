// Package theatre acts out a round of the top game. The script says when tops
// meet and what it pays, never where they are; here they steer so as to meet
// on every beat. Nothing in this package can change a result.
//
// It is three layers over package bowl: the tops' physics, pacing to the
// script, and the set moves. A planner picks each meeting, and a rehearsal
// finds a take in which every plan works. docs/theatre.md has the whole story.
package theatre

import (
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/sim"
)

// State is a performance at one tick.
type State struct {
	bowl.Bowl
	Actors   [script.MaxTops]Actor
	Meetings [script.MaxTops]meeting // by the striker's number

	// Multiplier is the script's, as of the latest beat to have changed it.
	Multiplier    script.Hundredths
	MultiplierCue int32
	FirstPending  int32 // every cue before it has fired
	Deaths        int32
	CurtainTick   int32 // set once the last cue has fired
	Done          bool

	// RunSeed decides which clashes get a charge run. It is drawn once, so that
	// a rehearsal cannot make a take easier by losing a run.
	RunSeed uint64

	Seen sightings // for the review
}

// Actor is one top's part in the performance.
type Actor struct {
	Cue      int32 // its next, or the number of cues if it has none left
	Intent   Intent
	LastHit  int32 // tick
	Route    route
	Lane     lane
	Looping  bool  // its route is a loop, and it has no lane
	Still    int32 // ticks for which it has hardly moved
	Dead     bool
	DownTick int32 // when its finisher began

	// The script's figures, as of its last clash.
	RPM, Energy, Combo int32
}

// Input is the only way into a performance.
type Input struct {
	// Cut, unless zero, reseeds the take's generator.
	Cut uint64
}

// World is a performance in progress.
type World = sim.World[Setup, State, Input, Pulse]

type tick = sim.Tick[Setup, Input, Pulse]

// Game returns the theatre as a game with one seat.
func Game() sim.Game[Setup, State, Input, Pulse] {
	game := sim.Game[Setup, State, Input, Pulse]{
		Name: "tops/theatre", Version: 1, Changes: changes(),
		Init: (*State).launch,
		Steps: []sim.Step[Setup, State, Input, Pulse]{
			{Name: "cut", Run: (*State).cut},         // first, so that all of this tick's luck is new
			{Name: "pace", Run: (*State).pace},       // what each top is trying to do
			{Name: "plan", Run: (*State).plan},       // and the way there
			{Name: "steer", Run: (*State).steer},     // velocities only: nothing has moved yet
			{Name: "fly", Run: (*State).fly},         // before move, so that a top struck on this tick ends it at the contact
			{Name: "move", Run: (*State).move},       // contacts claim their beats
			{Name: "settle", Run: (*State).settle},   // wreckage yields to where the tops now are
			{Name: "clock", Run: (*State).clock},     // after both, so that a late touch counts, and no top that it topples moves twice
			{Name: "review", Run: (*State).review},   // faults are judged on final positions
			{Name: "curtain", Run: (*State).curtain}, // last, so that it follows every other pulse
		},
	}
	game.Former = []sim.Former{version0(game)}
	return game
}

func (s *State) cut(t *tick) {
	if seed := t.Inputs[0].Cut; seed != 0 {
		*t.Rand = sim.NewRand(seed)
	}
}

func (s *State) fly(t *tick) { s.Fly(&t.Setup.Tuning) }

func (s *State) settle(t *tick) { s.Settle(&t.Setup.Tuning) }

func (s *State) curtain(t *tick) {
	if now(t) == s.CurtainTick {
		s.Done = true
		t.Emit(Pulse{Kind: Curtain})
	}
}

func now(t *tick) int32 { return int32(t.Number) }
