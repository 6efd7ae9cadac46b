package trace_test

import (
	"reflect"
	"testing"

	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/fixture"
	"example.com/downbeat/internal/games/tops/motion/theatre"
)

func TestARehearsalSeesWhatIsThenShown(t *testing.T) {
	retakes := 0
	for seed := range uint64(60) {
		performance, err := theatre.Stage(theatre.NewSetup(fixture.Generated(4, seed)), seed)
		if err != nil {
			t.Fatal(err)
		}
		if rehearsed := trace.Rehearse(performance); !reflect.DeepEqual(rehearsed, trace.Record(performance)) {
			t.Errorf("seed %d: the traces differ", seed)
		}
		retakes += performance.Take.Retakes
	}
	if retakes < 10 {
		t.Errorf("%d retakes are too few to prove anything", retakes)
	}
}
