package rehearse_test

import (
	"fmt"
	"log"

	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
)

// Four runners race by chance alone, and runner 2 has to win.
func Example() {
	type (
		Race struct{ Places [4]int32 }
		Cut  uint64             // the only input: a new seed, or zero
		Home struct{ Who int8 } // the only pulse: a runner is over the line
		Tick = sim.Tick[struct{}, Cut, Home]
	)
	reseed := func(_ *Race, t *Tick) {
		if seed := t.Inputs[0]; seed != 0 {
			*t.Rand = sim.NewRand(uint64(seed))
		}
	}
	run := func(race *Race, t *Tick) {
		for who := range race.Places {
			race.Places[who] += int32(t.Rand.IntN(10))
			if race.Places[who] >= 3000 {
				t.Emit(Home{int8(who)})
			}
		}
	}
	game := sim.Game[struct{}, Race, Cut, Home]{
		Name:  "sprint",
		Steps: []sim.Step[struct{}, Race, Cut, Home]{{Name: "reseed", Run: reseed}, {Name: "run", Run: run}},
	}
	world, err := game.Start(struct{}{}, 4, 1)
	if err != nil {
		log.Fatal(err)
	}

	take := rehearse.Search(world, rehearse.Director[Race, Cut, Home]{
		Cut: func(seed uint64) Cut { return Cut(seed) },
		Judge: func(_ *Race, home []Home) rehearse.Verdict {
			switch {
			case len(home) == 0:
				return rehearse.Continue
			case len(home) == 1 && home[0].Who == 2:
				return rehearse.Finished
			default:
				return rehearse.Fault
			}
		},
		BudgetTicks: 100_000,
	})
	if !take.Clean {
		fmt.Println("nothing to show: it goes wrong on tick", take.FaultTick)
		return
	}

	for world.Tick() < take.Ticks {
		for _, home := range world.Step(Cut(take.SeedAt(world.Tick() + 1))) {
			fmt.Printf("runner %d wins on tick %d, after %d retakes\n", home.Who, world.Tick(), take.Retakes)
		}
	}
	// Output:
	// runner 2 wins on tick 636, after 21 retakes
}
