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
	shirts [3]string            // the setup, by lane
	track  [3]int32             // the state: how far each lane has run
	home   struct{ Lane int32 } // the pulse
	finish = stage.Ending[shirts, track, home]
)

const trackLength = 1000

func run(lanes *track, t *sim.Tick[shirts, uint64, home]) {
	for lane, before := range lanes {
		lanes[lane] += int32(t.Rand.IntN(10))
		if before < trackLength && lanes[lane] >= trackLength {
			t.Emit(home{int32(lane)})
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
				if shirt := shown.Setup[runner.Lane]; shirt != order[place] {
					return fmt.Errorf("%s is in place %d", shirt, place+1)
				}
			}
			return err
		},
		Label:     func(runner home) string { return fmt.Sprint("lane ", runner.Lane, " is home") },
		Summarise: func(shown finish) any { return *shown.Setup },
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
	fmt.Println("The lanes wear", performance.Summary)
	// Output:
	// Take 7, to the fingerprint 4e3ef23df8e6fbf3
	//
	//   3.67 s  lane 0 is home
	//   3.77 s  lane 2 is home
	//   3.78 s  lane 1 is home
	// The lanes wear [red blue green]
}
