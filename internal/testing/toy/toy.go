// Package toy is a small game for the core's own tests. Its state depends on
// every input, on presence and on chance, so that no mistake can hide.
package toy

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// Setup has a setting, and any amount of ballast, which the state starts with.
type Setup struct {
	Gravity int32
	Ballast []uint8
}

// State is a runner for each seat.
type State struct {
	Runners []Runner
	Ballast []uint8
}

// Runner is one of them.
type Runner struct {
	Place, Velocity fix.Vec2
	Ticks           int32 // for which it has been present
	Jumping         bool
}

// Input is a seat's.
type Input struct {
	Steer int8
	Jump  bool
	Says  string
}

// Pulse is a jump, and is different for each.
type Pulse struct {
	Seat, Tick, Luck int32
}

type (
	// Tick is what a step gets.
	Tick = sim.Tick[Setup, Input, Pulse]
	// World is a game in progress.
	World = sim.World[Setup, State, Input, Pulse]
	// Rules is a version of the game.
	Rules = sim.Game[Setup, State, Input, Pulse]
)

// Game returns the game.
func Game() Rules {
	return Rules{
		Name: "toy",
		Init: func(s *State, t *Tick) { s.Runners, s.Ballast = make([]Runner, len(t.Inputs)), t.Setup.Ballast },
		Steps: []sim.Step[Setup, State, Input, Pulse]{
			{Name: "steer", Run: steer},
			{Name: "fall", Run: fall},
			{Name: "move", Run: move},
		},
	}
}

// Buggy is [Game] with a fault in the step "fall", on one tick.
func Buggy(tick int) Rules {
	game := Game()
	game.Steps[1].Run = func(s *State, t *Tick) {
		fall(s, t)
		if t.Number == tick {
			s.Runners[1].Velocity.X = s.Runners[1].Velocity.X.Add(fix.Ratio(1, 4))
		}
	}
	return game
}

func steer(s *State, t *Tick) {
	for seat, input := range t.Inputs {
		runner := &s.Runners[seat]
		if t.Present.Has(seat) {
			runner.Ticks++
		}
		if input.Jump && !runner.Jumping {
			t.Emit(Pulse{int32(seat), int32(t.Number), int32(t.Rand.IntN(2))})
		}
		runner.Velocity.X, runner.Jumping = fix.Int(int(input.Steer)+len(input.Says)), input.Jump
	}
}

func fall(s *State, t *Tick) {
	for i := range s.Runners {
		s.Runners[i].Velocity.Y = fix.Int(-int(t.Setup.Gravity))
	}
}

func move(s *State, _ *Tick) {
	for i := range s.Runners {
		s.Runners[i].Place = s.Runners[i].Place.Add(s.Runners[i].Velocity)
	}
}
