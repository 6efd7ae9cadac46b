package simtest_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/sim"
	"example.com/downbeat/sim/simtest"
)

// rerunWith gives the toy game one more step, and returns all that Rerun says of it, a panic included.
func rerunWith(t *testing.T, present func(int) sim.Seats, step func(*toy.State, *toy.Tick)) (said string) {
	game, watcher := toy.Game(), &spy{TB: t}
	game.Steps = append(game.Steps, sim.Step[toy.Setup, toy.State, toy.Input, toy.Pulse]{Name: "extra", Run: step})
	defer func() {
		said = watcher.logged + watcher.said
		if cause := recover(); cause != nil {
			said += fmt.Sprint("\npanic: ", cause)
		}
	}()
	simtest.Rerun(watcher, game, toy.Setup{}, simtest.Scenario[toy.Input]{Seats: 2, Ticks: 120, Present: present})
	return ""
}

func wantOnce(t *testing.T, said string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Count(said, part) != 1 {
			t.Errorf("it said %q, want %q once", said, part)
		}
	}
}

func leavesAt(last int) func(int) sim.Seats {
	return func(tick int) sim.Seats {
		if tick > last {
			return 0b01
		}
		return 0b11
	}
}

func TestRerunFindsAStepThatIsSoundOnlyWithEveryonePresent(t *testing.T) {
	var botMoves int32
	bot := func(s *toy.State, t *toy.Tick) {
		if t.Present == 0b01 {
			botMoves++
			s.Runners[1].Ticks = botMoves
		}
	}
	wantOnce(t, rerunWith(t, nil, bot), "Runners[1].Ticks", `(step "extra"), with seat 1 absent`, "simtest.Everyone")
	wantOnce(t, rerunWith(t, leavesAt(70), bot), "tick 71: Runners[1].Ticks")
	if said := rerunWith(t, simtest.Everyone, bot); said != "" {
		t.Errorf("of a game whose seats never come and go, it said %q", said)
	}
}

func TestRerunGuessesWronglyWhoIsPresent(t *testing.T) {
	// Seat 1 leaves on the first tick of a window, and in the middle of one.
	for _, last := range []int{16, 20} {
		seen := false
		said := rerunWith(t, leavesAt(last), func(s *toy.State, t *toy.Tick) {
			if t.Number == last+1 {
				seen = seen || t.Present.Has(1)
				if seen {
					s.Runners[1].Ticks = -1
				}
			}
		})
		wantOnce(t, said, fmt.Sprintf("after a rewind, tick %d: Runners[1].Ticks", last+1))
	}
}

func TestRerunNamesThePanicsTickAndStepOnce(t *testing.T) {
	share := func(s *toy.State, t *toy.Tick) { s.Runners[0].Ticks /= int32(t.Present) }
	wantOnce(t, rerunWith(t, nil, share),
		"tick", `panic: tick 1: step "extra" panicked`, "straight run, with seats [0 1] absent", "simtest.Everyone")

	wantOnce(t, rerunWith(t, leavesAt(20), func(_ *toy.State, t *toy.Tick) {
		if t.Number > 21 && t.Present.Has(1) {
			panic("a ghost")
		}
	}), "tick", `panic: tick 22: step "extra" panicked: a ghost`, "on a wrong guess")

	first := true
	wantOnce(t, rerunWith(t, nil, func(_ *toy.State, t *toy.Tick) {
		if t.Number == 9 && first {
			first = false
			panic("a fluke")
		}
	}), "tick", `in one run of two, tick 9: step "extra" panicked: a fluke`)
}

func TestRerunAsksForEachInputOnce(t *testing.T) {
	asked := 0
	simtest.Rerun(t, toy.Game(), toy.Setup{}, simtest.Scenario[toy.Input]{Ticks: 30, Inputs: func(int, int) toy.Input {
		asked++
		return toy.Input{}
	}})
	if asked != 30 {
		t.Errorf("it asked %d times", asked)
	}
}

func TestGoldenVariesWhoIsPresentOnlyIfAsked(t *testing.T) {
	varied := scenario
	varied.Present = simtest.Everyone
	simtest.Golden(t, toy.Game(), toy.Setup{Gravity: 9}, varied, "2c71b62f7db0fa3e")
	varied.Present = simtest.Churn(0)
	simtest.Golden(t, toy.Game(), toy.Setup{Gravity: 9}, varied, "ccc6050cd1adc731")
}

func TestChurnTriesEveryCompanyOfThreeSeats(t *testing.T) {
	for seed := range uint64(20) {
		churn, seen := simtest.Churn(seed), map[sim.Seats]bool{}
		for tick := range 3600 {
			seen[churn(tick)&0b111] = true
		}
		if len(seen) != 8 {
			t.Errorf("seed %d has only %v", seed, seen)
		}
	}
}
