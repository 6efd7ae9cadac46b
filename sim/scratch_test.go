package sim_test

import (
	"testing"

	"example.com/downbeat/sim"
)

func TestScratchIsEachWorldsOwnAndNoPartOfIt(t *testing.T) {
	type none struct{}
	var uses int
	var lists []*[]string
	step := func(_ *none, t *sim.Tick[none, none, none]) {
		*sim.Scratch[int](t)++
		uses, lists = *sim.Scratch[int](t), append(lists, sim.Scratch[[]string](t))
	}
	world, err := sim.Game[none, none, none, none]{Name: "scratch", Steps: []sim.Step[none, none, none, none]{{Name: "use", Run: step}}}.Start(none{}, 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	start := world.Clone()
	world.Step()
	world.CopyFrom(start)
	world.Step()
	if uses != 2 || lists[0] != lists[1] {
		t.Errorf("a rewind did not leave it as it was: %d uses", uses)
	}
	clone := world.Clone()
	clone.Step()
	if uses != 1 || lists[2] == lists[0] {
		t.Errorf("a clone shares it: %d uses", uses)
	}
	world.Step()
	if world.Fingerprint() != clone.Fingerprint() {
		t.Error("it is in the fingerprint")
	}
}
