package rehearse_test

import (
	"reflect"
	"testing"

	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
)

// randomWalk returns a walk that is under way, and a director with any of the released limits set.
func randomWalk(t *testing.T, seed uint64) (*world, rehearse.Director[walk, uint64, none]) {
	t.Helper()
	random := sim.NewRand(seed, 2)
	w := startWalk(t, seed)
	for range random.IntN(20) {
		w.Step()
	}
	width := int32(4 + random.IntN(14))
	director := directing(int32(100+random.IntN(800)), func(w *walk) bool { return apart(w.Place, 0) > width })
	director.Seed = random.Uint64()
	sometimes := func(most int) int { return random.IntN(3) / 2 * (1 + random.IntN(most)) }
	director.MaxTicks, director.TriesPerFault = sometimes(2000), sometimes(40)
	director.MaxRetakes, director.MaxRewindTicks = sometimes(300), sometimes(400)
	return w, director
}

func TestCleanWalksOfTheReleaseStayTheSame(t *testing.T) {
	compared := 0
	for seed := range uint64(600) {
		w, director := randomWalk(t, seed)
		want := releasedSearch(w, director)
		if !want.Clean {
			continue
		}
		compared += min(want.Retakes, 1)
		if got := rehearse.Search(w, director); !reflect.DeepEqual(got, want) {
			t.Errorf("seed %d: got %+v, want %+v", seed, got, want)
		}
	}
	if compared < 200 {
		t.Errorf("only %d clean takes had retakes", compared)
	}
}

func TestCleanRacesOfTheReleaseStayTheSame(t *testing.T) {
	compared := 0
	for _, k := range tasks {
		for seed := range uint64(20) {
			w, director := k.start(t, seed)
			ticks := 0
			director.Watch = func(int, *race, []none) { ticks++ }
			want := releasedSearch(w, director)
			if !want.Clean {
				continue
			}
			compared += min(want.Retakes, 1)
			for _, director.BudgetTicks = range []int{0, 16 * ticks} {
				if got := rehearse.Search(w, director); !reflect.DeepEqual(got, want) {
					t.Errorf("%s, seed %d, budget %d: got %+v, want %+v", k.name, seed, director.BudgetTicks, got, want)
				}
			}
		}
	}
	if compared < 40 {
		t.Errorf("only %d clean takes had retakes", compared)
	}
}

func TestWithTriesPerFaultSetFailedTakesStayTheSameToo(t *testing.T) {
	failed := 0
	for seed := range uint64(200) {
		w, director := randomWalk(t, seed)
		director.TriesPerFault = 1 + int(seed%8)
		got, want := rehearse.Search(w, director), releasedSearch(w, director)
		if !want.Clean {
			failed++
			want.FaultTick = got.FaultTick // the release had none
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("seed %d: got %+v, want %+v", seed, got, want)
		}
	}
	if failed < 40 {
		t.Errorf("only %d takes failed", failed)
	}
}
