package survey

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/downbeat/app"
	"example.com/downbeat/examples/race/internal/game"
	"example.com/downbeat/examples/race/internal/round"
)

// walk is a quick stand-in for the physics, in which the outer lanes and the early leaders have an honest edge.
func walk(random *rand.Rand) game.Summary {
	along := [round.Marbles]float64{0: 0.5, 7: 0.5}
	leg := func(spread float64) game.Places {
		for lane := range along {
			along[lane] += spread * random.NormFloat64()
		}
		places := game.Places{0, 1, 2, 3, 4, 5, 6, 7}
		slices.SortFunc(places[:], func(a, b int8) int { return cmp.Compare(along[b], along[a]) })
		return places
	}
	return game.Summary{AtThird: leg(1), AtHalf: leg(1), AtEnd: leg(3), Finished: true}
}

// judge sees a race with its colours given out, of which red is backed.
type judge func(r race, random *rand.Rand) (shows bool)

// faults surveys a book that holds as many wins as losses, and weighs them back to a fair race's.
func faults(races int, seed uint64, shows judge) string {
	random := rand.New(rand.NewPCG(seed, 0))
	var shown, firstTries []app.Sample
	for id := range races {
		order, place, chance := round.Colours(), 0, 1.0
		if id%2 == 1 {
			place, chance = 1+random.IntN(7), 7
		}
		random.Shuffle(7, func(i, j int) { order[i+1], order[j+1] = order[j+1], order[i+1] })
		order[0], order[place] = order[place], order[0]

		// Unlike an audit's, the first try has nothing in common with the race that is shown, which is the harder case.
		firstTries = append(firstTries, app.Sample{Mode: "win_red", Chance: chance, Summary: walk(random)})
		for len(shown) == id {
			summary := walk(random)
			for place, lane := range summary.AtEnd {
				summary.Colours[lane] = order[place]
			}
			if shows(race{Summary: summary, backedLane: int(summary.AtEnd[place])}, random) {
				shown = append(shown, app.Sample{Mode: "win_red", Chance: chance, Summary: summary})
			}
		}
	}
	var all []string
	for _, finding := range Compare(shown, firstTries) {
		for _, fault := range finding.Faults {
			all = append(all, finding.Heading+": "+fault)
		}
	}
	return strings.Join(all, "\n")
}

func TestAnHonestRacePassesInASampleOfAnySize(t *testing.T) {
	for seed := range uint64(60) {
		races := 1 << (seed % 12)
		if got := faults(races, seed, func(race, *rand.Rand) bool { return true }); got != "" {
			t.Errorf("seed %d, with %d races:\n%s", seed, races, got)
		}
	}
}

func TestARiggedRaceFails(t *testing.T) {
	for want, rig := range map[string]judge{
		"The blue marble starts in lane 3 in 100.0%":             func(r race, _ *rand.Rand) bool { return r.Colours[2] == "blue" },
		"The backed marble starts in lane 8 in 0.0%":             func(r race, _ *rand.Rand) bool { return r.backedLane != 7 },
		"by lane: The marble in lane 4 wins in 0.0%":             func(r race, _ *rand.Rand) bool { return r.AtEnd[0] != 3 },
		"third of the way: The marble in place 1 wins in 100.0%": func(r race, _ *rand.Rand) bool { return r.AtEnd[0] == r.AtThird[0] },
		"half of the way: The marble in place 1 wins in 0.0%":    func(r race, _ *rand.Rand) bool { return r.AtEnd[0] != r.AtHalf[0] },
		"half of the way: The marble in place 8 is in the top three in 0.0%": func(r race, _ *rand.Rand) bool {
			return r.AtEnd.Of(int(r.AtHalf[7])) >= 3
		},
		// A judge that only likes a comeback, and gives up on half of the races that have none.
		"half of the way: The marble in place 1 wins in 1": func(r race, random *rand.Rand) bool {
			return r.AtEnd[0] != r.AtHalf[0] || random.IntN(2) == 0
		},
		// One that teases: a backed marble that is going to lose leads the way.
		"half of the way: A backed marble in place 1 wins in": func(r race, _ *rand.Rand) bool {
			return r.AtEnd.Of(r.backedLane) == 0 || r.AtHalf.Of(r.backedLane) == 0
		},
	} {
		if got := faults(3000, 1, rig); !strings.Contains(got, want) {
			t.Errorf("want %q, got:\n%s", want, got)
		}
	}
}

func TestStandardErrorsAreTheTextbooksInALargeSample(t *testing.T) {
	shareOf := func(hits, races int) (s share) {
		for i := range races {
			s.add(0.001, i < hits)
		}
		return s
	}
	if got := shareOf(5100, 10_000).errorsFromChance(0.5); math.Abs(got-2) > 0.01 {
		t.Errorf("from a chance, got %v", got)
	}
	if got := shareOf(5000, 10_000).errorsFromShare(shareOf(5100, 10_000)); math.Abs(got+math.Sqrt2) > 0.01 {
		t.Errorf("from a share, got %v", got)
	}
}
