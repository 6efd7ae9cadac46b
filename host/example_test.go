package host_test

import (
	"fmt"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/sim"
)

// A runner moves a metre a tick, and is drawn by a 40 Hz screen.
func Example() {
	type (
		Runner struct{ Metres int32 }
		Input  struct{ Run bool }
		None   struct{}
	)
	run := func(runner *Runner, t *sim.Tick[None, Input, None]) {
		if t.Inputs[0].Run {
			runner.Metres++
		}
	}
	game := sim.Game[None, Runner, Input, None]{
		Name:  "runner",
		Steps: []sim.Step[None, Runner, Input, None]{{Name: "run", Run: run}},
	}
	world, err := game.Start(None{}, 1, 1)
	if err != nil {
		panic(err)
	}
	players := host.NewLocal(world)
	h, err := host.New(players, host.Options{})
	if err != nil {
		panic(err)
	}

	for now := time.Duration(0); now <= time.Second; now += 25 * time.Millisecond {
		players.Set(0, Input{Run: true})
		frame := h.Frame(now)
		from, to := float64(frame.Prev.Metres), float64(frame.Next.Metres)
		if now >= 950*time.Millisecond {
			fmt.Printf("%v: drawn at %.1f m\n", now, from+(to-from)*frame.Blend)
		}
	}
	// Output:
	// 950ms: drawn at 56.0 m
	// 975ms: drawn at 57.5 m
	// 1s: drawn at 59.0 m
}
