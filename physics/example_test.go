package physics_test

import (
	"fmt"
	"log"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

// A ball is dropped on a floor, and the game is rewound to before it lands.
func Example() {
	type (
		Level struct{ Scenery physics.Scenery }
		State struct {
			World physics.World
			Ball  sim.Handle
		}
		None struct{}
		Thud struct{ Speed fix.Num }
		Tick = sim.Tick[Level, None, Thud]
	)
	drop := func(s *State, _ *Tick) {
		rubber := physics.Material{Friction: fix.Milli(600), Restitution: fix.Milli(500)}
		s.World.Gravity = fix.Vec2{Y: fix.Int(-10)}
		s.Ball = s.World.Add(physics.Body{Position: fix.Vec2{Y: fix.Int(6)}}, physics.Circle(fix.Vec2{}, fix.Int(1)).With(rubber))
	}
	move := func(s *State, t *Tick) {
		s.World.Step(&t.Setup.Scenery, sim.Scratch[physics.Scratch](t))
		for _, contact := range s.World.Contacts() {
			if contact.Phase == physics.Began {
				t.Emit(Thud{contact.Speed})
			}
		}
	}
	game := sim.Game[Level, State, None, Thud]{Name: "drop", Init: drop, Steps: []sim.Step[Level, State, None, Thud]{{Name: "move", Run: move}}}

	scenery, err := physics.NewScenery(physics.Chain(fix.Vec2{X: fix.Int(-5)}, fix.Vec2{X: fix.Int(5)}))
	if err != nil {
		log.Fatal(err)
	}
	world, err := game.Start(Level{scenery}, 7, 1)
	if err != nil {
		log.Fatal(err)
	}
	start := world.Clone()
	for range 2 {
		for range 130 {
			for _, thud := range world.Step() {
				fmt.Printf("tick %d: a thud at %.0f m/s\n", world.Tick(), thud.Speed)
			}
		}
		world.CopyFrom(start)
	}
	// Output:
	// tick 60: a thud at 10 m/s
	// tick 120: a thud at 5 m/s
	// tick 60: a thud at 10 m/s
	// tick 120: a thud at 5 m/s
}
