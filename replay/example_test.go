package replay_test

import (
	"bytes"
	"fmt"
	"log"

	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
)

type walker struct{ Place int32 }

type walking = sim.Tick[struct{}, int8, struct{}]

func walk(stride int32) sim.Game[struct{}, walker, int8, struct{}] {
	step := func(w *walker, t *walking) { w.Place += stride * int32(t.Inputs[0]) }
	return sim.Game[struct{}, walker, int8, struct{}]{Name: "walk", Steps: []sim.Step[struct{}, walker, int8, struct{}]{{Name: "step", Run: step}}}
}

// A run is recorded, and then played with two versions of the game, to see where a change first shows.
func Example() {
	var file bytes.Buffer
	world, _ := walk(1).Start(struct{}{}, 7, 1)
	recorder, _ := replay.Record(&file, world)
	for _, input := range []int8{0, 0, 1, 1} {
		world.Step(input)
	}
	if err := recorder.Close(); err != nil {
		log.Fatal(err)
	}

	recorded, _ := replay.Read(&file)
	fmt.Println(replay.Verify(walk(1), recorded))
	before, _ := replay.Play(walk(1), recorded)
	after, _ := replay.Play(walk(2), recorded)
	fmt.Println(replay.Diff(before, after))
	// Output:
	// <nil>
	// tick 3: Place 1 != 2 (step "step") <nil>
}
