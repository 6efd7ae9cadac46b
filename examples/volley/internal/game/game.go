// Package game is the whole of Volley's rules: two paddles, a ball, and a score.
// The court runs from -1 to 1 each way.
package game

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// Setup is what never changes in play. Speeds are in courts a tick.
type Setup struct{ PaddleSpeed, PaddleReach, ServeSpeed fix.Num }

// State is everything that does.
type State struct {
	Paddles        [2]fix.Num
	Ball, Velocity fix.Vec2
	Scores         [2]int32
	ServeIn        int32 // ticks
}

// Input is what one player asks for.
type Input struct{ Up, Down bool }

// Pulse reports a return or a point to whoever shows the game.
type Pulse struct {
	Scored bool
	Seat   uint8
}

// AwaitsConfirmation keeps netplay from showing a point that a rollback could take back.
func (p Pulse) AwaitsConfirmation() bool { return p.Scored }

type (
	// World is a game in progress.
	World = sim.World[Setup, State, Input, Pulse]
	tick  = sim.Tick[Setup, Input, Pulse]
)

// Volley is the game.
var Volley = sim.Game[Setup, State, Input, Pulse]{
	Name: "volley",
	Init: func(s *State, _ *tick) { s.ServeIn = sim.TicksPerSecond },
	Steps: []sim.Step[Setup, State, Input, Pulse]{
		{Name: "paddles", Run: movePaddles}, // first, so that a last-moment move counts
		{Name: "serve", Run: serve},
		{Name: "ball", Run: moveBall},
		{Name: "ends", Run: returnOrScore},
	},
}

// Usual is the setup of an ordinary game.
var Usual = Setup{PaddleSpeed: fix.Milli(35), PaddleReach: fix.Milli(220), ServeSpeed: fix.Milli(16)}

// Start returns a world for two.
func Start(seed uint64) *World {
	world, err := Volley.Start(Usual, seed, 2)
	if err != nil {
		panic(err) // one of the types above holds a float, a map or the like
	}
	return world
}

func movePaddles(s *State, t *tick) {
	limit := fix.Int(1).Sub(t.Setup.PaddleReach)
	for seat, input := range t.Inputs {
		if paddle := &s.Paddles[seat]; input.Up && paddle.Less(limit) {
			*paddle = paddle.Add(t.Setup.PaddleSpeed)
		} else if input.Down && paddle.Greater(limit.Neg()) {
			*paddle = paddle.Sub(t.Setup.PaddleSpeed)
		}
	}
}

// serve waits for both players.
func serve(s *State, t *tick) {
	if s.ServeIn == 0 || !t.Present.Has(0) || !t.Present.Has(1) {
		return
	}
	if s.ServeIn--; s.ServeIn == 0 {
		degrees := 180*t.Rand.IntN(2) + t.Rand.IntN(61) - 30
		s.Velocity = fix.Heading(fix.Degrees(degrees)).Mul(t.Setup.ServeSpeed)
	}
}

func moveBall(s *State, _ *tick) {
	s.Ball = s.Ball.Add(s.Velocity)
	if s.Ball.Y.Abs().Greater(fix.Int(1)) && s.Ball.Y.Sign() == s.Velocity.Y.Sign() {
		s.Velocity.Y = s.Velocity.Y.Neg()
	}
}

func returnOrScore(s *State, t *tick) {
	if s.Ball.X.Abs().Less(fix.Int(1)) || s.Ball.X.Sign() != s.Velocity.X.Sign() {
		return
	}
	seat := uint8(max(s.Ball.X.Sign(), 0))
	if off := s.Ball.Y.Sub(s.Paddles[seat]); off.Abs().Less(t.Setup.PaddleReach) {
		// It comes back faster, and steeper from the paddle's ends.
		s.Velocity = fix.Vec2{X: s.Velocity.X.MulInt(-21).DivInt(20), Y: off.DivInt(8)}
		t.Emit(Pulse{Seat: seat})
		return
	}
	s.Scores[1-seat]++
	s.Ball, s.Velocity, s.ServeIn = fix.Vec2{}, fix.Vec2{}, sim.TicksPerSecond
	t.Emit(Pulse{Scored: true, Seat: 1 - seat})
}
