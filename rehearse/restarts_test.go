package rehearse_test

import (
	"flag"
	"testing"

	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
)

var races = flag.Uint64("races", 0, "measure the table of docs/rehearsal.md on this many races")

// task is a kind of race, and what is wanted of it.
type task struct {
	name   string
	setup  track
	places int
	judge  func(podium []uint8) raceJudge
}

var (
	winnerLate     = task{"winner, at the finish", track{}, 1, atTheFinish}
	topThreeLate   = task{"top three, at the finish", track{}, 3, atTheFinish}
	winnerEarly    = task{"winner, on the way", track{}, 1, onTheWay}
	topThreeEarly  = task{"top three, on the way", track{}, 3, onTheWay}
	winnerByForm   = task{"winner, at the finish, with form", track{Form: 30}, 1, atTheFinish}
	topThreeByForm = task{"top three, at the finish, with form", track{Form: 30}, 3, atTheFinish}

	tasks = []task{winnerLate, topThreeLate, winnerEarly, topThreeEarly, winnerByForm, topThreeByForm}
)

func (k task) start(t testing.TB, seed uint64) (*raceWorld, raceDirector) {
	t.Helper()
	return startRace(t, k.setup, seed), directRace(k.judge(drawPodium(seed, k.places)), seed)
}

type method func(*raceWorld, raceDirector) (clean bool)

func searching(w *raceWorld, director raceDirector) bool { return rehearse.Search(w, director).Clean }

func neverWidening(w *raceWorld, director raceDirector) bool {
	return releasedSearch(w, director).Clean
}

// restarting starts again at each fault, with a new seed.
func restarting(start *raceWorld, director raceDirector) bool {
	w, seeds := start.Clone(), sim.NewRand(director.Seed)
	var cut uint64
	for range director.BudgetTicks {
		pulses := w.Step(cut)
		cut = 0
		switch director.Judge(w.State(), pulses) {
		case rehearse.Finished:
			return true
		case rehearse.Fault:
			w.CopyFrom(start)
			cut = seeds.Uint64() | 1
		}
	}
	return false
}

// successes counts the seeds on which a method finds a clean take.
func (k task) successes(t *testing.T, find method, seeds uint64, budgetTicks int) (count int) {
	t.Helper()
	for seed := range seeds {
		w, director := k.start(t, seed)
		director.BudgetTicks = budgetTicks
		if find(w, director) {
			count++
		}
	}
	return count
}

func TestASearchDoesAsWellAsPlainRestarts(t *testing.T) {
	// The nearer the two methods' chances are, the more seeds it takes to tell them apart.
	for _, c := range []struct {
		task
		budgetRaces int
		seeds       uint64
	}{
		{winnerLate, 5, 200},
		{topThreeLate, 20, 80},
		{winnerEarly, 2, 30},
		{topThreeEarly, 20, 20},
	} {
		found := c.successes(t, searching, c.seeds, c.budgetRaces*raceTicks)
		restarted := c.successes(t, restarting, c.seeds, c.budgetRaces*raceTicks)
		if found < restarted || restarted == 0 {
			t.Errorf("%s: the search found %d takes of %d, and restarts %d", c.name, found, c.seeds, restarted)
		}
	}
}

func TestByDefaultASearchFindsEndingsThatShortRewindsMiss(t *testing.T) {
	const seeds = 12
	for _, k := range []task{winnerLate, topThreeLate} {
		if found := k.successes(t, neverWidening, seeds, 0); found > seeds*2/3 {
			t.Fatalf("%s: short rewinds found %d takes of %d, so the race proves little", k.name, found, seeds)
		}
		for seed := range uint64(seeds) {
			w, director := k.start(t, seed)
			take := rehearse.Search(w, director)
			for w.Tick() < take.Ticks {
				w.Step(take.SeedAt(w.Tick() + 1))
			}
			if !take.Clean || take.FaultTick != 0 || director.Judge(w.State(), nil) != rehearse.Finished {
				t.Errorf("%s, seed %d: %+v ends in the order %v", k.name, seed, take, w.State().Order)
			}
		}
	}
}

func TestFigures(t *testing.T) {
	if *races == 0 {
		t.Skip("set -races to measure")
	}
	for _, k := range tasks {
		t.Logf("%s: short rewinds alone %d, the default %d",
			k.name, k.successes(t, neverWidening, *races, 0), k.successes(t, searching, *races, 0))
		for _, budgetRaces := range []int{2, 5, 20, 60, 200} {
			budget := budgetRaces * raceTicks
			t.Logf("  in %d races: search %d, restarts %d",
				budgetRaces, k.successes(t, searching, *races, budget), k.successes(t, restarting, *races, budget))
		}
	}
}
