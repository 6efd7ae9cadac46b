package sim_test

import (
	"fmt"

	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// A ball that jumps on a button and reports its landing.
func Example() {
	type (
		Setup  struct{ Gravity fix.Num }
		Ball   struct{ Height, Speed fix.Num }
		Input  struct{ Jump bool }
		Landed struct{ Tick int32 }
		Tick   = sim.Tick[Setup, Input, Landed]
	)
	jump := func(ball *Ball, t *Tick) {
		if t.Inputs[0].Jump && ball.Height.Sign() == 0 {
			ball.Speed = fix.Int(5)
		}
	}
	fall := func(ball *Ball, t *Tick) {
		if *ball == (Ball{}) {
			return
		}
		ball.Speed = ball.Speed.Sub(t.Setup.Gravity.DivInt(sim.TicksPerSecond))
		ball.Height = ball.Height.Add(ball.Speed.DivInt(sim.TicksPerSecond))
		if ball.Height.Sign() <= 0 {
			*ball = Ball{}
			t.Emit(Landed{int32(t.Number)})
		}
	}
	game := sim.Game[Setup, Ball, Input, Landed]{
		Name: "jump",
		Steps: []sim.Step[Setup, Ball, Input, Landed]{
			{Name: "jump", Run: jump}, // first, so that a press moves the ball on its own tick
			{Name: "fall", Run: fall},
		},
	}

	world, err := game.Start(Setup{Gravity: fix.Int(15)}, 1, 1)
	if err != nil {
		panic(err)
	}
	idle := world.Clone()
	world.Step(Input{Jump: true})
	idle.Step()
	fmt.Println(world.Diff(idle)[1])

	for range sim.TicksPerSecond {
		for _, landed := range world.Step() {
			fmt.Println("landed on tick", landed.Tick)
		}
		idle.Step()
	}
	fmt.Println("equal again:", world.Fingerprint() == idle.Fingerprint())
	// Output:
	// Speed 4.75 != 0
	// landed on tick 39
	// equal again: true
}
