// Package arena is a small first-person shooter, and the reference game of the
// core. Up to four players hold a hall against enemies for five minutes.
//
// Lengths are whole millimetres, with Y up, and speeds are millimetres a tick.
// Start reading at [Game], whose steps are the table of contents.
package arena

import "example.com/downbeat/sim"

// MaxPlayers is the number of seats.
const MaxPlayers = 4

// Setup is the level, and the settings that change what happens.
type Setup struct {
	Level
	// Enemies is the most at once. Their number grows to that over RampTicks.
	Enemies, RampTicks int32
	// Gore is the most stains that stay, and as many footprints, and a quarter
	// as many bodies and limbs. Those stop shots, so it is not the adapter's to choose.
	Gore int32
}

// DefaultSetup returns the usual game.
func DefaultSetup() Setup {
	return Setup{Level: hall(), Enemies: 12, RampTicks: 180 * second, Gore: 96}
}

// State is a match at one tick.
type State struct {
	// Blocks are the solids that move or break: the lift, the door, and then the crates.
	Blocks []Box
	Lift   Lift
	Crates []Crate
	// FrozenFor is the ticks for which the stasis field stays on.
	FrozenFor int32

	Players  [MaxPlayers]Player
	Fighters sim.Pool[Fighter]
	Missiles sim.Pool[Missile]
	Items    sim.Pool[Item]
	Stocks   []Stock

	Remains            sim.Pool[Remains]
	Stains, Footprints sim.Pool[Mark]

	// Elapsed is the ticks since the round began.
	Elapsed int32
	Stage   Stage
	// Result is that of the round that has just ended, in the Interval.
	Result Result
	// Badges are those of the seats' present holders.
	Badges    [MaxPlayers]Badge
	Absentees [mostAbsentees]Absentee
}

// Input is what one player asks for. Each field is held, and the steps find the
// presses, so netplay's guess that an input stays as it was needs no Predict.
type Input struct {
	// Yaw and Pitch are where the player looks, in 65,536ths of a turn: left of north, and up.
	Yaw            uint16
	Pitch          int16
	Forward, Right int8 // only their signs count
	Fire, Jump     bool
	Weapon         Weapon
	// Buttons are those of the screens in the level. Pressing one does nothing but this.
	Buttons  [Screens]bool
	Feedback Feedback
	// Badge says who the player is. Start ends the waiting room.
	Badge Badge
	Start bool
}

// WithoutFeedback implements [sim.Feedback].
func (i Input) WithoutFeedback() Input {
	i.Feedback = Feedback{}
	return i
}

// World is a match in progress.
type World = sim.World[Setup, State, Input, Pulse]

type (
	rules = sim.Game[Setup, State, Input, Pulse]
	step  = sim.Step[Setup, State, Input, Pulse]
	tick  = sim.Tick[Setup, Input, Pulse]
)

const second = sim.TicksPerSecond

// Game returns the shooter. order_test.go holds its steps to their reasons.
func Game() sim.Game[Setup, State, Input, Pulse] {
	return withHistory(rules{
		Name: "arena",
		Init: (*State).build,
		Steps: []step{
			{Name: "seats", Run: (*State).runSeats},        // before the players, so that a leaver's score is put by for them
			{Name: "start", Run: (*State).runStart},        // before the players, so that all come in on a round's first tick
			{Name: "lift", Run: (*State).runLift},          // before all that moves, so that no body ends a tick inside the moved floor
			{Name: "stasis", Run: (*State).runStasis},      // early, so that nothing acts on the tick that freezes it
			{Name: "props", Run: (*State).runProps},        // before shooting, so that a crate that is back stops the shot
			{Name: "feedback", Run: (*State).takeFeedback}, // before shooting, so that a shot meets limbs where they were drawn
			{Name: "statuses", Run: (*State).runStatuses},  // each fighter's own clock, which readies its weapon
			{Name: "players", Run: (*State).runPlayers},    // before all that they fire, so that it flies on the tick of the shot
			{Name: "enemies", Run: (*State).runEnemies},
			{Name: "missiles", Run: (*State).runMissiles},
			{Name: "items", Run: (*State).runItems},
			{Name: "remains", Run: (*State).runRemains},
			{Name: "footprints", Run: (*State).leaveFootprints}, // last of the gore, so that a foot finds fresh blood
			{Name: "round", Run: (*State).runRound},             // last, so that a kill on the final tick counts
		},
	})
}

// Start returns a match at its first tick.
func Start(setup Setup, seed uint64, seats int) *World {
	world, err := Game().Start(setup, seed, min(seats, MaxPlayers))
	if err != nil {
		panic(err) // the types above break a rule of package sim
	}
	return world
}

func (s *State) build(t *tick) {
	level := &t.Setup.Level
	s.Blocks = append([]Box{level.Lift, level.Door}, level.Crates...)
	s.Crates, s.Stocks = make([]Crate, len(level.Crates)), make([]Stock, len(level.Supplies))
}

func now(t *tick) int32 { return int32(t.Number) }

// between returns a number from -reach to reach.
func between(t *tick, reach int32) int32 { return int32(t.Rand.IntN(int(2*reach+1))) - reach }
