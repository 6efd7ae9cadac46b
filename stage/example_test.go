package stage_test

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"slices"

	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
	"example.com/downbeat/stage"
)

// In a sprint three equal runners race by chance, and a round is the colours of their shirts as they come home.
type (
	shirts [3]string // the setup, by lane
	track  [3]int32  // the state: how far each lane has run
	// home is the pulse.
	home struct {
		Lane  int32
		Shirt string
	}
	finish = stage.Ending[shirts, track, home]
)

const trackLength = 1000

func run(lanes *track, t *sim.Tick[shirts, uint64, home]) {
	for lane, before := range lanes {
		lanes[lane] += int32(t.Rand.IntN(10))
		if before < trackLength && lanes[lane] >= trackLength {
			t.Emit(home{int32(lane), t.Setup[lane]})
		}
	}
}

func untilAllAreHome(lanes *track, _ []home) rehearse.Verdict {
	if slices.Min(lanes[:]) < trackLength {
		return rehearse.Continue
	}
	return rehearse.Finished
}

func sprint() stage.Play[shirts, track, uint64, home] {
	return stage.Play[shirts, track, uint64, home]{
		Game: sim.Game[shirts, track, uint64, home]{
			Name: "sprint", Steps: []sim.Step[shirts, track, uint64, home]{{Name: "run", Run: run}},
		},
		Direct: func(stage.Take) (shirts, rehearse.Director[track, uint64, home], error) {
			return shirts{}, rehearse.Director[track, uint64, home]{Judge: untilAllAreHome}, nil
		},
		Cast: func(take stage.Take, unseen finish) (cast shirts, err error) {
			var order [3]string
			err = json.Unmarshal(take.Events, &order)
			for place, runner := range unseen.Pulses {
				cast[runner.Lane] = order[place]
			}
			return cast, err
		},
		Check: func(take stage.Take, shown finish) error {
			var order [3]string
			err := json.Unmarshal(take.Events, &order)
			for place, runner := range shown.Pulses {
				if runner.Shirt != order[place] {
					return fmt.Errorf("%s is in place %d", runner.Shirt, place+1)
				}
			}
			return err
		},
		Label: func(runner home) string { return fmt.Sprintf("%s, from lane %d", runner.Shirt, runner.Lane) },
	}
}

// The race is run unseen, and the shirts are then given out so that it ends as the round says.
func ExamplePlay_casting() {
	performance, err := sprint().Perform(stage.Take{Events: []byte(`["red", "green", "blue"]`), Number: 7})
	if err != nil || performance.Faults != nil {
		log.Fatal(err, performance.Faults)
	}
	if err := performance.Story(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Take 7, to the fingerprint 946f0cfeaba89974
	//
	//   3.67 s  red, from lane 0
	//   3.77 s  green, from lane 2
	//   3.78 s  blue, from lane 1
}
