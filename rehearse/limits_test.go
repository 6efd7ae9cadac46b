package rehearse_test

import (
	"slices"
	"testing"

	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
)

func failsAt(tick int32) func(*walk) bool {
	return func(w *walk) bool { return w.Tick == tick }
}

// Whatever the limits, and whether or not the search succeeds, it keeps to them and its take tells the truth.
func TestAnySearchKeepsItsPromises(t *testing.T) {
	var clean, faulty, cutShort int
	for seed := range uint64(500) {
		w, director := randomWalk(t, seed)
		random := sim.NewRand(seed, 3)
		director.BudgetTicks = 1 + random.IntN(100<<random.IntN(9))
		if seed%5 == 0 {
			director.FromStart, director.MaxRewindTicks = true, 0
		}

		var watched []walk // what Watch was shown, less what was rewound
		var spent, rewinds, longestRewind int
		first := w.Tick() + 1
		director.Watch = func(tick int, state *walk, _ []none) {
			rewound := len(watched) - (tick - first)
			spent, rewinds, longestRewind = spent+1, rewinds+min(rewound, 1), max(longestRewind, rewound)
			watched = append(watched[:tick-first], *state)
		}
		take := rehearse.Search(w, director)

		var played []walk
		verdict, faultTick := rehearse.Continue, 0
		for w.Tick() < take.Ticks {
			w.Step(take.SeedAt(w.Tick() + 1))
			played, verdict = append(played, *w.State()), director.Judge(w.State(), nil)
			if verdict == rehearse.Fault && faultTick == 0 {
				faultTick = w.Tick()
			}
		}
		switch {
		case faultTick != 0:
			faulty++
		case verdict == rehearse.Finished:
			clean++
		default:
			faultTick = take.Ticks
			cutShort++
		}

		if take.FaultTick != faultTick || take.Clean != (faultTick == 0) || take.Fingerprint != w.Fingerprint() {
			t.Errorf("seed %d: %+v first goes wrong on tick %d", seed, take, faultTick)
		}
		if !slices.Equal(watched, played) {
			t.Errorf("seed %d: Watch was not left with the take", seed)
		}
		if spent > director.BudgetTicks {
			t.Errorf("seed %d: %d ticks on a budget of %d", seed, spent, director.BudgetTicks)
		}
		if rewinds != take.Retakes || director.MaxRetakes != 0 && rewinds > director.MaxRetakes {
			t.Errorf("seed %d: %d rewinds, reported as %d, with a limit of %d", seed, rewinds, take.Retakes, director.MaxRetakes)
		}
		// A rewind goes on to the snapshot before, and those are 15 ticks apart.
		if director.MaxRewindTicks != 0 && longestRewind >= director.MaxRewindTicks+15 {
			t.Errorf("seed %d: a rewind of %d ticks, with a limit of %d", seed, longestRewind, director.MaxRewindTicks)
		}
	}
	if min(clean, faulty, cutShort) < 40 {
		t.Errorf("only %d takes were clean, %d faulty and %d cut short", clean, faulty, cutShort)
	}
}

func TestFromStartSpendsNothingOnLaterCuts(t *testing.T) {
	director := directing(300, func(w *walk) bool { return w.Tick == 300 && w.Place < 20 })
	spent := 0
	director.FromStart, director.Watch = true, func(int, *walk, []none) { spent++ }
	take := rehearse.Search(startWalk(t, 1), director)
	if !take.Clean || take.Retakes < 2 || len(take.Cuts) != 1 || take.Cuts[0].Tick != 1 || spent != 300*(take.Retakes+1) {
		t.Errorf("after %d ticks, got %+v", spent, take)
	}
	director.MaxRetakes = take.Retakes
	if !rehearse.Search(startWalk(t, 1), director).Clean {
		t.Errorf("it did not make all of its %d retakes", take.Retakes)
	}
}

func TestAFailedTakeStillMendsItsOtherFaults(t *testing.T) {
	faulty := func(w *walk) bool { return w.Tick == 100 || w.Tick > 130 && strays(w) }
	for _, limit := range []struct{ budgetTicks, retakes int }{{0, 0}, {200_000, 0}, {0, 200}} {
		director := directing(900, faulty)
		director.BudgetTicks, director.MaxRetakes = limit.budgetTicks, limit.retakes
		w := startWalk(t, 1)
		take := rehearse.Search(w, director)
		if found := faults(w, take, faulty); take.FaultTick != 100 || take.Ticks != 900 || !slices.Equal(found, []int{100}) {
			t.Errorf("with %+v, %+v has faults on ticks %v, want on 100 alone", limit, take, found)
		}
	}
}

func TestTheDefaultBudgetBoundsAHopelessSearch(t *testing.T) {
	spent := 0
	director := directing(900, failsAt(800))
	director.Watch = func(int, *walk, []none) { spent++ }
	take := rehearse.Search(startWalk(t, 1), director)
	if take.FaultTick != 800 || take.Ticks != 900 || spent < 540_000 || spent > 541_000 {
		t.Errorf("after %d ticks, got %+v", spent, take)
	}
}

func TestMemoryDoesNotGrowWithTheBudget(t *testing.T) {
	w := startWalk(t, 1)
	allocations := func(budgetTicks int) float64 {
		director := directing(900, failsAt(800))
		director.BudgetTicks = budgetTicks
		return testing.AllocsPerRun(1, func() { rehearse.Search(w, director) })
	}
	if small, large := allocations(100_000), allocations(1_000_000); large > small+10 {
		t.Errorf("%v allocations, and %v on ten times the budget", small, large)
	}
}

func TestATryThatNeverFinishesIsRetaken(t *testing.T) {
	director := directing(0, nil)
	director.MaxTicks = 600
	director.Judge = func(w *walk, _ []none) rehearse.Verdict {
		if w.Place == 50 {
			return rehearse.Finished
		}
		return rehearse.Continue
	}
	w := startWalk(t, 1)
	if releasedSearch(w, director).Clean {
		t.Fatal("this walk should not get there by itself")
	}
	if take := rehearse.Search(w, director); !take.Clean {
		t.Errorf("got %+v", take)
	}
}
